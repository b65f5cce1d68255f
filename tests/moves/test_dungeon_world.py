import re
from pathlib import Path

import pytest
import yaml

from moves.dice import amount
from moves.errors import PackError
from moves.names import fold
from moves.packs.loader import load, loads
from moves.packs.rulebook import Rulebook
from tests.support.table import Table

SAMPLES = Path(__file__).parents[3] / "shared/data/foundry-dungeon-world/basic-moves"
BOOK = Rulebook(load("dungeon-world"))
BONDED = {"aid-or-interfere": "bond"}
TIERS = ("full", "partial", "miss")


def counts(move, kind):
    return [getattr(BOOK.moves[move].outcome_of(tier), kind) for tier in TIERS]


@pytest.mark.parametrize(
    ("move", "kind", "expected", "listed"),
    [
        ("volley", "choose", [0, 1, 0], 3),
        ("defend", "hold", [3, 1, 0], 4),
        ("discern-realities", "ask", [3, 1, 0], 6),
        ("aid-or-interfere", "choose", [1, 1, 0], 4),
        ("carouse", "choose", [3, 1, 1], 4),
        ("ask-around", "hold", [3, 2, 2], 6),
        ("steel-yourself", "choose", [0, 1, 0], 3),
    ],
)
def test_each_tier_gives_its_picks(move, kind, expected, listed):
    rule = BOOK.moves[move]
    assert counts(move, kind) == expected
    assert len(rule.options_of(rule.outcome_of("partial"))) == listed


def test_only_a_miss_marks_xp():
    for rule in BOOK.moves.values():
        if rule.rolled:
            assert [rule.outcome_of(tier).tracks.get("xp", 0) for tier in TIERS] == [0, 0, 1]


def test_asking_around_buys_rumours_and_only_a_miss_buys_a_false_one():
    move = BOOK.moves["ask-around"].move
    assert (move.stat, move.about, move.hold_until) == ("cha", "destination", "expedition")
    assert move.answers == "rumours"
    assert all(option.asks for option in move.spends)
    assert counts("ask-around", "false_answer") == [False, False, True]


def test_aid_changes_the_other_characters_next_roll():
    move = BOOK.moves["aid-or-interfere"].move
    assert move.needs_target
    assert [(one.forward, one.target.forward) for one in move.options[:2]] == [(0, 1), (0, -2)]


def test_a_level_costs_seven_more_xp_than_the_last_one_reached():
    rule = BOOK.moves["level-up"]
    assert amount(rule.move.cost["xp"], {"level": 3}) == 10
    assert rule.outcome(None).tracks == {"level": 1}


def test_each_stat_has_a_debility():
    debilities = {c.stat: c.modifier for c in BOOK.conditions.values() if c.stat}
    assert debilities == dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), -1)


def test_everything_has_a_phrase_that_a_recap_can_put_after_a_name():
    for key, rule in BOOK.moves.items():
        move = rule.move
        outcomes = [rule.outcome_of(tier) for tier in (TIERS if rule.rolled else [None])]
        outcomes = [] if move.alters else outcomes
        for part in (move, *outcomes, *move.options, *move.questions, *move.spends):
            assert re.fullmatch(r"[a-z].*[^.]", part.recap), key
            assert not re.search(r"\b(you|your|he|she|his|her|their|themselves)\b", part.recap), key


@pytest.mark.parametrize("other", ["west-marches", "hope-and-shadow"])
@pytest.mark.parametrize("order", [1, -1])
def test_it_shares_a_campaign_with_another_pack(other, order):
    first, second = ["dungeon-world", other][::order]
    packs = load(first)
    rule = Rulebook([*packs, *load(second, packs)]).moves["hack-and-slash"]
    assert (rule.system.engine, rule.system.roll, rule.harm_track) == ("sum", "2d6", "hp")
    assert rule.outcome_of("miss").tracks == {"xp": 1}


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the Foundry samples are not beside the checkout")
def test_it_has_every_basic_and_special_move_of_the_game():
    by_name = {fold(rule.move.name): rule for rule in BOOK.moves.values()}
    files = list(SAMPLES.glob("*.yml"))
    assert len(files) == 21
    for file in files:
        item = yaml.safe_load(file.read_text(encoding="utf-8"))
        fields = item.get("system") or item["data"]
        rule = by_name[fold(item["name"].replace("&", "and"))]
        roll = fields["rollType"].lower()
        assert (rule.move.kind, rule.rolled) == (fields["moveType"], bool(roll))
        assert rule.move.stat == (roll if roll in BOOK.stats else BONDED.get(rule.id))
        assert len(rule.move.stats) == (6 if roll == "ask" else 0)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ('stat = "int"\nprepares.budget = 2', "prepares has no roll"),
        ('prepares.budget = "lvel+1"', "Did you mean level"),
        ('releases = "spell"', "Only a hit releases"),
        ('stat = "int"\nreleases = "spell"\non.hit.target.forward = 1', "happens to the target"),
        ("size = 1", "someone's own"),
        ('kind = "spell"\nsize = 1\non.use.hold = 1', "can't offer a list"),
        ('on.use.damage = "1d"', "on.use.damage"),
        ('on.use.picks = [{ playbooks = ["bard"] }]', 'no playbook "bard"'),
        ('[gear.bun]\nname = "Bun"\nadds.ration = 1', "Did you mean rations"),
    ],
)
def test_a_slip_in_the_keys_for_spells_and_gear_is_named(keys, cause):
    with pytest.raises(PackError, match=cause):
        loads(f'id = "x"\nextends = "dungeon-world"\n[moves.a]\nname = "A"\n{keys}')


def test_each_score_gives_the_games_modifier():
    stat = Rulebook(load("dungeon-world-scores")).stats["wis"]
    found = [amount(stat.follows, {"wisdom": score}) for score in range(1, 19)]
    assert found == [-3] * 3 + [-2] * 2 + [-1] * 3 + [0] * 4 + [1] * 3 + [2] * 2 + [3]


def test_the_start_of_a_name_means_a_move_that_can_be_made(sqlite_db):
    with Table(sqlite_db, "dungeon-world", tracks={"preparation": 1}) as table:
        table.play("use pre")  # and not Precise Weapon, which only alters another move
        assert table.mei.tracks["preparation"] == 0
