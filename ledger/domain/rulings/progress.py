"""The recount of a progress track, as if the changes being taken back had never been made."""

from ledger.core.changes import ProgressChange
from ledger.core.sheet import Progress
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.progress import record_step, ticks_in_a_mark, with_ticks
from ledger.domain.rulings.changes_in_force import Reversal


def recount_progress(reversal: Reversal, draft: Draft, change: ProgressChange) -> None:
    """The marks that stand are made again, each at the rank that then stands."""
    due: Progress | None = None
    for one in reversed(list(reversal.left_standing(change.tag()))):
        assert isinstance(one, ProgressChange)
        if one.step == "started":
            due = one.track
        elif one.step == "ended":
            due = None
        elif due and one.step == "ranked":
            due = due.model_copy(update={"rank": one.track.rank})
        elif due and one.step == "marked":
            ticks = (one.marks or 0) * ticks_in_a_mark(draft.rules, due) + (one.ticks or 0)
            due = with_ticks(draft.rules, due, ticks)
    now = draft.sheet(change.character).progress.get(change.track.id)
    if now and due is None:
        record_step(draft, now, step="struck")
    elif due and due != now:
        step = "recounted" if now else "reopened"
        record_step(draft, due, step=step, by=due.ticks - (now or due).ticks)
