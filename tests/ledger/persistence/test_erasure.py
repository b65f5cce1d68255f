"""Erased words are looked for in the bytes of the database's files."""

import random
import re
import sqlite3
from contextlib import closing
from unittest.mock import Mock

import pytest

from ledger.persistence import open_store, schema, sqlite
from ledger.persistence.database import APART
from ledger.persistence.rows import PERSONAL, Record
from ledger.persistence.scrubber import Scrubber
from tests.support.appends import append, part


def test_erased_salts_and_values_are_in_no_file(store, file_bytes):
    chance = random.Random(1)
    parts = [
        part(seq, b'"<said %d>%s"' % (seq, chance.randbytes(chance.choice([5, 60, 400, 5000]))))
        for seq in range(1, 401)
    ]
    store.append_all(append(each.seq, parts=[each]) for each in parts)
    store.append(append(401, opens=[(each.hash, 401) for each in parts[::3]]))
    assert parts[0].salt in file_bytes()

    erased = chance.sample(parts, 300)
    for start in range(0, 300, 50):
        store.append(append(erases=[each.hash for each in erased[start : start + 50]]))

    kept = sorted(set(parts) - set(erased), key=lambda each: each.seq)
    everything = file_bytes()
    assert {int(seq) for seq in re.findall(rb"<said (\d+)>", everything)} == {p.seq for p in kept}
    assert not [each for each in erased if each.salt in everything or each.value[-9:] in everything]
    assert [each.value for each in store.parts_between("marches", 0, 401)] == [
        each.value for each in kept
    ]
    assert store.parts("marches", [each.hash for each in erased]) == {}


def test_a_deleted_campaign_leaves_no_words(store, file_bytes):
    store.append(append(1, parts=[part(1, b'"the vault of Orm"')]))
    store.append_all((), replacing="marches")
    assert b"vault of Orm" not in file_bytes()


def test_erasing_in_one_campaign_spares_its_copy_in_another(store):
    for name in ("marches", "copy"):
        store.append(append(1, campaign=name, parts=[part(1)]))
    store.append(append(2, erases=[part(1).hash]))
    assert store.parts_between("copy", 0, 1) == [part(1)]


def test_an_erasure_that_a_long_reader_holds_up_is_finished_later(db, file_bytes, caplog):
    words = part(1, b'"the miller\'s true name"')
    with open_store(db, wait_seconds=0.2) as store:
        store.append(append(1, parts=[words]))
        if db.startswith("postgresql:"):
            reader = pytest.importorskip("psycopg").connect(db, autocommit=True)
            begin = "BEGIN ISOLATION LEVEL REPEATABLE READ"
        else:
            reader, begin = sqlite3.connect(db), "BEGIN"
        with closing(reader):
            reader.execute(begin)
            reader.execute("SELECT * FROM campaigns").fetchall()
            store.append(append(2, erases=[words.hash]))
        assert "will try again" in caplog.text
        assert store.parts("marches", [words.hash]) == {}
        with open_store(db):
            assert words.value not in file_bytes()


def everyday_work(store, campaign):
    seq = store.head(campaign) + 1
    store.append(append(seq, campaign=campaign, parts=[part(seq)]))
    store.put_record(Record(campaign, "token", f"t{seq}", {}))
    assert store.record(campaign, "token", f"t{seq}")
    assert store.parts(campaign, [part(seq).hash]) and store.parts_between(campaign, 0, seq)
    store.ping()


def test_on_postgres_a_scrub_locks_nothing_that_another_campaign_plays_with(postgres_db):
    with open_store(postgres_db, wait_seconds=0.5) as store:
        database, rewritten = store._database, []
        query = database.query

        def with_play_under_its_lock(sql, params=()):
            if sql.startswith("VACUUM FULL"):
                rewritten.append(sql.split()[-1])
                with database.write_transaction() as cursor:
                    cursor.execute(f"LOCK {rewritten[-1]} IN ACCESS EXCLUSIVE MODE")
                    everyday_work(store, "other")
                    store.append(append(1, campaign=f"new{len(rewritten)}"))
            return query(sql, params)

        store.append(append(1, parts=[part(1)], records=[Record("marches", PERSONAL, "m2", {})]))
        for _ in range(15):  # after which the driver and the server would both keep their plans
            everyday_work(store, "other")
        database.query = with_play_under_its_lock
        store.append(append(2, erases=[part(1).hash], forgets=["m2"]))
        assert len(rewritten) == len(APART) + 1 and query("SELECT * FROM scrubs") == []


def test_on_sqlite_erasing_an_address_rewrites_no_other_records(sqlite_db):
    with open_store(sqlite_db) as store:
        tokens = [Record("other", "token", str(number), {}) for number in range(500)]
        store.append(append(1, records=[*tokens, Record("marches", PERSONAL, "m2", {})]))

        def rows_changed():
            with store._database.write_transaction() as cursor:
                return cursor.query("SELECT total_changes()")[0][0]

        before = rows_changed()
        store.erase_record("marches", PERSONAL, "m2")
        assert rows_changed() - before < 10


def test_on_sqlite_a_scrub_waits_for_a_long_reader_without_the_write_lock(sqlite_db, monkeypatch):
    with open_store(sqlite_db) as store, closing(sqlite3.connect(sqlite_db)) as reader:
        store.append(append(1, parts=[part(1)]))
        reader.execute("BEGIN").execute("SELECT * FROM campaigns").fetchall()
        steps, truncate = [], store._database._truncate_log

        def play_and_stop_reading(_):
            everyday_work(store, "other")
            reader.rollback()
            steps.append("played")

        store._database._truncate_log = lambda: steps.append("locked") or truncate()
        monkeypatch.setattr(sqlite, "time", Mock(monotonic=lambda: 0, sleep=play_and_stop_reading))
        store.append(append(2, erases=[part(1).hash]))
        assert steps == ["played", "locked"]


def test_what_the_first_schema_held_can_be_erased(db, file_bytes, monkeypatch):
    """On PostgreSQL the upgrade is also cut short, between two campaigns."""
    words, box = part(1, b'"the vault of Orm"'), '{"address":"ana@example.org"}'
    with monkeypatch.context() as release:
        release.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:1])
        release.setattr(Scrubber, "scrub", lambda *_: None)
        with open_store(db) as old, old._database.write_transaction() as cursor:
            cursor.insert("campaigns", [("marches", b"key"), ("first", b"key")])
            cursor.insert("parts", [("first", words.hash, 1, "table", 0, b"salt", b"{}")])
            cursor.insert("parts", [("marches", words.hash, 1, "table", 0, *words[3:5])])
            records = [(PERSONAL, "m2", box, 3), ("token", "t", "{}", 1)]
            cursor.insert("records", [("marches", *record) for record in records])
    if db.startswith("postgresql:"):
        from ledger.persistence.postgres import PostgresRowCursor

        make_room = PostgresRowCursor.make_room

        def for_the_first_alone(cursor, campaigns):
            if campaigns != ["first"]:
                raise KeyboardInterrupt
            make_room(cursor, campaigns)

        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
            patch.setattr(PostgresRowCursor, "make_room", for_the_first_alone)
            open_store(db)
    with open_store(db) as store:
        assert len(store.parts_between("first", 0, 1)) == 1
        assert store.parts_between("marches", 0, 1) == [words]
        assert [one.version for one in store.records("marches")] == [3, 1]
        assert words.value in file_bytes() and b"ana@example" in file_bytes()
        store.append(append(erases=[words.hash], forgets=["m2"]))
        assert words.value not in file_bytes() and b"ana@example" not in file_bytes()
