"""The errors of dice and packs, and helpers that word them for the person who typed them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

MOST_PROBLEMS = 50  # reported for one pack at a time
MOST_LISTED = 5_000  # of pydantic's errors, which it lists all or none, at a kilobyte each

Faults = Iterator[tuple[str, str, str]]  # of a pack: place, cause and suggestion


class RulesError(Exception):
    """Unusable input. `str()` of it is the message for a user."""


@dataclass(frozen=True, slots=True)
class Problem:
    """One fault in a pack."""

    place: str  # a dotted path, with list items counted from 1: moves.leap.options[2].text
    line: int | None
    cause: str
    suggestion: str
    source: str = ""  # the file, or else the pack's id

    def __str__(self) -> str:
        line = f"line {self.line}" if self.line else ""
        where = ", ".join(part for part in (self.source, line, self.place) if part)
        message = f"{self.cause} {self.suggestion}".strip()
        return printable(f"{where}: {message}" if where else message)


class PackError(RulesError):
    """A pack that can't be used, with everything that is wrong with it."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(dict.fromkeys(problems))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return "".join(char if char.isprintable() else " " for char in text)


def quoted(text: str, most: int = 60) -> str:
    """Someone's input, made fit to repeat in a message."""
    return f'"{printable(text[:most])}{"…" if len(text) > most else ""}"'
