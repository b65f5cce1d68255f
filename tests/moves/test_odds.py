import pytest

from moves.errors import RulesError
from moves.odds import across, move_odds
from moves.packs.loader import load, loads
from moves.packs.rulebook import Rulebook

HOUSE = """
id = "house"
extends = ["west-marches"]
[dice]
advantage = "3d6kh2"
disadvantage = "3d6kl2"
[moves.boast]
name = "Boast"
roll = "2d6+level"
on.hit.text = "They believe it."
on.miss.text = "They laugh."
"""


def book(name):
    return Rulebook(load(name))


def ways(odds):
    return [row.ways for row in odds.outcomes]


@pytest.mark.parametrize(
    ("move", "words", "expected"),
    [
        ("attack", [], [24, 14, 120, 70, 84, 49, 38, 1]),
        ("attack", ["advantage"], [44, 28, 100, 140, 0, 49, 38, 1]),
        ("attack", ["disadvantage"], [4, 0, 140, 0, 168, 49, 38, 1]),
        ("attack", ["controlled"], [0, 32, 0, 280, 0, 49, 38, 1]),
        ("bind-wounds", [], [32, 0, 280, 0, 0, 49, 38, 1]),
        ("attack", ["risky"], [44, 0, 100, 0, 0, 217, 38, 1]),
        ("attack", ["advantage", "disadvantage"], [24, 14, 120, 70, 84, 49, 38, 1]),
    ],
)
@pytest.mark.parametrize("max_damage", [None, 8])
def test_the_2d20_table_comes_out(move, words, expected, max_damage):
    stats = {"strength": 12, "wisdom": 12}
    odds = move_odds(book("hope-and-shadow"), move, stats, words, max_damage=max_damage)
    assert (odds.of, ways(odds)) == (400, expected)
    assert [row.outcome + "+" * row.complication for row in odds.outcomes] == [
        *("critical", "critical+", "success", "success+", "failure", "failure+"),
        *("fumble+", "catastrophe+"),
    ]


def test_a_2d6_move_gives_tiers_and_totals():
    odds = move_odds(book("west-marches"), "Go into", {"Force": 1})
    assert odds.model_dump(mode="json")["outcomes"] == [
        {"outcome": "full", "complication": False, "ways": 10},
        {"outcome": "partial", "complication": False, "ways": 16},
        {"outcome": "miss", "complication": False, "ways": 10},
    ]
    assert (odds.of, odds.mean, odds.exact, odds.expected_damage) == (36, 8, True, None)
    assert [row.total for row in odds.totals] == list(range(3, 14))


def test_expected_damage_is_given_with_and_without_the_criticals_option():
    odds = move_odds(book("hope-and-shadow"), "attack", {"strength": 12}, max_damage=8)
    # Each White from 1 to 12 meets 19 Reds that are not a 20.
    dealt = 19 * sum(min(white, 8) for white in range(1, 13))
    assert odds.expected_damage == dealt / 400
    assert odds.expected_damage_with_options == (dealt + 19 * (1 + 2)) / 400


@pytest.mark.parametrize(
    ("stats", "words", "modifier"),
    [
        ({"dex": 2}, [], 0),
        ({"dex": 2, "str": -1}, ["+DEX"], 0),
        ({}, ["dexterity", "+2"], 0),
        ({"dex": 3}, ["−1"], 0),
        ({"dex": 0}, ["dex, +1"], 1),
    ],
)
def test_ways_of_asking_for_plus_two_agree(stats, words, modifier):
    assert ways(move_odds(book("dungeon-world"), "defy", stats, words, modifier)) == [15, 15, 6]


def test_a_formula_reads_tracks_and_a_pack_may_give_2d6_advantage():
    house = Rulebook(loads(HOUSE))
    assert ways(move_odds(house, "boast", {})) == [10, 16, 10]
    assert ways(move_odds(house, "boast", {"level": 2})) == [15, 15, 6]
    assert ways(move_odds(house, "go-into-battle", {}, ["advantage"])) == [77, 97, 42]


def test_across_rolls_the_stat_that_it_varies():
    rows = across(book("dungeon-world"), "defy-danger", "wis", {"str": 3, "WIS": 1})
    assert [(value, odds.outcomes[0].ways) for value, odds in rows] == list(
        zip(range(-3, 4), [0, 1, 3, 6, 10, 15, 21], strict=True)
    )


def test_a_track_with_no_top_has_no_range():
    with pytest.raises(RulesError, match="one value at a time"):
        across(book("west-marches"), "go-into-battle", "xp")


@pytest.mark.parametrize(
    ("pack", "move", "stats", "words", "message"),
    [
        ("dungeon-world", "def", {}, [], "could be defy-danger or defend"),
        ("dungeon-world", "voley", {}, [], "Try volley"),
        ("dungeon-world", "make camp", {}, [], "has no roll"),
        ("dungeon-world", "defy", {"str": 1, "dex": 1}, [], "needs a stat"),
        ("dungeon-world", "defy", {}, ["str", "dex"], "one stat"),
        ("dungeon-world", "volley", {"luck": 1}, [], "no stat called"),
        ("dungeon-world", "volley", {"dex": 1, "DEX": 2}, [], "twice"),
        ("dungeon-world", "volley", {"dex": 10**30}, [], "out of range"),
        ("dungeon-world", "volley", {}, ["risky"], "can't be risky"),
        ("hope-and-shadow", "attack", {"strength": 21}, [], "from 1 to 20"),
        ("hope-and-shadow", "attack", {}, ["controlled", "risky"], "both"),
        ("hope-and-shadow", "attack", {}, ["+1"], "nothing is added"),
        ("hope-and-shadow", "attack", {}, ["fineese"], "Try finesse"),
        ("hope-and-shadow", "last-stand", {}, ["controlled"], "always risky"),
        ("hope-and-shadow", "last-stand", {}, ["finesse"], "no way to roll"),
    ],
)
def test_a_question_with_no_answer_is_refused(pack, move, stats, words, message):
    with pytest.raises(RulesError, match=message):
        move_odds(book(pack), move, stats, words)
