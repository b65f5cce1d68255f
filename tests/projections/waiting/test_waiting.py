from datetime import UTC, datetime, timedelta

import pytest

from ledger.errors import Refused
from ledger.proof.dice import client_commit
from projections.waiting import overdue, quiet, waiting
from tests.support.every_event import rolled
from tests.support.table import ANA, BO, GM, Table

SEED = bytes(32)
# What the one who owes must add to a debt's own fields.
DECISIONS = {
    "roll": {"faces": [1, 1]},
    "finish": {"client_seed": SEED.hex()},
    "swap": {},
    "dangers": {"text": "The flood."},
    "answer": {"text": "Ice."},
    "harm": {"taken": 1},
    "gm-move": {"text": "It breaks."},
    "suggestion": {},
    "dispute": {"verdict": "uphold", "text": "It stands."},
}


@pytest.fixture
def table(sqlite_db):
    with Table(sqlite_db, "west-marches", "dungeon-world", "hope-and-shadow") as table:
        yield table


def texts(table, member=None):
    return [debt.text for debt in waiting(table.view(), member).owed]


def test_every_debt_is_settled_by_the_command_that_it_names(table):
    table.do("add-region", name="Marsh")
    table.do("suggest", actor=ANA, region="Marsh", text="It sings.")
    table.play("roll push through danger", actor=ANA)
    table.do("dispute", actor=BO, roll=rolled(table, "roll go into battle", 4, 4), text="No.")
    table.play("roll read the lay of the land", 6, 6)
    table.play("roll test +strength with advantage", 15, 3)
    table.do("roll", character="Orrin", formula="d6", client_commit=client_commit(SEED), actor=BO)
    settled = set()
    while owed := waiting(table.view("gm")).owed:
        debt = owed[0]
        decision = {"options": [debt.options[0].number]} if debt.count else DECISIONS[debt.kind]
        table.do(debt.command, **debt.fields, **decision)
        settled.add(debt.kind)
    assert settled == {*DECISIONS, "choose", "ask"}


def test_a_choice_offers_only_the_options_still_free(table):
    roll = rolled(table, "roll go into battle", 6, 6)
    table.play("choose 2")
    (debt,) = waiting(table.view(), "Ana").owed
    assert debt.text == "Mei has 2 options to choose from Go Into Battle."
    assert [one.number for one in debt.options] == [1, 3, 4, 5]
    assert debt.since == table.campaign.event(roll + 1).at
    table.play(f"{debt.line} 1 3", actor=ANA)
    assert texts(table, "Ana") == texts(table, "Bo") == []
    assert texts(table, GM) == ["The GM has to enter the harm of Mei's Go Into Battle."]


def test_a_request_carries_its_dangers_and_intent(table):
    table.do("request-roll", character="Mei", move="push", modifier=-1, dangers="The flood.")
    (debt,) = waiting(table.view(ANA), ANA).owed
    assert (debt.dangers, debt.intent.modifier) == ("The flood.", -1)
    assert debt.text == "Mei is to roll Push Through Danger -1."


def test_the_gm_owes_for_a_character_whose_player_left(table):
    table.play("roll notice", 4, 4)
    table.do("leave", actor=ANA)
    assert texts(table, ANA) == []
    assert texts(table, GM) == [
        "The GM, for Mei, has 1 question to ask from Notice Something Unusual."
    ]


@pytest.mark.parametrize("status", ["dead", "retired"])
def test_a_character_out_of_play_owes_nothing(table, status):
    table.play("roll notice", 4, 4)
    table.play("roll ask around", 4, 4)
    table.do("request-roll", character="Mei", formula="2d6")
    table.do("set-status", character="Mei", status=status)
    left = waiting(table.view())
    assert left.owed == left.may_spend == []


def test_hold_may_be_spent_but_is_not_owed(table):
    table.play("roll ask around", 4, 4)
    anas = waiting(table.view(), ANA)
    assert (anas.owed, [hold.left for hold in anas.may_spend]) == ([], [2])
    assert waiting(table.view(), BO).may_spend == []


@pytest.mark.parametrize(
    ("first_false", "then"), [(True, "must-be-true"), (False, "must-be-false")]
)
def test_only_the_gm_is_told_whether_an_answer_must_be_false(table, first_false, then):
    table.play("roll ask around", 1, 1)
    table.play("spend 1 2")
    first = waiting(table.view("gm")).owed[0]
    assert first.truth == "may-be-false"
    table.do("answer", **first.fields, text="A path.", false=first_false)
    assert waiting(table.view("gm")).owed[0].truth == then
    assert waiting(table.view(ANA)).owed[0].truth is None
    with pytest.raises(Refused):
        table.do("answer", text="A bell.", false=first_false)


def test_a_dispute_of_a_hidden_roll_tells_nothing_of_it(table):
    table.do("roll-hidden", character="Mei", move="notice", text="SECRET")
    table.do("dispute", actor=BO, roll=table.state.seq, text="What was that?")
    (debt,) = waiting(table.view(BO)).owed
    assert (debt.character, debt.move, debt.result) == (None, None, "")


def test_patience_runs_out_by_the_campaigns_setting(table):
    start = datetime.now(UTC) + timedelta(days=1)
    table.ledger.clock = lambda: start
    table.do("configure", patience_days=2)
    table.do("request-roll", character="Mei", formula="2d6")
    table.do("narrate", actor=BO, text="Still here.")
    view, day = table.view("gm"), timedelta(days=1)
    assert overdue(view, start + day) == []
    assert [debt.days for debt in overdue(view, start + 2 * day)] == [2]
    assert [one.text for one in quiet(view, start + 1.5 * day)] == [
        "Ana has been quiet for 2 days, and owes 1 thing."
    ]
    assert [one.member.name for one in quiet(view, start + 2 * day)] == ["Ana", "Bo"]
