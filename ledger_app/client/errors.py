"""The errors that only a client raises."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from ledger.errors import LedgerError, Unusable, in_plain_words
from ledger.persistence.errors import StoreError, UnusableStore
from moves.errors import RulesError


class Unreachable(LedgerError):
    """The server or the database did not answer. A write may have been done: repeat its key."""


class NeverSent(Unreachable):
    """No connection was made, so nothing can have been done."""


class Alarm(LedgerError):
    """A server contradicted what it signed, or broke the steps of a roll."""

    def __init__(self, cause: str, evidence: Path) -> None:
        self.evidence = evidence
        super().__init__(f"{cause} The evidence is in {evidence}. Show it to your table.")


@contextmanager
def as_ledger_errors() -> Iterator[None]:
    """Turn a database's errors into those that a server's answers would raise."""
    try:
        yield
    except ValidationError as error:
        raise Unusable(in_plain_words(error)) from error
    except (RulesError, UnusableStore) as error:
        raise Unusable(str(error)) from error
    except StoreError as error:
        raise Unreachable(str(error)) from error
    except UnicodeEncodeError as error:
        raise Unusable("Some of that text is not valid Unicode. Type it again.") from error
