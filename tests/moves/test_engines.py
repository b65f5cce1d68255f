from collections import Counter
from itertools import product

import pytest

from moves.engines import FREE_DICE, Terms, engine_of
from moves.errors import RulesError
from moves.model import Option, System, Tier

SUM = engine_of(System())
UNDER = engine_of(System(engine="roll-under"))
COLUMNS = [
    *product(("critical", "success", "failure"), (False, True)),
    ("fumble", True),
    ("catastrophe", True),
]


def at_twelve(**terms):
    return Terms(**{"white": 12, "red": 12, **terms})


@pytest.mark.parametrize(
    ("terms", "row"),
    [
        ({}, [24, 14, 120, 70, 84, 49, 38, 1]),
        ({"edge": "advantage"}, [44, 28, 100, 140, 0, 49, 38, 1]),
        ({"edge": "disadvantage"}, [4, 0, 140, 0, 168, 49, 38, 1]),
        ({"mode": "controlled"}, [0, 32, 0, 280, 0, 49, 38, 1]),
        ({"mode": "controlled", "imposed": True}, [32, 0, 280, 0, 0, 49, 38, 1]),
        ({"mode": "risky"}, [44, 0, 100, 0, 0, 217, 38, 1]),
    ],
)
def test_the_400_throws_at_twelve_match_the_designers_table(terms, row):
    terms = at_twelve(**terms)
    ways = Counter()
    for faces in product(range(1, 21), repeat=2):
        open_to_player = [UNDER.judge(terms, faces), UNDER.swap_offer(terms, faces)]
        best = max(filter(None, open_to_player), key=UNDER.rank)
        ways[best.outcome, best.complication] += 1
    assert [ways[column] for column in COLUMNS] == row


@pytest.mark.parametrize(
    ("twenties", "mode", "outcome"),
    [
        ("as-rolled", "controlled", "fumble"),
        ("as-rolled", "risky", "fumble"),
        ("after-mode", "controlled", "success"),
        ("after-mode", "risky", "catastrophe"),
        ("after-mode", None, "fumble"),
    ],
)
def test_a_pack_says_when_twenties_are_read(twenties, mode, outcome):
    engine = engine_of(System(engine="roll-under", twenties=twenties))
    assert engine.judge(at_twelve(mode=mode), [3, 20]).outcome == outcome


@pytest.mark.parametrize(
    ("faces", "damage", "enemy"),
    [
        ((5, 5), 5, "none"),
        ((10, 12), 8, "none"),
        ((11, 1), 8, "none"),
        ((5, 13), 5, "normal"),
        ((13, 5), 0, "normal"),
        ((13, 13), 0, "severe"),
        ((1, 20), 0, "severe"),
        ((20, 20), 0, "severe"),
    ],
)
def test_an_attack_deals_white_and_draws_the_enemys_answer(faces, damage, enemy):
    result = UNDER.judge(at_twelve(max_damage=8), faces)
    assert (result.damage, result.enemy_attack) == (damage, enemy)


def test_a_critical_deals_a_maximum_above_white_and_may_add_to_it():
    result = UNDER.judge(at_twelve(max_damage=15), [12, 1])
    assert result.damage == 15
    assert Option(text="more", dealt=1, dealt_per_point_over=10).damage(result.total) == 3


@pytest.mark.parametrize(
    ("faces", "max_damage", "offered"),
    [
        ((15, 3), None, True),
        ((3, 15), None, True),
        ((3, 7), None, False),
        ((3, 7), 8, True),
        ((9, 10), 8, False),
        ((11, 12), None, False),
        ((11, 12), 8, True),
        ((14, 15), 8, False),
        ((20, 3), 8, False),
    ],
)
def test_a_swap_is_offered_only_where_it_matters(faces, max_damage, offered):
    terms = at_twelve(edge="advantage", max_damage=max_damage)
    assert UNDER.judge(terms, faces).white == faces[0]
    offer = UNDER.swap_offer(terms, faces)
    assert (offer and (offer.white, offer.swapped)) == ((faces[1], True) if offered else None)


def test_disadvantage_swaps_only_for_the_worse():
    terms = at_twelve(edge="disadvantage")
    assert UNDER.judge(terms, [7, 3]).swapped
    assert not UNDER.judge(terms, [3, 7]).swapped
    assert not UNDER.judge(terms, [15, 14]).swapped
    assert UNDER.swap_offer(terms, [15, 3]) is None


def test_two_dice_miss_15_ways_and_fully_hit_6():
    results = [SUM.judge(Terms(), faces) for faces in product(range(1, 7), repeat=2)]
    assert Counter(result.outcome for result in results) == {"miss": 15, "partial": 15, "full": 6}


def test_tiers_may_be_written_in_any_order():
    tiers = (Tier(id="bad-luck"), Tier(id="fair", at_least=0, hit=True), Tier(id="ok", at_least=-2))
    engine = engine_of(System(roll="4dF", tiers=tiers))
    assert tuple(engine.outcomes) == ("fair", "ok", "bad-luck")
    assert engine.judge(Terms(modifier=-1), [2, 2, 2, 2]).outcome == "ok"
    assert [engine.is_hit(outcome) for outcome in tuple(engine.outcomes)] == [True, False, False]
    assert engine.outcome_name("bad-luck") == "bad luck"


def test_free_dice_have_a_total_and_no_outcome():
    dice, result = FREE_DICE.throw(
        Terms(formula="d8+wis", values={"wis": 2}, modifier=1), lambda _: 5
    )
    assert (dice, result.total, result.outcome) == (((8, 5),), 8, None)


@pytest.mark.parametrize("engine", [SUM, UNDER])
@pytest.mark.parametrize(
    ("faces", "cause"),
    [([3], "Too few"), ([3, 4, 5], "Too many"), ([3, 21], "can't show 21"), ([0, 1], "show 0")],
)
def test_given_faces_must_fit_the_roll(engine, faces, cause):
    with pytest.raises(RulesError, match=cause):
        engine.judge(at_twelve(), faces)


def test_damage_and_the_enemys_attack_follow_a_ruling():
    terms = at_twelve(max_damage=8)
    failed = UNDER.judge(terms, [14, 15])
    ruled = UNDER.shifted(terms, failed, "success", True)
    assert (ruled.damage, ruled.enemy_attack, ruled.total) == (8, "normal", 14)
    assert UNDER.shifted(terms, failed, "success", False).enemy_attack == "none"
    assert UNDER.shifted(terms, ruled, "fumble", False).enemy_attack == "severe"


def test_a_ruling_keeps_the_total():
    missed = SUM.judge(Terms(), [1, 2])
    ruled = SUM.shifted(Terms(), missed, "full", False)
    assert (ruled.total, ruled.outcome) == (3, "full")
