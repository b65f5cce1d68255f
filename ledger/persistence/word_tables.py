"""The full-text index of parts as each database keeps it: FTS5, or a tsvector under GIN."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from ledger.persistence.database import SqlCursor, SqlDatabase, SqlReader, chunks, marks
from ledger.persistence.errors import UnusableStore
from ledger.persistence.fragments import TOKEN_LENGTH, tokens_of_part
from ledger.persistence.keys import LAST_SEQ
from ledger.persistence.pace import Pace

_PARTS_A_STATEMENT = 200
_PAGES_A_MERGE = 100
# As `ledger.export.may_read`. It is asked here, so that no secret counts towards the limit.
_READABLE = """
    parts.campaign = ? AND erased = 0 AND seq <= ? AND (? = 'gm' OR audience IN ('table', ?)
    OR (SELECT seq FROM openings
        WHERE openings.campaign = parts.campaign AND openings.hash = parts.hash) <= ?) LIMIT ?
"""


class Worded(NamedTuple):
    """A part, with its campaign and hash as they are stored."""

    campaign: str
    hash: str
    value: bytes


class Asked(NamedTuple):
    """The parameters of `_READABLE`."""

    campaign: str
    audience: str
    upto: int
    limit: int

    def params(self) -> list[object]:
        return [self.campaign, self.upto, self.audience, self.audience, self.upto, self.limit]


class WordTable(ABC):
    """The statements of the index. Only parts that are stored and not erased may be given."""

    @abstractmethod
    def create(self, cursor: SqlCursor) -> None: ...

    @abstractmethod
    def add(self, cursor: SqlCursor, parts: Sequence[Worded]) -> None:
        """A part that is there already stays as it is."""

    @abstractmethod
    def remove(self, cursor: SqlCursor, parts: Sequence[Worded]) -> None:
        """The parts are of one campaign, and need not have been added."""

    @abstractmethod
    def find(self, database: SqlDatabase, tokens: Sequence[str], asked: Asked) -> dict[str, int]:
        """The parts that have all the tokens, by hash, with the event that lists each."""


class Fts5Table(WordTable):
    """One table for all campaigns, which keeps no content. Its rowids are those of `parts`.

    Those are never used again, since an erased part keeps its row.
    """

    def create(self, cursor: SqlCursor) -> None:
        if ("ENABLE_FTS5",) not in cursor.query("PRAGMA compile_options"):
            raise UnusableStore("This Python's SQLite lacks FTS5. Use another, or PostgreSQL.")
        cursor.execute(
            "CREATE VIRTUAL TABLE words USING fts5"
            "(tokens, content = '', detail = none, columnsize = 0, tokenize = ascii)"
        )

    def add(self, cursor: SqlCursor, parts: Sequence[Worded]) -> None:
        self._write(cursor, parts, ["NULL"])

    def remove(self, cursor: SqlCursor, parts: Sequence[Worded]) -> None:
        # FTS5 reports corruption if it has to take away more than it was given.
        self._write(cursor, parts, ["NULL", "'delete'"])

    def _write(self, cursor: SqlCursor, parts: Sequence[Worded], orders: list[str]) -> None:
        for some in chunks(parts, _PARTS_A_STATEMENT):
            given = [
                (campaign, part, " ".join(tokens_of_part(campaign, value)))
                for campaign, part, value in some
            ]
            for order in orders:
                cursor.execute(
                    f"INSERT INTO words (words, rowid, tokens) SELECT {order}, parts.rowid, column3"
                    f" FROM (VALUES {','.join([marks(3)] * len(given))}) CROSS JOIN parts"
                    " ON hash = column2 AND campaign = column1 AND erased = 0",
                    [*chain.from_iterable(given)],
                )

    def find(self, database: SqlDatabase, tokens: Sequence[str], asked: Asked) -> dict[str, int]:
        query = " ".join(one + "*" * (len(one) < TOKEN_LENGTH) for one in tokens)
        sql = "SELECT hash, seq FROM words CROSS JOIN parts ON parts.rowid = words.rowid"
        return dict(
            database.query(f"{sql} WHERE words MATCH ? AND {_READABLE}", [query, *asked.params()])
        )

    @staticmethod
    def write_anew(database: SqlDatabase) -> None:
        """Merge the index into one segment, in short steps, which drops what was removed.

        FTS5's own secure-delete needs SQLite 3.42, and leaves a file that older ones can't read.
        """
        # A negative count begins a merge of everything, and a positive one goes on with it.
        pace, pages, changes = Pace(database), -_PAGES_A_MERGE, 2
        while changes > 1:
            with pace.step() as cursor:
                [(before,)] = cursor.query("SELECT total_changes()")
                cursor.execute("INSERT INTO words (words, rank) VALUES ('merge', ?)", [pages])
                [(changes,)] = cursor.query("SELECT total_changes() - ?", [before])
            pages = _PAGES_A_MERGE


class GinTable(WordTable):
    """A partition for each campaign, which a scrub writes anew along with that of its parts."""

    def create(self, cursor: SqlCursor) -> None:
        # Each search reads the whole of the pending list, so that is kept short.
        cursor.run_script(
            """
            CREATE TABLE words (campaign TEXT COLLATE "C" NOT NULL, hash TEXT COLLATE "C" NOT NULL,
                piece SMALLINT NOT NULL, tokens TSVECTOR NOT NULL,
                PRIMARY KEY (hash, campaign, piece)) PARTITION BY LIST (campaign);
            ALTER TABLE words ALTER tokens SET STATISTICS 0;
            CREATE INDEX words_by_token ON words USING gin (tokens)
                WITH (gin_pending_list_limit = 256)
            """
        )

    def add(self, cursor: SqlCursor, parts: Sequence[Worded]) -> None:
        rows = [
            (campaign, part, piece, tokens)
            for campaign, part, value in parts
            for piece, tokens in enumerate(tokens_of_part(campaign, value))
        ]
        cursor.insert("words", rows, "(hash, campaign, piece) DO NOTHING")

    def remove(self, cursor: SqlCursor, parts: Sequence[Worded]) -> None:
        sql = "DELETE FROM words WHERE campaign = ? AND hash = ANY(?)"
        cursor.execute(sql, [parts[0].campaign, [one.hash for one in parts]])

    def find(self, database: SqlDatabase, tokens: Sequence[str], asked: Asked) -> dict[str, int]:
        query = " & ".join(one + ":*" * (len(one) < TOKEN_LENGTH) for one in tokens)
        with database.frozen() as cursor:
            cursor.execute("SET LOCAL enable_bitmapscan = on")  # GIN is read in no other way
            # Subqueries, where a join would let the planner start from the wrong side.
            rows = cursor.query(
                "SELECT found.* FROM (SELECT hash AS wanted FROM words"
                " WHERE campaign = ? AND tokens @@ ?::tsquery OFFSET 0) AS matches,"
                " LATERAL (SELECT hash, seq FROM parts"
                f" WHERE hash = wanted AND {_READABLE}) AS found LIMIT ?",
                [asked.campaign, query, *asked.params(), asked.limit],
            )
        return dict(rows)


_TABLES = {"fts5": Fts5Table(), "gin": GinTable()}


def words_of(database: SqlReader) -> WordTable:
    return _TABLES[database.full_text]


def create_word_index(database: SqlDatabase, cursor: SqlCursor) -> None:
    """The third schema. It leaves each campaign's parts as a backlog, so it takes no time."""
    words_of(database).create(cursor)
    statements = """
        CREATE TABLE unindexed (campaign {key} PRIMARY KEY, upto BIGINT NOT NULL) {clustered};
        INSERT INTO unindexed SELECT campaign, {last} FROM campaigns
    """
    cursor.run_script(statements.format(last=LAST_SEQ, **database.dialect))
