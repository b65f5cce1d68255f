import pytest

from ledger.domain.rolls.record import record_of
from ledger.errors import Forbidden, LaterEventsRestOnIt
from tests.support.refusals import refused
from tests.support.table import ANA, BO

FULL, PARTIAL, MISS = (5, 5), (3, 4), (3, 3)


def roll(table, line, *faces):
    return table.play(line, *faces).events[0].seq


def rule(table, seq, verdict, **fields):
    written = table.do("ruling", roll=seq, verdict=verdict, text="So ruled", **fields)
    return record_of(written.campaign, seq)


def test_any_member_disputes_and_only_the_gm_settles(table):
    seq = roll(table, "roll go", *MISS)
    table.do("set-role", member="Bo", role="spectator")
    table.do("dispute", actor=BO, roll=seq + 1, text="Wrong stat")
    with refused(table, "still waits"):
        table.do("dispute", actor=BO, roll=seq, text="Again")
    with refused(table, "Only a GM", Forbidden):
        table.do("ruling", actor=ANA, roll=seq, verdict="void", text="Please")
    assert rule(table, seq, "uphold").result.total == 6
    assert not table.state.disputes


def test_a_forgotten_modifier_changes_the_outcome_while_the_dice_stand(table):
    seq = roll(table, "roll steel yourself", *MISS)
    original = table.campaign.body(seq + 1)
    trail = rule(table, seq, "correct", modifier=1)
    assert (trail.faces, trail.result.outcome, trail.owed().choose) == ([3, 3], "partial", 1)
    assert (table.mei.tracks["xp"], table.state.gm_moves) == (0, {})
    assert table.campaign.body(seq + 1) == original


def test_a_correction_within_the_tier_leaves_the_choices_alone(table):
    seq = roll(table, "roll go", *PARTIAL)
    table.play("choose 1 2")
    assert rule(table, seq, "correct", modifier=1).picked("options") == [1, 2]


def test_choices_and_harm_fall_with_a_shifted_outcome(table):
    seq = roll(table, "roll go", *PARTIAL)
    table.play("harm taken 3")
    table.play("choose 1 2")
    owed = rule(table, seq, "shift", outcome="full").owed()
    assert (owed.choose, owed.harm, table.mei.tracks["harm"]) == (3, True, 0)


def test_forgotten_advantage_offers_the_swap(shadow):
    seq = roll(shadow, "roll attack", 15, 4)
    assert rule(shadow, seq, "correct", edge="advantage").swap_owed
    shadow.play("swap", actor=ANA)
    assert rule(shadow, seq, "shift", complication=False).result.enemy_attack == "none"


def test_a_reroll_keeps_the_modifier_and_the_dangers(table):
    table.do("request-roll", character="Mei", move="push", dangers="Ice")
    assert rule(table, roll(table, "roll push +2", *MISS), "reroll").void
    again = table.play("roll push", actor=ANA).events[0]
    assert (again.type, again.data.terms.modifier) == ("roll.declared", 2)


def test_a_reroll_keeps_the_move_that_altered_the_roll(table):
    table.do("gain-move", character="Mei", move="barefoot")
    table.do("request-roll", character="Mei", move="push", dangers="Ice")
    rule(table, roll(table, "roll push with barefoot", *MISS), "reroll")
    assert table.play("roll", actor=ANA).events[0].data.stat == "insight"


def test_voiding_gives_back_what_was_used_and_takes_back_what_was_given(table):
    table.do("grant-bonus", character="Mei", amount=1)
    before = table.mei
    seq = roll(table, "roll ask around", 1, 1)
    assert (table.mei.tracks["xp"], len(table.mei.holds), table.mei.bonuses) == (1, 1, {})
    rule(table, seq, "void")
    assert table.mei == before
    with refused(table, "already void"):
        rule(table, seq, "reroll")


@pytest.mark.parametrize(("later", "questions"), [("keep", 1), ("undo", 0)])
def test_the_gm_is_shown_what_rests_on_a_roll_and_decides(table, later, questions):
    seq = roll(table, "roll ask around", *FULL)
    spent = table.play("spend 1").seq
    with refused(table, f"#{spent}", LaterEventsRestOnIt) as caught:
        rule(table, seq, "void")
    assert caught.value.dependents == (spent,)
    rule(table, seq, "void", later=later)
    assert (len(table.state.questions), table.mei.holds) == (questions, {})


@pytest.mark.parametrize("later", ["keep", "undo"])
def test_a_roll_that_used_a_void_rolls_forward_is_kept_or_undone(table, later):
    giver, user = roll(table, "roll take watch", *FULL), roll(table, "roll go", *MISS)
    rule(table, giver, "void", later=later)
    assert record_of(table.campaign, user).void == (later == "undo")
    if later == "keep":
        rule(table, user, "void")
    assert not table.mei.bonuses


def test_a_shift_between_hits_does_not_give_a_used_bonus_again(table):
    giver = roll(table, "roll discern realities", *FULL)
    user = roll(table, "roll go with answers", *MISS)
    rule(table, giver, "shift", outcome="partial")
    assert not table.mei.bonuses
    rule(table, user, "void")
    assert len(table.mei.bonuses) == 1
    rule(table, giver, "void")
    assert not table.mei.bonuses


def test_a_bonus_does_not_come_back_after_its_session(table):
    table.do("open-session")
    table.do("grant-bonus", character="Mei", amount=1, until="session")
    seq = roll(table, "roll go", *MISS)
    table.do("close-session")
    rule(table, seq, "void")
    assert not table.mei.bonuses


def test_a_shift_counts_the_hold_already_spent(table):
    seq = roll(table, "roll defend", *PARTIAL)
    table.play("spend 1")
    rule(table, seq, "shift", outcome="full", later="keep")
    assert table.mei.holds[seq].left == 2


def test_a_shift_gives_no_hold_for_a_journey_that_is_over(table):
    table.do("start-expedition", party=["Mei"])
    seq = roll(table, "roll ask around", *PARTIAL)
    table.play("spend 1 2")
    table.do("end-expedition")
    rule(table, seq, "shift", outcome="full", later="keep")
    assert not table.mei.holds


def test_a_use_given_back_never_overfills_an_item(table):
    table.do("gain-move", character="Mei", move="lantern")
    seq = roll(table, "roll lantern", *MISS)
    table.do("restore-uses", character="Mei", move="lantern")
    rule(table, seq, "void", later="keep")
    assert table.mei.moves["lantern-of-small-hours"] == 3


def test_a_hidden_roll_is_upheld_or_voided_once(table):
    seq = table.do("roll-hidden", formula="d6").seq
    with refused(table, "Uphold it or void it"):
        table.do("ruling", roll=seq, verdict="reroll", text="No")
    table.do("ruling", roll=seq, verdict="void", text="No")
    with refused(table, "already void"):
        table.do("ruling", roll=seq, verdict="void", text="No")
