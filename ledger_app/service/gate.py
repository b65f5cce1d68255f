"""A bound on costly work that anyone may ask for."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from ledger_app.service.errors import TooFast

_RETRY_SECONDS = 10


class Gate:
    """Lets `most` in at once in each process, and turns the rest away so that play goes on."""

    def __init__(self, most: int, what: str) -> None:
        self._places, self._limit = threading.BoundedSemaphore(most), f"{most} {what} at once"

    @contextmanager
    def entered(self) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            raise TooFast(self._limit, _RETRY_SECONDS)
        try:
            yield
        finally:
            self._places.release()
