import pytest

from ledger.domain.rolls.record import record_of
from ledger.errors import NotFound, Unusable
from ledger.proof.dice import client_commit
from moves.model import Pack
from tests.support.refusals import refused
from tests.support.table import Table

LEAP = {
    "name": "Leap",
    "stat": "grit",
    "options": ["Far", {"text": "Hard", "tracks": {"wind": 1}}, "High"],
    "on": {"full": {"choose": 2, "conditions": ["sore"]}},
}
SPRING = {"name": "Spring", "kind": "item"}
FIRST = Pack(
    id="hop",
    stats={"grit": {}},
    tracks={"wind": {}},
    conditions={"sore": {"stat": "grit", "modifier": -1}},
    moves={"leap": LEAP, "spring": SPRING},
)
SECOND = Pack(id="hop", stats={"wit": {}}, moves={"think": {"name": "Think", "stat": "wit"}})


@pytest.fixture
def table(sqlite_db):
    with Table(sqlite_db, FIRST) as table:
        yield table


def test_an_owed_choice_keeps_the_rules_that_it_was_made_under(table):
    seq = table.play("roll leap", 5, 5).seq
    table.do("load-rules", packs=[SECOND])
    with refused(table, "no move “leap”", NotFound):
        table.play("roll leap")
    table.play("choose 2 3")
    assert [option.text for option in record_of(table.campaign, seq).chosen()] == ["Hard", "High"]
    assert table.play("roll think", 3, 3).events[1].data.result.total == 6
    table.do("ruling", roll=seq, verdict="void", text="Old rules")
    assert (table.mei.tracks["wind"], table.mei.conditions) == (0, {})


def test_a_roll_declared_under_old_rules_can_be_finished(table):
    commit = client_commit(bytes(32))
    seq = table.do("roll", character="Mei", move="leap", modifier=9, client_commit=commit).seq
    table.do("load-rules", packs=[SECOND])
    table.do("finish-roll", declared=seq, client_seed="00" * 32)
    assert table.state.rolls[seq].owed.choose == 2


def test_a_requested_move_that_now_needs_dangers_is_rolled_once_they_are_named(table):
    table.do("request-roll", character="Mei", move="leap")
    table.do("write-move", id="leap", move=LEAP | {"needs_dangers": True})
    lines = ("roll leap", "dangers: The drop", "roll leap")
    kinds = [table.play(line).events[0].type for line in lines]
    assert kinds == ["roll.proposed", "dangers.named", "roll.declared"]


def test_new_rules_cannot_drop_a_move_that_someone_has(table):
    table.do("gain-move", character="Mei", move="spring")
    with refused(table, "which Mei still has"):
        table.do("load-rules", packs=[SECOND])


def test_a_move_dropped_while_its_owner_was_dead_does_not_block_later_rules(table):
    table.do("gain-move", character="Mei", move="spring")
    table.do("set-status", character="Mei", status="dead")
    table.do("load-rules", packs=[SECOND])
    table.do("set-status", character="Mei", status="active")
    table.do("write-move", move={"name": "Nap"})
    assert table.play("use nap").events[0].type == "move.used"


def test_a_house_move_is_written_granted_and_rewritten_without_touching_old_rolls(table):
    move = {"name": "Salt Ward", "kind": "spell", "stat": "grit", "on": {"hit": {"hold": 2}}}
    table.do("write-move", move=move, character="Mei")
    old = table.play("roll salt", 5, 5).events[0].seq
    table.do("write-move", move=move | {"on": {"hit": {"hold": 1}}})
    table.play("roll salt", 5, 5)
    assert [held.left for held in table.mei.holds.values()] == [2, 1]
    assert record_of(table.campaign, old).outcome.hold == 2


def test_a_faulty_or_clashing_house_move_is_refused_with_the_cause(table):
    with refused(table, "girt", Unusable):
        table.do("write-move", move={"name": "Nap", "stat": "girt"})
    with refused(table, "give the id leap"):
        table.do("write-move", move={"name": "leap"})
    with refused(table, "already in force"):
        table.do("load-rules", packs=[FIRST])
