"""The scrubber, which clears what was erased out of the database's files after its commit.

Each erasure leaves a row in `scrubs` until that is done, so a scrub that a crash or a long reader
prevented is made up for later, by any worker.
"""

import logging
import time
from collections import defaultdict
from threading import Lock, Thread

from ledger.persistence.database import Erased, SqlDatabase, chunks, marks
from ledger.persistence.errors import Unavailable
from ledger.persistence.keys import escape

_RETRY_SECONDS = 60.0
_log = logging.getLogger(__name__)


class Scrubber:
    def __init__(self, database: SqlDatabase) -> None:
        self._database = database
        self._guard = Lock()
        self._retry_at, self._put_off = time.monotonic() + _RETRY_SECONDS, False
        self._retrying: Thread | None = None

    def scrub(self, campaign: str | None = None) -> None:
        """Of one campaign, or of all. Never raises `Unavailable`: the erasure is committed."""
        try:
            done = self._scrubbed(campaign)
        except Unavailable:
            done = False
        if not done:
            self._put_off = True
            _log.warning("Erased words may still be in the database's files; will try again.")

    def retry(self) -> None:
        """Now and then, finish what any worker has left undone.

        That takes a thread of its own, since the caller may be playing in another campaign.
        """
        if time.monotonic() < self._retry_at:
            return
        with self._guard:
            busy = self._retrying and self._retrying.is_alive()
            if not busy and time.monotonic() >= self._retry_at:
                self._retry_at, self._put_off = time.monotonic() + _RETRY_SECONDS, False
                self._retrying = Thread(target=self.scrub, daemon=True)
                self._retrying.start()

    def finish(self) -> None:
        """Make a last attempt at whatever this worker has put off."""
        with self._guard:
            if self._retrying:
                self._retrying.join()
            if self._put_off:
                self._put_off = False
                self.scrub()

    def _scrubbed(self, campaign: str | None) -> bool:
        sql, query = "SELECT campaign, what, id FROM scrubs", self._database.query
        rows = (
            query(sql)
            if campaign is None
            else query(f"{sql} WHERE campaign = ?", [escape(campaign)])
        )
        asked: defaultdict[tuple[str, Erased], list[str]] = defaultdict(list)
        for name, what, id_ in rows:
            asked[name, what].append(id_)
        for (name, what), ids in asked.items():
            if not self._database.scrub(name, what):
                return False
            with self._database.write_transaction() as cursor:
                for some in chunks(ids, 500):
                    cursor.execute(
                        "DELETE FROM scrubs WHERE campaign = ? AND what = ?"
                        f" AND id IN {marks(len(some))}",
                        [name, what, *some],
                    )
        return True
