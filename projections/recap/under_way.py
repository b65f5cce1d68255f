"""The sessions and expeditions that were under way at a past event, found without a replay."""

from bisect import bisect_right
from collections.abc import Container

from ledger.core.event import only
from ledger.domain.story.sessions import SessionClosed, SessionOpened
from ledger.domain.world import expeditions
from projections.indexes import EventIndex
from projections.view import View

_SESSIONS = EventIndex(
    (SessionOpened, SessionClosed), lambda event, _: [str(event.data.common.session)]
)
_EXPEDITIONS = EventIndex(
    (
        *(expeditions.ExpeditionStarted, expeditions.ExpeditionMoved),
        *(expeditions.PartyChanged, expeditions.ExpeditionEnded),
    ),
    lambda event, _: [event.data.common.expedition],
)


def sessions_open(view: View, seq: int) -> list[int]:
    return list(map(int, _latest_steps(view, _SESSIONS, {*map(str, view.state.sessions)}, seq)))


def expeditions_out(view: View, seq: int) -> list[expeditions.ExpeditionEvent]:
    """The latest step of each, which says how it then stood."""
    steps = _latest_steps(view, _EXPEDITIONS, view.state.expeditions, seq).values()
    return [one.data for one in only(expeditions.ExpeditionEvent, view.events_at(steps))]


def _latest_steps(view: View, index: EventIndex, now: Container[str], seq: int) -> dict[str, int]:
    """Of each that had begun by then and had not ended, in the order of their beginning."""
    return {
        key: seqs[bisect_right(seqs, seq) - 1]
        for key, seqs in view.filed(index).items()
        if seqs[0] <= seq and (seq < seqs[-1] or key in now)
    }
