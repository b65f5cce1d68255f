"""The store: `StoreReader`'s queries, and the transactions that change what they read."""

import pickle
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from tempfile import SpooledTemporaryFile
from typing import Self

from ledger.persistence import writes
from ledger.persistence.database import SqlDatabase, chunks
from ledger.persistence.errors import StoreError, Unavailable
from ledger.persistence.group_commit import GroupCommit
from ledger.persistence.keys import escape, new_key
from ledger.persistence.reader import StoreReader
from ledger.persistence.rows import Append, Derived, Record
from ledger.persistence.schema import bring_up_to_date
from ledger.persistence.scrubber import Scrubber

_APPENDS_AT_ONCE = 100
_EVENTS_AT_ONCE = 1000
_SPOOL_IN_MEMORY_BYTES = 16_000_000


class Store(StoreReader):
    """Made by `open_store`. Safe to share among threads; a write is durable when it returns."""

    def __init__(self, database: SqlDatabase) -> None:
        super().__init__(database)
        self._database = database
        self.files = database.files
        self.schema_version = bring_up_to_date(database)
        self.shares_commits = database.one_writer
        self._group = GroupCommit(database) if database.one_writer else None
        self._failed_at: float | None = None  # when the last append was `Unavailable`, if it was
        self._scrubber = Scrubber(database)
        self._scrubber.scrub()

    @contextmanager
    def frozen(self) -> Iterator[StoreReader]:
        """The store as of its first read, for one thread, while others go on writing."""
        with self._database.frozen() as connection:
            yield StoreReader(connection)

    def append(self, append: Append) -> None:
        """Store all of it or none. `Conflict` unless its events follow the head without a gap."""
        if error := self.append_each([append])[0]:
            raise error

    def append_each(self, appends: Sequence[Append]) -> list[Exception | None]:
        """As `append`, giving each one's error. With `shares_commits`, one commit does for all."""
        if self._group:
            errors = self._group.append_each(appends)
        else:
            errors = [self._append_alone(append) for append in appends]
        stored = [append for append, error in zip(appends, errors, strict=True) if not error]
        if any(isinstance(error, Unavailable) for error in errors):
            self._failed_at = time.monotonic()
        elif stored:
            self._failed_at = None
        if any(append.erases for append in stored):
            self._scrubber.scrub()
        elif stored:
            self._scrubber.retry()
        return errors

    def _append_alone(self, append: Append) -> StoreError | None:
        try:
            with self._database.transaction() as connection:
                writes.write_appends(connection, [append])
        except StoreError as error:
            return error
        return None

    def failed_since(self, moment: float) -> bool:
        """Whether the last append raised `Unavailable`, and did so after that monotonic time."""
        failed_at = self._failed_at
        return failed_at is not None and failed_at > moment

    def append_all(self, appends: Iterable[Append], replacing: str | Iterable[str] = ()) -> None:
        """Stream many appends into one transaction, which first deletes campaigns `replacing`.

        The iterable may read the store, and sees it as it was before.
        """
        with self._database.transaction() as connection:
            for campaign in [replacing] if isinstance(replacing, str) else sorted(replacing):
                writes.delete_campaign(connection, campaign)
            for batch in _batches(appends):
                writes.write_appends(connection, batch)
        self._scrubber.scrub()

    def delete_campaign(self, campaign: str) -> None:
        """Delete all of a campaign, its records included."""
        self.append_all((), replacing=campaign)

    def drop_derived(self, campaign: str) -> None:
        with self._database.transaction() as connection:
            writes.delete_derived(connection, campaign)

    def add_derived(self, campaign: str, derived: Derived) -> None:
        """Idempotent: a node or snapshot takes the place of any at its seq."""
        with self._database.transaction() as connection:
            writes.write_derived(connection, [(new_key(campaign), derived)])

    def replace_derived(self, campaign: str, derived: Iterable[Derived]) -> None:
        """Replace derived data up to the highest seq given, in one transaction.

        The iterable is run to its end first, so that others can append while it works.
        """
        name, highest, count = new_key(campaign), 0, 0
        try:
            with SpooledTemporaryFile(_SPOOL_IN_MEMORY_BYTES) as spool:
                for each in derived:
                    highest = max(highest, _highest_seq(each))
                    pickle.dump(each, spool)
                    count += 1
                spool.seek(0)
                spooled = ((name, pickle.load(spool)) for _ in range(count))
                with self._database.transaction() as connection:
                    writes.delete_derived(connection, campaign, highest)
                    for batch in chunks(spooled, 8):
                        writes.write_derived(connection, batch)
        except OSError as error:
            raise Unavailable(f"A temporary file failed ({error}). Is the disk full?") from error

    def put_record(self, record: Record) -> Record:
        """Write it if the stored version is still `record.version`, else raise `Conflict`."""
        with self._database.transaction() as connection:
            return writes.put_record(connection, record)

    def delete_record(self, campaign: str, kind: str, key: str) -> bool:
        with self._database.transaction() as connection:
            deleted = connection.execute(
                "DELETE FROM records WHERE campaign = ? AND kind = ? AND key = ?",
                (escape(campaign), escape(kind), escape(key)),
            )
        return deleted > 0

    def ping(self) -> None:
        """Raise `Unavailable` unless a write could start now.

        Only writing shows a full disk, so after an append has failed this writes too.
        """
        doubted = self._failed_at is not None
        with self._database.transaction() as connection:
            writes.try_locks(connection)
            if doubted:
                writes.try_room(connection)
        if doubted:
            self._failed_at = None
        self._scrubber.retry()

    def close(self) -> None:
        try:
            self._scrubber.retry(at_once=True)
        finally:
            self._database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _batches(appends: Iterable[Append]) -> Iterator[list[Append]]:
    batch: list[Append] = []
    events = 0
    for append in appends:
        batch.append(append)
        events += len(append.events)
        if len(batch) >= _APPENDS_AT_ONCE or events >= _EVENTS_AT_ONCE:
            yield batch
            batch, events = [], 0
    if batch:
        yield batch


def _highest_seq(derived: Derived) -> int:
    seqs = [seq for seq, _ in derived.nodes + derived.snapshots]
    return max(seqs + [seq for _, seq in derived.tags], default=0)
