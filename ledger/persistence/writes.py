"""The statements that change the store. Each function runs inside its caller's transaction."""

import json
import secrets
from collections.abc import Callable, Iterable, Sequence

from eventsourcing.persistence import StoredEvent

from ledger.persistence.database import (
    EVENTS,
    SNAPSHOT_TOPIC,
    SNAPSHOTS,
    Row,
    SqlCursor,
    chunks,
    marks,
)
from ledger.persistence.errors import Conflict
from ledger.persistence.keys import LAST_SEQ, escape, new_key
from ledger.persistence.reader import HEAD
from ledger.persistence.rows import PERSONAL, Append, Derived, Record
from ledger.persistence.schema import LIVE_PARTS_BY_SEQ

_COUNT_ERASURE = "UPDATE ledger_meta SET value = value + 1 WHERE name = 'erasures'"

_Named = Sequence[tuple[str, Append]]  # each with its campaign's name as stored
_InsertEvents = Callable[[SqlCursor, Sequence[StoredEvent]], None]


def write_appends(
    cursor: SqlCursor, appends: Sequence[Append], insert_events: _InsertEvents
) -> None:
    """Write a few hundred appends at most, with one statement a table for all of them."""
    named = [(new_key(append.campaign), append) for append in appends]
    _insert_new(
        cursor,
        "campaigns",
        [(name, each.signing_key) for name, each in named if each.signing_key is not None],
        "A campaign of that name exists already.",
    )
    if events := _next_events(cursor, named):
        insert_events(cursor, events)
    _insert_new(
        cursor,
        "requests",
        [
            (name, new_key(each.request.key), *each.request[1:])
            for name, each in named
            if each.request
        ],
        "That request key has been used already.",
    )
    cursor.insert("seeds", [(name, *seed) for name, each in named for seed in each.seeds])
    _write_parts(cursor, named)
    write_derived(cursor, [(name, each.derived) for name, each in named])
    for append in appends:
        for record in append.records:
            put_record(cursor, record)
        for member in append.forgets:
            if delete_record(cursor, append.campaign, PERSONAL, member):
                count_erased_record(cursor)


def write_derived(cursor: SqlCursor, named: Sequence[tuple[str, Derived]]) -> None:
    nodes = {(name, seq): hashes for name, each in named for seq, hashes in each.nodes}
    cursor.insert(
        "nodes",
        [(*key, hashes) for key, hashes in nodes.items()],
        "(campaign, seq) DO UPDATE SET hashes = excluded.hashes",
    )
    cursor.insert(
        "tags", [(name, new_key(tag), seq) for name, each in named for tag, seq in each.tags]
    )
    snapshots = {(name, seq): state for name, each in named for seq, state in each.snapshots}
    cursor.insert(
        SNAPSHOTS,
        [(*key, SNAPSHOT_TOPIC, state) for key, state in snapshots.items()],
        "(originator_id, originator_version) DO UPDATE SET state = excluded.state",
    )


def delete_derived(cursor: SqlCursor, campaign: str, upto: int = LAST_SEQ) -> None:
    for rows in (
        "nodes WHERE campaign = ? AND seq",
        "tags WHERE campaign = ? AND seq",
        f"{SNAPSHOTS} WHERE originator_id = ? AND originator_version",
    ):
        cursor.execute(f"DELETE FROM {rows} <= ?", (escape(campaign), upto))


def delete_campaign(cursor: SqlCursor, campaign: str) -> None:
    if not campaign:
        return  # the host's own records are filed under that name
    name = (escape(campaign),)
    cursor.lock_campaigns(name)
    delete_derived(cursor, campaign)
    _erase(cursor, LIVE_PARTS_BY_SEQ, name)
    cursor.execute(f"DELETE FROM {EVENTS} WHERE originator_id = ?", name)
    for table in ("openings", "seeds", "requests", "records", "campaigns"):
        cursor.execute(f"DELETE FROM {table} WHERE campaign = ?", name)


def put_record(cursor: SqlCursor, record: Record) -> Record:
    key = (new_key(record.campaign), new_key(record.kind), new_key(record.key))
    value = json.dumps(record.value, separators=(",", ":"))
    if record.version == 0:
        written = cursor.insert("records", [(*key, value, 1)])
    else:
        written = cursor.execute(
            "UPDATE records SET value = ?, version = version + 1"
            " WHERE campaign = ? AND kind = ? AND key = ? AND version = ?",
            (value, *key, record.version),
        )
    if not written:
        raise Conflict(f"That {record.kind} record was changed by another writer.")
    return record._replace(version=record.version + 1)


def delete_record(cursor: SqlCursor, campaign: str, kind: str, key: str) -> bool:
    sql = "DELETE FROM records WHERE campaign = ? AND kind = ? AND key = ?"
    return cursor.execute(sql, (escape(campaign), escape(kind), escape(key))) > 0


def count_erased_record(cursor: SqlCursor) -> None:
    """Have the scrubber clear what records used to say out of the files."""
    cursor.clear_old_records()
    cursor.execute(_COUNT_ERASURE)


def try_locks(cursor: SqlCursor) -> None:
    """Wait for each table that a roll writes, and change nothing."""
    for table in (EVENTS, "requests", "seeds", "parts", "nodes", "tags"):
        cursor.execute(f"INSERT INTO {table} SELECT * FROM {table} WHERE 1 = 0")


def try_room(cursor: SqlCursor) -> None:
    """Write more than a roll does, in bytes that don't compress, and take it back."""
    put_record(cursor, Record("", "probe", "room", {"filler": secrets.token_hex(128_000)}))
    cursor.execute("DELETE FROM records WHERE campaign = '' AND kind = 'probe'")


def _next_events(cursor: SqlCursor, named: _Named) -> list[StoredEvent]:
    """Lock the campaigns, and check that the events follow their heads without a gap."""
    names = list({name for name, each in named if each.events})
    if not names:
        return []
    cursor.lock_campaigns(names)
    stored = cursor.query("SELECT " + ",".join([HEAD] * len(names)), names)[0]
    heads = dict(zip(names, stored, strict=True))
    events = []
    for name, append in named:
        for seq, topic, body in append.events:
            if seq != heads[name] + 1:
                raise Conflict(f"Event {seq} cannot follow event {heads[name]}.")
            heads[name] = seq
            events.append(StoredEvent(name, seq, topic, body))
    return events


def _write_parts(cursor: SqlCursor, named: _Named) -> None:
    parts, openings = [], []
    for name, append in named:
        for hash_, seq, audience, salt, value, opened in append.parts:
            parts.append((name, new_key(hash_), seq, escape(audience), 0, salt, value))
            if opened is not None:
                openings.append((name, new_key(hash_), opened))
        openings += [(name, new_key(hash_), seq) for hash_, seq in append.opens]
    cursor.insert("parts", parts)
    cursor.insert("openings", openings)
    for name, append in named:
        for hashes in chunks(map(escape, append.erases), 500):
            _erase(cursor, f"erased = 0 AND hash IN {marks(len(hashes))}", [*hashes, name])


def _erase(cursor: SqlCursor, which: str, params: Iterable[object]) -> None:
    """The last of `params` is the campaign."""
    if cursor.execute(f"{cursor.erase_parts} WHERE {which} AND campaign = ?", [*params]):
        cursor.execute(_COUNT_ERASURE)


def _insert_new(cursor: SqlCursor, table: str, rows: Sequence[Row], taken: str) -> None:
    if cursor.insert(table, rows) != len(rows):
        raise Conflict(taken)
