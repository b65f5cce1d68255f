"""Orders tried together write what each would alone, and leave the unusual to `execute`."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from ledger.application import Order
from ledger.catalogue import COMMANDS
from ledger.store import Unavailable, open_store
from tests.support.table import ANA, BO, Table

ROLL = COMMANDS["roll"](character="Mei", formula="2d6")


@pytest.fixture
def game(sqlite_db):
    with Table(sqlite_db) as game, Table(sqlite_db, name="other"):
        yield game


def order(game, name="game", actor=ANA, key=None):
    return Order(game.ledger.campaign(name), actor, ROLL, key)


def test_each_is_stored_and_a_refusal_stops_no_other(game):
    before = game.state.seq
    refused, written = game.ledger.execute_together([order(game, actor=BO), order(game, "other")])
    assert refused is None
    assert game.state.seq == before
    assert game.ledger.campaign("other").events(after=before) == list(written.events)


def test_of_two_orders_on_one_state_only_the_first_is_written(game):
    first, second = game.ledger.execute_together([order(game), order(game)])
    assert second is None
    assert game.state.seq == first.seq


def test_a_repeated_key_writes_nothing_more(game):
    (first,) = game.ledger.execute_together([order(game, key="k")])
    repeat, other = game.ledger.execute_together([order(game, key="k"), order(game, "other")])
    again = game.ledger.execute("game", ANA, ROLL, key="k")
    assert repeat is None
    assert other.events
    assert (again.repeated, list(again.events)) == (True, list(first.events))
    assert game.state.seq == first.seq


def test_it_waits_for_no_other_writer(game):
    orders = [order(game), order(game, "other")]
    with game.ledger.batch("game"), ThreadPoolExecutor(1) as thread:
        busy, free = thread.submit(game.ledger.execute_together, orders).result(30)
    assert busy is None
    assert free.events


def test_a_failed_commit_is_reported_and_not_left_to_be_tried_again(game, sqlite_db):
    before = game.state.seq
    game.ledger.store.close()
    game.ledger.store = game.ledger._library._store = open_store(sqlite_db, wait_seconds=0.05)
    orders = [order(game, "other")]
    with closing(sqlite3.connect(sqlite_db)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        (outcome,) = game.ledger.execute_together(orders)
    assert isinstance(outcome, Unavailable)
    assert game.ledger.campaign("other").state.seq == before
