"""Erased words are looked for in the bytes of the database's files."""

import random
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from ledger.persistence import open_store
from tests.support.appends import append, part


@pytest.fixture
def file_bytes(db, request):
    """Reads the database's files: on PostgreSQL, all that this test wrote but the server's log."""
    if not db.startswith("postgresql:"):
        return lambda: b"".join(path.read_bytes() for path in Path(db).parent.iterdir())
    postgres = request.getfixturevalue("postgres")

    def flushed():
        postgres.sql("CHECKPOINT")
        return {(path, path.stat().st_mtime_ns) for path in postgres.data.glob("base/*/*")}

    before = flushed()
    return lambda: b"".join(path.read_bytes() for path, _ in flushed() - before)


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
