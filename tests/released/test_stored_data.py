"""What the release stored opens, verifies and can be played on, on both stores.

`tests/released/frozen.py` says how the data was made. A later release may write an event of its
own before its first write to an old campaign, so no test here expects a new event's number.
"""

import json

import pytest

import ledger_app
from tests.released import frozen
from tests.released.comparing import differences
from tests.support.api import Caller
from tests.support.server import Server

AUDIENCES = ("table", "gm")


def exported(campaign, audience):
    return b"".join(campaign.export(audience))


def assert_same_exports(database):
    assert {one.name for one in database.campaigns()} == set(frozen.CAMPAIGNS)
    for name in frozen.CAMPAIGNS:
        for audience in AUDIENCES:
            header, *lines = exported(database.campaign(name), audience).splitlines()
            old_header, *old_lines = frozen.export(name, audience).splitlines()
            assert not list(differences(json.loads(old_header), json.loads(header)))
            for line, old in zip(lines, old_lines, strict=True):
                assert line == old, (name, audience)


def finish_open_roll(client, name):
    """Both seeds and the declaration are frozen, so the dice and the result are too."""
    known = frozen.CAMPAIGNS[name]
    bo = Caller(client, name, frozen.token(name, "other_player"))
    events = (one["event"] for one in bo.do("finish-roll", **known["open_roll"])["events"])
    (resolved,) = (event["data"] for event in events if event["type"] == "roll.resolved")
    assert not list(differences(known["finished_roll"], resolved))


def play_on(server, name, folder):
    finish_open_roll(server.client(), name)
    with ledger_app.connect(server.url, frozen.token(name, "player"), state_dir=folder) as remote:
        ana = remote.campaign(name)
        assert ana.play("Mei", "roll 2d6+1: Once more.").trust == "two-party"
        ana.run("clear-condition", character="Mei", condition="Winded")
    with ledger_app.connect(server.url, frozen.token(name, "gm"), state_dir=folder) as remote:
        gm = remote.campaign(name)
        line = "roll test +strength" if name == "shadow" else "roll 2d6"
        rolled = gm.play("Orrin", line, dice=[3, 4])
        gm.run("ruling", roll=rolled.seq, verdict="void", text="Cocked dice.")
        gm.run("roll-hidden", formula="d20")
        gm.run("erase", event=gm.run("narrate", text="Best forgotten.").seq)
        gm.add_character("Newcomer", player="Nia")
        (folder / "after.jsonl").write_bytes(exported(gm, "gm"))


def play_on_and_verify(db, folder, *names):
    with Server(db, writes_per_minute=0) as server:
        for name in names:
            play_on(server, name, folder)
            after = folder / "after.jsonl"
            report = ledger_app.verify_export(after)
            assert (report.ok, report.faults) == (True, []), name
            old, new = frozen.export(name, "gm").splitlines(), after.read_bytes().splitlines()
            assert new[1 : len(old)] == old[1:]
            assert len(new) > len(old) + 10


@pytest.mark.parametrize("audience", AUDIENCES)
@pytest.mark.parametrize("name", frozen.CAMPAIGNS)
def test_an_export_verifies_with_every_rule_checked(name, audience, tmp_path):
    report = ledger_app.verify_export(frozen.unpack(f"{name}-{audience}.jsonl", tmp_path))
    assert (report.ok, report.faults) == (True, [])
    assert report.replayed == frozen.CAMPAIGNS[name]["events"]


def test_the_sqlite_database_exports_the_same_and_is_played_on(released_db, tmp_path):
    with ledger_app.open_database(released_db, create=False) as database:
        assert_same_exports(database)
    play_on_and_verify(released_db, tmp_path, *frozen.CAMPAIGNS)


def test_the_postgres_database_exports_the_same_and_is_played_on(postgres, tmp_path):
    import psycopg

    url = postgres.new_database()
    with psycopg.connect(url) as connection:
        connection.execute(frozen.content("postgres.sql"))
    with ledger_app.open_database(url, create=False) as database:
        assert_same_exports(database)
    play_on_and_verify(url, tmp_path, "game")


def test_the_backup_restores_and_is_played_on(db, pbp, tmp_path):
    pbp("restore", frozen.unpack("ledger.backup", tmp_path), "--db", db)
    with ledger_app.open_database(db, create=False) as database:
        assert_same_exports(database)
    play_on_and_verify(db, tmp_path, "game")


def test_a_rebuilt_database_is_backed_up_with_all_that_it_held(released_db, pbp, tmp_path):
    pbp("rebuild --db", released_db)
    pbp("backup", tmp_path / "again.backup", "--db", released_db)
    again = set((tmp_path / "again.backup").read_bytes().splitlines())
    _, *held, _ = frozen.content("ledger.backup").splitlines()
    assert [line for line in held if line not in again] == []
