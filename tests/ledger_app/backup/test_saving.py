"""A backup holds everything, as of one moment, and harms nothing."""

import json
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from threading import Event

import pytest

from ledger.access import Access
from ledger.application import Ledger
from ledger.domain.catalogue import COMMANDS
from ledger.errors import LedgerError, NotFound, Refused, Unusable
from ledger.persistence.errors import UnusableStore
from ledger.persistence.reader import StoreReader
from ledger.persistence.rows import Record
from ledger_app.backup import backup, restore
from tests.support.appends import latest_snapshot
from tests.support.eventful import REGRETTED, declare, exported, play_a_bit_of_everything
from tests.support.table import ANA, Table

FIXTURE = Path(__file__).parents[2] / "fixtures/format-1/ledger.backup"


@pytest.mark.parametrize("to", ["sqlite", "postgres"])
def test_campaign_moves_between_stores_with_all_that_it_has(db, to, tmp_path, request):
    target = request.getfixturevalue("postgres").new_schema() if to == "postgres" else None
    with Table(db, "west-marches") as table, Ledger(target or tmp_path / "new.db") as new:
        open_roll, old = play_a_bit_of_everything(table), table.ledger
        with old.batch("game") as turn:
            for _ in range(260):
                turn.run(COMMANDS["roll"](character="Orrin", formula="1d6"))
        token = Access(old).issue(table.campaign, "token", ANA)
        host_key = Access(old).issue_host_key()
        old.store.put_record(Record("game", "bridge", "a\0\ud800", {"at": 1.5}))
        backup(old, tmp_path / "b")

        report = restore(new, tmp_path / "b")

        assert report.lines() == [f"game: restored, with {table.state.seq} events."]
        for audience in ("table", "gm", ANA):
            assert exported(new, audience) == exported(old, audience)
        assert new.store.records() == old.store.records()
        assert latest_snapshot(new.store, "game") == latest_snapshot(old.store, "game")
        assert new.campaign("game").events("c2/rolls") == table.campaign.events("c2/rolls")
        assert new.campaign("game").checkpoint(77) == table.campaign.checkpoint(77)
        assert Access(new).check(new.campaign("game"), "token", token).member == ANA
        assert Access(new).is_host_key(host_key)
        there = new.execute("game", ANA, COMMANDS["finish-roll"](**open_roll)).events[0]
        assert there.data.dice == table.do("finish-roll", ANA, **open_roll).events[0].data.dice
        again = COMMANDS["narrate"](text="The bell is cursed.", secret=True)
        assert new.execute("game", "m1", again, key="whisper").repeated


def test_what_is_written_during_a_backup_is_left_out_whole(db, tmp_path, monkeypatch):
    with Table(db, "west-marches") as table, Ledger(tmp_path / "new.db") as new:
        words = table.do("narrate", ANA, text=REGRETTED).seq
        before, read_parts = exported(table.ledger), StoreReader.parts_between
        table.ledger.store._database.wait_seconds = 0.2  # the erasure waits for this reader

        def write_first(reader, *range):
            monkeypatch.undo()
            table.do("erase", ANA, event=words, key="late")
            declare(table)
            Access(table.ledger).issue(table.campaign, "token", ANA)
            return read_parts(reader, *range)

        monkeypatch.setattr(StoreReader, "parts_between", write_first)
        backup(table.ledger, tmp_path / "b")
        restore(new, tmp_path / "b")

        assert table.state.seq == words + 2
        assert exported(new) == before
        assert new.store.records() == new.store.seeds("game") == []
        assert list(new.store.requests("game")) == []


def test_each_backup_among_busy_writers_restores(db, tmp_path):
    stop = Event()
    with Table(db, "west-marches") as table, Ledger(tmp_path / "new.db") as new:

        def play(character, actor):
            while not stop.wait(0.002):
                table.do("finish-roll", actor, **declare(table, character, actor))

        with ThreadPoolExecutor() as pool:
            writers = [pool.submit(play, "Mei", ANA), pool.submit(play, "Orrin", "m3")]
            try:
                for number in range(5):
                    committed = table.do("roll", formula="1d6").seq
                    assert (
                        backup(table.ledger, tmp_path / f"{number}").campaigns["game"] >= committed
                    )
            finally:
                stop.set()
        assert [writer.result() for writer in writers] == [None, None]
        for number in range(5):
            (game,) = restore(new, tmp_path / f"{number}").campaigns
            assert game.outcome == ("extended" if number else "created")
            assert game.lost_seeds == game.lost_parts == []
            assert new.campaign("game").checkpoint() == table.campaign.checkpoint(game.events)


def test_backup_is_private_and_holds_no_erased_words_or_spent_seeds(table, saved):
    text = Path(saved).read_text()
    assert stat.S_IMODE(Path(saved).stat().st_mode) == 0o600
    assert REGRETTED not in text
    seeds = [json.loads(line) for line in text.split("\n") if line.startswith('{"seed"')]
    assert [seed["roll"] for seed in seeds] == [table.open_roll["declared"]]


def test_one_campaign_is_saved_without_the_others_or_the_hosts_keys(table, blank, tmp_path):
    table.ledger.create("Other Game", ["hope-and-shadow"])
    Access(table.ledger).issue_host_key()
    backup(table.ledger, tmp_path / "b", only="Other Game")
    restore(blank, tmp_path / "b")
    assert (blank.campaigns(), blank.store.records()) == (["other-game"], [])
    with pytest.raises(NotFound):
        backup(table.ledger, tmp_path / "b", only="nowhere")


def test_interrupted_backup_leaves_the_last_one_and_nothing_else(table, saved, tmp_path):
    before = Path(saved).read_bytes(), set(tmp_path.iterdir())

    def interrupt(*_):
        raise KeyboardInterrupt

    table.play("roll 1d6", who="Orrin")
    with pytest.raises(KeyboardInterrupt):
        backup(table.ledger, saved, interrupt)
    assert (Path(saved).read_bytes(), set(tmp_path.iterdir())) == before


@pytest.mark.parametrize("name", ["old.db", "old.db-wal", "old.db-journal", "link", "hard"])
def test_database_is_never_taken_for_a_backup_file(table, tmp_path, name):
    (tmp_path / "link").symlink_to("old.db")
    (tmp_path / "hard").hardlink_to(tmp_path / "old.db")
    for action in (backup, restore):
        with pytest.raises(Unusable, match="the database itself"):
            action(table.ledger, tmp_path / name)


def test_only_an_earlier_backup_is_replaced(table, saved, tmp_path):
    (tmp_path / "notes").write_text("years of notes")
    with pytest.raises(Refused, match="not a backup"):
        backup(table.ledger, tmp_path / "notes")
    assert (tmp_path / "notes").read_text() == "years of notes"
    assert backup(table.ledger, saved).campaigns == {"game": table.state.seq}


@pytest.mark.parametrize("name", ["no/folder", ".", "a\0b"])
def test_unusable_path_is_explained(blank, tmp_path, name):
    for action in (backup, restore):
        with pytest.raises(LedgerError, match=r"can't be|not a file"):
            action(blank, tmp_path / name)


def test_damaged_database_is_not_saved_over_its_last_good_backup(table, saved, tmp_path):
    good = exported(table.ledger)
    with closing(sqlite3.connect(tmp_path / "old.db")) as raw, raw:
        raw.execute(
            "UPDATE stored_events SET state = CAST(replace(CAST(state AS TEXT), 'player', 'gm')"
            " AS BLOB) WHERE originator_version = 3"
        )
    with pytest.raises(UnusableStore, match="game are not those that were signed"):
        backup(table.ledger, saved)
    restore(table.ledger, saved, overwrite=True)
    assert exported(table.ledger) == good


def test_backup_of_format_1_restores_for_good(new):
    (game,) = restore(new, FIXTURE).campaigns
    note = next(json.loads(line) for line in FIXTURE.open("rb") if b'"signing_key"' in line)
    assert new.campaign("game").checkpoint().note == note["checkpoint"]
    assert (game.lost_parts, game.lost_seeds, len(new.store.records())) == ([], [], 2)
