"""What bears on a roll before its dice: caps, conditions, and moves that alter others."""

import pytest

from ledger.domain.rolls.roll import Roll
from ledger.errors import Forbidden, Refused
from moves.odds import move_odds
from moves.packs.loader import loads
from moves.packs.rulebook import Rulebook
from projections.rolls import move_menu, preview
from tests.support.arena import Arena
from tests.support.table import ANA

PACK = loads("""
id = "nerves"
every.miss.tracks.xp = 1

[dice]
advantage = "3d6kh2"
disadvantage = "3d6kl2"
min_modifier = -3
max_modifier = 4

[stats]
bold = {}
sly = {}

[tracks]
xp = {}
fuel = { default = 1 }
marks = {}

[conditions]
afraid = { modifier = -2, only = ["charge"] }
dazed = { edge = "disadvantage" }
watched = { stat = "sly", on.use.tracks.marks = 1 }
blessed = { on.hit = { forward = 1, claim = "blessing" } }

[moves]
charge = { name = "Charge", stat = "bold", on.full = { forward = 2, claim = "rush" } }
sneak = { name = "Sneak", stat = "sly" }
guess = { name = "Guess", stats = ["bold", "sly"], takes = "lowest", every = false }
grow = { name = "Grow", on.use.tracks.xp = 1 }

[moves.burn]
name = "Burn"
[moves.burn.alters]
modifier = 2
when = "you open the throttle"
price.tracks.fuel = -1
excludes = ["coast"]

[moves.coast]
name = "Coast"
alters = { moves = ["charge", "sneak"], edge = "advantage", on.miss.tracks.marks = 2 }

[moves.gifted]
name = "Gifted"
kind = "advance"
alters = { move = "grow", always = true, on.use.tracks.marks = 5 }
""")


@pytest.fixture
def game(sqlite_db):
    with Arena(sqlite_db, *PACK, stats={"bold": 3, "sly": -1}) as table:
        yield table


def total(game, line, *faces):
    return game.play(line, *faces).events[1].data.result.total


def afflict(game, condition):
    game.do("gain-condition", character="Mei", condition=condition)


def rule(game, roll, verdict, **fields):
    return game.do("ruling", roll=roll, verdict=verdict, text="So it was.", **fields).events[-1]


def test_the_cap_bounds_the_stat_and_modifiers_together_and_is_shown(game):
    planned = preview(game.view(), Roll(character="Mei", move="charge", modifier=3))
    assert [one.amount for one in planned.modifiers] == [3, 3, -2]
    assert planned.modifiers[-1].text == "-2 to keep within the game's limit"
    assert total(game, "roll charge +3", 1, 1) == 6


def test_a_forgotten_modifier_first_makes_up_what_the_cap_cut_off(game):
    roll = game.roll("roll sneak -4", 5, 4)
    assert rule(game, roll, "correct", modifier=1).data.result.total == 6
    assert rule(game, roll, "correct", modifier=2).data.result.total == 7


def test_the_sheet_picks_the_stat_and_a_move_opts_out_of_xp(game):
    assert (total(game, "roll guess", 2, 2), game.track("xp")) == (3, 0)
    with pytest.raises(Refused, match=r"It is rolled with \+sly"):
        game.play("roll guess +bold", 2, 2)


def test_a_reroll_takes_the_stat_that_is_lowest_by_then(game):
    rule(game, game.roll("roll guess", 2, 2), "reroll")
    game.do("adjust-stat", character="Mei", stat="bold", by=-5)
    assert total(game, "roll guess", 2, 2) == 2


def test_a_condition_bears_only_on_its_moves(game):
    afflict(game, "afraid")
    assert (total(game, "roll charge", 2, 2), total(game, "roll sneak", 2, 2)) == (5, 3)


def test_a_condition_gives_disadvantage_which_advantage_cancels(game):
    afflict(game, "dazed")
    assert total(game, "roll sneak", 6, 2, 3) == total(game, "roll sneak with coast", 2, 3) == 4


def test_a_highlighted_stat_marks_on_any_result(game):
    afflict(game, "watched")
    game.play("roll sneak", 1, 1), game.play("roll sneak", 6, 6), game.play("roll charge", 1, 1)
    game.play("use grow")
    assert game.track("marks") == 2


def test_what_bore_on_a_roll_is_fixed_when_it_is_declared(game):
    afflict(game, "watched")
    roll = game.roll("roll sneak with coast", 1, 1, 1)
    assert (game.track("marks"), game.track("xp")) == (3, 1)
    game.do("clear-condition", character="Mei", condition="watched")
    rule(game, roll, "shift", outcome="full")
    assert (game.track("marks"), game.track("xp")) == (1, 0)
    game.void(roll)
    assert game.track("marks") == 0


def test_bonuses_on_other_terms_are_both_given_and_follow_rulings(game):
    def claims():
        return sorted(bonus.claim for bonus in game.mei.bonuses.values())

    afflict(game, "blessed")
    roll = game.roll("roll charge", 6, 6)
    assert claims() == ["blessing", "rush"]
    rule(game, roll, "shift", outcome="partial")
    assert claims() == ["blessing"]
    rule(game, roll, "shift", outcome="miss")
    assert claims() == []


def test_a_price_is_paid_before_the_dice_and_must_be_there(game):
    declared, resolved = game.play("roll sneak with burn", 3, 3).events
    assert (declared.data.changes[0].by, resolved.data.result.total) == (-1, 7)
    with pytest.raises(Refused, match="Burn costs 1 Fuel, and there is only 0"):
        game.play("roll sneak with burn", 3, 3)
    rule(game, declared.seq, "reroll")
    assert game.track("fuel") == 1
    assert (total(game, "roll sneak", 4, 4), game.track("fuel")) == (9, 0)


def test_a_player_cannot_hide_a_roll_that_has_a_price(game):
    with pytest.raises(Forbidden, match="Burn has a price"):
        game.do("roll-hidden", actor=ANA, character="Mei", move="sneak", using=["burn"])


def test_alterations_may_exclude_each_other(game):
    with pytest.raises(Refused, match="Burn can't be used together with Coast"):
        game.play("roll sneak with coast, burn")


def test_a_move_with_no_roll_is_altered_only_by_name(game):
    with pytest.raises(Refused, match="has no “burn” to use"):
        game.play("use grow with burn")
    game.do("gain-move", character="Mei", move="gifted")
    used = game.roll("use grow")
    assert (game.track("xp"), game.track("marks")) == (1, 5)
    game.void(used)
    assert (game.track("xp"), game.track("marks")) == (0, 0)


def test_the_menu_offers_alterations_with_what_they_do(game):
    sneak = next(one for one in move_menu(game.view(), "Mei") if one.id == "sneak")
    assert [one.text for one in sneak.alterations] == [
        "When you open the throttle: +2; first, -1 Fuel",
        "advantage; on a miss, +2 Marks",
    ]


def test_odds_count_conditions_and_the_cap():
    def hits(*words):
        odds = move_odds(Rulebook(PACK), "charge", {"bold": 3}, words)
        return odds.chance("full", "partial") * 36

    assert (hits(), hits("afraid"), hits("burn", "+5")) == (33, 26, 35)
