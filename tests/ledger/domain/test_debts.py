"""What is owed ends only by an event that says so, and comes back when that is taken back."""

from contextlib import contextmanager
from io import BytesIO

import pytest

from ledger.core import revisions
from ledger.errors import LaterEventsRestOnIt
from projections.audit import audit
from projections.log import entry
from projections.recap import recap
from projections.table import sessions
from projections.waiting import waiting
from tests.support.exports import export_of
from tests.support.refusals import refused
from tests.support.table import ANA, Table


@pytest.fixture
def begin(sqlite_db, monkeypatch):
    """`with begin(1) as table` plays under that revision, and what follows under the current one.

    Whatever a test has played must pass the audit.
    """
    tables = []

    @contextmanager
    def begin(revision):
        with monkeypatch.context() as then:
            then.setattr(revisions, "CURRENT", revision)
            tables.append(Table(sqlite_db, "west-marches", moves=["room-to-let"]))
            yield tables[0]

    yield begin
    with tables[0] as table:
        assert audit(BytesIO(export_of(table))).faults == []


@pytest.fixture
def table(begin):
    with begin(revisions.CURRENT) as table:
        return table


def did(table, command, **fields):
    return table.do(command, **fields).events[-1].seq


def rolled(table, line, *faces, who="Mei"):
    return table.play(line, *faces, who=who).events[-1].roll_number


def miss(table, who="Mei"):
    table.do("request-roll", character=who, move="push", dangers="Thin ice")
    return rolled(table, "roll", 1, 1, who=who)


def owed(table):
    return [(debt.kind, debt.seq) for debt in waiting(table.view("gm")).owed]


def moves(table):
    return [seq for kind, seq in owed(table) if kind == "gm-move"]


def take_back(table, seq):
    table.do("correct", event=seq, text="A slip")


@pytest.mark.parametrize(("revision", "both"), [(1, False), (2, True)])
def test_two_misses_are_two_hard_moves(begin, revision, both):
    with begin(revision) as table:
        first, orrins, second = miss(table), miss(table, "Orrin"), miss(table)
        assert moves(table) == [first] * both + [orrins, second]
        table.do("narrate", roll=second, text="The ice breaks")
        assert moves(table) == [first] * both + [orrins]


def test_revision_1_named_characters_in_the_order_of_their_first_miss(begin):
    with begin(1) as table:
        miss(table), miss(table, "Orrin"), miss(table)
        assert table.do("narrate", text="Ice").events[-1].data.responds_to == ("c1", "c2")


def test_a_severe_attack_is_not_lost_to_the_next(shadow):
    first, second = rolled(shadow, "roll attack", 20, 20), rolled(shadow, "roll attack", 13, 13)
    with refused(shadow, "Name one"):
        shadow.play("harm taken 5")
    shadow.play(f"harm #{second} taken 5")
    assert moves(shadow) == [first]


@pytest.mark.parametrize(("revision", "stays"), [(1, False), (2, True)])
def test_a_hard_move_outlasts_its_session(begin, revision, stays):
    with begin(revision) as table:
        table.do("open-session")
        roll = miss(table)
        table.do("close-session")
    assert moves(table) == [roll] * stays


ENDINGS = {
    "narration": lambda table, roll: did(table, "narrate", text="The ice breaks"),
    "a reply": lambda table, roll: did(table, "narrate", roll=roll, text="The ice breaks"),
    "harm": lambda table, roll: did(table, "enter-harm", roll=roll, taken=1),
    "letting go": lambda table, roll: did(table, "close-roll", roll=roll),
}


@pytest.mark.parametrize("revision", [1, 2])
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_hard_move_that_is_taken_back_is_owed_again(begin, revision, ending):
    with begin(revision) as table:
        ENDINGS[ending](table, miss(table))
        roll = miss(table)
        before = waiting(table.view("gm"))
        ended = ENDINGS[ending](table, roll)
    assert owed(table) == []
    take_back(table, ended)
    assert waiting(table.view("gm")) == before


def test_a_move_that_was_also_made_as_harm_is_not_owed_again(table):
    roll = miss(table)
    told, hurt = ENDINGS["a reply"](table, roll), ENDINGS["harm"](table, roll)
    take_back(table, hurt)
    assert owed(table) == []
    take_back(table, told)
    assert moves(table) == [roll]


@pytest.mark.parametrize(("revision", "again"), [(1, False), (2, True)])
@pytest.mark.parametrize("accept", [True, False])
def test_a_review_that_is_taken_back_is_owed_again(begin, revision, again, accept):
    with begin(revision) as table:
        table.do("add-region", name="Marsh")
        seq = did(table, "suggest", actor=ANA, region="Marsh", text="Herons")
        take_back(table, did(table, "review-suggestion", suggestion=seq, accept=accept))
        assert owed(table) == [("suggestion", seq)] * again


def test_dangers_and_requests_come_back_step_by_step(table):
    seq = table.play("roll push through danger: I run", actor=ANA).events[-1].seq
    named = did(table, "name-dangers", text="Thin ice")
    before = waiting(table.view("gm"))
    take_back(table, did(table, "withdraw-request", request=seq))
    assert waiting(table.view("gm")) == before
    roll = rolled(table, "roll", 6, 6)
    with refused(table, "Void the roll"):
        take_back(table, named)
    table.do("ruling", roll=roll, verdict="void", text="Cocked dice")
    assert waiting(table.view("gm")) == before
    take_back(table, named)
    assert owed(table) == [("dangers", seq)]


def test_revision_1_took_back_no_withdrawal_and_renewed_no_request(begin):
    with begin(1) as table:
        table.do("ruling", roll=miss(table), verdict="void", text="Cocked dice")
        seq = did(table, "request-roll", character="Mei", move="push")
        withdrawn = did(table, "withdraw-request", request=seq)
        with refused(table, "can't be taken back"):
            take_back(table, withdrawn)
        assert owed(table) == []


@pytest.mark.parametrize("revision", [1, 2])
@pytest.mark.parametrize("ending", ["narration", "a reply"])
@pytest.mark.parametrize("later", ["keep", "undo"])
@pytest.mark.parametrize("ruling", [{"verdict": "void"}, {"verdict": "shift", "outcome": "full"}])
def test_a_ruling_asks_what_becomes_of_the_hard_move(begin, revision, ending, later, ruling):
    with begin(revision) as table:
        roll = miss(table)
        told = ENDINGS[ending](table, roll)
        ENDINGS[ending](table, miss(table))
    with refused(table, error=LaterEventsRestOnIt) as asked:
        table.do("ruling", roll=roll, text="No miss", **ruling)
    assert list(asked.value.dependents) == [told]
    table.do("ruling", roll=roll, text="No miss", later=later, **ruling)
    assert bool(entry(table.view(), told).corrected_by) == (later == "undo")
    assert moves(table) == []


def test_revision_1_voided_a_miss_without_asking(begin):
    with begin(1) as table:
        roll = miss(table)
        table.do("narrate", text="The ice breaks")
        assert table.do("ruling", roll=roll, verdict="void", text="No").events[-1].data.kept == ()


def test_undoing_a_move_against_two_leaves_the_other_owed(table):
    meis, orrins = miss(table), miss(table, "Orrin")
    table.do("narrate", text="The ice breaks under both")
    table.do("ruling", roll=meis, verdict="void", text="No miss", later="undo")
    assert moves(table) == [orrins]


def test_a_hard_move_that_was_kept_is_not_owed_twice(table):
    roll = miss(table)
    table.do("narrate", text="The ice breaks")
    for outcome in ("full", "miss"):
        table.do("ruling", roll=roll, verdict="shift", outcome=outcome, text="So", later="keep")
    assert moves(table) == []


def test_one_question_is_let_go_and_the_rest_stay(table):
    roll = rolled(table, "roll read the lay", 6, 6)
    first, second = (event.seq for event in table.play("ask 1 2").events)
    before = owed(table)
    gone = did(table, "close-roll", roll=roll, question=first)
    assert owed(table) == [("ask", roll), ("answer", second)]
    assert f"question #{first}" in entry(table.view(), gone).text
    with refused(table, "not owed"):
        table.do("close-roll", roll=roll, question=first)
    take_back(table, gone)
    assert owed(table) == before


@pytest.mark.parametrize(("gone", "left"), [("choose", "harm"), ("harm", "choose")])
def test_one_kind_of_debt_is_let_go(table, gone, left):
    roll = rolled(table, "roll go into battle", 6, 6)
    closed = did(table, "close-roll", roll=roll, only=gone)
    assert owed(table) == [(left, roll)]
    table.do("close-roll", roll=roll, only=left)
    take_back(table, closed)
    assert owed(table) == [(gone, roll)]


def test_revision_1_let_only_a_whole_roll_go(begin):
    with begin(1) as table:
        roll = rolled(table, "roll go into battle", 6, 6)
        with refused(table, "whole"):
            table.do("close-roll", roll=roll, only="harm")


def take_a_lodger(table):
    """Mei gains hold and a bonus that last for her session."""
    table.play("roll room to let", 6, 6)
    table.play("roll read the lay", 6, 6)


def set_out_together(table):
    table.do("start-expedition", party=["Mei", "Orrin"])
    table.do("open-session", expedition="e1")
    take_a_lodger(table)


@pytest.mark.parametrize(("left", "closed", "kept"), [(1, 1, 1), (1, 2, 0), (2, 2, 0)])
def test_what_lasts_for_a_session_lapses_though_its_holder_left(begin, left, closed, kept):
    with begin(left) as table:
        set_out_together(table)
        table.do("change-party", leave=["Mei"])
        if closed == left:
            table.do("close-session")
    if closed != left:
        table.do("close-session")
    assert (len(table.mei.holds), len(table.mei.bonuses)) == (kept, kept)


def test_what_was_gained_in_the_next_session_lasts_for_that_one(table):
    table.do("open-session")
    take_a_lodger(table)
    table.do("open-session", party=["Mei"])
    later = rolled(table, "roll room to let", 6, 6)
    spent = table.play(f"spend #{later} 3").events[-1].seq
    table.do("close-session", session=1)
    take_back(table, spent)
    assert {seq: one.left for seq, one in table.mei.holds.items()} == {later: 3}
    assert not table.mei.bonuses


def test_a_correction_brings_back_no_hold_of_a_session_that_was_left(table):
    set_out_together(table)
    spent = table.play("spend 3 3 3").events[-1].seq
    table.do("change-party", leave=["Mei"])
    table.do("close-session")
    take_back(table, spent)
    assert not table.mei.holds


@pytest.mark.parametrize(("revision", "given"), [(1, 1), (2, 0)])
def test_a_ruling_gives_nothing_for_a_session_that_is_over(begin, revision, given):
    with begin(revision) as table:
        table.do("open-session")
        roll = rolled(table, "roll read the lay", 1, 1)
        table.do("close-session")
        table.do("ruling", roll=roll, verdict="shift", outcome="full", text="She saw it")
    assert len(table.mei.bonuses) == given


@pytest.mark.parametrize("revision", [1, 2])
def test_who_joins_an_expedition_moves_to_its_session(begin, revision):
    def parties():
        found = sessions(table.view()).items
        return {one.number: [who.name for who in one.party] for one in found}

    with begin(revision) as table:
        table.do("open-session", party=["Mei"])
        table.do("start-expedition", party=["Orrin"])
        table.do("open-session", expedition="e1")
        table.do("change-party", join=["Mei"])
        assert parties()[1] == (["Mei"] if revision == 1 else [])
    table.play("say: I light the lamp")
    table.do("end-expedition")
    assert parties() == {1: [], 2: ["Orrin", "Mei"]}
    told = ["the lamp" in repr(recap(table.view(), session=number)) for number in (1, 2)]
    assert told == [False, True]
    table.do("create-character", name="Tal")
    assert table.state.session_of("c3") is None


def two_parties(table):
    table.do("start-expedition", party=["Mei"], name="North")
    table.do("start-expedition", party=["Orrin"], name="South")
    table.do("open-session", expedition="North")
    return miss(table), miss(table, "Orrin")


def test_with_two_parties_out_the_gm_says_whom_narration_is_for(table):
    meis, orrins = two_parties(table)
    table.do("narrate", text="Night falls")
    table.do("narrate", text="Owls call", expedition="South", hard_move=False)
    assert moves(table) == [meis, orrins]
    table.do("narrate", text="The bridge gives way", expedition="South")
    assert moves(table) == [meis]
    assert "The bridge" in repr(recap(table.view(), expedition="e2"))
    assert "The bridge" not in repr(recap(table.view(), session=1))
    with refused(table, "not in session 1"):
        table.do("narrate", text="Both", expedition="South", session=1)
    assert table.do("narrate", text="Ice", expedition="North").events[-1].data.session == 1
    assert moves(table) == []


def test_revision_1_took_narration_to_be_for_the_only_session(begin):
    with begin(1) as table:
        _, orrins = two_parties(table)
        table.do("narrate", text="The bridge gives way")
        assert moves(table) == [orrins]
