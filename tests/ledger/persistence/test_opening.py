import os
import sqlite3
import sys
import traceback
from contextlib import closing
from pathlib import Path

import pytest
from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import SQLiteAggregateRecorder, SQLiteDatastore

from ledger.persistence import open_store, schema
from ledger.persistence.errors import Conflict, UnusableStore
from tests.support.appends import append, event


@pytest.mark.skipif(os.name != "posix", reason="file modes are POSIX")
def test_a_new_file_gets_its_folders_and_is_private(tmp_path):
    path = tmp_path / "my games" / "50% é?mode=memory#.db"
    with open_store(path) as store:
        store.append(append(1))
        assert [each.stat().st_mode & 0o777 for each in path.parent.iterdir()] == [0o600] * 3
    assert list(path.parent.iterdir()) == [path]


def test_another_programs_file_is_refused_and_left_alone(tmp_path):
    notes, forum = tmp_path / "notes.txt", tmp_path / "forum.db"
    notes.write_text("Dear diary\n" * 50)
    with closing(sqlite3.connect(forum)) as other:
        other.execute("CREATE TABLE posts (text)")
    for path in (notes, forum):
        before = path.read_bytes()
        with pytest.raises(UnusableStore, match="not a pbp-ledger database"):
            open_store(path)
        assert path.read_bytes() == before


def test_another_programs_postgres_tables_are_refused(postgres_db):
    with pytest.importorskip("psycopg").connect(postgres_db) as other:
        other.execute("CREATE TABLE posts (words text)")
    with pytest.raises(UnusableStore, match="another program"):
        open_store(postgres_db)


def test_a_postgres_schema_may_have_any_name(postgres):
    postgres.sql('CREATE SCHEMA "Glass.Marsh"')
    with open_store(f"{postgres.url()}?options=-csearch_path%3D%22Glass.Marsh%22") as store:
        store.append(append(1))
        assert store.select_events("marches") == [StoredEvent("marches", *event(1))]


def test_a_file_cut_short_is_called_damaged(sqlite_db):
    open_store(sqlite_db).close()
    os.truncate(sqlite_db, 5000)
    with pytest.raises(UnusableStore, match="damaged"):
        open_store(sqlite_db)


@pytest.mark.parametrize("place", ["", ":memory:", "{}", "{}/file/ledger.db", "{}/a\0b"])
def test_a_place_that_cannot_hold_a_ledger_is_refused(tmp_path, place):
    (tmp_path / "file").touch()
    with pytest.raises(UnusableStore):
        open_store(place.format(tmp_path))


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://pbp:hunter2@{host}/postgres",
        "postgresql://pbp:hunter2%zz@{host}/postgres",
        "postgresql://pbp:x@hunter2@{host}/postgres",
        "postgresql://pbp:hunter2/x@{host}/postgres",
        "postgresql://pbp@{host}/postgres?password=hunter2&colour=red",
        "postgresql://pbp:{password}@{host}/missing",
        "mysql://pbp:hunter2@{host}/postgres",
    ],
)
def test_a_wrong_url_is_refused_without_showing_its_password(postgres, url):
    url = url.format(host=f"127.0.0.1:{postgres.port}", password=postgres.password)
    with pytest.raises(UnusableStore) as refusal:
        open_store(url)
    shown = "".join(traceback.format_exception(refusal.value))
    assert "hunter2" not in shown
    assert postgres.password not in shown


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.delitem(sys.modules, "ledger.persistence.postgres", raising=False)
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(UnusableStore, match=r"pbp-ledger\[postgres\]"):
        open_store("postgresql://127.0.0.1/ledger")


def test_a_migration_runs_once_or_not_at_all_and_then_older_releases_refuse(db, monkeypatch):
    def add_table(_, connection):
        connection.execute("CREATE TABLE later (number BIGINT)")

    def fail(*_):
        raise Conflict("half way")

    with open_store(db) as store:
        store.append(append(1))
        version = store.schema_version
    released = schema.MIGRATIONS
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, add_table, fail])
    with pytest.raises(Conflict):
        open_store(db)
    monkeypatch.setattr(schema, "MIGRATIONS", [*released, add_table])
    for _ in range(2):
        with open_store(db) as store:
            assert (store.schema_version, store.head("marches")) == (version + 1, 1)
    monkeypatch.undo()
    with pytest.raises(UnusableStore, match="Upgrade pbp-ledger"):
        open_store(db)


def test_eventsourcings_own_recorder_reads_the_events(sqlite_db):
    with open_store(Path(sqlite_db)) as store:
        store.append(append(1))
    recorder = SQLiteAggregateRecorder(SQLiteDatastore(sqlite_db, originator_id_type="text"))
    assert recorder.select_events("marches") == [StoredEvent("marches", *event(1))]
    recorder.datastore.close()
