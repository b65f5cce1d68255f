"""The event that brings a campaign's dates back, after the host's clock was ahead.

It is the only event that is dated before the one that it follows. Those that it overtakes keep
their bytes, and are read as of its own time: the latest at which they can really have happened.
"""

from bisect import bisect_right
from dataclasses import replace
from datetime import date

from pydantic import Field

from ledger.core import times
from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import Name
from ledger.core.revisions import revised
from ledger.core.state import State
from ledger.core.turn import History, Turn
from ledger.domain.story.absence import MemberCameBack, MemberWentAway
from ledger.domain.story.days import read_day
from ledger.errors import Refused, Unusable


class DatesCorrected(Data):
    TYPE = "dates.corrected"
    GROUP = "table"
    INSTEAD = "narrate"
    SETS_TIME = True

    today: str
    first: int  # the first event that was dated later than this one
    was: str  # the time of the last
    back: tuple[str, ...] | None = None  # members whose absence was counted from a wrong day

    def apply(self, state: State, event: AnyEvent) -> None:
        state.bring_back(event.at)
        state.redated[event.seq] = event.at
        for member in self.back or ():
            state.members[member] = replace(state.members[member], back_on=event.at[:10])


def time_of(state: State, seq: int, at: str) -> str:
    """An event's time as it is read, given the corrections that `state` knows of."""
    return min([at, *(when for since, when in state.redated.items() if since > seq)])


def first_after(history: History, state: State, at: str) -> int:
    """The first event that reads as later than a time, or the next one if none does."""
    seqs = range(1, state.seq + 1)
    return 1 + bisect_right(seqs, at, key=lambda seq: time_of(state, seq, history.event(seq).at))


@revised
def time_may_go_back(turn: Turn) -> bool:
    return True


class CorrectDates(Command):
    """Bring the dates and reminders back, once a server's clock that was ahead is right again."""

    NAME = "correct-dates"
    RECORDS = (DatesCorrected,)
    EXAMPLE = "2027-01-04"
    today: Name = Field(description="Today's date with its year, as a check on the server's clock.")

    def decide(self, turn: Turn) -> None:
        state, now = turn.state, turn.now
        if not time_may_go_back(turn):
            raise Refused(f"Under revision {turn.revision} of the rules, time never goes back.")
        today = self._checked_against(date.fromisoformat(now[:10]))
        if not times.is_ahead(state.at, now):
            raise Refused("No event is dated later than now, so there is nothing to correct.")
        first = first_after(turn.history, state, now)
        back = tuple(who for who in sorted(state.members) if _was_miscounted(turn, who, first))
        turn.emit(
            DatesCorrected(today=today.isoformat(), first=first, was=state.at, back=back or None)
        )

    def _checked_against(self, by_the_clock: date) -> date:
        """A correction by a clock that is behind would misdate the whole campaign for good."""
        day, rest = read_day(self.today, by_the_clock)
        if day is None or rest.strip(".") or str(day.year) not in self.today:
            raise Unusable(
                f"“{self.today[:40]}” can't be read as a date with its year. "
                "Write it as 2027-01-04 or 4 January 2027."
            )
        if abs((day - by_the_clock).days) > 1:  # which allows for any time zone
            raise Refused(
                f"By the server's clock today is {by_the_clock}, not {day}. "
                "If the clock is wrong, have it put right first."
            )
        return day


def _was_miscounted(turn: Turn, member: str, first: int) -> bool:
    """Whether the day of their return was worked out from a wrong “today”."""
    today, back_on = turn.now[:10], turn.state.members[member].back_on
    if back_on <= today:
        return False
    later = turn.history.following(first - 1, member)
    said = [one for one in later if isinstance(one.data, MemberWentAway | MemberCameBack)]
    return bool(said) and said[-1].at[:10] > today
