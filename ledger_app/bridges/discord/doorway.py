"""What lets a server answer Discord while its writes are stalled: threads and keys of its own."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from ledger.persistence.errors import StoreError, Unavailable
from ledger.persistence.store import Store
from ledger_app.bridges.discord.interaction import Interaction
from ledger_app.bridges.records import DiscordApp, Records
from ledger_app.service.allowance import Allowance
from ledger_app.service.errors import Unauthenticated

_FRESH_KEY_SECONDS = 0.5
_ANY_KEY_SECONDS = 2.5  # any later, and the player is told of a failure and tries again
_REFRESH_SECONDS = 1

Verified = tuple[DiscordApp, Interaction]


class Doorway:
    """One process's. Each kind of waiting has its own threads, so that none holds up another."""

    def __init__(self, store: Store, allowance: Allowance) -> None:
        self._store, self.allowance = store, allowance
        self._known: dict[str, DiscordApp] = {}
        self._finding = ThreadPoolExecutor(2, "pbp-discord-key")
        self.suggesting = ThreadPoolExecutor(2, "pbp-discord-suggest")
        self.working = ThreadPoolExecutor(4, "pbp-discord-work")
        self.sending = ThreadPoolExecutor(16, "pbp-discord-send")

    def close(self) -> None:
        for threads in (self._finding, self.suggesting, self.working, self.sending):
            threads.shutdown(cancel_futures=True)

    def learn_keys(self) -> None:
        """While the database can't be read, those learnt before are kept."""
        with suppress(StoreError):
            found = self._store.records(None, DiscordApp.KIND)
            self._known = {one.campaign: DiscordApp.model_validate(one.value) for one in found}

    def keep_learning(self, stopping: threading.Event) -> None:
        while not stopping.wait(_REFRESH_SECONDS):
            self.learn_keys()

    async def admit(
        self, campaign: str, verify: Callable[[DiscordApp | None], Verified], arrived: float
    ) -> Verified:
        """Verify by the stored key or, if that is slow to read, by the one last known.

        An old key earns no more than a deferral: whatever acts on it reads the key again.
        """
        reading = self._finding.submit(Records(self._store, campaign).get, DiscordApp)
        stored = asyncio.wrap_future(reading)
        try:
            for seconds in (_FRESH_KEY_SECONDS, _ANY_KEY_SECONDS):
                await asyncio.wait([stored], timeout=max(0, arrived + seconds - time.monotonic()))
                if stored.done() and not isinstance(stored.exception(), StoreError):
                    return verify(stored.result())
                with suppress(Unauthenticated):
                    return verify(self._known.get(campaign))
        finally:
            stored.cancel()
        raise Unavailable("The key of a Discord application could not be read in time.")
