"""A background loop that serves each thread that is due, several at once."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Hashable
from concurrent.futures import Future, ThreadPoolExecutor

from ledger.persistence.errors import StoreError
from ledger_app.service.logs import log

LOOK_SECONDS = 1
_TICK_SECONDS = 0.05
_AT_ONCE = 8  # so that one slow forum holds up no other
_REST_FOR_EACH_SECOND_OF_LOOKING = 20

Address = tuple[str, str]  # a campaign, and the key of one of its outlets


class Rounds(ABC):
    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._woken: set[Address] = set()

    @abstractmethod
    def due(self) -> list[Address]:
        """The most urgent first."""

    @abstractmethod
    def work(self, address: Address, stopping: threading.Event) -> None: ...

    def lane(self, address: Address) -> Hashable:
        """Threads in one lane are served one at a time."""
        return address

    def wake(self, campaign: str, key: str) -> None:
        with self._guard:
            self._woken.add((campaign, key))

    def serve(self, address: Address, stopping: threading.Event | None = None) -> None:
        try:
            self.work(address, stopping or threading.Event())
        except StoreError as error:
            log.warning("A bridge waits for the database: %s", error)
        except Exception:
            log.exception("A bridge of %s failed", address[0])

    def run(self, stopping: threading.Event) -> None:
        busy: dict[Hashable, Future[None]] = {}
        next_look = 0.0
        with ThreadPoolExecutor(_AT_ONCE, "bridge") as pool:
            while not stopping.wait(_TICK_SECONDS):
                busy = {lane: job for lane, job in busy.items() if not job.done()}
                with self._guard:
                    wanted = [one for one in self._woken if self.lane(one) not in busy]
                    self._woken.difference_update(wanted)
                if (began := time.monotonic()) >= next_look:
                    wanted += self.due()
                    rest = (time.monotonic() - began) * _REST_FOR_EACH_SECOND_OF_LOOKING
                    next_look = began + max(LOOK_SECONDS, min(rest, 30))
                for address in wanted:
                    if (lane := self.lane(address)) not in busy:
                        busy[lane] = pool.submit(self.serve, address, stopping)
