"""The statements that change the store. Each function runs inside its caller's transaction."""

import json
import secrets
from collections.abc import Callable, Sequence

from eventsourcing.persistence import StoredEvent

from ledger.persistence import word_index
from ledger.persistence.database import (
    EVENTS,
    MAILBOXES,
    SNAPSHOT_TOPIC,
    SNAPSHOTS,
    Erased,
    Row,
    SqlCursor,
    chunks,
    marks,
)
from ledger.persistence.errors import Conflict
from ledger.persistence.keys import escape, new_key
from ledger.persistence.reader import HEAD, table_of
from ledger.persistence.rows import PERSONAL, Append, Derived, Record
from ledger.persistence.schema import LIVE_PARTS_BY_SEQ
from ledger.persistence.word_tables import Worded

_Named = Sequence[tuple[str, Append]]  # each with its campaign's name as stored
_InsertEvents = Callable[[SqlCursor, Sequence[StoredEvent]], None]


def write_appends(
    cursor: SqlCursor,
    appends: Sequence[Append],
    insert_events: _InsertEvents,
    *,
    bulk: bool = False,
) -> None:
    """Write a few hundred appends at most, with one statement a table for all of them.

    In `bulk`, their words are left as a backlog of the index.
    """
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
    _write_parts(cursor, named, bulk)
    write_derived(cursor, [(name, each.derived) for name, each in named])
    for append in appends:
        for record in append.records:
            put_record(cursor, record)
        for member in append.forgets:
            if delete_record(cursor, append.campaign, PERSONAL, member):
                clear_addresses(cursor, append.campaign)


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


def replace_derived(
    cursor: SqlCursor, campaign: str, after: int, upto: int, derived: Derived
) -> None:
    """One step of a rebuild, for the events in (after, upto]."""
    name = escape(campaign)
    cursor.execute(
        f"DELETE FROM {SNAPSHOTS} WHERE originator_id = ?"
        " AND originator_version > ? AND originator_version <= ?",
        (name, after, upto),
    )
    write_derived(cursor, [(name, derived)])


def delete_tags(cursor: SqlCursor, campaign: str, tags: Sequence[tuple[str, int]]) -> None:
    for tag, seq in tags:
        sql = "DELETE FROM tags WHERE campaign = ? AND tag = ? AND seq = ?"
        cursor.execute(sql, (escape(campaign), escape(tag), seq))


def delete_campaign(cursor: SqlCursor, campaign: str) -> None:
    if not campaign:
        return  # the host's own records are filed under that name
    name = (escape(campaign),)
    cursor.lock_campaigns(name)
    _erase(cursor, name[0], LIVE_PARTS_BY_SEQ)
    cursor.execute("DELETE FROM unindexed WHERE campaign = ?", name)
    for table in (EVENTS, SNAPSHOTS):
        cursor.execute(f"DELETE FROM {table} WHERE originator_id = ?", name)
    for table in ("nodes", "tags", "openings", "seeds", "requests", "records", "campaigns"):
        cursor.execute(f"DELETE FROM {table} WHERE campaign = ?", name)
    if cursor.execute(f"DELETE FROM {MAILBOXES} WHERE campaign = ?", name):
        clear_addresses(cursor, campaign)


def put_record(cursor: SqlCursor, record: Record) -> Record:
    key = (new_key(record.campaign), new_key(record.kind), new_key(record.key))
    value = json.dumps(record.value, separators=(",", ":"))
    if record.version == 0:
        written = cursor.insert(table_of(record.kind), [(*key, value, 1)])
    else:
        written = cursor.execute(
            f"UPDATE {table_of(record.kind)} SET value = ?, version = version + 1"
            " WHERE campaign = ? AND kind = ? AND key = ? AND version = ?",
            (value, *key, record.version),
        )
    if not written:
        raise Conflict(f"That {record.kind} record was changed by another writer.")
    return record._replace(version=record.version + 1)


def delete_record(cursor: SqlCursor, campaign: str, kind: str, key: str) -> bool:
    sql = f"DELETE FROM {table_of(kind)} WHERE campaign = ? AND kind = ? AND key = ?"
    return cursor.execute(sql, (escape(campaign), escape(kind), escape(key))) > 0


def clear_addresses(cursor: SqlCursor, campaign: str) -> None:
    """Have what mailboxes used to say cleared out of the files, by that campaign's next scrub."""
    cursor.clear_old_addresses()
    _ask_for_scrub(cursor, escape(campaign), "addresses")


def _ask_for_scrub(cursor: SqlCursor, name: str, what: Erased) -> None:
    cursor.insert("scrubs", [(name, what, secrets.token_hex(8))])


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


def _write_parts(cursor: SqlCursor, named: _Named, bulk: bool) -> None:
    parts, openings = [], []
    for name, append in named:
        for hash_, seq, audience, salt, value, opened in append.parts:
            parts.append((name, new_key(hash_), seq, escape(audience), 0, salt, value))
            if opened is not None:
                openings.append((name, new_key(hash_), opened))
        openings += [(name, new_key(hash_), seq) for hash_, seq in append.opens]
    cursor.insert("parts", parts)
    cursor.insert("openings", openings)
    if bulk:
        for name in {row[0] for row in parts}:
            word_index.put_off(cursor, name)
    else:
        word_index.add(cursor, [Worded(row[0], row[1], row[-1]) for row in parts])
    for name, append in named:
        for hashes in chunks(map(escape, append.erases), 500):
            _erase(cursor, name, f"erased = 0 AND hash IN {marks(len(hashes))}", hashes)


def _erase(cursor: SqlCursor, name: str, which: str, params: Sequence[object] = ()) -> None:
    word_index.remove(cursor, name, which, params)
    if cursor.execute(f"{cursor.erase_parts} WHERE {which} AND campaign = ?", [*params, name]):
        _ask_for_scrub(cursor, name, "words")


def _insert_new(cursor: SqlCursor, table: str, rows: Sequence[Row], taken: str) -> None:
    if cursor.insert(table, rows) != len(rows):
        raise Conflict(taken)
