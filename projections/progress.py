"""Progress tracks as readers see them, and their changes in words."""

from collections.abc import Iterable

from ledger.core.changes import ProgressChange
from ledger.core.sheet import Progress
from ledger.domain.characters.progress import kind_of, numbers_of, ranks_of, ticks_in_a_mark
from ledger.domain.characters.progress_lookup import rank_name
from moves.english import plural
from moves.packs.rulebook import Rulebook
from projections.model import Named
from projections.names import Names
from projections.view import View


class KindOfProgress(Named):
    ranks: list[str]  # from the lowest


class ProgressFace(Named):
    """`filled` of its `boxes` are full. `ticks` counts those too, at `box_ticks` to a box.

    `standing` is as in "4 of 10 and 2 ticks", and `sort` as in "dangerous vow".
    """

    owner: Named
    kind: Named
    rank: str | None
    ranks: list[str]  # those that it could have, from the lowest
    boxes: int
    filled: int
    ticks: int
    box_ticks: int
    mark_ticks: int
    sort: str
    standing: str

    @property
    def label(self) -> str:
        return f"{self.name} ({self.sort}): {self.standing}"


def progress_face(view: View, track: Progress) -> ProgressFace:
    rules = view.rules
    kind, filled = kind_of(rules, track.kind), numbers_of(rules, track)["progress"]
    over = track.ticks % kind.ticks if filled < kind.boxes else 0
    return ProgressFace(
        id=track.id,
        name=view.as_written(track.name) or f"Track {track.id[1:]}",
        owner=Names(view).character(track.owner),
        kind=Named(id=track.kind, name=kind.name),
        rank=track.rank,
        ranks=ranks_of(kind),
        boxes=kind.boxes,
        filled=filled,
        ticks=track.ticks,
        box_ticks=kind.ticks,
        mark_ticks=ticks_in_a_mark(rules, track),
        sort=f"{rank_name(track.rank or '')} {kind.name.lower()}".strip(),
        standing=f"{filled} of {kind.boxes}" + f" and {plural(over, 'tick')}" * bool(over),
    )


def describe_progress(view: View, change: ProgressChange) -> str:
    """As in "“Find the Bell” now 4 of 10 (+2 marks)". It may be a comrade who marked it."""
    face = progress_face(view, change.track)
    name, now = f"“{face.name}”", face.standing
    count = change.by if change.ticks else change.marks or 0
    by = f"{'+' if count > 0 else '-'}{plural(abs(count), 'tick' if change.ticks else 'mark')}"
    return {
        "started": f"started {name} ({face.sort})",
        "marked": f"{name} now {now} ({by})" if change.by else f"no change to {name} (still {now})",
        "ranked": f"{name} now {rank_name(face.rank or '')}",
        "ended": f"{name} ended at {now}",
        "struck": f"{name} struck out",
        "reopened": f"{name} open again, at {now}",
        "recounted": f"{name} ({face.sort}) back at {now}",
    }[change.step]


def progress_deed(view: View, change: ProgressChange) -> str:
    """What someone did by hand: "marked progress on “Find the Bell” (now 2 of 10)"."""
    face = progress_face(view, change.track)
    return {
        "marked": f"{_marking(change)} on “{face.name}” (now {face.standing})",
        "ranked": f"made “{face.name}” {rank_name(face.rank or '')}",
        "ended": f"ended “{face.name}” at {face.standing}",
    }.get(change.step) or describe_progress(view, change)


def _marking(change: ProgressChange) -> str:
    verb, marks = "marked" if change.by > 0 else "cleared", abs(change.marks or 0)
    if change.ticks:
        return f"{verb} {plural(abs(change.by), 'tick')}"
    return f"{verb} progress" + {1: "", 2: " twice"}.get(marks, f" {marks} times")


def kinds_of_progress(rules: Rulebook, keys: Iterable[str] | None = None) -> list[KindOfProgress]:
    """Those with these ids, or all."""
    return [
        KindOfProgress(id=key, name=rules.progress[key].name, ranks=ranks_of(rules.progress[key]))
        for key in (rules.progress if keys is None else keys)
    ]
