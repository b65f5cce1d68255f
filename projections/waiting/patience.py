"""Overdue debts and quiet players, by the campaign's `patience_days`."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial

from ledger.domain.campaign.members import MemberAdded
from moves.english import plural
from projections.indexes import EventIndex
from projections.log.context import LogContext
from projections.model import Named, Shown
from projections.names import Names
from projections.rosters import played_by
from projections.view import View
from projections.waiting.debts import Owings, waiting
from projections.waiting.model import Debt

_SEATED = EventIndex((MemberAdded,), lambda event, _: [event.data.common.member])


class Overdue(Debt):
    days: int


class Quiet(Shown):
    """`since` is their last act or, if `has_acted` is false, when they were given a seat."""

    member: Named
    characters: list[Named]
    since: str
    has_acted: bool
    days: int
    owes: int
    text: str


def _days(since: str, now: datetime) -> int:
    moment = now if now.tzinfo else now.replace(tzinfo=UTC)
    return (moment - datetime.fromisoformat(since)).days


def overdue(view: View, now: datetime) -> list[Overdue]:
    """What has been owed for the campaign's patience or longer, oldest first."""
    return [
        Overdue(**dict(debt), days=days)
        for debt in waiting(view, now=now).owed
        if (days := _days(debt.since, now)) >= view.state.settings.patience_days
    ]


def quiet(view: View, now: datetime) -> list[Quiet]:
    """Players who have done nothing for the campaign's patience or longer, longest first.

    After an absence, the patience starts again.
    """
    return told_as_quiet(view, now, gone_quiet(view, now), Owings(LogContext(view)))


def gone_quiet(view: View, now: datetime) -> list[str]:
    """Their ids, longest first."""
    state = view.state
    players = [key for key, one in state.members.items() if one.active and one.role == "player"]

    def is_lately(since: str) -> bool:
        return _days(since, now) < state.settings.patience_days

    # Members are in the order of their seating, so few of those events need to be read.
    idle = [key for key in players if key not in state.last_acted]
    found = idle[: bisect_left(idle, True, key=lambda key: is_lately(_since(view, key)))]
    acted = (key for key in players if key in state.last_acted)
    found += (key for key in acted if not is_lately(state.last_acted[key][1]))
    back = {key: f"{day}T00:00Z" for key in found if (day := state.members[key].back_on)}
    found = [key for key in found if not (key in back and is_lately(back[key]))]
    return sorted(found, key=partial(_last_heard, view))


def _last_heard(view: View, member: str) -> int:
    """The event of their last act, or else of their seating."""
    return (view.state.last_acted.get(member) or view.filed(_SEATED)[member])[0]


def _since(view: View, member: str) -> str:
    acted = view.state.last_acted.get(member)
    return acted[1] if acted else view.event(_last_heard(view, member)).at


def told_as_quiet(view: View, now: datetime, some: Sequence[str], debts: Owings) -> list[Quiet]:
    state, names, found = view.state, Names(view), []
    debtors = Counter(one.member for one in debts.all)
    played = played_by(state, some)
    for key in some:
        since = _since(view, key)
        member, owes, days = names.member(key), debtors[key], _days(since, now)
        owing = f", and owes {plural(owes, 'thing')}" if owes else ""
        found.append(
            Quiet(
                member=member,
                characters=[names.character(c.id) for c in played[key] if c.status == "active"],
                since=since,
                has_acted=key in state.last_acted,
                days=days,
                owes=owes,
                text=f"{member.name} has been quiet for {plural(days, 'day')}{owing}.",
            )
        )
    return found
