"""Each fault gives `Unavailable`, loses nothing, and passes without reopening the store."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import pytest

from ledger.persistence import open_store
from ledger.persistence.errors import Unavailable
from tests.support.appends import append, part, seqs_of
from tests.support.faults import full_disk
from tests.support.stand_in import eventually


@contextmanager
def locked(db):
    if db.startswith("postgresql:"):
        with pytest.importorskip("psycopg").connect(db) as other:
            other.execute("LOCK stored_events, ledger_meta IN EXCLUSIVE MODE")
            yield
    else:
        with closing(sqlite3.connect(db)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield


def test_a_locked_database_can_be_opened_and_read_and_is_written_once_free(db):
    with open_store(db, wait_seconds=0.1) as store:
        store.append(append(1))
        with locked(db), open_store(db, wait_seconds=0.1) as second:
            with pytest.raises(Unavailable, match="lock"):
                store.append(append(2))
            with pytest.raises(Unavailable):
                store.ping()
            assert second.head("marches") == 1
        store.ping()
        store.append(append(2))
        assert seqs_of(store.events("marches")) == [1, 2]


def test_a_full_disk_refuses_the_write_until_there_is_room(db, store, request):
    postgres = request.getfixturevalue("postgres") if db.startswith("postgresql:") else None
    store.append(append(1))
    second = append(2, parts=[part(2, b"long " * 20_000)])
    with full_disk(postgres), pytest.raises(Unavailable):
        store.append(second)
    deadline = time.monotonic() + 30
    while True:  # PostgreSQL restarts itself when it cannot write its log
        try:
            store.append(second)
            break
        except Unavailable:
            assert time.monotonic() < deadline
            time.sleep(0.05)
    assert seqs_of(store.events("marches")) == [1, 2]
    assert store.parts_between("marches", 0, 2) == second.parts


def test_the_first_call_after_a_database_restart_works(postgres, postgres_db):
    with open_store(postgres_db) as store, open_store(postgres_db) as idle:
        store.append(append(1))
        postgres.stop(crash=True)
        for call in (store.ping, lambda: store.append(append(2)), lambda: open_store(postgres_db)):
            with pytest.raises(Unavailable) as refusal:
                call()
            assert postgres.password not in str(refusal.value)
        postgres.start()
        store.append(append(2))
        idle.append(append(3))
        assert seqs_of(store.events("marches")) == [1, 2, 3]


def test_an_outage_is_named_at_every_read_and_a_restart_is_not_noticed(postgres, postgres_db):
    with open_store(postgres_db) as store:
        store.append(append(1))
        for read in (store.events, store.select_events):
            postgres.stop()
            for _ in range(3):
                with pytest.raises(Unavailable, match="refused"):
                    read("marches")
            postgres.start()
            assert len(read("marches")) == 1
            postgres.stop()
            postgres.start()
            assert len(read("marches")) == 1


def test_a_store_at_its_limit_of_connections_outlives_the_loss_of_one(postgres):
    postgres.sql(f"CREATE ROLE frugal LOGIN PASSWORD '{postgres.password}'")
    postgres.sql("CREATE SCHEMA frugal AUTHORIZATION frugal")
    with open_store(postgres.url().replace("//pbp:", "//frugal:")) as store:
        with store.frozen():
            store.append(append(1))  # on a second connection
        postgres.sql("ALTER ROLE frugal CONNECTION LIMIT 1")
        postgres.sql(
            "SELECT pg_terminate_backend(min(pid)) FROM pg_stat_activity WHERE usename = 'frugal'"
        )
        for seq in range(2, 8):
            store.append(append(seq))
        assert store.head("marches") == 7


def test_readers_do_not_queue_behind_a_writer_that_waits(sqlite_db):
    with open_store(sqlite_db, wait_seconds=60) as store, ThreadPoolExecutor(1) as threads:
        with store._database.write_transaction():
            waiting = threads.submit(store.append, append(1))
            eventually(lambda: store._group._leading)
            assert store.events("marches") == store.select_events("marches") == []
            assert not waiting.done()
        waiting.result()


def test_a_writer_gives_up_behind_a_long_write_and_the_next_one_works(sqlite_db):
    with open_store(sqlite_db, wait_seconds=0.1) as store:
        with store._database.write_transaction(), pytest.raises(Unavailable, match="long write"):
            store.append(append(1))
        store.append(append(1))
        assert store.head("marches") == 1


def test_closing_lets_a_read_under_way_finish(store):
    store.append(append(1))
    with store.frozen() as reader:
        store.close()
        assert reader.head("marches") == 1


def test_a_closed_store_says_so(store):
    store.close()
    for call in (store.campaigns, store.ping, lambda: store.append(append(1))):
        with pytest.raises(Unavailable, match="closed"):
            call()
