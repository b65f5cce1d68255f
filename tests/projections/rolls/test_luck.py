import itertools
import random
from collections import Counter

import pytest

from ledger.domain.rolls.roll import Roll
from projections.rolls import dice_stats
from projections.rolls.significance import evenness_p, height, hits_p, normal_p
from tests.support.table import ANA

EVERY_THROW = list(itertools.product(range(1, 7), repeat=2))


def enter(table, throws, who="Mei", move="steel-yourself", **fields):
    with table.ledger.batch(table.name) as turn:
        for faces in throws:
            turn.run(Roll(character=who, move=move, faces=faces, **fields))


def luck(table, **options):
    return {
        (one.player.name, one.entered): one for one in dice_stats(table.view(), **options).players
    }


def test_the_tests_agree_with_published_values():
    # Chi-squared of 3.841, 5.991 and 11.070 are the 5% points for 1, 2 and 5 degrees of freedom.
    assert evenness_p([5098, 4902]) == pytest.approx(0.05, abs=1e-4)
    assert evenness_p([20, 10, 0]) == pytest.approx(4.54e-5, rel=1e-3)  # e ** -10
    assert evenness_p([16, 18, 16, 14, 12, 12]) == pytest.approx(0.849145, rel=1e-5)
    assert normal_p(-1.959964) == pytest.approx(0.05)
    assert hits_p([0.5] * 10, 1) == pytest.approx(22 / 1024)
    assert hits_p([0.1, 0.2, 0.5], 3) == pytest.approx(0.02)


def test_fair_dice_of_mixed_sizes_seldom_raise_an_alarm():
    dice = random.Random(1)
    samples = (
        Counter((sides, dice.randint(1, sides)) for sides in [2, 6, 20] * 10) for _ in range(2000)
    )
    assert sum(normal_p(height(sample)) < 0.01 for sample in samples) <= 30


def test_too_few_rolls_get_no_verdict_however_bad(marches):
    enter(marches, [(1, 1)] * 29)
    found = luck(marches)["Ana", True]
    assert (found.verdict, found.tests) == ("too-few", [])
    enter(marches, [(1, 1)])
    assert "fewer hits than expected and low faces" in luck(marches)["Ana", True].text


def test_every_throw_once_is_exactly_as_expected(marches):
    enter(marches, EVERY_THROW)
    found = luck(marches)["Ana", True]
    assert (found.verdict, found.faces[0].counts) == ("ordinary", [12] * 6)
    assert [(one.count, one.expected) for one in found.outcomes] == [(6, 6), (15, 15), (15, 15)]


def test_declining_a_swap_is_not_bad_luck(shadow):
    enter(shadow, [(15, 3)], move="attack", edges=("advantage",))
    shadow.play("keep")
    assert luck(shadow)["Ana", True].hits == 1


def test_more_players_make_each_verdict_more_cautious_also_when_asked_alone(marches):
    enter(marches, [(1, 2)] * 5 + EVERY_THROW)
    alone = luck(marches)["Ana", True].tests
    enter(marches, EVERY_THROW, who="Orrin")
    among = luck(marches, member="ana")
    assert list(among) == [("Ana", True)]
    for one, other in zip(alone, among["Ana", True].tests, strict=True):
        assert other.adjusted_p == pytest.approx(min(1, one.p * 6))


def test_entered_dice_stay_apart_and_hidden_rolls_out_until_opened(marches):
    enter(marches, [(1, 1)])
    marches.play("roll 2d6", actor=ANA)
    seq = marches.do("roll-hidden", ANA, character="Mei", formula="1d20").seq
    assert dice_stats(marches.view("gm")) == dice_stats(marches.view())
    assert [one.rolls for one in luck(marches).values()] == [1, 1]
    marches.do("open-secret", event=seq)
    assert [one.sides for one in luck(marches)["Ana", False].faces] == [6, 20]


def test_only_the_latest_rolls_count(marches, monkeypatch):
    monkeypatch.setattr("projections.rolls.tallies.LATEST_ROLLS", 4)
    enter(marches, [(1, 1)] * 3 + [(6, 6)] * 4)
    assert luck(marches)["Ana", True].faces[0].counts == [0, 0, 0, 0, 0, 8]
