"""The pace of long work on the store."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from ledger.persistence.database import SqlCursor, SqlDatabase


class Pace:
    """Short write transactions, with room for other writers between them."""

    def __init__(self, database: SqlDatabase) -> None:
        self._database, self._free_until = database, 0.0

    @contextmanager
    def step(self) -> Iterator[SqlCursor]:
        # SQLite keeps no queue: a writer in another process has to find the file free.
        if self._database.one_writer:
            time.sleep(max(0, self._free_until - time.monotonic()))
        with self._database.write_transaction() as cursor:
            began = time.monotonic()
            yield cursor
        self._free_until = 2 * time.monotonic() - began
