"""The interface that the shared SQL needs from a datastore, beyond `eventsourcing`'s own."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from itertools import chain, islice
from pathlib import Path
from typing import Any, ClassVar, Literal, TypeVar

from ledger.persistence.errors import Unavailable

Row = tuple[Any, ...]
_Item = TypeVar("_Item")

EVENTS = "stored_events"
SNAPSHOTS = "stored_snapshots"
SNAPSHOT_TOPIC = "snapshot"
MAILBOXES = "mailboxes"  # the records that hold an address, in a table of their own
# The tables of words. On PostgreSQL each has a partition for every campaign, and a query that
# doesn't say `campaign = ?` would lock them all.
APART = ("parts", "words")
Erased = Literal["words", "addresses"]
# Within the 999 parameters of the oldest SQLite, at seven columns.
_ROWS_A_STATEMENT = 128


def chunks(items: Iterable[_Item], size: int) -> Iterator[list[_Item]]:
    rest = iter(items)
    while chunk := list(islice(rest, size)):
        yield chunk


def marks(count: int) -> str:
    return f"({','.join('?' * count)})"


class SqlReader(ABC):
    """A source of rows as tuples, which takes ? for parameters on either database."""

    full_text: ClassVar[Literal["fts5", "gin"]]  # the kind of index that its database has

    @abstractmethod
    def query(self, sql: str, params: Sequence[object] = ()) -> list[Row]: ...

    def look_up(self, sql: str, campaign: str, keys: Sequence[int | str]) -> list[Row]:
        """The rows of a campaign where the column that ends `sql` is one of `keys`."""
        return self.query(f"{sql} IN {marks(len(keys))}", [campaign, *keys])


class SqlCursor(SqlReader):
    """A cursor that reads and writes in one transaction."""

    # The start of a statement that erases the parts which a WHERE clause picks.
    erase_parts: ClassVar[str]

    @abstractmethod
    def execute(self, sql: str, params: Sequence[object] = ()) -> int:
        """Run a statement, and return how many rows it changed."""

    @abstractmethod
    def lock_campaigns(self, campaigns: Sequence[str]) -> None:
        """Keep other writers from these campaigns until the transaction ends."""

    @abstractmethod
    def make_room(self, campaigns: Sequence[str], tables: Sequence[str] = APART) -> None:
        """Give each campaign its partition of the tables, where the database has partitions."""

    @abstractmethod
    def clear_old_addresses(self) -> None:
        """Do what `scrub` needs done to leave no copy of a changed or deleted mailbox."""

    def run_script(self, statements: str) -> None:
        for statement in filter(str.strip, statements.split(";")):
            self.execute(statement)

    def insert(self, into: str, rows: Sequence[Row], on_conflict: str = "DO NOTHING") -> int:
        """Insert many rows in few statements, and return how many were written.

        Each statement costs a round trip or a wait for the GIL, far more than a row does.
        """
        written = 0
        for chunk in chunks(rows, _ROWS_A_STATEMENT):
            values = ",".join([marks(len(chunk[0]))] * len(chunk))
            written += self.execute(
                f"INSERT INTO {into} VALUES {values} ON CONFLICT {on_conflict}",
                list(chain.from_iterable(chunk)),
            )
        return written


class SqlDatabase(SqlReader):
    """A datastore for our own tables too. It reads what is committed, and raises `StoreError`."""

    name: str  # for messages, so never with a password
    one_writer: ClassVar[bool]  # whether transactions take turns, so that sharing one pays
    dialect: ClassVar[Mapping[str, str]]  # fills the blanks in the schema's statements
    list_tables: ClassVar[str]
    files: tuple[Path, ...] = ()  # those that it keeps on this machine
    wait_seconds: float
    closed = False

    @abstractmethod
    def write_transaction(self) -> AbstractContextManager[SqlCursor]:
        """Commit durably at the end of the block, or roll back if it raises."""

    @abstractmethod
    def frozen(self) -> AbstractContextManager[SqlCursor]:
        """A cursor whose reads all see one moment. It keeps no writer waiting."""

    @abstractmethod
    def schema_transaction(self) -> AbstractContextManager[SqlCursor]:
        """A transaction that only one of the workers that start together is in at a time."""

    @abstractmethod
    def create_recorders(self, cursor: SqlCursor) -> None:
        """Create `eventsourcing`'s tables of events and snapshots."""

    @abstractmethod
    def scrub(self, campaign: str, what: Erased) -> bool:
        """Clear what was erased out of the database's files; False if others' work prevents it."""

    @abstractmethod
    def close(self) -> None: ...

    def _require_open(self) -> None:
        if self.closed:
            raise Unavailable(f"{self.name} has been closed.")
