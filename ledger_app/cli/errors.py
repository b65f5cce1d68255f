"""The message, JSON name and exit status of each kind of error."""

import re
from typing import Any

import typer
from pydantic import ValidationError

from ledger import errors
from ledger_app.cli import output
from ledger_app.client.errors import Alarm, Unreachable
from moves.validation import demand

REFUSED, UNUSABLE = 1, 2

# Subclasses come before their bases. Scripts rely on these names.
_KINDS: dict[type[Exception], tuple[str, int]] = {
    Alarm: ("alarm", REFUSED),
    errors.LaterEventsRestOnIt: ("later-events-rest-on-it", REFUSED),
    errors.Forbidden: ("forbidden", REFUSED),
    errors.Refused: ("refused", REFUSED),
    errors.KeyReused: ("key-reused", REFUSED),
    errors.NotFound: ("not-found", UNUSABLE),
    Unreachable: ("unreachable", UNUSABLE),
    errors.Unusable: ("unusable", UNUSABLE),
    typer.TyperException: ("unusable", UNUSABLE),
    OSError: ("unusable", UNUSABLE),
    Exception: ("internal", UNUSABLE),
}


def report(error: Exception, as_json: bool) -> int:
    """Print the error in plain words, and return its exit status."""
    kind, status = next(found for base, found in _KINDS.items() if isinstance(error, base))
    message = str(error)
    more: dict[str, Any] = {}
    if isinstance(error, errors.LaterEventsRestOnIt):
        message, more = re.sub(r"later=", "--later ", message), {"dependents": error.dependents}
    elif isinstance(error, Alarm):
        message, more = f"ALARM. {message}", {"evidence": error.evidence}
    elif isinstance(error, OSError):
        message = f"Can't use {error.filename or 'the output'}: {error.strerror or error}."
    elif isinstance(error, typer.TyperException):
        message = _misuse(error)
    elif kind == "internal":
        message = f"This is a bug ({type(error).__name__}). Set PBP_DEBUG=1 to see where."
    output.note(f"pbp: {message}")
    if as_json:
        message = message.encode(errors="replace").decode()
        output.json({"ok": False, "error": kind, "detail": message, **more})
    return status


def _misuse(error: Any) -> str:
    """Typer's complaint about a command line, and where to read more."""
    cause = error.format_message().rstrip(".")
    if isinstance(invalid := error.__cause__, ValidationError):  # Typer repeats pydantic's words
        cause = f"{cause.partition(': ')[0]}: it {demand(invalid.errors()[0])}"
    quoting = " Put quotes around words that go together." if "extra arg" in cause else ""
    command = error.ctx.command_path if getattr(error, "ctx", None) else "pbp"
    return f"{cause}.{quoting} See `{command} --help`."
