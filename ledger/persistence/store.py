"""The store: a ledger's recorder, which keeps events and the side rows that go with them."""

import pickle
import time
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from tempfile import SpooledTemporaryFile
from typing import Any, NoReturn, Self
from uuid import UUID

from eventsourcing.persistence import (
    AggregateRecorder,
    ApplicationRecorder,
    NotSupportedError,
    StoredEvent,
)

from ledger.persistence import writes
from ledger.persistence.database import SqlCursor, SqlDatabase, chunks
from ledger.persistence.errors import Unavailable
from ledger.persistence.group_commit import GroupCommit
from ledger.persistence.keys import new_key
from ledger.persistence.reader import StoreReader
from ledger.persistence.rows import Append, Derived, EventRow, Record
from ledger.persistence.schema import bring_up_to_date
from ledger.persistence.scrubber import Scrubber

_APPENDS_AT_ONCE = 100
_EVENTS_AT_ONCE = 1000
_SPOOL_IN_MEMORY_BYTES = 16_000_000


class Store(StoreReader, ApplicationRecorder):
    """The recorder of events, with the side tables that it adds to the library's on each database.

    Made by `open_store`. Threads may share it, and a write is durable when it returns.
    """

    def __init__(self, database: SqlDatabase, snapshot_recorder: AggregateRecorder) -> None:
        StoreReader.__init__(self, database)
        self._database, self.snapshot_recorder = database, snapshot_recorder
        self.files = database.files
        self._group = GroupCommit(database, self._write) if database.one_writer else None
        self._failed_at: float | None = None  # when the last append was `Unavailable`, if it was
        self._scrubber = Scrubber(database)
        try:
            self.schema_version = bring_up_to_date(database)
            self._scrubber.scrub()
        except BaseException:
            database.close()
            raise

    def insert_events(
        self, stored_events: Sequence[StoredEvent], side_rows: Append | None = None, **_: Any
    ) -> None:
        """Store one campaign's events and, in the same transaction, the `side_rows` of `save`."""
        if side_rows is None:
            raise NotSupportedError("Events need their parts and tree. Use execute or batch.")
        rows = [EventRow(each.originator_version, each.topic, each.state) for each in stored_events]
        self.append(replace(side_rows, events=rows))

    @abstractmethod
    def _insert(self, cursor: SqlCursor, events: Sequence[StoredEvent]) -> None:
        """Run the library's insert inside the open transaction."""

    def _write(self, cursor: SqlCursor, appends: Sequence[Append]) -> None:
        writes.write_appends(cursor, appends, self._insert)

    def select_events(
        self,
        originator_id: UUID | str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> list[StoredEvent]:
        # The library's own query gives rows by column name, which slows a replay measurably.
        rows = self._event_range(str(originator_id), gt or 0, lte, limit, desc)
        return [StoredEvent(originator_id, *row) for row in rows]

    def select_notifications(self, *_: object, **__: object) -> NoReturn:
        # To number all events, the library locks their whole table for each write.
        raise NotSupportedError("Campaigns commit in parallel, so their events have no one order.")

    max_notification_id = subscribe = select_notifications

    @contextmanager
    def frozen(self) -> Iterator[StoreReader]:
        """The store as of its first read, for one thread, while others go on writing."""
        with self._database.frozen() as cursor:
            yield StoreReader(cursor)

    def append(self, append: Append) -> None:
        """Store all of it or none. `Conflict` unless its events follow the head without a gap."""
        try:
            if self._group:
                self._group.append(append)
            else:
                with self._database.write_transaction() as cursor:
                    self._write(cursor, [append])
        except Unavailable:
            self._failed_at = time.monotonic()
            raise
        self._failed_at = None
        if append.erases or append.forgets:
            self._scrubber.scrub()
        else:
            self._scrubber.retry()

    def failed_since(self, moment: float) -> bool:
        """Whether the last append raised `Unavailable`, and did so after that monotonic time."""
        failed_at = self._failed_at
        return failed_at is not None and failed_at > moment

    def append_all(self, appends: Iterable[Append], replacing: str | Iterable[str] = ()) -> None:
        """Stream many appends into one transaction, which first deletes campaigns `replacing`.

        The iterable may read the store, and sees it as it was before.
        """
        with self._database.write_transaction() as cursor:
            replaced = [replacing] if isinstance(replacing, str) else sorted(replacing)
            for campaign in replaced:
                writes.delete_campaign(cursor, campaign)
            if replaced:
                cursor.clear_old_records()
            for batch in _batches(appends):
                self._write(cursor, batch)
        self._scrubber.scrub()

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
                with self._database.write_transaction() as cursor:
                    writes.delete_derived(cursor, campaign, highest)
                    for batch in chunks(spooled, 8):
                        writes.write_derived(cursor, batch)
        except OSError as error:
            raise Unavailable(f"A temporary file failed ({error}). Is the disk full?") from error

    def put_record(self, record: Record) -> Record:
        """Write it if the stored version is still `record.version`, else raise `Conflict`."""
        with self._database.write_transaction() as cursor:
            return writes.put_record(cursor, record)

    def delete_record(self, campaign: str, kind: str, key: str) -> bool:
        with self._database.write_transaction() as cursor:
            return writes.delete_record(cursor, campaign, kind, key)

    def erase_record(self, campaign: str, kind: str, key: str) -> None:
        """Delete it, and clear it out of the database's files as an erased part is."""
        with self._database.write_transaction() as cursor:
            if writes.delete_record(cursor, campaign, kind, key):
                writes.count_erased_record(cursor)
        self._scrubber.scrub()

    def scrub_records(self) -> None:
        """Clear out of the files whatever records said before they were changed."""
        with self._database.write_transaction() as cursor:
            writes.count_erased_record(cursor)
        self._scrubber.scrub()

    def ping(self) -> None:
        """Raise `Unavailable` unless a write could start now.

        Only writing shows a full disk, so after an append has failed this writes too.
        """
        doubted = self._failed_at is not None
        with self._database.write_transaction() as cursor:
            writes.try_locks(cursor)
            if doubted:
                writes.try_room(cursor)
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
