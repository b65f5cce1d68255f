"""The part of a long list of moves that a page shows: what was searched for, or one heading."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from ledger_app.web.pages.visit import Visit
from projections.table.move_search import FEW_MOVES, by_heading, matching

_MOST_FOUND = 40


@dataclass(frozen=True, slots=True)
class MoveList:
    shown: Sequence[str]
    headings: dict[str, int] = field(default_factory=dict)  # each with its count; none if all show
    typed: str = ""
    heading: str = ""
    found: int = 0


def move_list(visit: Visit, moves: Sequence[str], first: Collection[str]) -> MoveList:
    """A long list opens on `first`, the moves that its reader most likely wants."""
    if len(moves) <= FEW_MOVES:
        return MoveList(moves)
    book, typed = visit.view.rules, visit.query.get("q", "").strip()[:200]
    groups, heading = by_heading(book, moves), visit.query.get("under", "")
    counts = {name: len(group) for name, group in groups.items()}
    if typed:
        found = matching(book, moves, typed)
        return MoveList(found[:_MOST_FOUND], counts, typed=typed, found=len(found))
    if heading in groups:
        return MoveList(groups[heading], counts, heading=heading)
    return MoveList([key for key in moves if key in first][:FEW_MOVES], counts)
