"""The statements that change the store. Each function runs inside its caller's transaction."""

import json
import secrets
from collections.abc import Iterable, Sequence

from eventsourcing.persistence import StoredEvent

from ledger.persistence.database import EVENTS, SNAPSHOTS, Row, SqlConnection, chunks, marks
from ledger.persistence.errors import Conflict
from ledger.persistence.keys import LAST_SEQ, escape, new_key
from ledger.persistence.reader import HEAD
from ledger.persistence.rows import Append, Derived, Record
from ledger.persistence.schema import LIVE_PARTS_BY_SEQ

_Named = Sequence[tuple[str, Append]]  # each with its campaign's name as stored


def write_appends(connection: SqlConnection, appends: Sequence[Append]) -> None:
    """Write a few hundred appends at most, with one statement a table for all of them."""
    named = [(new_key(append.campaign), append) for append in appends]
    _insert_new(
        connection,
        "campaigns",
        [(name, each.signing_key) for name, each in named if each.signing_key is not None],
        "A campaign of that name exists already.",
    )
    _write_events(connection, named)
    _insert_new(
        connection,
        "requests",
        [
            (name, new_key(each.request.key), *each.request[1:])
            for name, each in named
            if each.request
        ],
        "That request key has been used already.",
    )
    connection.insert("seeds", [(name, *seed) for name, each in named for seed in each.seeds])
    _write_parts(connection, named)
    write_derived(connection, [(name, each.derived) for name, each in named])
    for append in appends:
        for record in append.records:
            put_record(connection, record)


def write_derived(connection: SqlConnection, named: Sequence[tuple[str, Derived]]) -> None:
    nodes = {(name, seq): hashes for name, each in named for seq, hashes in each.nodes}
    connection.insert(
        "nodes",
        [(*key, hashes) for key, hashes in nodes.items()],
        "(campaign, seq) DO UPDATE SET hashes = excluded.hashes",
    )
    connection.insert(
        "tags", [(name, new_key(tag), seq) for name, each in named for tag, seq in each.tags]
    )
    snapshots = {(name, seq): state for name, each in named for seq, state in each.snapshots}
    connection.insert(
        SNAPSHOTS,
        [(*key, "snapshot", state) for key, state in snapshots.items()],
        "(originator_id, originator_version) DO UPDATE SET state = excluded.state",
    )


def delete_derived(connection: SqlConnection, campaign: str, upto: int = LAST_SEQ) -> None:
    for rows in (
        "nodes WHERE campaign = ? AND seq",
        "tags WHERE campaign = ? AND seq",
        f"{SNAPSHOTS} WHERE originator_id = ? AND originator_version",
    ):
        connection.execute(f"DELETE FROM {rows} <= ?", (escape(campaign), upto))


def delete_campaign(connection: SqlConnection, campaign: str) -> None:
    if not campaign:
        return  # the host's own records are filed under that name
    name = (escape(campaign),)
    connection.lock_campaigns(name)
    delete_derived(connection, campaign)
    _erase(connection, LIVE_PARTS_BY_SEQ, name)
    connection.execute(f"DELETE FROM {EVENTS} WHERE originator_id = ?", name)
    for table in ("openings", "seeds", "requests", "records", "campaigns"):
        connection.execute(f"DELETE FROM {table} WHERE campaign = ?", name)


def put_record(connection: SqlConnection, record: Record) -> Record:
    key = (new_key(record.campaign), new_key(record.kind), new_key(record.key))
    value = json.dumps(record.value, separators=(",", ":"))
    if record.version == 0:
        written = connection.insert("records", [(*key, value, 1)])
    else:
        written = connection.execute(
            "UPDATE records SET value = ?, version = version + 1"
            " WHERE campaign = ? AND kind = ? AND key = ? AND version = ?",
            (value, *key, record.version),
        )
    if not written:
        raise Conflict(f"That {record.kind} record was changed by another writer.")
    return record._replace(version=record.version + 1)


def try_locks(connection: SqlConnection) -> None:
    """Wait for each table that a roll writes, and change nothing."""
    for table in (EVENTS, "requests", "seeds", "parts", "nodes", "tags"):
        connection.execute(f"INSERT INTO {table} SELECT * FROM {table} WHERE 1 = 0")


def try_room(connection: SqlConnection) -> None:
    """Write more than a roll does, in bytes that don't compress, and take it back."""
    put_record(connection, Record("", "probe", "room", {"filler": secrets.token_hex(128_000)}))
    connection.execute("DELETE FROM records WHERE campaign = '' AND kind = 'probe'")


def _write_events(connection: SqlConnection, named: _Named) -> None:
    names = list({name for name, each in named if each.events})
    if not names:
        return
    connection.lock_campaigns(names)
    stored = connection.query("SELECT " + ",".join([HEAD] * len(names)), names)[0]
    heads = dict(zip(names, stored, strict=True))
    events = []
    for name, append in named:
        for seq, topic, body in append.events:
            if seq != heads[name] + 1:
                raise Conflict(f"Event {seq} cannot follow event {heads[name]}.")
            heads[name] = seq
            events.append(StoredEvent(name, seq, topic, body))
    connection.record_events(events)


def _write_parts(connection: SqlConnection, named: _Named) -> None:
    parts, openings = [], []
    for name, append in named:
        for hash_, seq, audience, salt, value, opened in append.parts:
            parts.append((name, new_key(hash_), seq, escape(audience), 0, salt, value))
            if opened is not None:
                openings.append((name, new_key(hash_), opened))
        openings += [(name, new_key(hash_), seq) for hash_, seq in append.opens]
    connection.insert("parts", parts)
    connection.insert("openings", openings)
    for name, append in named:
        for hashes in chunks(map(escape, append.erases), 500):
            _erase(connection, f"erased = 0 AND hash IN {marks(len(hashes))}", [*hashes, name])


def _erase(connection: SqlConnection, which: str, params: Iterable[object]) -> None:
    """The last of `params` is the campaign."""
    if connection.execute(f"{connection.erase_parts} WHERE {which} AND campaign = ?", [*params]):
        connection.execute("UPDATE ledger_meta SET value = value + 1 WHERE name = 'erasures'")


def _insert_new(connection: SqlConnection, table: str, rows: Sequence[Row], taken: str) -> None:
    if connection.insert(table, rows) != len(rows):
        raise Conflict(taken)
