from contextlib import suppress
from itertools import permutations
from random import Random

import pytest

from ledger.domain.rolls.record import record_of
from ledger.errors import LaterEventsRestOnIt, Refused
from tests.support.refusals import refused


def correct(table, seq, later=None):
    return table.do("correct", event=seq, text="A slip", later=later)


def mei(table, command, **fields):
    return table.do(command, character="Mei", **fields).events[0].seq


def test_every_slip_on_a_sheet_can_be_taken_back_once(table):
    mei(table, "gain-gear", name="Rope")
    mei(table, "gain-move", move="lantern")
    mei(table, "gain-condition", condition="weary")
    mei(table, "grant-bonus", amount=1, claim="luck")
    table.play("roll lantern", 1, 1)
    slips = {
        "adjust-stat": {"stat": "force", "by": 1},
        "adjust-track": {"track": "max-hp", "by": -4},
        "gain-condition": {"condition": "Soaked"},
        "clear-condition": {"condition": "weary"},
        "gain-move": {"move": "barefoot"},
        "lose-move": {"move": "lantern"},
        "restore-uses": {"move": "lantern"},
        "change-playbook": {"playbook": "hollowed", "text": "Why not"},
        "set-status": {"status": "dead"},
        "gain-gear": {"name": "Bell"},
        "lose-gear": {"item": "Rope"},
        "hand-over": {"item": "lantern", "target": "Orrin"},
        "grant-bonus": {"amount": 2},
        "end-bonus": {"bonus": "luck"},
        "aid": {"target": "Orrin"},
    }
    for command, fields in slips.items():
        before = table.state.characters
        seq = mei(table, command, **fields)
        assert table.state.characters != before
        correct(table, seq)
        assert table.state.characters == before, command
        with refused(table, "already been taken back"):
            correct(table, seq)


def test_dice_and_membership_are_set_right_in_other_ways(table):
    seq = table.play("roll d6").seq
    with refused(table, "Make a ruling"):
        correct(table, seq)
    with refused(table, "another command"):
        correct(table, 4)


STORIES = {
    "harm healed": [("adjust-track", {"track": "harm", "by": by}) for by in (3, -3, 2)],
    "hit points": [("adjust-track", {"track": "hp", "by": by}) for by in (-5, 4, -9)],
    "xp spent": [
        ("adjust-track", {"track": "xp", "by": 4}),
        ("roll", {"move": "steel-yourself", "faces": [1, 1]}),
        ("gain-move", {"move": "barefoot", "advance": True}),
    ],
    "gear": [("gain-gear", {"name": "Rope"}), ("lose-gear", {"item": "Rope"})],
    "handed over": [
        ("gain-move", {"move": "lantern"}),
        ("roll", {"move": "lantern", "faces": [1, 1]}),
        ("hand-over", {"item": "lantern", "target": "Orrin"}),
    ],
    "a condition": [
        (command, {"condition": "weary"})
        for command in ("gain-condition", "clear-condition", "gain-condition")
    ],
    "playbooks": [
        ("change-playbook", {"playbook": p, "text": "So"}) for p in ("pil", "map", "hol")
    ],
    "status": [("set-status", {"status": status}) for status in ("dead", "retired")],
    "a lower maximum": [
        ("adjust-track", {"track": track, "by": by})
        for track, by in (("hp", -1), ("hp", 1), ("max-hp", -5))
    ],
    "harm under a lower maximum": [
        ("adjust-track", {"track": track, "by": by})
        for track, by in (("hp", -3), ("max-hp", -5), ("hp", -20))
    ],
    "answers": [("roll", {"move": "read-the-lay-of-the-land", "faces": [5, 5]})] * 3,
    "forward": [
        ("grant-bonus", {"amount": 1}),
        ("roll", {"move": "take-watch", "faces": [5, 5]}),
        ("roll", {"move": "defend", "faces": [5, 5]}),
    ],
}


@pytest.mark.parametrize("story", STORIES)
def test_taking_everything_back_in_any_order_restores_the_sheets(table, story):
    steps, before = STORIES[story], table.state.characters
    for order in permutations(range(len(steps))):
        seqs = [mei(table, command, **fields) for command, fields in steps]
        for index in order:
            if steps[index][0] == "roll":
                table.do("ruling", roll=seqs[index], verdict="void", text="No", later="keep")
            else:
                correct(table, seqs[index], "keep")
        assert table.state.characters == before, order


@pytest.mark.parametrize(("track", "left"), [("harm", 5), ("xp", 2)])
def test_healing_of_harm_that_never_was_is_wasted_but_spent_xp_is_owed(table, track, left):
    first, *_ = (mei(table, "adjust-track", track=track, by=by) for by in (3, -3, 5))
    correct(table, first)
    assert table.mei.tracks[track] == left


@pytest.mark.parametrize("seed", range(4))
def test_hit_points_stand_as_if_the_slips_had_never_been_made(table, seed):
    random, standing = Random(seed), {}
    for _ in range(25):
        if standing and random.random() < 0.4:
            seq = random.choice(list(standing))
            correct(table, seq, "keep")
            del standing[seq]
        else:
            track, by = random.choice(["hp", "hp", "max-hp"]), random.randint(-12, 9)
            with suppress(Refused):
                standing[mei(table, "adjust-track", track=track, by=by)] = track, by
        hp = most = 18
        for track, by in standing.values():
            most = max(1, most + by) if track == "max-hp" else most
            hp = min(most, max(0, hp + by) if track == "hp" else hp)
        assert (table.mei.tracks["hp"], table.mei.tracks["max-hp"]) == (hp, most)


def test_harm_that_found_no_hit_points_counts_once_earlier_harm_is_taken_back(table):
    slip = mei(table, "adjust-track", track="hp", by=-18)
    table.play("roll hack and slash", 4, 4)
    table.play("harm taken 5")
    correct(table, slip)
    assert table.mei.tracks["hp"] == 13


def test_a_use_that_is_voided_goes_back_to_whoever_has_the_item_now(table):
    _, used, _ = (mei(table, command, **fields) for command, fields in STORIES["handed over"])
    table.play("roll lantern", 1, 1, who="Orrin")
    table.do("ruling", roll=used, verdict="void", text="No")
    correct(table, table.do("lose-move", character="Orrin", move="lantern").seq)
    assert table.state.characters["c2"].moves == {"lantern-of-small-hours": 2}


def test_a_later_refill_makes_up_for_one_that_is_taken_back(table):
    mei(table, "gain-move", move="lantern")
    refills = []
    for _ in range(2):
        table.play("roll lantern", 1, 1)
        refills.append(mei(table, "restore-uses", move="lantern"))
    correct(table, refills[0])
    assert table.mei.moves == {"lantern-of-small-hours": 3}


def test_an_item_comes_back_with_a_use_that_was_voided_while_it_was_away(table):
    _, used, handed = (mei(table, command, **fields) for command, fields in STORIES["handed over"])
    table.do("ruling", roll=used, verdict="void", text="No")
    correct(table, handed)
    assert table.mei.moves == {"lantern-of-small-hours": 3}


def test_a_condition_that_came_again_outlives_the_correction_of_the_first(table):
    first, *_ = (mei(table, command, **fields) for command, fields in STORIES["a condition"])
    correct(table, first)
    assert "weary" in table.mei.conditions


@pytest.mark.parametrize(("later", "moves"), [("keep", ["barefoot"]), ("undo", [])])
def test_an_advance_rests_on_the_xp_that_paid_for_it(table, later, moves):
    xp = mei(table, "adjust-track", track="xp", by=5)
    advance = mei(table, "gain-move", move="barefoot", advance=True)
    with refused(table, f"#{advance}", LaterEventsRestOnIt):
        correct(table, xp)
    correct(table, xp, later)
    assert (table.mei.tracks["xp"], list(table.mei.moves)) == (0, moves)


def test_a_wrong_choice_is_owed_again(table):
    table.play("roll steel yourself", 3, 4)
    correct(table, table.play("choose 1").seq)
    seq = table.play("choose 2").seq
    assert record_of(table.campaign, seq).picked("options") == [2]


@pytest.mark.parametrize("order", [1, -1])
def test_harm_and_the_option_that_changed_it_fall_together(table, order):
    table.play("roll go", 3, 4)
    first, _ = (table.play(line).seq for line in ["choose 2", "harm taken 3"][::order])
    with refused(table, "Undo the later events too"):
        correct(table, first, "keep")
    correct(table, first, "undo")
    assert table.mei.tracks["harm"] == 0


def test_a_wrong_answer_reopens_its_question_and_a_wrong_spend_returns_the_hold(table):
    seq = table.play("roll ask around", 5, 5).events[0].seq
    spent = table.play("spend 1").seq
    correct(table, table.play("answer: North").seq)
    assert list(table.state.questions) == [spent]
    table.play("answer: South")
    correct(table, spent, "undo")
    assert (table.mei.holds[seq].left, table.state.questions, table.state.unplaced) == (3, {}, {})


@pytest.mark.parametrize("corrected_while_out", [True, False])
def test_hold_given_back_does_not_outlive_its_expedition(table, corrected_while_out):
    table.play("roll ask around", 3, 4)
    if corrected_while_out:
        spent = table.play("spend 1 2").seq
        table.do("start-expedition", party=["Mei"])
        correct(table, spent)
        table.do("end-expedition")
    else:
        table.do("start-expedition", party=["Mei"])
        spent = table.play("spend 1 2").seq
        table.do("end-expedition")
        correct(table, spent)
    assert not table.mei.holds


def test_a_wrong_tick_is_wound_back(table):
    table.do("add-region", name="Marsh")
    clock = table.do("add-clock", region="Marsh", name="Flood", filled=1).events[0].data.clock
    correct(table, table.do("tick-clock", clock="Flood", by=2).seq)
    assert table.state.clocks[clock].filled == 1
    for tick in [table.do("tick-clock", clock="Flood", by=by).seq for by in (3, -4)]:
        correct(table, tick)
    assert table.state.clocks[clock].filled == 1


def test_a_secret_retired_by_mistake_can_be_retired_again_or_opened(table):
    table.do("add-region", name="Marsh")
    lore = table.do("add-lore", region="Marsh", kind="secret", text="The bell lives").events[0]
    for _ in range(2):
        correct(table, table.do("retire-lore", event=lore.seq).seq)
    assert table.view().text(lore.data.text) is None
    table.do("open-secret", event=lore.seq)
    assert table.view().text(lore.data.text) == "The bell lives"
