"""Each outage gives a clear 503 and fails `/readyz`, and then passes with nobody's help."""

import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import count
from threading import Event

import pytest

from tests.faults.disks import Disk
from tests.faults.witness import PATIENCE_SECONDS, Witness, insist
from tests.support.api import ok, problem
from tests.support.server import Server
from tests.support.stand_in import eventually

on_postgres = pytest.mark.parametrize("_pair", ["postgres"], indirect=True)


def assert_clear_503(response, server):
    detail = problem(response, 503, "unavailable")["detail"]
    assert "again" in detail and server.db not in detail
    assert int(response.headers["Retry-After"]) > 0


@contextmanager
def locked(db, statement="LOCK stored_events IN EXCLUSIVE MODE"):
    if db.startswith("postgresql:"):
        with pytest.importorskip("psycopg").connect(db) as other:
            other.execute(statement)
            yield
    else:
        with closing(sqlite3.connect(db, timeout=PATIENCE_SECONDS)) as other:
            other.execute("BEGIN IMMEDIATE")
            yield


def test_full_disk(db, request, tmp_path):
    postgres = request.getfixturevalue("postgres") if db.startswith("postgresql:") else None
    with Disk(tmp_path, postgres) as disk, Server(disk.db, writes_per_minute=0) as server:
        witness = Witness(server)
        ana = witness.game.ana
        with disk.full(server):
            for number in range(300):  # the database's files may have some room inside them
                wish = {"key": f"k{number}", "line": f"roll d6: {secrets.token_hex(4000)}"}
                if not (response := ana.attempt("play", **wish)).is_success:
                    break
            assert_clear_503(response, server)
            # A PostgreSQL that meets the limit on file size restarts, and is then rid of it.
            if disk.real or not postgres:
                assert_clear_503(ana.client.get("/readyz"), server)
                assert ana.read("/characters/Mei")["name"] == "Mei"
                assert "disk full" in server.log or "No space left" in server.log
        server.wait_until_ready()
        ok(insist(ana, "play", wish["key"], line=wish["line"]))
        witness.check(server)


def test_locked_file_or_table(witness, workers):
    """More writers wait than could each have a turn at the lock within the clients' patience."""
    server, writers = workers[0], 24
    callers = [witness.at(server, witness.game.ana) for _ in range(writers)]
    with locked(server.db), ThreadPoolExecutor(writers + 1) as pool:
        sent = [pool.submit(workers[1].client().get, "/readyz")]
        sent += [
            pool.submit(ana.attempt, "play", f"k{number}", line="roll d6")
            for number, ana in enumerate(callers)
        ]
        assert witness.game.bo.read("/characters/Mei")["name"] == "Mei"
        assert ok(server.client().get("/healthz")) == {"status": "ok"}
        for one in sent:
            assert_clear_503(one.result(), server)
    for each in workers:
        ok(each.client().get("/readyz"))
    for number, ana in enumerate(callers):
        ana.do("play", f"k{number}", line="roll d6")


@on_postgres
@pytest.mark.parametrize("crash", [False, True], ids=["restart", "crash"])
def test_database_goes_down_during_writes(witness, workers, postgres, crash):
    enough, written = Event(), [0, 0]

    def play(side):
        ana = witness.at(workers[side], witness.game.ana)
        for number in count():
            ok(insist(ana, "play", f"{side}-{number}", line="roll 2d6"))
            written[side] += 1
            if enough.is_set():
                return

    def wait_for_more():
        marks = [each + 3 for each in written]
        eventually(lambda: all(map(int.__ge__, written, marks)), PATIENCE_SECONDS)

    with ThreadPoolExecutor(2) as pool:
        playing = [pool.submit(play, side) for side in range(2)]
        try:
            wait_for_more()
            postgres.stop(crash=crash)
            for server in workers:
                bo = witness.at(server, witness.game.bo)
                assert_clear_503(bo.attempt("play", "during", line="roll d6"), server)
                assert_clear_503(bo.get("/characters"), server)
                assert_clear_503(bo.client.get("/readyz"), server)
            postgres.start()
            wait_for_more()
        finally:
            enough.set()
            postgres.start()
    for one in playing:
        one.result()
    witness.game.bo.do("play", "during", line="roll d6")
    for server in workers:
        ok(server.client().get("/readyz"))
        assert "The database failed" in server.log and postgres.password not in server.log


@on_postgres
def test_write_that_waits_in_one_campaign_holds_up_no_other(witness, workers, postgres):
    server, other = workers[0], Witness(workers[0])
    busy = f"SELECT 1 FROM campaigns WHERE campaign = '{witness.game.name}' FOR UPDATE"
    waiting = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with ThreadPoolExecutor(1) as pool:
        with locked(server.db, busy):
            held_up = pool.submit(insist, witness.game.ana, "play", "k", line="roll d6")
            eventually(lambda: postgres.sql(waiting))
            for each in workers:
                other.at(each, other.game.ana).do("play", line="roll d6")
            assert not held_up.done()
        ok(held_up.result())
    other.check(server)
