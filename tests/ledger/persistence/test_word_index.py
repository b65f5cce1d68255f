"""The index of words is written with its parts, made for older data, and erased from the files."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

from ledger.application import Ledger
from ledger.persistence import open_store, word_index, word_tables
from ledger.persistence.errors import Unavailable
from ledger.persistence.fragments import tokens_of_word
from projections.log import log
from projections.view import View
from tests.released import frozen
from tests.support.appends import append, part
from tests.support.table import Table

RARE = "xqzjvkwpfy"


def said(seq, text):
    return part(seq, json.dumps({"text": text}).encode())


def chatter(count):
    chance = random.Random(1)
    words = ["".join(chance.choices("aeioulnrst", k=7)) for _ in range(2000)]
    return [said(seq, " ".join(chance.sample(words, 40))) for seq in range(1, count + 1)]


def holding(store, word, campaign="marches"):
    return sorted(store.words.find(campaign, word, "gm", 10**6, 1000).values())


def traces(everything):
    """Those of the rare word's tokens that are in the bytes. FTS5 leaves out a shared start."""
    return [one for one in tokens_of_word("marches", RARE) if one[3:].encode() in everything]


def test_an_erased_word_leaves_no_token_in_the_files(store, file_bytes, monkeypatch):
    monkeypatch.setattr(word_tables, "_PAGES_A_MERGE", 2)
    parts = chatter(60)
    parts[20] = rare = said(21, f"The {RARE} lies here.")
    for each in parts:
        store.append(append(each.seq, parts=[each]))
    before = file_bytes()
    assert holding(store, RARE) == [21] and len(traces(before)) == 6

    store.append(append(61, erases=[rare.hash]))
    after = file_bytes()
    assert (holding(store, RARE), traces(after)) == ([], [])
    assert RARE[:5].encode() not in after
    assert 60 in holding(store, json.loads(parts[-1].value)["text"][:7])


def test_a_replaced_campaign_leaves_no_token_and_the_new_one_is_indexed(store, file_bytes):
    store.append(append(1, parts=[said(1, RARE)]))
    store.append(append(1, campaign="other", parts=[said(1, "lantern")]))
    store.append_all([append(1), append(2, parts=[said(2, "lantern")])], replacing="marches")
    assert traces(file_bytes()) == []
    assert store._database.query("SELECT * FROM unindexed") == []
    assert (holding(store, "lantern"), holding(store, "lantern", "other")) == ([2], [1])


def test_a_backlog_is_resumed_in_short_steps_and_undoes_no_erasure(db, file_bytes, monkeypatch):
    monkeypatch.setattr(word_index, "_PARTS_A_STEP", 4)
    parts = [said(1, RARE), *(said(seq, "lantern") for seq in range(2, 21))]
    steps, index_some = [], word_index._index_some

    def failing_once(cursor, name):
        steps.append(name)
        index_some(cursor, name)
        if len(steps) == 2:
            raise Unavailable("The disk is full.")

    monkeypatch.setattr(word_index, "_index_some", failing_once)
    with open_store(db) as store:
        store.append_all(append(each.seq, parts=[each]) for each in parts)
        store.append(append(21, parts=[said(21, "lantern")], erases=[parts[0].hash]))
    with open_store(db) as store:
        assert holding(store, "lantern") == [*range(2, 22)]
        assert (holding(store, RARE), traces(file_bytes())) == ([], [])
    assert len(steps) == 7  # five of parts, the one that failed, and the end


def test_the_releases_database_is_indexed_one_campaign_at_a_time(db, request, tmp_path):
    if db.startswith("postgresql:"):
        db = request.getfixturevalue("postgres").new_database()
        with pytest.importorskip("psycopg").connect(db) as connection:
            connection.execute(frozen.content("postgres.sql"))
    else:
        db = frozen.unpack("sqlite.db", tmp_path)
    with Ledger(db) as ledger:
        [entry] = log(View(ledger.campaign("game")), search="flat brigh").items
        assert entry.words == "Flat and bright."
        waiting = ledger.store._database.query("SELECT campaign FROM unindexed")
        assert sorted(waiting) == [("house",), ("marsh",), ("shadow",)]


def test_a_rebuild_puts_back_what_the_index_has_lost(db):
    with Table(db) as table:
        seq, store = table.do("narrate", text="An astrolabe.").seq, table.ledger.store
        with store._database.write_transaction() as cursor:
            emptied = "INSERT INTO words (words) VALUES ('delete-all')"
            cursor.execute(emptied if cursor.full_text == "fts5" else "DELETE FROM words")
        assert holding(store, "astrolabe", "game") == []
        for _ in range(2):
            table.ledger.rebuild("game")
            assert holding(store, "astrolabe", "game") == [seq]
        table.do("erase", event=seq)
        assert holding(store, "astrolabe", "game") == []
    if not db.startswith("postgresql:"):
        with closing(sqlite3.connect(db)) as connection:
            connection.execute("INSERT INTO words (words) VALUES ('integrity-check')")
            connection.execute("CREATE VIRTUAL TABLE temp.kept USING fts5vocab(main, words, row)")
            kept = {term for (term,) in connection.execute("SELECT term FROM kept")}
        assert kept and kept.isdisjoint(tokens_of_word("game", "astrolabe"))


def test_a_roll_with_no_words_costs_the_index_no_statement(db, monkeypatch):
    with Table(db) as table:
        with table.ledger.store._database.write_transaction() as cursor:
            kind = type(cursor)
        statements, execute = [], kind.execute
        monkeypatch.setattr(
            kind, "execute", lambda *args: statements.append(args[1]) or execute(*args)
        )
        for line, expected in (("roll 2d6", 0), ("roll 2d6: Mei leaps.", 1)):
            table.play(line)
            assert sum("INTO words" in one for one in statements) == expected
