import pytest

from ledger.domain.rolls.record import record_of
from ledger.errors import Forbidden, NotFound
from tests.support.refusals import refused
from tests.support.table import ANA, BO

FULL, PARTIAL, MISS = (5, 5), (3, 4), (3, 3)


def trail(table, written):
    return record_of(table.campaign, written.seq)


def total(table, line):
    return trail(table, table.play(line, 3, 3)).result.total


@pytest.mark.parametrize(
    ("move", "stat", "lines", "expected"),
    [
        ("go-into-battle", "force", 5, ["choose 3 harm", "choose 2 harm", "harm"]),
        ("push-through-danger", "force", 3, ["", "choose 1", "gm"]),
        ("read-the-lay-of-the-land", "insight", 6, ["ask 3", "ask 1", "ask 1"]),
        ("notice-something-unusual", "insight", 5, ["ask 2", "ask 1", "ask 1"]),
        ("ask-around", "cha", 6, ["hold 3", "hold 2", "hold 2"]),
        ("steel-yourself", "wis", 3, ["", "choose 1", "gm"]),
    ],
)
def test_each_outcome_leaves_owing_what_the_table_of_moves_says(table, move, stat, lines, expected):
    table.do("adjust-stat", character="Mei", stat=stat, by=2)
    at_the_bounds = {(4, 4): 0, (3, 4): 1, (2, 3): 1, (2, 2): 2}
    for faces, tier in at_the_bounds.items():
        table.do("request-roll", character="Mei", move=move, dangers="Ice")
        roll = trail(table, table.play(f"roll {move}", *faces))
        assert roll.result.outcome == ("full", "partial", "miss")[tier]
        owed, held = roll.owed(), table.mei.holds.get(roll.seq)
        owing = [
            owed and owed.choose and f"choose {owed.choose}",
            owed and owed.ask and f"ask {owed.ask}",
            owed and owed.harm and "harm",
            held and f"hold {held.left}",
            roll.seq in table.state.gm_moves and "gm",
        ]
        assert " ".join(filter(None, owing)) == expected[tier]
    move = roll.rule.move
    assert len(move.options or move.questions or move.spends) == lines


def test_only_a_dungeon_world_miss_marks_xp(table):
    table.play("roll go into battle", *MISS)
    table.play("roll steel yourself", *PARTIAL)
    assert table.mei.tracks["xp"] == 0
    table.play("roll steel yourself", *MISS)
    assert table.mei.tracks["xp"] == 1


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("choose 1 1", "can't be picked twice"),
        ("choose 1 2 3", "too many. Choose 2 of: 1. Deal extra harm"),
        ("choose 6", "There is no option 6"),
        ("choose 0", "There is no option 0"),
        ("ask 1", "Open now: choose on #"),
        ("spend 1", "no hold to spend"),
        ("swap", "no swap to decide"),
    ],
)
def test_a_wrong_pick_is_refused_with_what_is_allowed(table, line, words):
    table.play("roll go into battle", *PARTIAL)
    with refused(table, words):
        table.play(line, actor=ANA)


def test_a_choice_can_be_made_a_part_at_a_time_but_never_twice(table):
    table.play("roll go into battle", *PARTIAL)
    table.play("choose 1", actor=ANA)
    with refused(table, "Choose 1 of: 2."):
        table.play("choose 1", actor=ANA)
    assert trail(table, table.play("choose 3", actor=ANA)).picked("options") == [1, 3]
    with refused(table, "no choice to make"):
        table.play("choose 4", actor=ANA)


def test_an_owed_choice_stops_nobody_and_several_must_be_told_apart(table):
    first = table.play("roll go into battle", *PARTIAL).events[0].seq
    table.play("roll go into battle", who="Orrin", actor=BO)
    table.play("roll go into battle", *FULL)
    with refused(table, f"Name one: #{first}"):
        table.play("choose 1", actor=ANA)
    with refused(table, "not your character", Forbidden):
        table.do("choose", actor=BO, roll=first, options=[1])
    assert trail(table, table.play(f"choose #{first} 1 3", actor=ANA)).seq == first


@pytest.mark.parametrize("order", [1, -1])
def test_the_first_two_battle_options_change_the_harm_by_one_in_either_order(table, order):
    table.play("roll go into battle", *PARTIAL)
    for line in ["choose 1 2", "harm dealt 2 taken 3"][::order]:
        written = table.play(line)
    roll = trail(table, written)
    assert (roll.dealt(), roll.taken(), table.mei.tracks["harm"]) == (3, 2, 2)
    assert not table.state.rolls


def test_taking_less_of_no_harm_heals_nothing(table):
    table.do("adjust-track", character="Mei", track="harm", by=2)
    table.play("roll go into battle", *PARTIAL)
    table.play("harm dealt 1")
    table.play("choose 2")
    assert table.mei.tracks["harm"] == 2


def test_nothing_is_rolled_until_the_gm_names_the_dangers(table):
    waiting = table.play("roll push through danger +1", actor=ANA)
    assert [event.type for event in waiting.events] == ["roll.proposed"]
    with refused(table, "waits for the GM"):
        table.play("roll push through danger", actor=ANA)
    with refused(table, "Only a GM", Forbidden):
        table.play("dangers: none at all", actor=ANA)
    table.play("dangers: the ice is thin")
    roll = trail(table, table.play("roll", actor=ANA))
    assert table.view().words(roll.attempt.dangers) == "the ice is thin"
    assert roll.terms.modifier == 1
    assert not table.state.requests


def test_a_player_may_back_out_of_their_own_proposal_but_not_the_gms_request(table):
    asked = table.do("request-roll", character="Mei", move="steel", modifier=-1).seq
    with refused(table, "Only a GM", Forbidden):
        table.do("withdraw-request", actor=ANA, request=asked)
    proposed = table.play("roll push through danger", actor=ANA).seq
    table.do("withdraw-request", actor=ANA, request=proposed)
    assert total(table, "roll steel yourself") == 5
    with refused(table, "not an open request", NotFound):
        table.play(f"roll #{asked}")


def test_a_question_and_its_answer_are_kept_with_their_region(table):
    table.do("add-region", name="Marsh")
    table.do("start-expedition", party=["Mei"], destination="Marsh")
    table.play("roll notice something unusual", *PARTIAL)
    asked = table.play("ask 4", actor=ANA).seq
    assert list(table.state.questions) == [asked]
    with refused(table, "Only a rumour can be false"):
        table.play("answer false: It is kind")
    answer = table.play("answer: It bites").events[0].data
    assert (answer.question, answer.region, table.state.questions) == (asked, "r1", {})


def test_the_answers_bonus_comes_on_a_hit_and_is_claimed_until_the_session_closes(table):
    table.do("open-session")
    table.play("roll read the lay", *MISS)
    with refused(table, "no “answers”"):
        table.play("roll go into battle with answers")
    table.play("roll read the lay", *PARTIAL)
    table.play("roll read the lay", *FULL)
    lines = ["roll go with answers", "roll go", "roll go with answers"]
    assert [total(table, line) for line in lines] == [7, 6, 7]
    table.do("close-session")
    assert not table.mei.bonuses


def test_plain_forward_is_used_by_the_next_move_and_not_by_free_dice(table):
    table.do("grant-bonus", character="Mei", amount=2)
    assert [total(table, line) for line in ("roll 2d6", "roll go", "roll go")] == [6, 8, 6]


def test_unclaimed_forward_is_kept_and_once_claimed_is_used_once(table):
    table.do("grant-bonus", character="Mei", amount=1, claim="High ground")
    assert [total(table, line) for line in ("roll go", "roll go with high ground")] == [6, 7]
    with refused(table, "no “high ground”"):
        table.play("roll go with high ground")


def test_ongoing_lasts_until_ended_and_only_the_gm_ends_a_penalty(table):
    table.do("grant-bonus", character="Mei", amount=-1, lasts="ongoing")
    assert [total(table, "roll go") for _ in range(2)] == [5, 5]
    with refused(table, "penalty", Forbidden):
        table.do("end-bonus", actor=ANA, character="Mei", bonus="ongoing")
    table.do("end-bonus", character="Mei", bonus="ongoing")
    assert total(table, "roll go") == 6


def test_aid_is_one_forward_from_another_character(table):
    table.play("aid Mei: I hold the rope", who="Orrin", actor=BO)
    with refused(table, "already has aid"):
        table.play("aid Mei", who="Orrin", actor=BO)
    with refused(table, "another character"):
        table.play("aid Orrin", who="Orrin", actor=BO)
    assert [total(table, "roll go") for _ in range(2)] == [7, 6]


def test_the_gms_narration_is_the_move_that_a_miss_waits_for(table):
    table.play("roll steel yourself", *MISS)
    table.play("say: I reel", actor=ANA)
    assert table.state.gm_moves
    table.do("narrate", text="The voice takes hold.")
    assert not table.state.gm_moves


def test_the_gm_can_let_go_of_all_that_a_roll_waits_for(table):
    roll = table.play("roll read the lay", *FULL).seq
    table.play("ask 1")
    table.do("close-roll", roll=roll)
    assert not (table.state.rolls or table.state.questions)
    with refused(table, "Nothing is owed"):
        table.do("close-roll", roll=roll)


def test_an_outcomes_own_list_stands_in_for_the_moves_questions(table):
    on = {"full": {"ask": 1, "options": ["Who?", "Why?"]}}
    table.do("write-move", move={"name": "Pry", "stat": "insight", "on": on})
    table.play("roll pry", *FULL)
    with refused(table, "Ask 1 of: 1. Who?; 2. Why?"):
        table.play("ask 3")
    assert table.play("ask 2").seq in table.state.questions
