"""Appends from different threads share one durable commit.

Whoever finds no commit under way leads: it writes all that are waiting, and none of their
callers returns before that commit is on disk.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from threading import Condition

from ledger.persistence.database import SqlConnection, SqlDatabase
from ledger.persistence.errors import Unavailable, UnusableStore
from ledger.persistence.rows import Append
from ledger.persistence.writes import write_appends

_MOST_IN_A_COMMIT = 200


@dataclass(slots=True)
class _Job:
    append: Append
    done: bool = False
    error: Exception | None = None


class GroupCommit:
    def __init__(self, database: SqlDatabase) -> None:
        self._database = database
        self._changed = Condition()
        self._waiting: list[_Job] = []
        self._leading = False

    def append_each(self, appends: Sequence[Append]) -> list[Exception | None]:
        """Each one's error, or None where it is stored."""
        jobs = [_Job(append) for append in appends]
        with self._changed:
            self._waiting += jobs
        # Jobs are written in order, so the last is done last.
        while jobs and self._must_lead(jobs[-1]):
            self._lead()
        return [job.error for job in jobs]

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
            with self._database.transaction() as connection:
                batch = self._next_batch()  # only now, to include those who came meanwhile
                _write(connection, batch)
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


def _write(connection: SqlConnection, batch: list[_Job]) -> None:
    """Write all at once, which nearly always works; else each alone, so only the faulty fail."""
    if len(batch) == 1:
        write_appends(connection, [batch[0].append])
    elif _attempt(connection, batch):
        for job in batch:
            job.error = _attempt(connection, [job])


def _attempt(connection: SqlConnection, jobs: list[_Job]) -> Exception | None:
    # COMMIT releases the savepoints.
    connection.execute("SAVEPOINT attempt")
    try:
        write_appends(connection, [job.append for job in jobs])
    except (Unavailable, UnusableStore):
        raise
    except Exception as error:
        connection.execute("ROLLBACK TO attempt")
        return error
    return None
