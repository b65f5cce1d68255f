"""Overdue debts and quiet players, by the campaign's `patience_days`."""

from datetime import UTC, datetime

from moves.english import plural
from projections.model import Named, Shown
from projections.names import Names
from projections.view import View
from projections.waiting.debts import waiting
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
    state, names = view.state, Names(view)
    debtors = [debt.member.id for debt in waiting(view).owed if debt.member]
    found = []
    for key, seat in state.members.items():
        if not seat.active or seat.role != "player":
            continue
        acted = state.last_acted.get(key)
        since = acted[1] if acted else view.events(key, limit=1)[0].at
        days, expected = _days(since, now), max(since, seat.back_on and f"{seat.back_on}T00:00Z")
        if _days(expected, now) < state.settings.patience_days:
            continue
        member, owes = names.member(key), debtors.count(key)
        own = (one for one in state.characters.values() if one.player == key)
        owing = f", and owes {plural(owes, 'thing')}" if owes else ""
        found.append(
            Quiet(
                member=member,
                characters=[names.character(one.id) for one in own if one.status == "active"],
                since=since,
                has_acted=acted is not None,
                days=days,
                owes=owes,
                text=f"{member.name} has been quiet for {plural(days, 'day')}{owing}.",
            )
        )
    return sorted(found, key=lambda one: one.since)
