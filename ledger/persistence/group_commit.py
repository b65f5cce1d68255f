"""One durable commit for the appends of many threads.

Whoever finds no commit under way leads: it writes all that are waiting, and none of their
callers returns before that commit is on disk.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import dataclass
from threading import Condition

from ledger.persistence.database import SqlCursor, SqlDatabase
from ledger.persistence.errors import Conflict, Unavailable
from ledger.persistence.rows import Append

_MOST_IN_A_COMMIT = 200
_Write = Callable[[SqlCursor, Sequence[Append]], None]


@dataclass(slots=True)
class _Job:
    append: Append
    done: bool = False
    error: Exception | None = None


class GroupCommit:
    def __init__(self, database: SqlDatabase, write: _Write) -> None:
        self._database, self._write = database, write
        self._changed = Condition()
        self._waiting: list[_Job] = []
        self._leading = False

    def append(self, append: Append) -> None:
        job = _Job(append)
        with self._changed:
            self._waiting.append(job)
        while self._must_lead(job):
            self._lead()
        if job.error:
            raise job.error

    def _must_lead(self, job: _Job) -> bool:
        with self._changed:
            while self._leading and not job.done:
                self._changed.wait()
            if job.done:
                return False
            self._leading = True
            return True

    def _lead(self) -> None:
        batch: list[_Job] = []
        try:
            with self._database.write_transaction() as cursor:
                batch = self._next_batch()  # only now, to include those who came meanwhile
                self._write_batch(cursor, batch)
        except BaseException as error:
            batch = batch or self._next_batch()
            shared = error if isinstance(error, Exception) else Unavailable("Interrupted.")
            # Even a refusal is void: it may have rested on an append that is now rolled back.
            for job in batch:
                job.error = shared if len(batch) == 1 else copy(shared)
            if shared is not error:
                raise
        finally:
            with self._changed:
                for job in batch:
                    job.done = True
                self._leading = False
                self._changed.notify_all()

    def _next_batch(self) -> list[_Job]:
        with self._changed:
            batch = self._waiting[:_MOST_IN_A_COMMIT]
            del self._waiting[:_MOST_IN_A_COMMIT]
        return batch

    def _write_batch(self, cursor: SqlCursor, batch: list[_Job]) -> None:
        """Write all at once or, failing that, each alone, so that only the faulty fail."""
        if len(batch) == 1:
            self._write(cursor, [batch[0].append])
        elif self._attempt(cursor, batch):
            for job in batch:
                job.error = self._attempt(cursor, [job])

    def _attempt(self, cursor: SqlCursor, jobs: list[_Job]) -> Exception | None:
        cursor.execute("SAVEPOINT attempt")  # COMMIT releases it
        try:
            self._write(cursor, [job.append for job in jobs])
        except (Conflict, ValueError, TypeError) as error:  # an append's fault, not the database's
            cursor.execute("ROLLBACK TO attempt")
            return error
        return None
