"""Looks in the background for campaigns that are dated ahead of the clock, and mends timers.

A timer that was set while the clock was ahead would not go off for as long. Timers are no
events, so they are brought back unasked: at the start, and whenever the clock has gone back.
"""

import re
import threading
from datetime import datetime, timedelta
from typing import Any

from ledger.access import HOST_KEY, KINDS
from ledger.application import Ledger
from ledger.core import times
from ledger.persistence.errors import Conflict
from ledger_app.bridges.records import Alert, Code, Outlet
from ledger_app.mail.letters import CONFIRM_DAYS
from ledger_app.mail.mailbox import Mailbox
from ledger_app.mail.rates import Unanswered

_LOOK_SECONDS = 60
_TIME = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")
# How far ahead a time may rightly be. Of any other that is, the cost is one look too soon.
_LEAD, _LEADS = timedelta(days=1), {"asked_until": timedelta(days=CONFIRM_DAYS + 1)}
_PASSES = (*KINDS, HOST_KEY)
_TIMERS = (Mailbox.KIND, Unanswered.KIND, Outlet.KIND, Code.KIND, Alert.KIND)


class Timekeeper:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._looked_at: datetime | None = None
        self._ahead: set[str] = set()

    def run(self, stopping: threading.Event) -> None:
        self.look()
        while not stopping.wait(_LOOK_SECONDS):
            self.look()

    def look(self) -> None:
        ledger = self._ledger
        last, now = ledger.store.last_times(), ledger.clock()
        for campaign, at in last.items():
            ledger.date_watch.compare(campaign, at, times.stamp(now))
        # A change among those shows that the clock of another machine was wrong.
        ahead = set(ledger.date_watch.ahead)
        if self._looked_at is None or now < self._looked_at or ahead != self._ahead:
            try:
                self._bring_timers_back(now, ahead)
            except Conflict:
                return  # another writer changed one, so the next look begins again
        self._looked_at, self._ahead = now, ahead

    def _bring_timers_back(self, now: datetime, ahead: set[str]) -> None:
        store = self._ledger.store
        for kind in (*_PASSES, *_TIMERS):
            mend = _issued_by if kind in _PASSES else _due_by
            for record in store.records(kind=kind):
                # Until its dates are corrected, it may be the clock that is behind.
                if kind in _PASSES and (record.campaign in ahead if record.campaign else ahead):
                    continue
                if (value := mend(record.value, now)) != record.value:
                    store.put_record(record._replace(value=value))


def _issued_by(value: dict[str, Any], now: datetime) -> dict[str, Any]:
    """An invite or a key lasts as long as it was meant to, from now."""
    if not times.is_ahead(value["created"], times.stamp(now)):
        return value
    early = datetime.fromisoformat(value["created"]) - now
    dated = value.keys() & {"created", "expires"}
    return value | {key: times.stamp(datetime.fromisoformat(value[key]) - early) for key in dated}


def _due_by(value: Any, now: datetime, lead: timedelta = _LEAD) -> Any:
    match value:
        case dict():
            return {key: _due_by(one, now, _LEADS.get(key, _LEAD)) for key, one in value.items()}
        case list():
            return [_due_by(one, now) for one in value]
        case str() if _TIME.fullmatch(value) and value > times.stamp(now + lead):
            return times.stamp(now)
    return value
