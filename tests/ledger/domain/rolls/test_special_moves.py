"""Dungeon World's moves that change a sheet."""

import pytest

from ledger.domain.rolls.record import record_of
from tests.support.refusals import refused


def mark(table, **tracks):
    for track, by in tracks.items():
        table.do("adjust-track", character="Mei", track=track, by=by)


def test_recovering_restores_all_hit_points_and_cures_one_debility(table):
    mark(table, hp=-13)
    for debility in ("weak", "sick"):
        table.do("gain-condition", character="Mei", condition=debility)
    table.play("use recover")
    table.play("choose 4")
    assert (table.mei.tracks["hp"], list(table.mei.conditions)) == (18, ["weak"])


def test_a_level_spent_on_constitution_raises_hit_points_and_their_maximum(table):
    mark(table, xp=8)
    table.play("use level up")
    table.play("choose 3")
    tracks = table.mei.tracks
    assert [tracks[key] for key in ("xp", "level", "hp", "max-hp")] == [0, 2, 19, 19]
    assert table.mei.stats["con"] == 1


@pytest.mark.parametrize("face", [1, 4, 6])
def test_carousing_takes_100_coin_however_it_goes(table, face):
    mark(table, coin=130)
    table.play("roll carouse", face, face)
    assert table.mei.tracks["coin"] == 30


def test_one_preparation_at_most_goes_on_a_roll(table):
    mark(table, preparation=2)
    for _ in range(2):
        table.play("use preparation")
    rolls = [table.play("roll parley with preparation", 3, 3) for _ in range(2)]
    assert [roll.events[1].data.result.total for roll in rolls] == [7, 7]


def test_an_opening_is_not_wasted_on_nobody(table):
    table.play("roll defend", 5, 5)
    with refused(table, "spend 3 for Orrin"):
        table.play("spend 3")


def test_a_lavish_feast_costs_100_more_for_1_more(table):
    mark(table, coin=230)
    roll = table.play("roll carouse with lavish feast", 3, 3)
    assert (roll.events[1].data.result.total, table.mei.tracks["coin"]) == (7, 30)


def test_a_nights_camp_heals_half_of_the_maximum(table):
    mark(table, hp=-13)
    for hp, rations in ((14, 4), (18, 3)):
        table.play("use make camp")
        assert (table.mei.tracks["hp"], table.mei.tracks["rations"]) == (hp, rations)


def test_aid_rolls_the_bond_and_can_turn_a_roll_that_has_fallen(table):
    table.play("tie Orrin +2")
    missed = table.play("roll parley", 3, 3, who="Orrin").events[0].seq
    assert table.play("roll aid for Orrin", 4, 4).events[1].data.result.total == 10
    table.play("choose 3")
    result = record_of(table.view(), missed).result
    assert (result.total, result.outcome) == (7, "partial")
    assert table.state.characters["c2"].tracks["xp"] == 0
