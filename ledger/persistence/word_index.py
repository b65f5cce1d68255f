"""The full-text index of parts, which follows their writing and erasure in the same transaction.

Parts that come in bulk, by an upgrade, a restore or a rebuild, are a backlog instead: a row of
`unindexed` says which, and they are added in short transactions before the next search.
"""

from collections.abc import Sequence
from itertools import accumulate

from ledger.persistence.database import SqlCursor, SqlDatabase, chunks
from ledger.persistence.fragments import tokens_of_word
from ledger.persistence.keys import LAST_SEQ, escape
from ledger.persistence.pace import Pace
from ledger.persistence.schema import LIVE_PARTS_BY_SEQ
from ledger.persistence.word_tables import Asked, Worded, words_of
from moves.pacing import give_way

_PARTS_A_STEP = 100
_BYTES_A_STEP = 100_000


def add(cursor: SqlCursor, parts: Sequence[Worded]) -> None:
    words_of(cursor).add(cursor, parts)


def remove(cursor: SqlCursor, name: str, which: str, params: Sequence[object]) -> None:
    """Take out the parts that a WHERE clause picks, before they are erased."""
    picked = cursor.query(f"SELECT hash FROM parts WHERE {which} AND campaign = ?", [*params, name])
    for hashes in chunks((part for (part,) in picked), _PARTS_A_STEP):
        sql = "SELECT campaign, hash, value FROM parts WHERE campaign = ? AND erased = 0 AND hash"
        words_of(cursor).remove(cursor, [Worded(*row) for row in cursor.look_up(sql, name, hashes)])


def put_off(cursor: SqlCursor, name: str) -> None:
    """Make a backlog of all the campaign's parts."""
    cursor.insert("unindexed", [(name, LAST_SEQ)], "(campaign) DO UPDATE SET upto = excluded.upto")


class WordIndex:
    def __init__(self, database: SqlDatabase) -> None:
        self._database = database

    def find(self, campaign: str, word: str, audience: str, upto: int, most: int) -> dict[str, int]:
        """The parts that may hold the word and that the audience may read at `upto`."""
        self.catch_up(campaign)
        name = escape(campaign)
        asked = Asked(name, escape(audience), upto, most)
        return words_of(self._database).find(self._database, tokens_of_word(name, word), asked)

    def rebuild(self, campaign: str) -> None:
        with self._database.write_transaction() as cursor:
            cursor.lock_campaigns([escape(campaign)])
            put_off(cursor, escape(campaign))
        self.catch_up(campaign)

    def catch_up(self, campaign: str) -> None:
        """Index the backlog. Workers may share the work, and any of them may be killed."""
        name, pace = escape(campaign), Pace(self._database)
        while self._database.query("SELECT 1 FROM unindexed WHERE campaign = ?", [name]):
            give_way()
            with pace.step() as cursor:
                # Read under the lock, so that no erasure comes between and is undone.
                cursor.lock_campaigns([name])
                _index_some(cursor, name)


def _index_some(cursor: SqlCursor, name: str) -> None:
    """The newest events of the backlog, each with all its parts."""
    backlog = cursor.query("SELECT upto FROM unindexed WHERE campaign = ?", [name])
    if not backlog:
        return
    [(upto,)] = backlog
    of_the_backlog = f"FROM parts WHERE campaign = ? AND seq <= ? AND {LIVE_PARTS_BY_SEQ}"
    newest = cursor.query(
        f"SELECT seq, length(value) {of_the_backlog} ORDER BY seq DESC LIMIT {_PARTS_A_STEP}",
        [name, upto],
    )
    if not newest:
        cursor.execute("DELETE FROM unindexed WHERE campaign = ?", [name])
        return
    sizes = accumulate(length for _, length in newest)
    first = newest[max(0, sum(size < _BYTES_A_STEP for size in sizes) - 1)][0]
    rows = cursor.query(
        f"SELECT campaign, hash, value {of_the_backlog} AND seq >= ? ORDER BY seq",
        [name, upto, first],
    )
    words_of(cursor).add(cursor, [Worded(*row) for row in rows])
    cursor.execute("UPDATE unindexed SET upto = ? WHERE campaign = ?", [first - 1, name])
