"""The scrubber, which clears erased parts out of the database's files after their commit.

The database counts erasures and how many are scrubbed, so a scrub that a crash or a long reader
prevented is made up for later, by any worker.
"""

import logging
import time
from threading import Lock

from ledger.persistence.database import SqlDatabase
from ledger.persistence.errors import Unavailable

_RETRY_SECONDS = 60.0
_log = logging.getLogger(__name__)


class Scrubber:
    def __init__(self, database: SqlDatabase) -> None:
        self._database = database
        self._one_at_a_time = Lock()
        self._retry_at: float | None = None

    def scrub(self) -> None:
        """Never raises `Unavailable`: the erasure itself is committed by now."""
        with self._one_at_a_time:
            self._retry_at = None
            try:
                done = self._scrubbed()
            except Unavailable:
                done = False
            if not done:
                self._retry_at = time.monotonic() + _RETRY_SECONDS
                _log.warning("Erased words may still be in the database's files; will try again.")

    def retry(self, *, at_once: bool = False) -> None:
        due = self._retry_at
        if due is not None and (at_once or time.monotonic() >= due):
            self.scrub()

    def _scrubbed(self) -> bool:
        counts: dict[str, int] = dict(self._database.query("SELECT name, value FROM ledger_meta"))
        erasures = counts["erasures"]
        if erasures <= counts["scrubbed"]:
            return True
        if not self._database.scrub():
            return False
        with self._database.write_transaction() as cursor:
            cursor.execute(
                "UPDATE ledger_meta SET value = ? WHERE name = 'scrubbed' AND value < ?",
                (erasures, erasures),
            )
        return True
