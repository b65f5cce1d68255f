"""SQLite in WAL mode with durable commits: one writing connection, and a pool of readers.

The connections are ours, not `eventsourcing`'s: its pool caches one statement, doesn't set
`synchronous`, and makes readers queue behind a waiting writer.
"""

import sqlite3
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from threading import Lock
from typing import ClassVar, cast

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import (
    SQLiteAggregateRecorder,
    SQLiteApplicationRecorder,
    SQLiteCursor,
    SQLiteDatastore,
)

from ledger.persistence.database import (
    EVENTS,
    SNAPSHOTS,
    TAKEN,
    Row,
    SqlConnection,
    SqlDatabase,
    marks,
)
from ledger.persistence.errors import Conflict, StoreError, Unavailable, UnusableStore

_SETTINGS = (
    "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;"
    "PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 16777216;"
)
_IDLE_READERS = 16  # each may cache 2 MB
# Closing any descriptor of a file drops the whole process's locks on it.
_creating = Lock()


class _Recorder(SQLiteAggregateRecorder):
    def record(self, connection: "_Connection", events: Sequence[StoredEvent]) -> None:
        self._insert_events(cast(SQLiteCursor, connection), events)


class _Connection(SqlConnection):
    # Overwritten in place: deleting a row makes SQLite move its neighbours, and even with
    # secure_delete it may leave copies of those in a page's free space. So no part ever moves.
    erase_parts = (
        "UPDATE parts SET erased = 1,"
        " salt = zeroblob(length(salt)), value = zeroblob(length(value))"
    )

    def __init__(self, database: "SQLite") -> None:
        self._name, self._recorder = database.name, database.recorder
        try:
            self._raw = sqlite3.connect(
                f"{database.path.as_uri()}?mode=rw",
                uri=True,
                timeout=database.wait_seconds,
                isolation_level=None,
                check_same_thread=False,
                cached_statements=256,
            )
        except sqlite3.Error as error:
            raise self._explained(error) from error
        try:
            self._raw.executescript(_SETTINGS)
        except sqlite3.Error as error:
            self.close()
            raise self._explained(error) from error

    def query(self, sql: str, params: Sequence[object] = ()) -> list[Row]:
        try:
            return self._raw.execute(sql, params).fetchall()
        except sqlite3.Error as error:
            raise self._explained(error) from error

    def execute(self, sql: str, params: Sequence[object] = ()) -> int:
        try:
            return self._raw.execute(sql, params).rowcount
        except sqlite3.Error as error:
            raise self._explained(error) from error

    def executemany(self, _statement: str, rows: Sequence[Row]) -> None:
        """Stand in for the recorder's cursor, so that its rows share one statement."""
        if self.insert(EVENTS, rows) != len(rows):
            raise Conflict(TAKEN)

    def record_events(self, events: Sequence[StoredEvent]) -> None:
        self._recorder.record(self, events)

    def lock_campaigns(self, campaigns: Sequence[str]) -> None:
        """A transaction already holds the whole file."""

    def close(self) -> None:
        self._raw.close()

    def _explained(self, error: sqlite3.Error) -> StoreError:
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED | sqlite3.SQLITE_PROTOCOL:
                return Unavailable(f"{self._name} is locked by another program. Try again soon.")
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR | sqlite3.SQLITE_NOMEM:
                return Unavailable(f"{self._name} failed ({error}). Is the disk full?")
            case sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY | sqlite3.SQLITE_PERM:
                return Unavailable(
                    f"{self._name} cannot be used ({error}). Check that the file is there, "
                    "and that it and its folder may be written."
                )
            case sqlite3.SQLITE_NOTADB:
                return UnusableStore(f"{self._name} is not a pbp-ledger database. Choose another.")
            case _:
                return UnusableStore(f"{self._name} is damaged ({error}). Restore a backup.")


class SQLite(SqlDatabase):
    one_writer = True
    dialect: ClassVar[Mapping[str, str]] = {
        "key": "TEXT NOT NULL",
        "bytes": "BLOB NOT NULL",
        "clustered": "WITHOUT ROWID",
        "unsampled_parts": "",
    }
    list_tables = "SELECT name FROM sqlite_master WHERE type = 'table'"

    def __init__(self, path: Path, wait_seconds: float) -> None:
        super().__init__(wait_seconds)
        self.path = _private_file(path)
        self.name = f"The database {self.path}"
        real = self.path.resolve()
        self.files = tuple(Path(f"{real}{end}") for end in ("", "-wal", "-shm", "-journal"))
        self.recorder = _Recorder(
            SQLiteDatastore(str(self.path), originator_id_type="text"), EVENTS
        )
        self._writer: SqlConnection | None = None
        self._writing = Lock()

    def query(self, sql: str, params: Sequence[object] = ()) -> list[Row]:
        connection = self._take()
        try:
            return connection.query(sql, params)
        finally:
            if len(self._idle) < _IDLE_READERS:
                self._give_back(connection)
            else:
                connection.close()

    def look_up(self, sql: str, campaign: str, keys: Sequence[int | str]) -> list[Row]:
        return self.query(f"{sql} IN {marks(len(keys))}", [campaign, *keys])

    @contextmanager
    def transaction(self) -> Iterator[SqlConnection]:
        with self._sole_writer() as connection:
            connection.execute("BEGIN IMMEDIATE")
            try:
                yield connection
                connection.execute("COMMIT")
            except BaseException:
                if not self._rolled_back(connection):
                    self._close_writer()
                raise

    @contextmanager
    def frozen(self) -> Iterator[SqlConnection]:
        with closing(self._take()) as connection:
            connection.execute("BEGIN")
            yield connection

    def schema_transaction(self) -> AbstractContextManager[SqlConnection]:
        return self.transaction()

    def create_recorders(self, connection: SqlConnection) -> None:
        # The application recorder's table has row ids, which suits large values.
        snapshots = SQLiteApplicationRecorder(self.recorder.datastore, SNAPSHOTS)
        for recorder in (self.recorder, snapshots):
            for statement in recorder.create_table_statements:
                connection.execute(statement)

    def scrub(self) -> bool:
        # While another process checkpoints, SQLite gives up at once instead of waiting.
        deadline = time.monotonic() + self.wait_seconds / 2
        while True:
            with self._sole_writer() as connection:
                connection.query("PRAGMA busy_timeout = 100")
                try:
                    busy = connection.query("PRAGMA wal_checkpoint(TRUNCATE)")[0][0]
                finally:
                    connection.query(f"PRAGMA busy_timeout = {int(self.wait_seconds * 1000)}")
            if not busy or time.monotonic() > deadline:
                return not busy
            time.sleep(0.02)

    def close(self) -> None:
        super().close()
        with self._writing:
            self._close_writer()

    def _connect(self) -> SqlConnection:
        return _Connection(self)

    @contextmanager
    def _sole_writer(self) -> Iterator[SqlConnection]:
        if not self._writing.acquire(timeout=self.wait_seconds):
            raise Unavailable(f"{self.name} is locked by a long write. Try again soon.")
        try:
            self._require_open()
            self._writer = self._writer or self._connect_writer()
            yield self._writer
        finally:
            self._writing.release()

    def _connect_writer(self) -> SqlConnection:
        # Nor does it wait when workers that start together all switch to WAL.
        deadline = time.monotonic() + self.wait_seconds
        while True:
            connection = self._connect()
            try:
                connection.query("PRAGMA journal_mode = WAL")
            except StoreError as error:
                connection.close()
                if not isinstance(error, Unavailable) or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)
            else:
                return connection

    def _close_writer(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer = None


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
