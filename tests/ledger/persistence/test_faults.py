"""Each fault gives `Unavailable`, loses nothing, and passes without reopening the store."""

import sqlite3
import time
from contextlib import closing, contextmanager

import pytest

from ledger.persistence import Unavailable, open_store
from tests.support.appends import append, part, seqs_of
from tests.support.faults import full_disk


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


def test_a_closed_store_says_so(store):
    store.close()
    for call in (store.campaigns, store.ping, lambda: store.append(append(1))):
        with pytest.raises(Unavailable, match="closed"):
            call()
