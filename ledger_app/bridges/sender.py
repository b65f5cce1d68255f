"""Sends each thread what it has not yet been told. Every worker runs one; a lease picks which."""

import threading
from datetime import datetime

from ledger.core import times
from ledger_app.bridges.delivery import Delivery, is_free
from ledger_app.bridges.notes import Reasons, is_awaited
from ledger_app.bridges.records import Outlet
from ledger_app.bridges.rounds import Address, Rounds
from ledger_app.service.host import Host


class Sender(Rounds):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host, self.reasons = host, Reasons()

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

    def work(self, address: Address, stopping: threading.Event) -> None:
        """Send to one thread until it is up to date or must wait, unless another worker is."""
        Delivery(self.host, self.reasons, *address).run(stopping)


def _has_work(key: str, outlet: Outlet, head: int, now: datetime) -> bool:
    reminds = key.startswith("discord:") and outlet.remind_at <= times.stamp(now)
    return bool(outlet.notes) or outlet.position < head or reminds
