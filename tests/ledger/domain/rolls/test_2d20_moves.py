import pytest

from ledger.domain.rolls.record import record_of
from ledger.errors import LedgerError
from tests.support.refusals import refused
from tests.support.table import ANA


def play(table, line, *faces):
    written = table.play(line, *faces)
    return record_of(written.campaign, written.seq)


def told(roll):
    result = roll.result
    return result.outcome + "+" * result.complication, result.damage, result.enemy_attack


def test_an_attack_is_read_as_the_rules_say(shadow):
    expected = {
        ("", 5, 12): ("success", 5, "none"),
        ("", 10, 13): ("success+", 8, "normal"),
        ("", 11, 1): ("critical", 8, "none"),
        ("", 13, 1): ("failure", 0, "normal"),
        ("", 13, 13): ("failure+", 0, "severe"),
        ("", 1, 20): ("fumble+", 0, "severe"),
        ("", 20, 20): ("catastrophe+", 0, "severe"),
        ("controlled", 18, 4): ("success+", 4, "normal"),
        ("controlled", 20, 4): ("fumble+", 0, "severe"),
        ("risky", 2, 12): ("critical", 8, "none"),
        ("risky", 2, 13): ("failure+", 0, "severe"),
        ("disadvantage", 4, 15): ("failure", 0, "normal"),
        ("disadvantage", 7, 3): ("success", 3, "none"),
        ("with advantage, disadvantage", 15, 4): ("failure", 0, "normal"),
    }
    for (words, *faces), result in expected.items():
        roll = play(shadow, f"roll attack {words}", *faces)
        assert (told(roll), roll.swap_owed) == (result, False), (words, faces)


def test_a_mode_that_the_move_imposes_costs_no_complication_and_stays(shadow):
    assert told(play(shadow, "roll bind wounds", 18, 4))[0] == "success"
    with refused(shadow, "always controlled"):
        shadow.play("roll bind wounds risky")
    with refused(shadow, "never both", LedgerError):
        shadow.play("roll attack controlled risky")


def test_nothing_is_added_to_a_roll_under(shadow):
    with refused(shadow, "nothing is added"):
        shadow.play("roll attack +1")


@pytest.mark.parametrize(
    ("line", "result"), [("swap", ("success+", 4, "normal")), ("keep", ("failure", 0, "normal"))]
)
def test_advantage_is_the_players_choice_and_an_event_of_its_own(shadow, line, result):
    assert play(shadow, "roll attack with advantage", 15, 4).owed().swap
    written = shadow.play(line, actor=ANA)
    assert [event.type for event in written.events] == ["roll.swap_decided"]
    assert told(record_of(written.campaign, written.seq)) == result
    with refused(shadow, "no swap"):
        shadow.play("swap")


def test_no_swap_is_offered_where_it_changes_nothing(shadow):
    assert not play(shadow, "roll attack with advantage", 15, 17).swap_owed
    assert not play(shadow, "roll attack with advantage", 9, 10).swap_owed


def test_nothing_is_chosen_until_the_swap_is_settled(shadow):
    roll = play(shadow, "roll attack with advantage", 12, 3)
    with refused(shadow, "“swap” or “keep” first"):
        shadow.play(f"choose #{roll.seq} 1")


@pytest.mark.parametrize(("option", "damage"), [(1, 10), (2, 8)])
def test_a_critical_may_add_each_point_of_white_over_ten(shadow, option, damage):
    play(shadow, "roll attack", 12, 1)
    assert play(shadow, f"choose {option}").dealt() == damage


def test_advantage_can_be_taken_forward(shadow):
    shadow.play("aid Mei", who="Orrin")
    assert [play(shadow, "roll attack", 15, 4).swap_owed for _ in range(2)] == [True, False]


def test_finesse_tests_white_against_dexterity_and_red_against_strength(shadow):
    with refused(shadow, "doesn't have Finesse"):
        shadow.play("roll attack with finesse")
    shadow.do("gain-move", character="Mei", move="finesse")
    assert told(play(shadow, "roll attack with finesse", 15, 14)) == ("critical+", 8, "normal")
    assert told(play(shadow, "roll attack", 15, 14))[0] == "failure+"


def test_finesse_needs_a_precise_weapon(shadow):
    shadow.do("gain-move", character="Mei", move="finesse")
    shadow.do("gain-gear", character="Mei", name="Maul", max_damage=10)
    with refused(shadow, "with Sword or with Maul"):
        shadow.play("roll attack")
    with refused(shadow, "precise weapon"):
        shadow.play("roll attack with finesse and maul")
    assert play(shadow, "roll attack with finesse", 9, 1).result.damage == 8
    assert play(shadow, "roll attack with maul", 9, 1).result.damage == 9


def test_finesse_is_open_only_at_levels_one_to_five(shadow):
    shadow.do("adjust-track", character="Mei", track="level", by=5)
    shadow.do("adjust-track", character="Mei", track="xp", by=20)
    with refused(shadow, "up to level 5"):
        shadow.do("gain-move", actor=ANA, character="Mei", move="finesse")


def test_an_attack_needs_a_weapon(shadow):
    with refused(shadow, "needs a weapon"):
        shadow.play("roll attack", who="Orrin")


def test_the_gm_enters_only_what_the_enemys_attack_does(shadow):
    play(shadow, "roll attack", 13, 13)
    with refused(shadow, "dice have set the damage"):
        shadow.play("harm dealt 2")
    shadow.play("harm taken 5")
    assert (shadow.mei.tracks["hp"], shadow.state.gm_moves) == (7, {})
