"""What a GM is told of a server's clock that is wrong, or was."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from ledger.core import times
from ledger.core.state import Leap
from projections.view import View

_LEAP_SHOWN_FOR = timedelta(days=3)


@dataclass(frozen=True, slots=True)
class DateDoubts:
    now: str
    first_ahead: int | None  # the first event that is dated later than now
    leap: Leap | None  # a long rest that has just ended, unless the clock has jumped


def date_doubts(view: View, clock: datetime) -> DateDoubts:
    now, leap = times.stamp(clock), view.state.leap
    return DateDoubts(
        now,
        view.seq_of(now) + 1 if times.is_ahead(view.state.at, now) else None,
        leap if leap and leap.at > times.stamp(clock - _LEAP_SHOWN_FOR) else None,
    )
