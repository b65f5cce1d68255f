"""Runs one command, and turns whatever goes wrong into a message and an exit status."""

import os
import re
from contextlib import ExitStack
from difflib import get_close_matches
from typing import Any

from ledger import errors
from ledger.core.fields import listing
from ledger_app.cli import directory, output
from ledger_app.cli.call import Call
from ledger_app.cli.parsing import parse, split
from ledger_app.client.errors import Alarm, Unreachable, as_ledger_errors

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
    OSError: ("unusable", UNUSABLE),
    Exception: ("internal", UNUSABLE),
}


def run(words: list[str]) -> int:
    try:
        with as_ledger_errors():
            return _dispatch(*split(words))
    except BrokenPipeError:
        raise
    except Exception as error:
        if os.environ.get("PBP_DEBUG"):
            raise
        return _report(error, as_json="--json" in words)


def _dispatch(name: str, words: list[str]) -> int:
    if not name or name in directory.GROUPS:
        return _without_a_command(name, words)
    if (function := directory.find(name)) is None:
        close = get_close_matches(name, directory.names())
        remedy = f"Did you mean {listing(close)}?" if close else "`pbp --help` lists them."
        raise errors.Unusable(f"There is no command “{name[:60]}”. {remedy}")
    if (arguments := parse(name, function, words)) is None:
        return 0
    with ExitStack() as stack:
        common = (arguments.pop(one) for one in ("db", "server", "token", "json"))
        return function(Call(stack, *common), **arguments) or 0


def _without_a_command(group: str, words: list[str]) -> int:
    if "--version" in words:
        from importlib.metadata import version

        output.say(f"pbp {version('pbp-ledger')}")
    elif group:
        panels = directory.overview().split("\n\n")
        output.say(f"Usage: pbp {group} COMMAND [ARGUMENTS] [OPTIONS]\n")
        output.say(*(one for one in panels if f"\n  {group} " in one))
    elif "--help" in words:
        output.say(directory.overview().rstrip())
    else:
        raise errors.Unusable("Name a command. `pbp --help` lists them.")
    return 0


def _report(error: Exception, as_json: bool) -> int:
    kind, status = next(found for base, found in _KINDS.items() if isinstance(error, base))
    message = str(error)
    more: dict[str, Any] = {}
    if isinstance(error, errors.LaterEventsRestOnIt):
        message, more = re.sub(r"later=", "--later ", message), {"dependents": error.dependents}
    elif isinstance(error, Alarm):
        message, more = f"ALARM. {message}", {"evidence": error.evidence}
    elif isinstance(error, OSError):
        message = f"Can't use {error.filename or 'the output'}: {error.strerror or error}."
    elif kind == "internal":
        message = f"This is a bug ({type(error).__name__}). Set PBP_DEBUG=1 to see where."
    output.note(f"pbp: {message}")
    if as_json:
        message = message.encode(errors="replace").decode()
        output.json({"ok": False, "error": kind, "detail": message, **more})
    return status
