"""The engines `action`, `pool` and `target`: their rules, and their odds against icepool."""

from fractions import Fraction

import icepool
import pytest
from icepool import d6, d10, d20

from moves.engines import Terms, engine_of
from moves.engines.results import Setup
from moves.errors import RulesError
from moves.model import System
from moves.odds import across
from moves.odds.counts import odds_of
from moves.packs.loader import loads
from moves.packs.rulebook import Rulebook

ACTION = engine_of(System(engine="action", cancelled_by="momentum"))
POOL = engine_of(System(engine="pool"))
TARGET = engine_of(System(engine="target-number"))


def read(engine, terms, *faces):
    result = engine.judge(terms, faces)
    return result.total, result.outcome, result.twist


def assert_odds(engine, terms, oracle):
    odds = odds_of(terms, engine)
    for key in engine.outcomes:
        assert odds.chance(key) == Fraction(oracle.quantity(key), oracle.denominator()), key


def action(modifier=0, momentum=2, roll=None, **values):
    return ACTION.terms(Setup({"momentum": momentum, **values}, modifier=modifier, roll=roll))


@pytest.mark.parametrize(
    ("terms", "faces", "result"),
    [
        (action(2), (4, 5, 3), (6, "strong-hit", None)),
        (action(2), (4, 6, 3), (6, "weak-hit", None)),
        (action(2), (4, 6, 6), (6, "miss", "match")),
        (action(6), (6, 10, 9), (10, "weak-hit", None)),
        (action(2, momentum=-4), (4, 1, 2), (2, "weak-hit", None)),
        (action(2, momentum=-4), (3, 1, 1), (5, "strong-hit", "match")),
        (action(2, momentum=4), (4, 5, 5), (6, "strong-hit", "match")),
        (action(roll="bonds", bonds=7, momentum=-6), (6, 7), (7, "weak-hit", None)),
    ],
)
def test_an_action_score_has_to_beat_each_challenge_die(terms, faces, result):
    assert read(ACTION, terms, *faces) == result


def test_the_action_die_is_drawn_first():
    assert ACTION.throw(action(), lambda _: 1)[0] == ((6, 1), (10, 1), (10, 1))


def against_challenge(score):
    return icepool.map(
        lambda s, a, b: ["miss", "weak-hit", "strong-hit"][sum(s > die for die in (a, b))],
        *(score, d10, d10),
    )


@pytest.mark.parametrize("modifier", [-2, 0, 3, 7])
@pytest.mark.parametrize("momentum", [-6, -1, 3])
def test_the_odds_of_an_action_roll(modifier, momentum):
    score = (d6.map({-momentum: 0}) + modifier).clip(None, 10)
    assert_odds(ACTION, action(modifier, momentum), against_challenge(score))


@pytest.mark.parametrize("boxes", [0, 1, 6, 10])
def test_the_odds_of_a_progress_roll(boxes):
    assert_odds(ACTION, action(roll="bonds", bonds=boxes), against_challenge(boxes))


def test_a_progress_roll_has_odds_for_each_number_of_boxes():
    pack = 'id="x"\ndice.engine="action"\nprogress.vow={}\n[moves.end]\nname="End"\n'
    book = Rulebook(loads(pack + 'roll="progress"\nprogress=["vow"]'))
    strong = [odds.chance("strong-hit") * 100 for _, odds in across(book, "end", "progress")]
    assert strong == [0, 0, 1, 4, 9, 16, 25, 36, 49, 64, 81]


def pool(dice):
    return POOL.terms(Setup({}, modifier=dice))


@pytest.mark.parametrize(
    ("dice", "faces", "total", "outcome"),
    [
        (3, (6, 2, 6), 6, "critical"),
        (2, (6, 5), 6, "full"),
        (2, (4, 1), 4, "partial"),
        (1, (3,), 3, "miss"),
        (0, (6, 6), 6, "full"),
        (-1, (6, 2), 2, "miss"),
    ],
)
def test_a_pool_is_read_by_its_highest_die(dice, faces, total, outcome):
    assert read(POOL, pool(dice), *faces) == (total, outcome, None)


@pytest.mark.parametrize("dice", range(9))
def test_the_odds_of_a_pool(dice):
    names = {1: "miss", 2: "miss", 3: "miss", 4: "partial", 5: "partial", 6: "full"}
    if dice < 2:
        oracle = (d6 if dice else d6.lowest(2)).map(names)
    else:
        best_two = d6.pool(dice).highest(2).expand()
        oracle = best_two.map(lambda low, high: "critical" if low == 6 else names[high], star=True)
    assert_odds(POOL, pool(dice), oracle)


def test_a_pool_has_a_limit():
    with pytest.raises(RulesError, match="31 dice, and a pool holds 30"):
        pool(31)


@pytest.mark.parametrize(
    ("modifier", "edge", "faces", "result"),
    [
        (3, None, (12,), (15, "success", None)),
        (3, None, (11,), (14, "failure", None)),
        (-9, None, (20,), (11, "success", "natural-20")),
        (19, None, (1,), (20, "failure", "natural-1")),
        (0, "advantage", (1, 15), (15, "success", None)),
        (0, "disadvantage", (20, 14), (14, "failure", None)),
    ],
)
def test_a_d20_has_to_reach_its_number(modifier, edge, faces, result):
    assert read(TARGET, Terms(modifier=modifier, edge=edge, difficulty=15), *faces) == result


@pytest.mark.parametrize("difficulty", [0, 10, 15, 30])
@pytest.mark.parametrize(
    ("edge", "die"), [(None, d20), ("advantage", d20.highest(2)), ("disadvantage", d20.lowest(2))]
)
def test_the_odds_of_reaching_a_number(difficulty, edge, die):
    hits = die.map(lambda face: face == 20 or (face > 1 and face + 2 >= difficulty))
    terms = Terms(modifier=2, edge=edge, difficulty=difficulty)
    assert_odds(TARGET, terms, hits.map({True: "success", False: "failure"}))
