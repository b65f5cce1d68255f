"""Sends each thread what it has not yet been told. Every worker runs one; a lease picks which."""

import secrets
import threading
import time
from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime

from ledger.core import times
from ledger.persistence.campaign import StoredCampaign
from ledger.persistence.errors import StoreError
from ledger_app.bridges.delivery import Delivery, is_free
from ledger_app.bridges.notes import is_awaited
from ledger_app.bridges.records import Note, Outlet
from ledger_app.service.host import Host
from ledger_app.service.logs import log

POLL_SECONDS = 1
_TICK_SECONDS = 0.05
_AT_ONCE = 8  # so that one slow forum holds up no other
_REST_FOR_EACH_SECOND_OF_LOOKING = 20
_MOST_REASONS = 1000

Address = tuple[str, str]  # a campaign, and the key of one of its outlets


class Sender:
    def __init__(self, host: Host) -> None:
        self.host, self.id = host, secrets.token_hex(8)
        self._guard = threading.Lock()
        self._woken: set[Address] = set()
        # Reasons quote names that may be erased, so they are never stored.
        self._reasons: OrderedDict[tuple[Address, int], tuple[int, str]] = OrderedDict()

    def remember(self, campaign: StoredCampaign, key: str, post: int, reason: str) -> None:
        with self._guard:
            self._reasons[(campaign.name, key), post] = campaign.state.erasures, reason
            if len(self._reasons) > _MOST_REASONS:
                self._reasons.popitem(last=False)

    def wake(self, campaign: str, key: str) -> None:
        with self._guard:
            self._woken.add((campaign, key))

    def due(self) -> list[Address]:
        """One query, and one more for each campaign that has a thread to send to."""
        store, now = self.host.ledger.store, self.host.ledger.clock()
        heads: dict[str, int] = {}
        found = []
        for record in store.records(kind=Outlet.KIND):
            outlet = Outlet.model_validate(record.value)
            if not is_free(outlet, now) or any(is_awaited(note, now) for note in outlet.notes):
                continue
            if record.campaign not in heads:
                heads[record.campaign] = store.head(record.campaign)
            if _has_work(record.key, outlet, heads[record.campaign], now):
                found.append((record.campaign, record.key))
        return found

    def serve(self, address: Address, stopping: threading.Event | None = None) -> None:
        """Send to one thread until it is up to date or must wait, unless another worker is."""

        def reason_for(campaign: StoredCampaign, note: Note) -> str | None:
            erasures, reason = self._reasons.get((address, note.id), (-1, ""))
            return reason if erasures == campaign.state.erasures else None

        try:
            Delivery(self.host, self.id, *address, reason_for).run(stopping or threading.Event())
        except StoreError as error:
            log.warning("A bridge waits for the database: %s", error)
        except Exception:
            log.exception("A bridge of %s failed", address[0])

    def run(self, stopping: threading.Event) -> None:
        busy: dict[Address, Future[None]] = {}
        next_look = 0.0
        with ThreadPoolExecutor(_AT_ONCE, "bridge") as pool:
            while not stopping.wait(_TICK_SECONDS):
                busy = {address: job for address, job in busy.items() if not job.done()}
                with self._guard:
                    wanted = self._woken - busy.keys()
                    self._woken -= wanted
                if (began := time.monotonic()) >= next_look:
                    wanted.update(self.due())
                    rest = (time.monotonic() - began) * _REST_FOR_EACH_SECOND_OF_LOOKING
                    next_look = began + max(POLL_SECONDS, min(rest, 30))
                for address in wanted - busy.keys():
                    busy[address] = pool.submit(self.serve, address, stopping)


def _has_work(key: str, outlet: Outlet, head: int, now: datetime) -> bool:
    reminds = key.startswith("discord:") and outlet.remind_at <= times.stamp(now)
    return bool(outlet.notes) or outlet.position < head or reminds
