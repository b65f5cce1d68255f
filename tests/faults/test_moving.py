"""The host's own commands, run as a host runs them."""

import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count
from threading import Event

import pytest

from ledger.application import Ledger
from tests.faults.witness import PATIENCE_SECONDS, insist
from tests.support.api import ok
from tests.support.server import Server


def pbp(*words):
    command = [sys.executable, "-m", "ledger_app", *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)


def succeeds(*words):
    done = pbp(*words)
    assert done.returncode == 0, done.stderr


def test_backup_during_play_and_a_later_export_move_every_receipt_to_the_other_store(
    witness, workers, request, tmp_path
):
    game, old = witness.game, workers[0].db
    new = request.getfixturevalue("sqlite_db" if old.startswith("postgres") else "postgres_db")
    saved, exported, enough = tmp_path / "game.backup", tmp_path / "game.jsonl", Event()
    first = game.ana.do("play", "first", line="roll 9d20")

    def play():
        for number in count():
            ok(insist(game.bo, "play", f"k{number}", line="roll 2d6"))
            if enough.wait(0.02):
                return

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        try:
            succeeds("backup", saved, "--only", game.name, "--db", old)
        finally:
            enough.set()
    playing.result()
    game.ana.do("play", line="roll d6: after the backup")
    exported.write_bytes(game.gm.get("/export", audience="gm").content)
    succeeds("restore", saved, "--newer", exported, "--db", new)

    with Server(new, public_url="https://ledger.example.org") as moved:
        assert witness.at(moved, game.ana).do("play", "first", line="roll 9d20") == first
        witness.check(moved)


def test_server_refuses_a_newer_schema_and_leaves_it_alone(db):
    def sql(statement):
        if db.startswith("postgres"):
            connection = pytest.importorskip("psycopg").connect(db, autocommit=True)
        else:
            connection = sqlite3.connect(db, isolation_level=None)
        with closing(connection):
            cursor = connection.execute(statement)
            return cursor.description and cursor.fetchall()

    Ledger(db).close()
    sql("UPDATE ledger_meta SET value = 999 WHERE name = 'schema_version'")
    done = pbp("serve", "--port", 0, "--workers", 2, "--db", db)
    assert (done.returncode, done.stdout) == (2, "")
    (said,) = done.stderr.splitlines()
    assert "schema version 999" in said and "Upgrade pbp-ledger" in said
    assert sql("SELECT value FROM ledger_meta WHERE name = 'schema_version'") == [(999,)]
