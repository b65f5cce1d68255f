"""Limits on rates. Every worker process counts for itself."""

import math
import threading
import time
from collections.abc import Callable, Hashable

from ledger_app.service.errors import TooFast

_SWEEP_FROM = 10_000


class RateLimit:
    """A limit of `most` at once, and then `most` in every `seconds`. 0 is no limit."""

    def __init__(
        self, most: int, seconds: float, what: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._most, self._seconds, self._what, self._clock = most, seconds, what, clock
        self._lock = threading.Lock()
        self._used: dict[Hashable, tuple[float, float]] = {}  # who: how many, as of when
        self._sweep_at = _SWEEP_FROM

    def take(self, who: Hashable, count: int = 1) -> None:
        """Raises `TooFast`. A refused try is not counted."""
        if not self._most:
            return
        with self._lock:
            now, each = self._clock(), self._seconds / self._most
            before, then = self._used.get(who, (0, now))
            used = max(0, before - (now - then) / each) + min(count, self._most)
            if used > self._most:
                wait = math.ceil((used - self._most) * each)
                raise TooFast(f"{self._most:,} {self._what}", wait)
            self._used[who] = used, now
            if len(self._used) > self._sweep_at:
                since = now - self._seconds
                self._used = {key: one for key, one in self._used.items() if one[1] > since}
                self._sweep_at = max(_SWEEP_FROM, 2 * len(self._used))

    def give_back(self, who: Hashable, count: int) -> None:
        """Uncount what was taken for work that was then not done."""
        with self._lock:
            if who in self._used:
                used, then = self._used[who]
                self._used[who] = max(0, used - min(count, self._most)), then
