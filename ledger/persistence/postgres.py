"""The PostgreSQL datastore and recorder: `eventsourcing`'s, with quick recovery after an outage.

The recorder is the aggregate recorder, which lets campaigns commit in parallel.
"""

import hashlib
import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property, lru_cache
from typing import Any, ClassVar
from uuid import UUID

import psycopg
from eventsourcing.persistence import InterfaceError, StoredEvent
from eventsourcing.postgres import PgStoredEvent, PostgresAggregateRecorder, PostgresDatastore
from eventsourcing.utils import retry
from psycopg.rows import DictRow, dict_row, tuple_row
from psycopg.sql import quote
from psycopg_pool import PoolTimeout

from ledger.persistence.database import (
    APART,
    EVENTS,
    MAILBOXES,
    SNAPSHOTS,
    Erased,
    Row,
    SqlCursor,
    SqlDatabase,
    marks,
)
from ledger.persistence.errors import Unavailable
from ledger.persistence.postgres_address import Address
from ledger.persistence.store import Store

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
_UNSAMPLED = """
    SELECT attname FROM pg_attribute
    WHERE attrelid = ?::regclass AND attnum > 0 AND attstattarget = 0
"""
_USES_A_PARTITION = re.compile(rf"\b(?:FROM|JOIN|INTO|UPDATE) (?:{'|'.join(APART)})\b")


def _partition(table: str, campaign: str) -> str:
    return f"{table}_{hashlib.sha256(campaign.encode()).hexdigest()[:24]}"


@lru_cache(maxsize=256)
def _may_prepare(sql: str) -> bool | None:
    """A plan that is kept for any campaign locks the partitions of all. None is psycopg's "yes"."""
    return False if _USES_A_PARTITION.search(sql) else None


@lru_cache(maxsize=256)
def _numbered(sql: str) -> str:
    """With $1, $2... for each ?, since psycopg would parse a long statement anew at every call."""
    first, *rest = sql.split("?")
    return first + "".join(f"${number}{text}" for number, text in enumerate(rest, 1))


class Disconnected(Unavailable, InterfaceError):
    """The server dropped a connection. A read is tried again, by the library's recorder too."""


class PostgresRowCursor(SqlCursor):
    full_text = "gin"
    erase_parts = "DELETE FROM parts"

    def __init__(self, connection: psycopg.Connection[DictRow]) -> None:
        self.cursor = connection.cursor()  # for the library's recorder
        self._raw = psycopg.RawCursor(connection, row_factory=tuple_row)

    def query(self, sql: str, params: Sequence[object] = ()) -> list[Row]:
        self.execute(sql, params)
        return self._raw.fetchall() if self._raw.rownumber is not None else []

    def execute(self, sql: str, params: Sequence[object] = ()) -> int:
        return self._raw.execute(_numbered(sql), params or None, prepare=_may_prepare(sql)).rowcount

    def lock_campaigns(self, campaigns: Sequence[str]) -> None:
        self.execute(
            f"SELECT 1 FROM campaigns WHERE campaign IN {marks(len(campaigns))}"
            " ORDER BY campaign FOR UPDATE",
            campaigns,
        )

    def make_room(self, campaigns: Sequence[str], tables: Sequence[str] = APART) -> None:
        for table in tables:
            self.execute(f"LOCK ONLY {table} IN SHARE UPDATE EXCLUSIVE MODE")  # as attaching does
            for campaign in campaigns:
                own = _partition(table, campaign)
                if self.query(f"{PostgresDatabase.list_tables} AND tablename = ?", [own]):
                    continue
                # Made alone and then attached, which unlike PARTITION OF keeps nobody waiting.
                self.execute(f"CREATE TABLE {own} (LIKE {table} INCLUDING GENERATED)")
                for (column,) in self.query(_UNSAMPLED, [table]):
                    self.execute(f"ALTER TABLE {own} ALTER {column} SET STATISTICS 0")
                self.cursor.execute(
                    f"ALTER TABLE {table} ATTACH PARTITION {own} FOR VALUES IN ({quote(campaign)})"
                )

    def clear_old_addresses(self) -> None:
        """`scrub` does it all."""


class PooledPostgresConnection(psycopg.Connection[DictRow]):
    @cached_property
    def row_cursor(self) -> PostgresRowCursor:
        """Kept, since making a cursor adds half to a small query."""
        return PostgresRowCursor(self)


class PostgresDatabase(PostgresDatastore, SqlDatabase):
    """A PostgreSQL schema, reached through the library's pool of connections."""

    one_writer, full_text = False, "gin"
    dialect: ClassVar[Mapping[str, str]] = {
        "key": 'TEXT COLLATE "C" NOT NULL',
        "bytes": "BYTEA NOT NULL",
        "clustered": "",
        "apart": "PARTITION BY LIST (campaign)",
        # Statistics would keep samples of words that are later erased.
        "unsampled_parts": "ALTER TABLE parts"
        " ALTER salt SET STATISTICS 0, ALTER value SET STATISTICS 0",
    }
    list_tables = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()"

    def __init__(self, url: str, wait_seconds: float) -> None:
        self._address = address = Address(url, wait_seconds)
        self.name, self.wait_seconds = address.name, wait_seconds
        self._in_doubt = False
        super().__init__(
            *(
                address.options.get(one, "")
                for one in ("dbname", "host", "port", "user", "password")
            ),
            connect_timeout=wait_seconds,
            max_overflow=_CONNECTIONS - 1,
            schema=address.current_schema(),
            originator_id_type="text",
        )
        # A URL says more than those five, such as how to check the server's certificate.
        self.pool.kwargs = address.options | {"autocommit": True, "row_factory": dict_row}
        # Connect when a caller asks. By itself the pool would back off for minutes.
        self.pool.reconnect_timeout = 0
        self.pool.connection_class = PooledPostgresConnection
        self.pool.open()

    def after_connect_func(self) -> Callable[[psycopg.Connection[Any]], None]:
        settings = _SETTINGS.format(wait_ms=int(self.wait_seconds * 1000))

        def configure(connection: psycopg.Connection[Any]) -> None:
            connection.execute(settings)

        return configure

    def register_type_adapters(self) -> None:
        """The library's look-up misses a schema with capitals, and its insert takes tuples too."""

    @contextmanager
    def get_connection(self) -> Iterator[PooledPostgresConnection]:
        """In an outage, fail at once and name the cause. After it, work at the first call."""
        self._require_open()
        if self._in_doubt:
            self.pool.check()
            if not self.pool.get_stats()["pool_available"]:
                self._address.current_schema()  # raises the cause, if the server is down
            self._in_doubt = False
        connection = None
        try:
            connection = self.pool.getconn()
            assert isinstance(connection, PooledPostgresConnection)
            yield connection
        except PoolTimeout:
            self._in_doubt = True
            raise Unavailable(f"{self.name} is too busy. Try again soon.") from None
        except psycopg.Error as error:
            explained = self._address.explained(error)
            if connection and connection.closed:
                self._in_doubt, explained = True, Disconnected(*explained.args)
            raise explained from None
        finally:
            if connection:
                self.pool.putconn(connection)

    @retry(Disconnected, max_attempts=2)
    def query(self, sql: str, params: Sequence[object] = ()) -> list[Row]:
        with self.get_connection() as connection:
            return connection.row_cursor.query(sql, params)

    def look_up(self, sql: str, campaign: str, keys: Sequence[int | str]) -> list[Row]:
        # One probe a key. Given IN, the planner filters all of a campaign that it thinks is small.
        kind = "text" if isinstance(keys[0], str) else "bigint"
        rows: list[Row] = self.query(
            f"SELECT found.* FROM unnest(?::{kind}[]) AS wanted,"
            f" LATERAL ({sql} = wanted OFFSET 0) AS found",
            (list(keys), campaign),
        )
        return rows

    @contextmanager
    def write_transaction(self) -> Iterator[SqlCursor]:
        transaction, cursor = self._begin()
        with transaction:
            yield cursor

    @retry(Disconnected, max_attempts=2)
    def _begin(self) -> tuple[ExitStack, SqlCursor]:
        """Only the start is tried again, since nothing can have been written by then."""
        with ExitStack() as stack:
            connection = stack.enter_context(self.get_connection())
            stack.enter_context(connection.transaction())
            return stack.pop_all(), connection.row_cursor

    @contextmanager
    def frozen(self) -> Iterator[SqlCursor]:
        with self.write_transaction() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield cursor

    @contextmanager
    def schema_transaction(self) -> Iterator[SqlCursor]:
        with self.write_transaction() as cursor:
            cursor.execute("SET LOCAL lock_timeout = '1min'")
            cursor.execute("SELECT pg_advisory_xact_lock(?)", (_SCHEMA_LOCK,))
            yield cursor

    def create_recorders(self, cursor: SqlCursor) -> None:
        recorders = [
            PostgresAggregateRecorder(self, events_table_name=name) for name in (EVENTS, SNAPSHOTS)
        ]
        statements = (each.as_string() for one in recorders for each in one.sql_create_statements)
        for statement in dict.fromkeys(statements):
            cursor.execute(statement)

    def scrub(self, campaign: str, what: Erased) -> bool:
        """Write the tables that held it anew. The server's write-ahead log is beyond our reach."""
        deadline = time.monotonic() + self.wait_seconds / 2
        [now] = self.query("SELECT mod(txid_current(), 4294967296)")
        # VACUUM keeps whatever an older transaction might still read.
        while self.query(_OLDER_TRANSACTIONS, now * 2):
            if time.monotonic() > deadline:
                return False
            time.sleep(0.02)
        for table in (
            [_partition(one, campaign) for one in APART] if what == "words" else [MAILBOXES]
        ):
            self.query(f"VACUUM FULL {table}")
        return True

    def close(self) -> None:
        self.closed = True
        super().close()


class PostgresStore(Store, PostgresAggregateRecorder):
    def __init__(self, url: str, wait_seconds: float, as_it_is: bool) -> None:
        database = PostgresDatabase(url, wait_seconds)
        PostgresAggregateRecorder.__init__(self, database, events_table_name=EVENTS)
        snapshots = PostgresAggregateRecorder(database, events_table_name=SNAPSHOTS)
        Store.__init__(self, database, snapshots, as_it_is)

    def _insert(self, cursor: SqlCursor, events: Sequence[StoredEvent]) -> None:
        assert isinstance(cursor, PostgresRowCursor)
        self._insert_stored_events(cursor.cursor, events)

    def construct_pg_stored_event(
        self, originator_id: UUID | str, originator_version: int, topic: str, state: bytes
    ) -> PgStoredEvent:
        return PgStoredEvent(originator_id, originator_version, topic, state)
