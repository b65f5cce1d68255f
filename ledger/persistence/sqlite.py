"""The SQLite datastore and recorder: `eventsourcing`'s, with durable commits and secure erasure."""

import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from threading import Lock
from typing import ClassVar

from eventsourcing.persistence import PersistenceError, StoredEvent
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteDatastore,
)

from ledger.persistence.database import (
    APART,
    EVENTS,
    MAILBOXES,
    SNAPSHOTS,
    Erased,
    Row,
    SqlCursor,
    SqlDatabase,
)
from ledger.persistence.errors import StoreError, Unavailable, UnusableStore
from ledger.persistence.store import Store
from ledger.persistence.word_tables import Fts5Table

_SETTINGS = (
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;"
    "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16777216;"
)
_IDLE_READERS = 16  # each may cache 2 MB
_PAUSE_SECONDS = 0.02
# Closing any descriptor of a file drops the whole process's locks on it.
_creating = Lock()


class SQLiteRowCursor(SqlCursor):
    full_text = "fts5"
    # Overwritten in place: deleting a row makes SQLite move its neighbours, and even with
    # secure_delete it may leave copies of those in a page's free space. So no part ever moves.
    erase_parts = (
        "UPDATE parts SET erased = 1,"
        " salt = zeroblob(length(salt)), value = zeroblob(length(value))"
    )

    def __init__(self, connection: SQLiteConnection) -> None:
        self.cursor = connection.cursor()  # for the library's recorder
        self._raw = self.cursor.sqlite_cursor
        self._raw.row_factory = None

    def query(self, sql: str, params: Sequence[object] = ()) -> list[Row]:
        return self._raw.execute(sql, params).fetchall()

    def execute(self, sql: str, params: Sequence[object] = ()) -> int:
        return self._raw.execute(sql, params).rowcount

    def lock_campaigns(self, campaigns: Sequence[str]) -> None:
        """A transaction already holds the whole file."""

    def make_room(self, campaigns: Sequence[str], tables: Sequence[str] = APART) -> None:
        """Words are overwritten where they lie, so campaigns can share a table."""

    def clear_old_addresses(self) -> None:
        # Mailboxes do move, so their table is written anew. Emptying it zeroes all of its pages.
        self.run_script(
            f"CREATE TEMP TABLE kept AS SELECT * FROM {MAILBOXES}; DELETE FROM {MAILBOXES};"
            f"INSERT INTO {MAILBOXES} SELECT * FROM kept; DROP TABLE kept"
        )


class PooledSQLiteConnection(SQLiteConnection):
    @cached_property
    def row_cursor(self) -> SQLiteRowCursor:
        """Kept, since making a cursor adds a tenth to a small query."""
        return SQLiteRowCursor(self)


class DurablePool(SQLiteConnectionPool):
    """A pool whose connections sync each commit, overwrite what is deleted and cache statements."""

    def _create_connection(self) -> SQLiteConnection:
        connection = sqlite3.connect(
            self.db_name,
            uri=True,
            timeout=self.pool_timeout,
            isolation_level=None,
            check_same_thread=False,
            cached_statements=256,
        )
        try:
            connection.executescript(_SETTINGS)
        except sqlite3.Error:
            connection.close()
            raise
        connection.row_factory = sqlite3.Row
        return PooledSQLiteConnection(connection, self.max_age)

    def close(self) -> None:
        """Let each connection in use close on its return. Closing one mid-query can crash."""
        with self._put_condition:
            self.pool_size = 0
            while self._pool:
                self._pool.pop().close()


class SQLiteDatabase(SQLiteDatastore, SqlDatabase):
    """A SQLite file in WAL mode, with one writer at a time and readers that never wait."""

    one_writer, full_text = True, "fts5"
    dialect: ClassVar[Mapping[str, str]] = {
        "key": "TEXT NOT NULL",
        "bytes": "BLOB NOT NULL",
        "clustered": "WITHOUT ROWID",
        "apart": "",
        "unsampled_parts": "",
    }
    list_tables = "SELECT name FROM sqlite_master WHERE type = 'table'"

    def __init__(self, path: Path, wait_seconds: float, alone: bool = False) -> None:
        """`alone`, it keeps other processes out, and so needs no file to share with them."""
        uri = f"{path.as_uri()}?mode=rw{'&vfs=unix-excl' * alone}"
        super().__init__(uri, originator_id_type="text")
        # A pool of one for writers. In a shared pool, readers queue behind a writer that waits.
        pool = partial(DurablePool, db_name=uri, pool_timeout=wait_seconds)
        self.pool = pool(pool_size=_IDLE_READERS, max_overflow=1000)
        self._writers = pool(pool_size=1, max_overflow=0)
        self.name, self.wait_seconds = f"The database {path}", wait_seconds
        real = path.resolve()
        self.files = tuple(Path(f"{real}{end}") for end in ("", "-wal", "-shm", "-journal"))

    @contextmanager
    def get_connection(self, *, commit: bool) -> Iterator[SQLiteConnection]:
        self._require_open()
        pool = self._writers if commit else self.pool
        try:
            connection = pool.get_connection()
            try:
                if commit and not pool.is_journal_mode_wal:
                    self._switch_to_wal(connection)
                yield connection
            finally:
                pool.put_connection(connection)
        except StoreError:
            raise
        except (sqlite3.Error, PersistenceError) as error:
            raise self._explained(error) from error

    def _switch_to_wal(self, connection: SQLiteConnection) -> None:
        """Only at the first write, so that another program's file is left as it was."""
        # SQLite doesn't wait for the lock when workers that start together all switch.
        deadline = time.monotonic() + self.wait_seconds
        while not self._writers.is_journal_mode_wal:
            try:
                SQLiteRowCursor(connection).query("PRAGMA journal_mode = WAL")
                self._writers.is_journal_mode_wal = True
            except sqlite3.OperationalError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(_PAUSE_SECONDS)

    def query(self, sql: str, params: Sequence[object] = ()) -> list[Row]:
        # Every request runs this, and a context manager would cost as much as its statement.
        self._require_open()
        try:
            connection = self.pool.get_connection()
            try:
                assert isinstance(connection, PooledSQLiteConnection)
                return connection.row_cursor.query(sql, params)
            finally:
                self.pool.put_connection(connection)
        except (sqlite3.Error, PersistenceError) as error:
            raise self._explained(error) from error

    def write_transaction(self) -> AbstractContextManager[SqlCursor]:
        # The library's plain BEGIN fails at once if another process writes after our first read.
        return self._begin("BEGIN IMMEDIATE", commit=True)

    schema_transaction = write_transaction

    def frozen(self) -> AbstractContextManager[SqlCursor]:
        return self._begin("BEGIN", commit=False)

    @contextmanager
    def _begin(self, statement: str, commit: bool) -> Iterator[SqlCursor]:
        with self.get_connection(commit=commit) as connection:
            cursor = SQLiteRowCursor(connection)
            cursor.execute(statement)
            try:
                yield cursor
                connection.commit()
            except BaseException:
                try:
                    connection.rollback()
                except sqlite3.Error:
                    connection.close()  # so that the pool drops it
                raise

    def create_recorders(self, cursor: SqlCursor) -> None:
        # The application recorder's table has row ids, which suits large values.
        snapshots = SQLiteApplicationRecorder(self, SNAPSHOTS)
        for recorder in (SQLiteAggregateRecorder(self, EVENTS), snapshots):
            for statement in recorder.create_table_statements:
                cursor.execute(statement)

    def scrub(self, campaign: str, what: Erased) -> bool:
        if what == "words":
            Fts5Table.write_anew(self)
        deadline = time.monotonic() + self.wait_seconds / 2
        erased_by = None  # a length of the write-ahead log that includes the erasure
        while True:
            # Truncating keeps writers out while it waits for readers, so a passive checkpoint
            # does that waiting. Either gives up at once while another is under way.
            [(busy, length, copied)] = self.query("PRAGMA wal_checkpoint(PASSIVE)")
            if not busy:
                erased_by = length if erased_by is None else min(erased_by, length)
                if copied >= erased_by and self._truncate_log():
                    return True
            if time.monotonic() > deadline:
                return False
            time.sleep(_PAUSE_SECONDS)

    def lacks_room_to_share(self) -> bool:
        """Even to read, the first process to open the file must make a -shm file beside it."""
        try:
            self.query(self.list_tables)
        except StoreError as error:
            code = getattr(error.__cause__, "sqlite_errorcode", 0)
            return code in (sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE)
        return False

    def _truncate_log(self) -> bool:
        with self.get_connection(commit=True) as connection:
            cursor = SQLiteRowCursor(connection)
            cursor.query("PRAGMA busy_timeout = 20")
            try:
                return not cursor.query("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]
            finally:
                cursor.query(f"PRAGMA busy_timeout = {int(self.wait_seconds * 1000)}")

    def close(self) -> None:
        self.closed = True
        super().close()
        self._writers.close()

    def _explained(self, error: Exception) -> StoreError:
        # The library wraps the driver's error in one of its own.
        match getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
                return Unavailable(f"{self.name} is locked by another program. Try again soon.")
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR | sqlite3.SQLITE_NOMEM:
                return Unavailable(f"{self.name} failed ({error}). Is the disk full?")
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
                return Unavailable(
                    f"{self.name} cannot be used ({error}). Check that the file is there, "
                    "and that it and its folder may be written."
                )
            case sqlite3.SQLITE_NOTADB:
                return UnusableStore(f"{self.name} is not a pbp-ledger database. Choose another.")
            case _ if isinstance(error, TimeoutError):
                return Unavailable(f"{self.name} is locked by a long write. Try again soon.")
            case _:
                return UnusableStore(f"{self.name} is damaged ({error}). Restore a backup.")


class SQLiteStore(Store, SQLiteAggregateRecorder):
    def __init__(self, path: Path, wait_seconds: float, as_it_is: bool) -> None:
        database = SQLiteDatabase(path := _private_file(path), wait_seconds)
        if as_it_is and database.lacks_room_to_share():
            database.close()
            database = SQLiteDatabase(path, wait_seconds, alone=True)
        SQLiteAggregateRecorder.__init__(self, database, EVENTS)
        Store.__init__(self, database, SQLiteAggregateRecorder(database, SNAPSHOTS), as_it_is)

    def _insert(self, cursor: SqlCursor, events: Sequence[StoredEvent]) -> None:
        assert isinstance(cursor, SQLiteRowCursor)
        self._insert_events(cursor.cursor, events)


def _private_file(path: Path) -> Path:
    """Create the file for its owner alone, if it is new. SQLite's side files follow its mode."""
    try:
        path = path.expanduser().absolute()
        path.parent.mkdir(parents=True, exist_ok=True)
        with _creating, suppress(FileExistsError):
            path.touch(mode=0o600, exist_ok=False)
    except (OSError, ValueError, RuntimeError) as error:
        raise UnusableStore(f"The database {path} cannot be created: {error}") from error
    if not path.is_file():
        raise UnusableStore(f"{path} is not a file. Give a file's path, such as ledger.db.")
    return path
