"""Dice in an amount, and lists that are owed."""

import secrets

import pytest

from ledger.errors import LaterEventsRestOnIt, Refused
from ledger.proof.dice import client_commit
from tests.support.arena import Arena
from tests.support.table import ANA
from tests.support.vows import MISS, VOWS, WEAK


@pytest.fixture
def game(sqlite_db):
    with Arena(sqlite_db, *VOWS) as table:
        yield table


def test_the_roller_owes_the_dice_and_their_total_reaches_the_target(game):
    game.play("use mend for Orrin")
    game.do("adjust-stat", character="Orrin", stat="heart", by=1)
    [debt] = game.debts()
    assert (debt.character.name, debt.line) == ("Mei", "roll 1d8+2")
    game.play("roll 1d8", 8)
    assert (game.track("health", "Orrin"), len(game.debts())) == (10, 1)
    game.play("roll", 5)
    assert (game.track("health", "Orrin"), game.debts()) == (17, [])


def test_owed_dice_are_two_party_like_any(game):
    game.play("roll leap", *MISS)
    seed = secrets.token_bytes(32)
    declared = game.do("play", ANA, line="roll 1d6", client_commit=client_commit(seed))
    assert (declared.events[0].data.trust, game.track("health")) == ("two-party", 10)
    fell = game.do("finish-roll", ANA, declared=declared.seq, client_seed=seed.hex())
    assert game.track("health") == 10 - fell.events[0].data.dice[0][1]


def test_rulings_correct_the_dice_make_them_owed_again_and_take_them_back(game):
    leap = game.roll("roll leap", *MISS)
    dice = game.roll("roll", 4)
    game.do("ruling", roll=dice, verdict="correct", modifier=-1, text="Padding.")
    assert game.track("health") == 7
    game.void(dice)
    assert (game.track("health"), game.owed()) == (10, ["owed-roll"])
    game.play("roll", 2)
    with pytest.raises(LaterEventsRestOnIt):
        game.void(leap)
    game.void(leap, later="undo")
    assert (game.track("health"), game.owed()) == (10, [])


def test_dice_give_hold_that_a_ruling_counts_again(game):
    brood = game.roll("use brood")
    dice = game.roll("roll 1d4", 3)
    game.play("spend 1")
    game.do("ruling", roll=dice, verdict="correct", modifier=1, text="Forgotten.")
    assert game.mei.holds[brood].left == 3
    game.void(dice)
    assert not game.mei.holds
    game.play("roll", 2)
    assert game.mei.holds[brood].left == 1


def test_a_form_that_is_sent_twice_rolls_once(game):
    game.play("roll leap", *MISS)
    [debt] = game.debts()
    game.do("roll", ANA, **debt.fields)
    with pytest.raises(Refused, match="not owed now"):
        game.do("roll", ANA, **debt.fields)


@pytest.mark.parametrize("line", ["choose 2", "use suffer 2"])
def test_an_owed_list_takes_one_line(game, line):
    game.play("roll leap", *WEAK)
    game.play(line, actor=ANA)
    assert (list(game.mei.conditions), game.owed()) == (["wounded"], [])
    game.play("roll leap", *WEAK)
    with pytest.raises(Refused, match=r"has that condition already. Choose from: 1\. Shaken\."):
        game.play(line, actor=ANA)
    assert game.owed() == ["owed-roll"]
