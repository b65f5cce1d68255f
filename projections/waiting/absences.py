"""Who has said that they are away, and until when."""

from datetime import UTC, date, datetime

from moves.english import day_in_words
from projections.names import Names, called
from projections.view import View
from projections.waiting.model import Absence


def absences(view: View, now: datetime) -> list[Absence]:
    """Soonest back first. A view of the past has those of its own day."""
    moment = now if view.seq == view.head else datetime.fromisoformat(view.state.at)
    today, found = (moment.astimezone(UTC) if moment.tzinfo else moment).date(), []
    for seat in view.state.members.values():
        if seat.is_away(today):
            member, day = Names(view).member(seat.id), date.fromisoformat(seat.back_on)
            text = f"{called(member.name, opening=True)} is away until {day_in_words(day)}."
            found.append(Absence(member=member, until=seat.back_on, text=text))
    return sorted(found, key=lambda one: one.until)


def days_of_return(view: View, away: list[Absence]) -> dict[str | None, str]:
    """By whoever may owe something. The GM, who is None, is away only while every GM is."""
    back: dict[str | None, str] = {one.member.id: one.until for one in away}
    if first := min(back.get(gm, "") for gm in view.state.members if view.state.is_gm(gm)):
        back[None] = first
    return back
