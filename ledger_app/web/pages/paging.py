"""Long lists, shown a page at a time. `ui.pages` and `ui.find` draw their controls."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from ledger_app.web.pages.visit import Visit
from moves.names import fold
from projections.rosters import Roster

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class ListPage(Generic[T]):
    """Page `number`, which the address gives as `name`. `typed` is what was searched for."""

    every: Sequence[T]
    size: int
    name: str
    number: int
    typed: str = ""

    @property
    def start(self) -> int:
        return (self.number - 1) * self.size

    @property
    def stop(self) -> int:
        return min(self.start + self.size, len(self.every))

    @property
    def items(self) -> Sequence[T]:
        return self.every[self.start : self.stop]


def paged(
    visit: Visit, every: Sequence[T], size: int, name: str = "page", holding: int = 0
) -> ListPage[T]:
    """The page asked for, or else the one `holding` that place in the list.

    A list may have shrunk since its link was made, so a page past the end is the last.
    """
    number = visit.number(name) or holding // size + 1
    return ListPage(every, size, name, max(1, min(number, -(-len(every) // size))))


def paged_by_name(
    visit: Visit, roster: Roster, size: int, holding: str | None = None
) -> ListPage[str]:
    """The ids of those whose names have every word of `?q=`, or of all."""
    typed = visit.query.get("q", "").strip()[:200]
    ids, words = roster.ids, fold(typed).split()
    if words:
        ids = [one.id for one in roster if all(word in fold(one.name) for word in words)]
    place = ids.index(holding) if holding in ids else 0
    return replace(paged(visit, ids, size, holding=place), typed=typed)
