"""PostgreSQL, through the aggregate recorder, which lets campaigns commit in parallel.

The connections are ours, not `eventsourcing`'s: its pool takes no URL, and after an outage it
backs off for up to minutes. Here the first call after a restart connects at once.
"""

import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from threading import BoundedSemaphore
from typing import Any, ClassVar
from uuid import UUID

import psycopg
from eventsourcing.persistence import StoredEvent
from eventsourcing.postgres import PgStoredEvent, PostgresAggregateRecorder, PostgresDatastore

from ledger.persistence.database import EVENTS, SNAPSHOTS, Row, SqlConnection, SqlDatabase, marks
from ledger.persistence.errors import Unavailable, UnusableStore
from ledger.persistence.postgres_address import Address

_CONNECTIONS = 10  # for each worker
_SCHEMA_LOCK = int.from_bytes(b"pbp1", "big")
# Every query here is a range of one index. With statistics from when a campaign was small,
# the planner would sooner scan or sort all of it.
_SETTINGS = """
    SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_sort = off; SET jit = off;
    SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '2min'; SET lock_timeout = {wait_ms};
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
_OLDER_TRANSACTIONS = """
    SELECT 1 FROM pg_stat_activity WHERE pid <> pg_backend_pid() AND (
        age(backend_xid) > age(?::text::xid)
        OR (datname = current_database() AND age(backend_xmin) > age(?::text::xid)))
"""


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    """With $1, $2... for each ?, since psycopg would parse a long statement anew at every call."""
    first, *rest = sql.split("?")
    return first + "".join(f"${number}{text}" for number, text in enumerate(rest, 1))


class _Datastore(PostgresDatastore):
    """Tells a recorder its schema and its type of id, and never connects."""

    def __init__(self, schema: str) -> None:
        super().__init__("", "", "", "", "", schema=schema, originator_id_type="text")

    def register_type_adapters(self) -> None:
        """The recorder's statement casts plain tuples, so none is needed."""


class _Recorder(PostgresAggregateRecorder):
    def record(self, cursor: psycopg.Cursor[Any], events: Sequence[StoredEvent]) -> None:
        self._insert_stored_events(cursor, events)

    def construct_pg_stored_event(
        self, originator_id: UUID | str, originator_version: int, topic: str, state: bytes
    ) -> PgStoredEvent:
        return PgStoredEvent(originator_id, originator_version, topic, state)


class _Connection(SqlConnection):
    erase_parts = "DELETE FROM parts"

    def __init__(self, address: Address, wait_seconds: float) -> None:
        self._address = address
        self._raw = address.connect(wait_seconds)
        self._cursor = psycopg.RawCursor(self._raw)
        try:
            self.execute(_SETTINGS.format(wait_ms=int(wait_seconds * 1000)))
            schema = self.query("SELECT current_schema()")[0][0]
            if schema is None:
                raise UnusableStore(f"{address.name} has no schema that this user may use.")
        except BaseException:
            self.close()
            raise
        self.recorder = _Recorder(_Datastore(schema), events_table_name=EVENTS)

    @property
    def closed(self) -> bool:
        return self._raw.closed

    def query(self, sql: str, params: Sequence[object] = ()) -> list[Row]:
        self.execute(sql, params)
        return self._cursor.fetchall() if self._cursor.rownumber is not None else []

    def execute(self, sql: str, params: Sequence[object] = ()) -> int:
        try:
            return self._cursor.execute(_numbered(sql), params or None).rowcount
        except psycopg.Error as error:
            raise self._address.explained(error) from None

    def record_events(self, events: Sequence[StoredEvent]) -> None:
        try:
            self.recorder.record(self._raw.cursor(), events)
        except psycopg.Error as error:
            raise self._address.explained(error) from None

    def lock_campaigns(self, campaigns: Sequence[str]) -> None:
        self.execute(
            f"SELECT 1 FROM campaigns WHERE campaign IN {marks(len(campaigns))}"
            " ORDER BY campaign FOR UPDATE",
            campaigns,
        )

    def close(self) -> None:
        self._raw.close()


class Postgres(SqlDatabase):
    one_writer = False
    dialect: ClassVar[Mapping[str, str]] = {
        "key": 'TEXT COLLATE "C" NOT NULL',
        "bytes": "BYTEA NOT NULL",
        "clustered": "",
        # Statistics would keep samples of words that are later erased.
        "unsampled_parts": "ALTER TABLE parts"
        " ALTER salt SET STATISTICS 0, ALTER value SET STATISTICS 0",
    }
    list_tables = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"

    def __init__(self, url: str, wait_seconds: float) -> None:
        super().__init__(wait_seconds)
        self._address = Address(url)
        self.name = self._address.name
        self._slots = BoundedSemaphore(_CONNECTIONS)

    def query(self, sql: str, params: Sequence[object] = ()) -> list[Row]:
        with self._started(sql, params) as (_, rows):
            return rows

    def look_up(self, sql: str, campaign: str, keys: Sequence[int | str]) -> list[Row]:
        # One probe a key. Given IN, the planner filters all of a campaign that it thinks is small.
        kind = "text" if isinstance(keys[0], str) else "bigint"
        return self.query(
            f"SELECT found.* FROM unnest(?::{kind}[]) AS wanted,"
            f" LATERAL ({sql} = wanted OFFSET 0) AS found",
            (list(keys), campaign),
        )

    @contextmanager
    def transaction(self) -> Iterator[SqlConnection]:
        with self._started("BEGIN") as (connection, _):
            try:
                yield connection
                connection.execute("COMMIT")
            except BaseException:
                if not self._rolled_back(connection):
                    connection.close()
                raise

    @contextmanager
    def frozen(self) -> Iterator[SqlConnection]:
        with self.transaction() as connection:
            connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield connection

    @contextmanager
    def schema_transaction(self) -> Iterator[SqlConnection]:
        with self.transaction() as connection:
            connection.execute("SET LOCAL lock_timeout = '1min'")
            connection.execute("SELECT pg_advisory_xact_lock(?)", (_SCHEMA_LOCK,))
            yield connection

    def create_recorders(self, connection: SqlConnection) -> None:
        assert isinstance(connection, _Connection)
        events = connection.recorder
        snapshots = _Recorder(events.datastore, events_table_name=SNAPSHOTS)
        statements = events.sql_create_statements + snapshots.sql_create_statements
        for statement in dict.fromkeys(each.as_string() for each in statements):
            connection.execute(statement)

    def scrub(self) -> bool:
        """Write the table of parts anew. The server's write-ahead log is beyond our reach."""
        deadline = time.monotonic() + self.wait_seconds / 2
        with self._started("SELECT mod(txid_current(), 4294967296)") as (connection, rows):
            # VACUUM keeps whatever an older transaction might still read.
            while connection.query(_OLDER_TRANSACTIONS, rows[0] * 2):
                if time.monotonic() > deadline:
                    return False
                time.sleep(0.02)
            connection.execute("VACUUM FULL parts")
        return True

    def _connect(self) -> SqlConnection:
        return _Connection(self._address, self.wait_seconds)

    @contextmanager
    def _started(
        self, sql: str, params: Sequence[object] = ()
    ) -> Iterator[tuple[SqlConnection, list[Row]]]:
        """A connection and the rows of its first statement, which must be safe to repeat."""
        if not self._slots.acquire(timeout=self.wait_seconds):
            raise Unavailable(f"{self.name} is too busy. Try again soon.")
        connection = None
        try:
            connection = self._take()
            try:
                rows = connection.query(sql, params)
            except Unavailable:
                if not connection.closed:
                    raise
                self._drop_idle()  # the server has restarted, so they are all dead
                connection = self._connect()
                rows = connection.query(sql, params)
            yield connection, rows
        finally:
            if connection and not connection.closed:
                self._give_back(connection)
            self._slots.release()
