import pytest

from ledger.errors import NotFound, Unusable
from ledger.proof.dice import client_commit
from projections.rolls import play_result, roll, roll_history
from tests.support.table import ANA, BO


def result(table, written, audience="table"):
    return play_result(table.view(audience, written.seq), written.events)


def test_each_modifier_names_its_source_and_its_event(marches):
    aid = marches.play("aid Mei", who="Orrin").seq
    land = marches.play("roll read the lay of the land", 6, 6, who="Mei").events[0].seq
    marches.play("aid Mei", who="Orrin")
    weary = marches.do("gain-condition", character="Mei", condition="weary").seq
    asked = marches.do("request-roll", character="Mei", move="go into battle", modifier=-2).seq
    seq = marches.play("roll go into battle +1 with answers", 3, 4).seq
    marches.do("end-bonus", character="Mei", bonus="answers")

    shown = roll(marches.view(), seq)
    assert {(one.text, one.event) for one in shown.modifiers} == {
        ("+1 Force", None),
        ("-2 set by the GM", asked),
        ("+1 added by the roller", None),
        ("+1 ongoing from Read the Lay of the Land, claimed with answers", land),
        ("+1 forward from Orrin's aid", weary - 1),
        ("-1 for the condition Weary", weary),
    }
    assert sum(one.amount for one in shown.modifiers) == shown.modifier == 1
    assert (shown.result.total, shown.actor.name, shown.for_player) == (8, "GM", True)
    assert roll(marches.view(), land).modifiers[1].event == aid


def test_a_choice_counts_down_and_its_example_line_can_be_played(marches):
    first = result(marches, marches.play("roll go into battle", 5, 5))
    assert (first.dice, first.total, first.outcome, first.choose) == ([5, 5], 11, "full", 3)
    second = result(marches, marches.play("choose 2"))
    assert (second.roll, second.dice, second.choose) == (first.roll, [5, 5], 2)
    assert result(marches, marches.play(second.owed[0].line)).choose == 0
    marches.play("harm dealt 2 taken 2")
    shown = roll(marches.view(), first.roll)
    assert [one.number for one in shown.options if one.picked] == [1, 2, 3]
    assert (shown.dealt, shown.taken, shown.status) == (3, 1, "settled")


def test_an_attack_offers_its_swap_and_counts_its_option(shadow):
    fell = result(shadow, shadow.play("roll attack with advantage", 15, 12))
    assert (fell.outcome, fell.damage, fell.choose, fell.owed[0].kind) == ("failure", 0, 0, "swap")
    assert roll(shadow.view(), fell.roll).swap_offer.outcome == "critical"
    swapped = result(shadow, shadow.play("swap"))
    assert (swapped.dice, swapped.outcome, swapped.complication) == ([15, 12], "critical", True)
    assert (swapped.damage, swapped.enemy_attack, swapped.choose) == (6, "normal", 1)
    assert result(shadow, shadow.play("choose 1")).damage == 8
    dice = roll(shadow.view(), fell.roll).dice
    assert [(d.name, d.face, d.value, d.against) for d in dice] == [
        ("White", 15, 12, 12),
        ("Red", 12, 15, 12),
    ]


def test_the_original_stays_beside_a_ruling_and_the_past_is_unchanged(marches):
    seq = marches.play("roll go into battle", 2, 3).seq
    marches.play(f"dispute #{seq}: I had the high ground", actor=ANA)
    assert roll(marches.view(), seq).disputes[0].open
    marches.do("ruling", roll=seq, verdict="correct", modifier=1, text="So you did")
    shown = roll(marches.view(), seq)
    assert (shown.original.text, shown.result.text) == ("6, miss", "7, partial hit")
    assert not shown.disputes[0].open and shown.rulings[0].reason == "So you did"
    assert roll(marches.view(at=seq), seq).original is None


def test_a_void_roll_has_no_outcome_and_a_reroll_says_how_to_roll(marches):
    seq = marches.play("roll go into battle", 2, 3).seq
    ruled = result(marches, marches.do("ruling", roll=seq, verdict="reroll", text="Cocked"))
    assert (ruled.status, ruled.outcome, ruled.dice) == ("void", None, [2, 3])
    assert result(marches, marches.play(ruled.owed[0].line, 6, 6)).outcome == "full"


def test_a_two_party_roll_has_no_dice_until_it_is_finished(marches):
    seed = bytes(32)
    first = marches.do("play", ANA, line="roll 2d6", client_commit=client_commit(seed))
    assert (result(marches, first).dice, result(marches, first).status) == ([], "unfinished")
    last = result(
        marches, marches.do("finish-roll", ANA, declared=first.seq, client_seed=seed.hex())
    )
    assert (last.roll, last.trust, last.total) == (first.seq, "two-party", sum(last.dice))


def test_free_dice_show_labels_and_dropped_dice(marches):
    shown = roll(
        marches.view(at=(seq := marches.play("roll 3d6kh2[fire]+force", 6, 1, 4).seq)), seq
    )
    assert shown.working == "3d6kh2 (6, 1 dropped, 4) [fire] + force (1) = 11"
    assert [die.counts for die in shown.dice] == [True, False, True]


def test_a_move_with_no_roll_has_no_dice_and_no_trust_label(marches):
    rule = marches.view().rules.moves["encumbrance"]
    shown = roll(marches.view(at=(seq := marches.play(f"use {rule.id}").seq)), seq)
    assert (shown.rolled, shown.dice, shown.trust) == (False, [], None)
    assert shown.summary == f"Mei used {rule.move.name}."


def test_a_hidden_roll_is_read_only_by_its_audience_until_opened(marches):
    written = marches.do("roll-hidden", ANA, character="Mei", move="go into battle", text="psst")
    for audience in ("table", BO):
        shown = roll(marches.view(audience), written.seq)
        assert (shown.status, shown.dice, shown.character, shown.text) == ("sealed", [], None, "")
        assert result(marches, written, audience).dice == []
    for audience in ("gm", ANA):
        shown = roll(marches.view(audience), written.seq)
        assert (len(shown.dice), shown.text, shown.owed) == (2, "psst", [])
    marches.do("open-secret", event=written.seq)
    assert roll(marches.view(), written.seq).dice == shown.dice
    assert roll(marches.view(at=written.seq), written.seq).dice == []


def test_the_false_answer_is_marked_false_for_the_gm_alone_until_opened(marches):
    seq = marches.play("roll ask around", 1, 2).seq
    last = marches.play("spend 1 2").seq
    marches.play(f"answer #{last - 1} false: Along the dyke")
    marches.play(f"answer #{last}: Reeds")

    def marks(audience):
        return [one.mark for one in roll(marches.view(audience), seq).questions]

    assert (marks("gm"), marks(ANA)) == (["false", "true"], [None, None])
    marches.do("open-secret", event=seq)
    assert marks("table") == ["false", "true"]


def test_a_move_that_waits_for_dangers_has_no_dice(marches):
    waits = result(marches, marches.play("roll push through danger"))
    assert (waits.dice, waits.roll, waits.owed[0].kind) == ([], None, "dangers")
    named = result(marches, marches.play("dangers: Thin ice"))
    seq = marches.play(named.owed[0].line, 6, 6).seq
    assert roll(marches.view(), seq).dangers == "Thin ice"


def test_a_fresh_roll_is_answered_without_reading_events(marches, monkeypatch):
    written = marches.play("roll go into battle", 5, 5)
    view = marches.view()
    for read in ("events", "events_at", "tagged"):
        monkeypatch.setattr(marches.ledger.store, read, None)
    assert play_result(view, written.events).total == 11


def test_history_pages_newest_first_without_gaps(marches):
    seqs = [marches.play("roll 1d6", who=who).events[0].seq for who in ["Mei", "Orrin"] * 3]
    seen, cursor = [], None
    for _ in range(2):
        page = roll_history(marches.view(), cursor=cursor, limit=3)
        seen, cursor = seen + [one.seq for one in page.items], page.next
    assert (seen, cursor) == (seqs[::-1], None)
    assert [one.seq for one in roll_history(marches.view(), "orr").items] == seqs[::-2]
    with pytest.raises(Unusable, match="1 to 200"):
        roll_history(marches.view(), limit=0)
    with pytest.raises(NotFound, match="not part of a roll"):
        roll(marches.view(), 1)
