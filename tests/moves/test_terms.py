import pytest

from moves.engines import Terms
from moves.errors import RulesError
from moves.model import Alteration
from moves.packs.loader import load, loads
from moves.packs.rulebook import Rulebook
from moves.packs.terms import terms_for

MOVES = Rulebook(load("west-marches") + load("hope-and-shadow")).moves
SHEET = {"force": 2, "insight": -1, "harm": 3, "strength": 9, "dexterity": 15, "wisdom": 12}


def terms(move, **asked):
    return terms_for(MOVES[move], SHEET, **asked)


def test_the_stat_and_all_modifiers_are_added_once():
    bonus = Alteration(move="go-into-battle", modifier=4)
    expected = Terms(formula="2d6", modifier=7), "force"
    assert terms("go-into-battle", modifier=1, alterations=[bonus], max_damage=3) == expected


def test_a_formula_carries_only_the_values_that_it_reads():
    assert terms("homesick-compass") == (Terms(formula="2d6+harm", values={"harm": 3}), None)


def test_an_alteration_may_change_the_stat():
    barefoot = [MOVES["barefoot"].move.alters]
    assert terms("push-through-danger", alterations=barefoot)[1] == "insight"


@pytest.mark.parametrize("stat", [None, "strength", "dexterity"])
def test_finesse_tests_white_against_dexterity_and_red_against_strength(stat):
    finesse = [MOVES["finesse"].move.alters]
    made, _ = terms("attack", stat=stat, alterations=finesse, max_damage=6)
    assert made == Terms(white=15, red=9, max_damage=6)


def test_a_mode_is_imposed_only_when_the_move_sets_it():
    assert terms("bind-wounds", mode="controlled")[0].imposed
    assert not terms("test", stat="wisdom", mode="controlled")[0].imposed


def test_advantage_and_disadvantage_cancel():
    assert terms("attack", edges=["advantage", "advantage"])[0].edge == "advantage"
    assert terms("attack", edges=["advantage", "advantage", "disadvantage"])[0].edge is None


def test_an_edge_replaces_the_dice_of_a_sum_and_keeps_the_rest():
    text = """id = "x"
    dice.advantage = "3d6kh2"
    tracks.harm = {}
    moves.m = { name = "M", roll = "2d6+harm" }"""
    rule = Rulebook(loads(text)).moves["m"]
    assert terms_for(rule, SHEET, edges=["advantage"])[0].formula == "3d6kh2+harm"


@pytest.mark.parametrize(
    ("move", "asked", "message"),
    [
        ("climb-the-salt-stair", {}, r"needs a stat. Add \+force or \+insight"),
        ("go-into-battle", {"stat": "insight"}, r"is rolled with \+force"),
        ("homesick-compass", {"stat": "force"}, "takes no stat"),
        ("attack", {"modifier": 1}, "nothing is added"),
        ("go-into-battle", {"mode": "risky"}, "can't be risky"),
        ("bind-wounds", {"mode": "risky"}, "always controlled"),
        ("bind-wounds", {"alterations": [Alteration(move="x", mode="risky")]}, "both"),
        ("go-into-battle", {"edges": ["advantage"]}, "no dice for advantage"),
        ("finesse", {}, "no roll"),
    ],
)
def test_a_refusal_says_what_is_allowed(move, asked, message):
    with pytest.raises(RulesError, match=message):
        terms(move, **asked)
