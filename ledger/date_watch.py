"""The warnings in the host's log about a clock that may be wrong. No write is refused for it."""

import logging

from ledger.core import times
from ledger.core.state import Leap

_log = logging.getLogger(__name__)


class DateWatch:
    def __init__(self) -> None:
        self.ahead: set[str] = set()  # the campaigns whose last event is dated later than now

    def note_leap(self, campaign: str, leap: Leap) -> None:
        _log.warning(
            "Event #%d of %s is dated %s, and the one before it %s. "
            "Unless the table has rested that long, this machine's clock is wrong.",
            *(leap.seq, campaign, leap.at[:10], leap.before[:10]),
        )

    def compare(self, campaign: str, last: str, now: str) -> None:
        """Warns once for as long as it stays ahead."""
        if not times.is_ahead(last, now):
            self.ahead.discard(campaign)
        elif campaign not in self.ahead:
            self.ahead.add(campaign)
            _log.warning(
                "The last event of %s is dated %s, but by this machine's clock it is %s. "
                "If the clock is right, run: pbp correct-dates %s %s",
                *(campaign, last, now, campaign, now[:10]),
            )
