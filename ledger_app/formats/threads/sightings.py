"""The records of what was found in a saved thread."""

from dataclasses import dataclass
from typing import Literal

from ledger_app.formats.markup import ResultLine
from ledger_app.formats.threads.lookalikes import Gist

# The receipt's result line was read, was altered past reading, is gone, or was never due.
Status = Literal["read", "unreadable", "missing", "alone"]


@dataclass(frozen=True)
class Place:
    """A line of a saved file."""

    file: str
    line: int  # from 1; in MHTML, of the page inside it

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}"


@dataclass(frozen=True, kw_only=True)
class _Found:
    """Something found in a thread, with the result line that belongs to it."""

    place: Place
    claims: ResultLine | None = None  # what the line says, if it can be read
    excerpt: str = ""  # how an unreadable line or a stray starts
    quote_depth: int = 0  # a signature or a preview of another post counts as a quote

    @property
    def quoted(self) -> bool:
        return self.quote_depth > 0


@dataclass(frozen=True, kw_only=True)
class Sighting(_Found):
    """One receipt, with what its result line claims."""

    seq: int  # the code's, or else the link's
    root: str | None  # the code's 20 hex digits; None where only the link is left
    token: str | None  # the link's `cp`, unchecked; None where the link is gone or cut short
    status: Status

    @property
    def code(self) -> str | None:
        return f"pbp-{self.seq}-{self.root}" if self.root else None


@dataclass(frozen=True, kw_only=True)
class Stray(_Found):
    """A result line without a receipt, or a receipt whose code is damaged."""

    kind: Literal["no-receipt", "mangled-receipt"]
    number: int  # the roll that the line names, or the event that the code names

    @property
    def reason(self) -> str:
        if self.kind == "no-receipt":
            return f"The result of roll #{self.number} is posted without its receipt."
        return f"The receipt for event {self.number} is damaged: its code needs 20 hex digits."


@dataclass(frozen=True, kw_only=True)
class Lookalike(_Found):
    """Text that reads as a result, but is not a result line."""

    gist: Gist
    in_sight: bool = True


@dataclass(frozen=True)
class SavedThread:
    """All that was found in a thread's files."""

    sightings: tuple[Sighting, ...]  # in the order of the files, then of their text
    strays: tuple[Stray, ...]
    empty_files: tuple[str, ...]  # those with no receipt
    copied_files: tuple[str, ...]  # plain text, in which a quote may look like any other post
    lookalikes: tuple[Lookalike, ...]
    # What a reader can't see, or can hardly read. None of it is among the sightings or strays.
    hidden: tuple[Sighting | Stray, ...]
