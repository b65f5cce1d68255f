"""The store: a ledger's recorder, which keeps events and the side rows that go with them."""

import time
from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any, NoReturn, Self
from uuid import UUID

from eventsourcing.persistence import (
    AggregateRecorder,
    ApplicationRecorder,
    NotSupportedError,
    StoredEvent,
)

from ledger.persistence import writes
from ledger.persistence.database import SqlCursor, SqlDatabase
from ledger.persistence.errors import Unavailable
from ledger.persistence.group_commit import GroupCommit
from ledger.persistence.keys import new_key
from ledger.persistence.reader import StoreReader
from ledger.persistence.rebuilder import Rebuilder
from ledger.persistence.rows import Append, EventRow, Record
from ledger.persistence.schema import bring_up_to_date, version_of
from ledger.persistence.scrubber import Scrubber
from ledger.persistence.separation import move_parts
from ledger.persistence.word_index import WordIndex

_APPENDS_AT_ONCE = 100
_EVENTS_AT_ONCE = 1000


class Store(StoreReader, ApplicationRecorder):
    """The recorder of events, with the side tables that it adds to the library's on each database.

    Made by `open_store`. Threads may share it, and a write is durable when it returns.
    """

    def __init__(
        self, database: SqlDatabase, snapshot_recorder: AggregateRecorder, as_it_is: bool
    ) -> None:
        self._database, self.snapshot_recorder = database, snapshot_recorder
        self.files = database.files
        self._group = GroupCommit(database, self._write) if database.one_writer else None
        self._failed_at: float | None = None  # when the last append was `Unavailable`, if it was
        self._scrubber, self.words = Scrubber(database), WordIndex(database)
        try:
            if as_it_is and (version := version_of(database)):
                self.schema_version = version
                move_parts(database)
            else:
                self.schema_version = bring_up_to_date(database)
                move_parts(database)
                self._scrubber.scrub()
        except BaseException:
            database.close()
            raise
        StoreReader.__init__(self, database, self.schema_version == 1)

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
            yield StoreReader(cursor, self.schema_version == 1)
        # PostgreSQL shows an earlier moment nothing of a table that an upgrade has made since.
        if self.schema_version == 1 and version_of(self._database) != 1:
            raise Unavailable("The database was upgraded while it was being read. Try again.")

    def append(self, append: Append) -> None:
        """Store all of it or none. `Conflict` unless its events follow the head without a gap."""
        try:
            self._make_room([append])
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
            self._scrubber.scrub(append.campaign)
        else:
            self._scrubber.retry()

    def _make_room(self, appends: Sequence[Append]) -> None:
        """In a transaction of its own, or a long restore would hold up new campaigns."""
        for append in appends:
            if append.signing_key is not None and self._database.dialect["apart"]:
                with self._database.write_transaction() as cursor:
                    cursor.make_room([new_key(append.campaign)])

    def finish_erasures(self, campaign: str) -> None:
        """Clear the files of what was erased by a write whose answer may have been lost."""
        self._scrubber.scrub(campaign)

    def failed_since(self, moment: float) -> bool:
        """Whether the last append raised `Unavailable`, and did so after that monotonic time."""
        failed_at = self._failed_at
        return failed_at is not None and failed_at > moment

    def append_all(self, appends: Iterable[Append], replacing: str | Iterable[str] = ()) -> None:
        """Stream many appends into one transaction, which first deletes campaigns `replacing`.

        The iterable may read the store, and sees it as it was before.
        """
        worded: set[str] = set()
        with self._database.write_transaction() as cursor:
            replaced = [replacing] if isinstance(replacing, str) else sorted(replacing)
            for campaign in replaced:
                writes.delete_campaign(cursor, campaign)
            for batch in _batches(appends):
                self._make_room(batch)
                writes.write_appends(cursor, batch, self._insert, bulk=True)
                worded.update(each.campaign for each in batch if each.parts)
        self._scrubber.scrub()
        with suppress(Unavailable):  # it is all committed, and the first search would go on
            for campaign in sorted(worded):
                self.words.catch_up(campaign)

    def rebuilder(self, campaign: str, last: EventRow) -> Rebuilder:
        return Rebuilder(self._database, campaign, last)

    def put_record(self, record: Record) -> Record:
        """Write it if the stored version is still `record.version`, else raise `Conflict`."""
        with self._database.write_transaction() as cursor:
            return writes.put_record(cursor, record)

    def delete_record(self, campaign: str, kind: str, key: str) -> bool:
        with self._database.write_transaction() as cursor:
            return writes.delete_record(cursor, campaign, kind, key)

    def erase_record(self, campaign: str, kind: str, key: str) -> None:
        """Delete a mailbox, and clear it out of the database's files as an erased part is."""
        with self._database.write_transaction() as cursor:
            if writes.delete_record(cursor, campaign, kind, key):
                writes.clear_addresses(cursor, campaign)
        self._scrubber.scrub(campaign)

    def scrub_records(self) -> None:
        """Clear out of the files whatever mailboxes said before they were changed."""
        with self._database.write_transaction() as cursor:
            writes.clear_addresses(cursor, "")
        self._scrubber.scrub("")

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
            self._scrubber.finish()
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
