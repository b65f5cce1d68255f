"""Changing a roll after its dice, and choices that the target owes. Every game is audited."""

import pytest

from ledger.domain.rolls.record import record_of
from ledger.errors import Forbidden, LaterEventsRestOnIt, LedgerError, Refused
from ledger.proof.dice import client_commit
from moves.model import Pack
from tests.support.arena import Arena
from tests.support.second_chances import HEROES, WANDERERS
from tests.support.table import ANA, BO


@pytest.fixture
def game(tmp_path):
    with Arena(tmp_path / "game.db", HEROES) as table:
        table.do("create-character", name="Tal")
        yield table


@pytest.fixture
def wilds(tmp_path):
    with Arena(tmp_path / "game.db", WANDERERS) as table:
        yield table


def stands(table, roll):
    result = record_of(table.campaign, roll).result
    return result.total, result.outcome


def pool(table):
    return table.state.crews["w1"].tracks["team"]


def team(table, who="Orrin", line="use spend team for Mei"):
    return [one.seq for one in table.play(line, who=who).events]


def refused(table, match, line, *faces, who="Mei"):
    seq = table.state.seq
    with pytest.raises(Refused, match=match):
        table.play(line, *faces, who=who)
    assert table.state.seq == seq


def test_help_turns_a_miss_into_a_hit(game):
    roll = game.roll("roll leap", 2, 4)
    assert (game.track("xp"), game.owed()) == (1, ["gm-move"])
    game.play("use spend team for Mei", who="Orrin", actor=BO)
    assert stands(game, roll) == (7, "partial")
    assert (game.track("xp"), pool(game), game.owed()) == (0, 2, ["choose"])
    assert record_of(game.campaign, roll).resolved.data.result.total == 6


def test_each_teammate_helps_once(game):
    roll = game.roll("roll leap", 2, 3)
    team(game)
    refused(game, "already used Spend Team", "use spend team for Mei", who="Orrin")
    team(game, "Tal", f"use spend team #{roll}")
    assert (stands(game, roll), pool(game)) == ((7, "partial"), 1)


@pytest.mark.parametrize("modifier", ["+3", "-5"])
def test_the_cap_on_the_modifier_holds(game, modifier):
    game.roll(f"roll leap {modifier}", 2, 3)
    refused(game, "at the cap", "use spend team for Mei", who="Orrin")


def test_choices_are_owed_afresh(game):
    roll = game.roll("roll leap", 4, 4)
    game.play("choose 1")
    game.play("use lucky break", actor=ANA)
    assert (stands(game, roll), game.track("harm"), len(game.mei.bonuses)) == ((12, "full"), 0, 1)
    game.take_back(game.state.seq)
    assert (stands(game, roll), game.track("luck"), game.owed()) == ((8, "partial"), 2, ["choose"])
    assert not game.mei.bonuses


def test_nothing_is_spent_on_a_roll_that_it_cannot_better(game):
    refused(game, "Mei has no roll to change", "use lucky break")
    game.roll("roll leap", 5, 5)
    refused(game, "would not better", "use lucky break")
    refused(game, "can't change that", "use spend team for Mei", who="Orrin")


def test_a_roll_closes_when_its_maker_rolls_again_but_not_for_free_dice(game):
    first = game.roll("roll leap", 1, 1)
    second = game.roll("roll leap", 1, 2)
    game.roll("roll 1d6", 3)
    refused(game, f"rolled again, in #{second}", f"use lucky break #{first}")
    game.play("use lucky break")
    assert (stands(game, first), stands(game, second)) == ((2, "miss"), (12, "full"))


def test_the_latest_roll_is_found_far_back(game):
    roll = game.roll("roll leap", 1, 1)
    for _ in range(55):
        game.play("say: Still falling.")
    game.play("use lucky break")
    assert stands(game, roll) == (12, "full")


def test_a_roll_closes_when_the_gm_answers_it_and_opens_if_that_is_taken_back(game):
    roll = game.roll("roll leap", 1, 1)
    answer = game.do("narrate", text="The ledge gives way.").seq
    refused(game, f"answered by the GM, in #{answer}", "use lucky break")
    game.take_back(answer)
    game.play("use lucky break")
    assert (stands(game, roll), game.owed()) == ((12, "full"), [])


def test_a_roll_closes_when_later_play_rests_on_it(game):
    game.roll("roll leap", 1, 1)
    spent = game.do("adjust-track", character="Mei", track="xp", by=-1).seq
    refused(game, f"resting on it: #{spent}", "use lucky break")


def test_a_named_roll_must_be_of_the_right_character(game):
    roll = game.roll("roll leap", 1, 1)
    refused(game, "its maker's own", f"use lucky break #{roll}", who="Orrin")
    refused(game, "another character's", f"use spend team #{roll}")
    refused(game, "is Mei's", f"use spend team for Tal #{roll}", who="Orrin")


def test_voiding_one_of_two_amendments_keeps_the_other(game):
    roll = game.roll("roll leap", 2, 3)
    first, _ = team(game)
    team(game, "Tal")
    game.void(first)
    assert (stands(game, roll), pool(game)) == ((6, "miss"), 2)
    assert (game.track("xp"), game.owed()) == (1, ["gm-move"])


def test_what_rests_on_an_amended_outcome_is_shown_before_it_goes(game):
    roll = game.roll("roll leap", 4, 5)
    spend, _ = team(game)
    later = game.roll("roll leap", 1, 1)
    with pytest.raises(LaterEventsRestOnIt, match=f"#{later}"):
        game.void(spend)
    game.void(spend, later="undo")
    assert (stands(game, roll), game.track("xp"), game.mei.bonuses) == ((9, "partial"), 0, {})


def test_a_ruling_keeps_amendments_in_force(game):
    roll = game.roll("roll leap", 2, 4)
    spend, _ = team(game)
    game.do("ruling", roll=roll, verdict="correct", modifier=1, text="High ground.")
    assert stands(game, roll) == (8, "partial")
    game.play("use lucky break")
    game.do("ruling", roll=roll, verdict="correct", modifier=-1, text="No, it was level.")
    game.void(spend)
    assert stands(game, roll) == (12, "full")


def test_a_shifted_outcome_outlasts_the_amendment(game):
    roll = game.roll("roll leap", 2, 4)
    spend, _ = team(game)
    game.do("ruling", roll=roll, verdict="shift", outcome="full", text="Earned.")
    game.void(spend)
    assert stands(game, roll) == (6, "full")


@pytest.mark.parametrize(("later", "left"), [("undo", 3), ("keep", 2)])
def test_voiding_the_roll_refunds_or_flags_what_was_spent(game, later, left):
    roll = game.roll("roll leap", 2, 4)
    spend, _ = team(game)
    with pytest.raises(LaterEventsRestOnIt, match=f"#{spend}"):
        game.void(roll)
    game.void(roll, later=later)
    assert (pool(game), game.track("xp"), game.owed()) == (left, 0, [])


def test_a_rolled_aid_changes_the_roll_before_it(game):
    roll = game.roll("roll leap", 3, 4)
    aid = game.roll("roll lend a hand for Mei", 4, 4, who="Orrin")
    pick = game.play("choose 2", who="Orrin").events[0].seq
    assert (stands(game, roll), stands(game, aid)) == ((5, "miss"), (8, "partial"))
    assert (game.track("xp"), game.owed()) == (1, ["gm-move"])
    game.take_back(pick)
    assert (stands(game, roll), game.owed()) == ((7, "partial"), ["choose", "choose"])


def test_help_that_is_spent_goes_to_the_latest_roll_of_any_kind(game):
    roll, aid = game.roll("roll leap", 3, 3), game.roll("roll cover for Tal", 3, 3)
    team(game)
    assert (stands(game, roll), stands(game, aid)) == ((6, "miss"), (7, "partial"))


def test_a_roll_to_aid_is_not_mistaken_for_the_one_to_change(game):
    roll = game.roll("roll leap", 3, 3)
    own_aid = game.roll("roll cover for Tal", 1, 1)
    game.roll("roll cover for Mei", 4, 4, who="Orrin")
    assert (stands(game, roll), stands(game, own_aid)) == ((7, "partial"), (2, "miss"))


@pytest.mark.parametrize("before", ["nothing", "a full hit", "narration"])
def test_aid_with_no_roll_to_change_is_taken_forward(game, before):
    if before != "nothing":
        game.roll("roll goad", *((6, 6) if before == "a full hit" else (4, 4)))
    if before == "narration":
        game.do("narrate", text="Night falls.")
    aid = game.roll("roll cover for Mei", 4, 4, who="Orrin")
    assert [(one.lasts, one.amount) for one in game.mei.bonuses.values()] == [("forward", 1)]
    game.do("ruling", roll=aid, verdict="shift", outcome="full", text="Better.")
    assert [one.amount for one in game.mei.bonuses.values()] == [2]
    game.void(aid)
    assert not game.mei.bonuses


def test_an_amendment_follows_the_roll_that_made_it(game):
    roll = game.roll("roll leap", 4, 4)
    aid = game.roll("roll cover for Mei", 1, 1, who="Orrin")
    game.play("use lucky break", who="Orrin")
    assert stands(game, roll) == (10, "full")
    game.do("ruling", roll=aid, verdict="shift", outcome="partial", text="Less.")
    assert stands(game, roll) == (9, "partial")
    game.void(aid, later="undo")
    assert (stands(game, roll), game.track("luck", "Orrin")) == ((8, "partial"), 2)


def test_one_die_is_rolled_again_and_both_faces_are_kept(game):
    roll = game.roll("roll leap", 5, 1)
    refused(game, r"die 2 \(a d6 that shows 1\)", "use second wind")
    refused(game, "Name one die", "use second wind dice 1 and 2", 6, 6)
    again = game.roll("use second wind die 2", 6)
    record = record_of(game.campaign, roll)
    assert (record.faces, record.resolved.data.dice) == ([5, 6], ((6, 5), (6, 1)))
    assert (stands(game, roll), game.track("grit"), game.track("xp")) == ((11, "full"), 1, 0)
    game.void(again)
    assert (stands(game, roll), game.track("grit"), game.track("xp")) == ((6, "miss"), 2, 1)


def test_a_new_die_is_declared_first_and_counts_whatever_comes_between(game):
    roll, seed = game.roll("roll leap", 5, 1), bytes(32)
    line = {"line": "use second wind die 2", "client_commit": client_commit(seed)}
    declared = game.do("play", actor=ANA, **line).seq
    assert (stands(game, roll), game.track("grit")) == ((6, "miss"), 1)
    game.do("narrate", text="The ledge gives way.")
    fell = game.do("finish-roll", actor=ANA, declared=declared, client_seed=seed.hex()).events[0]
    assert stands(game, roll)[0] == 5 + fell.data.dice[0][1]


def test_a_die_that_can_explode_is_not_rolled_again(tmp_path):
    wild = {"name": "Wild", "roll": "2d6!"}
    pack = Pack(**HEROES.model_dump() | {"moves": HEROES.model_dump()["moves"] | {"wild": wild}})
    with Arena(tmp_path / "game.db", pack) as game:
        game.roll("roll wild", 1, 2)
        refused(game, "can call for more dice", "use second wind die 1")


def test_momentum_is_read_and_reset_without_the_outcome_that_goes(wilds):
    roll = wilds.roll("roll dash", 3, 2, 5)
    assert (stands(wilds, roll), wilds.track("momentum")) == ((4, "weak-hit"), 7)
    wilds.play("roll omen")
    burn = wilds.roll("use burn")
    assert (stands(wilds, roll), wilds.track("momentum")) == ((6, "strong-hit"), 2 + 2)
    wilds.void(burn)
    assert (stands(wilds, roll), wilds.track("momentum")) == ((4, "weak-hit"), 7)


def test_momentum_is_not_burnt_for_nothing_or_on_progress(wilds):
    wilds.roll("roll dash", 3, 2, 6)
    refused(wilds, "a total of 6 would not better", "use burn")
    wilds.roll("roll reckon", 4, 5)
    refused(wilds, "progress roll", "use burn")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"every": {"miss": {"amends": {"modifier": 1}}}}, "Only a move can change a roll"),
        (
            {"moves": {"x": {"name": "X", "on": {"use": {"target": {"amends": {"reroll": 1}}}}}}},
            "a die's owner",
        ),
    ],
)
def test_a_pack_is_refused_where_an_amendment_could_not_work(game, fields, cause):
    with pytest.raises(LedgerError, match=cause):
        game.do("load-rules", packs=[{"id": "more", **fields}])


def test_the_target_makes_the_choice(game):
    game.roll("roll goad for Orrin", 4, 4)
    with pytest.raises(Forbidden, match="Orrin's to make"):
        game.play("choose 1", actor=ANA)
    with pytest.raises(Refused, match="nobody else"):
        game.play("choose 2 for Tal", who="Orrin", actor=BO)
    pick = game.do("play", actor=BO, line="choose 2").seq
    assert list(game.state.characters["c2"].conditions) == ["shaken"]
    game.take_back(pick)
    game.do("choose", actor=BO, options=[1])
    assert (game.track("xp"), game.track("xp", "Orrin"), game.owed()) == (1, 0, [])


@pytest.mark.parametrize("line", ["roll goad", "roll goad against Troll"])
def test_the_gm_chooses_for_a_foe_or_for_nobody(game, line):
    game.do("add-npc", name="Troll")
    game.roll(line, 4, 4)
    with pytest.raises(Forbidden, match="the GM's to make"):
        game.play("choose 1", actor=ANA)
    game.do("play", line="choose 2")
    assert game.owed() == []
