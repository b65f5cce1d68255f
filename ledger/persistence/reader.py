"""The queries of the store. Each reads one range of one index."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence

from ledger.persistence.database import EVENTS, MAILBOXES, Row, SqlReader, chunks
from ledger.persistence.keys import clamp, escape, unescape
from ledger.persistence.rows import PERSONAL, EventRow, PartRow, Record, RequestRow
from ledger.persistence.schema import LIVE_PARTS_BY_SEQ

HEAD = (
    f"coalesce((SELECT originator_version FROM {EVENTS} WHERE originator_id = ?"
    " ORDER BY originator_version DESC LIMIT 1), 0)"
)

PAGE = 2000  # events read at a time
_KEYS_AT_ONCE = 500
_EVENTS = f"SELECT originator_version, topic, state FROM {EVENTS} WHERE originator_id = ?"
_LAST = (
    f"SELECT state FROM {EVENTS} WHERE originator_id = ? ORDER BY originator_version DESC LIMIT 1"
)
_AT = re.compile(rb'"at":"([^"]+)"')
# Subqueries, where a join would let the planner start from the wrong side.
_OF_TAG = f"FROM {EVENTS} WHERE originator_id = tags.campaign AND originator_version = tags.seq"
_TAGGED = f"SELECT seq, (SELECT topic {_OF_TAG}), (SELECT state {_OF_TAG}) FROM tags"
_PARTS = (
    "SELECT hash, seq, audience, salt, value, (SELECT seq FROM openings"
    " WHERE openings.campaign = parts.campaign AND openings.hash = parts.hash) AS opened"
    " FROM parts WHERE campaign = ?"
)
_REQUESTS = "SELECT key, fingerprint, first_seq, last_seq FROM requests WHERE campaign = ?"


def table_of(kind: str) -> str:
    """Where records of a kind are kept."""
    return MAILBOXES if kind == PERSONAL else "records"


class StoreReader:
    """A reader of rows. Ranges run from after `after` up to and including `upto`."""

    def __init__(self, database: SqlReader, first_schema: bool = False) -> None:
        self._query = database.query
        self._look_up = database.look_up
        self._record_tables = ("records",) if first_schema else ("records", MAILBOXES)

    def campaigns(self) -> list[str]:
        return sorted(unescape(name) for (name,) in self._query("SELECT campaign FROM campaigns"))

    def signing_key(self, campaign: str) -> bytes | None:
        return self._bytes("SELECT signing_key FROM campaigns WHERE campaign = ?", escape(campaign))

    def head(self, campaign: str) -> int:
        """The seq of the last event, or 0."""
        return int(self._query(f"SELECT {HEAD}", (escape(campaign),))[0][0])

    def heads(self) -> dict[str, int]:
        """Of every campaign, in one query."""
        rows = self._query(f"SELECT campaign, {HEAD.replace('?', 'campaign')} FROM campaigns")
        return {unescape(name): int(head) for name, head in rows}

    def last_times(self) -> dict[str, str]:
        """The time of every campaign's last event, which is the second field of its bytes."""
        start = _LAST.replace("state", "substr(state, 1, 80)").replace("?", "campaign")
        rows = self._query(f"SELECT campaign, ({start}) FROM campaigns")
        found = ((name, _AT.search(start or b"")) for name, start in rows)
        return {unescape(name): at[1].decode() for name, at in found if at}

    def last_body(self, campaign: str) -> bytes:
        """The bytes of the last event; empty if there is none."""
        return self._bytes(_LAST, escape(campaign)) or b""

    def events(
        self,
        campaign: str,
        after: int = 0,
        upto: int | None = None,
        limit: int | None = None,
        newest_first: bool = False,
    ) -> list[EventRow]:
        return _events(self._event_range(campaign, after, upto, limit, newest_first))

    def _event_range(
        self, campaign: str, after: int, upto: int | None, limit: int | None, newest_first: bool
    ) -> list[Row]:
        sql = _EVENTS + _range_of("originator_version", newest_first)
        return self._query(sql, (escape(campaign), *map(clamp, (after, upto, limit))))

    def all_events(self, campaign: str) -> Iterator[EventRow]:
        """Every event in order, read a page at a time."""
        after = 0
        while rows := self.events(campaign, after, limit=PAGE):
            yield from rows
            after = rows[-1].seq

    def events_at(self, campaign: str, seqs: Iterable[int]) -> list[EventRow]:
        sql = f"{_EVENTS} AND originator_version"
        return _events(sorted(self._among(sql, campaign, map(clamp, seqs))))

    def tagged(
        self,
        campaign: str,
        tag: str,
        after: int = 0,
        upto: int | None = None,
        limit: int | None = None,
        newest_first: bool = False,
    ) -> list[EventRow]:
        sql = f"{_TAGGED} WHERE campaign = ? AND tag = ?{_range_of('seq', newest_first)}"
        bounds = map(clamp, (after, upto, limit))
        return _events(self._query(sql, (escape(campaign), escape(tag), *bounds)))

    def tagged_any(self, campaign: str, tags: Iterable[str]) -> list[EventRow]:
        sql = f"{_TAGGED} WHERE campaign = ? AND tag"
        return sorted(set(_events(self._among(sql, campaign, map(escape, tags)))))

    def seqs_tagged(self, campaign: str, tags: Iterable[str]) -> set[int]:
        sql = "SELECT seq FROM tags WHERE campaign = ? AND tag"
        return {seq for (seq,) in self._among(sql, campaign, map(escape, tags))}

    def tags(self, campaign: str, size: int) -> Iterator[list[tuple[str, int]]]:
        """The whole index, in pages."""
        last: Row = ("", -1)
        while rows := self._query(
            "SELECT tag, seq FROM tags WHERE campaign = ? AND (tag, seq) > (?, ?)"
            " ORDER BY tag, seq LIMIT ?",
            (escape(campaign), *last, size),
        ):
            yield [(unescape(tag), seq) for tag, seq in rows]
            last = rows[-1]

    def nodes(self, campaign: str, seqs: Iterable[int]) -> dict[int, bytes]:
        sql = "SELECT seq, hashes FROM nodes WHERE campaign = ? AND seq"
        return dict(self._among(sql, campaign, map(clamp, seqs)))

    def parts(self, campaign: str, hashes: Iterable[str]) -> dict[str, PartRow]:
        """Those of the parts that are stored and not erased."""
        rows = self._among(f"{_PARTS} AND erased = 0 AND hash", campaign, map(escape, hashes))
        return {part.hash: part for part in _parts(rows)}

    def parts_between(self, campaign: str, after: int, upto: int | None) -> list[PartRow]:
        sql = f"{_PARTS} AND seq > ? AND seq <= ? AND {LIVE_PARTS_BY_SEQ} ORDER BY seq"
        return _parts(self._query(sql, (escape(campaign), clamp(after), clamp(upto))))

    def seed(self, campaign: str, seq: int) -> bytes | None:
        sql = "SELECT seed FROM seeds WHERE campaign = ? AND seq = ?"
        return self._bytes(sql, escape(campaign), clamp(seq))

    def seeds(self, campaign: str) -> list[tuple[int, bytes]]:
        sql = "SELECT seq, seed FROM seeds WHERE campaign = ? ORDER BY seq"
        return self._query(sql, (escape(campaign),))

    def request(self, campaign: str, key: str) -> RequestRow | None:
        rows = self._query(f"{_REQUESTS} AND key = ?", (escape(campaign), escape(key)))
        return RequestRow(key, *rows[0][1:]) if rows else None

    def requests(self, campaign: str) -> Iterator[RequestRow]:
        """Every request in the order of its key, read a page at a time."""
        beyond, last = ">=", ""
        while rows := self._query(
            f"{_REQUESTS} AND key {beyond} ? ORDER BY key LIMIT {_KEYS_AT_ONCE}",
            (escape(campaign), last),
        ):
            yield from (RequestRow(unescape(key), *rest) for key, *rest in rows)
            beyond, last = ">", rows[-1][0]

    def record(self, campaign: str, kind: str, key: str) -> Record | None:
        rows = self._query(
            f"SELECT value, version FROM {table_of(kind)}"
            " WHERE campaign = ? AND kind = ? AND key = ?",
            (escape(campaign), escape(kind), escape(key)),
        )
        return Record(campaign, kind, key, json.loads(rows[0][0]), rows[0][1]) if rows else None

    def records(
        self, campaign: str | None = None, kind: str | None = None, keys: Sequence[str] = ()
    ) -> list[Record]:
        """The records of a campaign and a kind, or of any. `keys` are the first and the last."""
        wanted = {"campaign": campaign, "kind": kind}
        given = {column: escape(text) for column, text in wanted.items() if text is not None}
        which = "".join(f" AND {column} = ?" for column in given)
        which += " AND key BETWEEN ? AND ?" if keys else ""
        rows = []
        for table in self._record_tables if kind is None else [table_of(kind)]:
            rows += self._query(
                f"SELECT campaign, kind, key, value, version FROM {table} WHERE 1 = 1{which}",
                [*given.values(), *map(escape, keys)],
            )
        return [
            Record(unescape(row[0]), unescape(row[1]), unescape(row[2]), json.loads(row[3]), row[4])
            for row in sorted(rows)
        ]

    def _bytes(self, sql: str, *params: object) -> bytes | None:
        rows = self._query(sql, params)
        return rows[0][0] if rows else None

    def _among(self, sql: str, campaign: str, keys: Iterable[int | str]) -> list[Row]:
        rows = []
        for chunk in chunks(set(keys), _KEYS_AT_ONCE):
            rows += self._look_up(sql, escape(campaign), chunk)
        return rows


def _range_of(seq: str, newest_first: bool) -> str:
    return f" AND {seq} > ? AND {seq} <= ? ORDER BY {seq} {'DESC' if newest_first else ''} LIMIT ?"


def _events(rows: list[Row]) -> list[EventRow]:
    return list(map(EventRow._make, rows))


def _parts(rows: list[Row]) -> list[PartRow]:
    return [
        PartRow(unescape(hash_), seq, unescape(audience), salt, value, opened)
        for hash_, seq, audience, salt, value, opened in rows
    ]
