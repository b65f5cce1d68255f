"""Overdue debts and quiet players, by the campaign's `patience_days`."""

from collections import Counter
from collections.abc import Sequence
from datetime import UTC, datetime
from operator import itemgetter

from moves.english import plural
from projections.log.context import LogContext
from projections.model import Named, Shown
from projections.names import Names
from projections.rosters import played_by
from projections.view import View
from projections.waiting.debts import Owings, waiting
from projections.waiting.model import Debt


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


def gone_quiet(view: View, now: datetime) -> list[tuple[str, str]]:
    """Since when, and who."""
    state, found = view.state, []
    for key, seat in state.members.items():
        if seat.active and seat.role == "player":
            acted = state.last_acted.get(key)
            since = acted[1] if acted else view.events(key, limit=1)[0].at
            expected = max(since, seat.back_on and f"{seat.back_on}T00:00Z")
            if _days(expected, now) >= state.settings.patience_days:
                found.append((since, key))
    return sorted(found, key=itemgetter(0))


def told_as_quiet(
    view: View, now: datetime, some: Sequence[tuple[str, str]], debts: Owings
) -> list[Quiet]:
    state, names, found = view.state, Names(view), []
    debtors = Counter(one.member for one in debts.all)
    played = played_by(state, {key for _, key in some})
    for since, key in some:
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
