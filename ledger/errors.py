"""Why the ledger said no. Every message is written for the person who asked."""

from collections.abc import Sequence

from pydantic import ValidationError

from moves.errors import MOST_LISTED
from moves.validation import explain


class LedgerError(Exception):
    """The base of every error that the ledger raises on purpose. Nothing was appended."""


class Unusable(LedgerError):
    """The input can't be understood, or is past a limit."""


class NotFound(Unusable):
    """No such campaign, character, move or event, as far as the asker may know."""


class Refused(LedgerError):
    """The input is understood, and the rules don't allow it now."""


class Forbidden(Refused):
    """The rules allow it, but not to this member."""


class KeyReused(LedgerError):
    """The idempotency key was already used for a different request."""


class LaterEventsRestOnIt(Refused):
    """The GM must say whether the events that rest on a roll or a slip are kept or undone."""

    def __init__(self, seq: int, dependents: Sequence[int]) -> None:
        self.dependents = tuple(dependents)
        listed = ", ".join(f"#{dependent}" for dependent in self.dependents)
        super().__init__(
            f"Later events rest on #{seq}: {listed}. "
            "Say what becomes of them: later=keep leaves them standing, later=undo undoes them too."
        )


def in_plain_words(error: ValidationError, most: int = 10) -> str:
    """Each field at fault, and what it must be."""
    if error.error_count() > MOST_LISTED:
        return f"It has {error.error_count():,} faults, too many to list."
    return explain(error.errors(include_input=False, include_url=False)[:most])
