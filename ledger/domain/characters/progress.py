"""Progress tracks, which players start and name: their numbers, and the changes to them."""

from typing import Any

from ledger.core.changes import ProgressChange
from ledger.core.sheet import Progress
from ledger.core.turn import check_room
from ledger.domain.characters.draft import Draft
from moves.model import ProgressKind
from moves.packs.rulebook import Rulebook


def kind_of(rules: Rulebook, kind: str) -> ProgressKind:
    """A kind that later rules dropped goes by its id, with plain boxes."""
    return rules.progress.get(kind) or ProgressKind(name=kind)


def ranks_of(kind: ProgressKind) -> list[str]:
    """From the lowest, which has the most ticks in a mark."""
    return sorted(kind.ranks, key=lambda rank: (-kind.ranks[rank], rank))


def ticks_in_a_mark(rules: Rulebook, track: Progress) -> int:
    return kind_of(rules, track.kind).ranks.get(track.rank or "", 1)


def numbers_of(rules: Rulebook, track: Progress | None) -> dict[str, int]:
    """`progress` and `rank`, as formulas name them."""
    if track is None:
        return {"progress": 0, "rank": 0}
    kind = kind_of(rules, track.kind)
    rank = ranks_of(kind).index(track.rank) + 1 if track.rank in kind.ranks else 1
    return {"progress": min(track.ticks // kind.ticks, kind.boxes), "rank": rank}


def with_ticks(rules: Rulebook, track: Progress, by: int) -> Progress:
    """The track with so many more ticks, as far as its boxes go."""
    kind = kind_of(rules, track.kind)
    ticks = max(0, min(track.ticks + by, kind.boxes * kind.ticks))
    return track.model_copy(update={"ticks": ticks})


def record_step(draft: Draft, track: Progress, **how: Any) -> None:
    draft.add(ProgressChange(character=track.owner, track=track, **how))


def start(draft: Draft, track: Progress) -> None:
    check_room(len(draft.sheet(track.owner).progress), "open tracks on a sheet", "End some first")
    record_step(draft, track, step="started")


def mark(draft: Draft, track: Progress, marks: int, ticks: int = 0) -> None:
    """Mark it as it now stands, unless it has ended."""
    now = draft.sheet(track.owner).progress.get(track.id)
    if now and (marks or ticks):
        after = with_ticks(draft.rules, now, marks * ticks_in_a_mark(draft.rules, now) + ticks)
        asked = {"marks": marks or None, "ticks": ticks or None}
        record_step(draft, after, step="marked", by=after.ticks - now.ticks, **asked)


def end(draft: Draft, track: Progress) -> None:
    if now := draft.sheet(track.owner).progress.get(track.id):
        record_step(draft, now, step="ended")
