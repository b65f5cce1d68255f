"""What the shared SQL needs from a database, and the connection pool that both kinds use."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, suppress
from itertools import chain, islice
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from eventsourcing.persistence import StoredEvent

from ledger.persistence.errors import StoreError, Unavailable

Row = tuple[Any, ...]
_Item = TypeVar("_Item")

EVENTS = "stored_events"
SNAPSHOTS = "stored_snapshots"
TAKEN = "Another writer got there first."
# Within the 999 parameters of the oldest SQLite, at seven columns.
_ROWS_A_STATEMENT = 128


def chunks(items: Iterable[_Item], size: int) -> Iterator[list[_Item]]:
    rest = iter(items)
    while chunk := list(islice(rest, size)):
        yield chunk


def marks(count: int) -> str:
    return f"({','.join('?' * count)})"


class SqlConnection(ABC):
    """Runs SQL with ? for parameters, and raises the store's errors in place of the driver's."""

    # The start of a statement that erases the parts which a WHERE clause picks.
    erase_parts: ClassVar[str]

    @property
    def closed(self) -> bool:
        """Whether the other end has gone, which only a server can."""
        return False

    @abstractmethod
    def query(self, sql: str, params: Sequence[object] = ()) -> list[Row]: ...

    @abstractmethod
    def execute(self, sql: str, params: Sequence[object] = ()) -> int:
        """Run a statement, and return how many rows it changed."""

    @abstractmethod
    def record_events(self, events: Sequence[StoredEvent]) -> None:
        """Insert through `eventsourcing`'s recorder, inside the open transaction."""

    @abstractmethod
    def lock_campaigns(self, campaigns: Sequence[str]) -> None:
        """Keep other writers from these campaigns until the transaction ends."""

    @abstractmethod
    def close(self) -> None: ...

    def look_up(self, sql: str, campaign: str, keys: Sequence[int | str]) -> list[Row]:
        return self.query(f"{sql} IN {marks(len(keys))}", [campaign, *keys])

    def insert(self, into: str, rows: Sequence[Row], on_conflict: str = "DO NOTHING") -> int:
        """Insert many rows in few statements, and return how many were written.

        Each statement costs a round trip or a wait for the GIL, far more than a row does.
        """
        written = 0
        for start in range(0, len(rows), _ROWS_A_STATEMENT):
            chunk = rows[start : start + _ROWS_A_STATEMENT]
            values = ",".join([marks(len(chunk[0]))] * len(chunk))
            written += self.execute(
                f"INSERT INTO {into} VALUES {values} ON CONFLICT {on_conflict}",
                list(chain.from_iterable(chunk)),
            )
        return written


class SqlDatabase(ABC):
    name: str  # for messages, so never with a password
    one_writer: ClassVar[bool]  # whether transactions take turns, so that sharing one pays
    dialect: ClassVar[Mapping[str, str]]  # fills the blanks in the schema's statements
    list_tables: ClassVar[str]
    files: tuple[Path, ...] = ()  # those that it keeps on this machine

    def __init__(self, wait_seconds: float) -> None:
        self.wait_seconds = wait_seconds
        self._idle: deque[SqlConnection] = deque()
        self._closed = False

    @abstractmethod
    def query(self, sql: str, params: Sequence[object] = ()) -> list[Row]:
        """Read what is committed, outside any transaction of the caller's."""

    @abstractmethod
    def look_up(self, sql: str, campaign: str, keys: Sequence[int | str]) -> list[Row]:
        """The rows of a campaign where the column that ends `sql` is one of `keys`."""

    @abstractmethod
    def transaction(self) -> AbstractContextManager[SqlConnection]:
        """Commit durably at the end of the block, or roll back if it raises."""

    @abstractmethod
    def frozen(self) -> AbstractContextManager[SqlConnection]:
        """A connection whose reads all see one moment. It keeps no writer waiting."""

    @abstractmethod
    def schema_transaction(self) -> AbstractContextManager[SqlConnection]:
        """A transaction that only one of the workers that start together is in at a time."""

    @abstractmethod
    def create_recorders(self, connection: SqlConnection) -> None:
        """Create `eventsourcing`'s tables of events and snapshots."""

    @abstractmethod
    def scrub(self) -> bool:
        """Clear erased parts out of the database's files; False if others' work prevents it."""

    @abstractmethod
    def _connect(self) -> SqlConnection: ...

    def close(self) -> None:
        self._closed = True
        self._drop_idle()

    def _take(self) -> SqlConnection:
        self._require_open()
        try:
            return self._idle.pop()
        except IndexError:
            return self._connect()

    def _give_back(self, connection: SqlConnection) -> None:
        self._idle.append(connection)
        if self._closed:
            self._drop_idle()

    def _drop_idle(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def _require_open(self) -> None:
        if self._closed:
            raise Unavailable(f"{self.name} has been closed.")

    @staticmethod
    def _rolled_back(connection: SqlConnection) -> bool:
        try:
            connection.execute("ROLLBACK")
        except StoreError:
            return False
        return True
