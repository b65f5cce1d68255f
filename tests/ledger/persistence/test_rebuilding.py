"""A rebuild goes in short steps. The tests act between two steps, as another worker."""

from itertools import count

import pytest

from ledger.application import Ledger
from ledger.domain.catalogue import COMMANDS
from ledger.persistence import rebuilder
from ledger.persistence.errors import Unavailable
from ledger.persistence.rows import Append, EventRow
from tests.support.table import GM, Table

SNAPSHOTS = "stored_snapshots WHERE originator_id = 'game'"


class Killed(Exception):
    pass


@pytest.fixture
def table(db, monkeypatch):
    monkeypatch.setattr(rebuilder, "EVENTS_A_STEP", 110)
    monkeypatch.setattr(rebuilder, "TAGS_A_STEP", 300)
    with Table(db, "west-marches") as table:
        narrate(table.ledger, 320 - table.state.seq)
        yield table


def narrate(ledger, times, campaign="game"):
    ledger.execute(campaign, GM, *[COMMANDS["narrate"](text="Snow.")] * times)


def derived(ledger):
    tables = ("nodes WHERE campaign = 'game'", "tags WHERE campaign = 'game'", SNAPSHOTS)
    return [sorted(ledger.store._query(f"SELECT * FROM {table}")) for table in tables]


def spoil(ledger, snapshots):
    with ledger.store._database.write_transaction() as cursor:
        cursor.insert("tags", [("game", tag, seq) for tag in ("a", "z") for seq in (7, 310)])
        cursor.execute("DELETE FROM tags WHERE tag = 'by:m1' AND seq > 150")
        cursor.execute("UPDATE nodes SET hashes = ? WHERE seq = 131", [b"wrong"])
        cursor.execute(f"DELETE FROM {SNAPSHOTS}")
        cursor.insert("stored_snapshots", [("game", seq, "snapshot", b"old") for seq in snapshots])


def before_each_step(monkeypatch, act):
    step = rebuilder.Rebuilder._step
    monkeypatch.setattr(rebuilder.Rebuilder, "_step", lambda self: (act(), step(self))[1])


def test_every_campaign_is_played_between_the_steps(table, db, monkeypatch):
    with Ledger(db) as worker:
        worker.create("other", ["west-marches"])

        def play():
            narrate(worker, 1, "other")
            narrate(worker, 30)
            assert len(worker.campaign("game").events("by:m1")) == worker.store.head("game")

        with monkeypatch.context() as patch:
            before_each_step(patch, play)
            table.ledger.rebuild("game")
        assert (worker.store.head("other"), table.state.seq) == (2 + 4, 320 + 4 * 30)
    assert [one.seq for one in table.campaign.events("by:m1")] == list(range(1, 441))
    beside_play = derived(table.ledger)
    table.ledger.rebuild("game")
    assert derived(table.ledger) == beside_play


def test_one_that_is_killed_at_any_step_is_begun_again(table, db, monkeypatch):
    sound = derived(table.ledger)
    for last in count():
        # In turn, the snapshots are lost and are another release's.
        spoil(table.ledger, (90, 200, 305) if last % 2 else ())
        steps = count()

        def die(steps=steps, last=last):
            if next(steps) == last:
                raise Killed

        with monkeypatch.context() as patch, Ledger(db) as worker:
            before_each_step(patch, die)
            try:
                worker.campaign("game")
                break
            except Killed:
                patch.undo()
                worker.campaign("game")
        assert derived(table.ledger) == sound
    assert last == 6 and derived(table.ledger) == sound


def test_it_writes_nothing_into_a_campaign_that_a_restore_has_replaced(table, monkeypatch):
    store, replacement = table.ledger.store, Append("game", [EventRow(1, "told", b"{}")])
    replacement.signing_key = b"key"
    before_each_step(monkeypatch, lambda: store.append_all([replacement], replacing="game"))
    with pytest.raises(Unavailable, match="replaced while it was rebuilt"):
        table.ledger.rebuild("game")
    assert derived(table.ledger) == [[], [], []]
