"""Dates come back after a wrong clock, with no event changed."""

from datetime import UTC, datetime, timedelta
from io import BytesIO

import pytest

from ledger.errors import Forbidden, Refused, Unusable
from ledger.persistence import snapshots
from ledger_app import verify_export
from projections.log import log
from projections.recap import recap
from projections.waiting import overdue, waiting
from tests.support.every_event import rolled
from tests.support.exports import Forgery, export_of
from tests.support.table import ANA, BO, GM, Table


def on(table, day, year=2044):
    """Set the clock to noon of a day in March."""
    table.ledger.clock = lambda: datetime(year, 3, day, 12, tzinfo=UTC)
    return table.ledger.clock()


def days(view, after):
    return [one.at[:10] for one in view.events(after=after)]


@pytest.fixture
def table(sqlite_db):
    with Table(sqlite_db) as table:
        on(table, 1)
        table.do("open-session")
        table.good = table.state.seq
        yield table


def go_wrong(table):
    """One write ten years ahead, and one by the right clock, which gets the same time."""
    on(table, 2, year=2054)
    table.do("request-roll", character="Mei", move="go into battle")
    on(table, 3)
    table.do("narrate", text="The ice groans.")
    assert table.state.at.startswith("2054")


def test_wrong_events_read_as_of_the_correction_and_the_export_verifies(table):
    go_wrong(table)
    before = export_of(table).splitlines()[1:]
    on(table, 4)
    table.do("correct-dates", today="4 March 2044")
    now = on(table, 8)
    table.do("narrate", text="The thaw comes.")

    view, good = table.view(), table.good
    assert days(view, good) == [*["2044-03-04"] * 3, "2044-03-08"]
    assert [view.seq_of(f"2044-03-0{day}") - good for day in (3, 4, 7, 8)] == [0, 3, 3, 4]
    assert [one.days for one in overdue(view, now)] == [4]
    past = view.at(good + 1)
    assert past.state.at[:10] == waiting(past).owed[0].since[:10] == "2044-03-04"
    assert "2054" not in recap(view, session=1).model_dump_json()
    [told] = [one for one in log(view).items if "2054" in one.model_dump_json()]
    assert f"#{good + 1} to #{good + 2} as late as 2054-03-02" in told.text

    export = export_of(table)
    assert export.splitlines()[1 : len(before) + 1] == before
    assert verify_export(BytesIO(export)).ok
    assert snapshots.load(snapshots.dump(table.state)) == table.state


def test_it_can_happen_twice(table):
    for day in (4, 9):
        on(table, 1, year=2050 + day)
        table.do("narrate", text="Snow.")
        on(table, day)
        fix = table.do("correct-dates", today=f"2044-03-0{day}").events[0]
        assert fix.data.first == fix.seq - 1
    assert days(table.view(), table.good) == ["2044-03-04"] * 2 + ["2044-03-09"] * 2
    assert verify_export(BytesIO(export_of(table))).ok


def test_only_an_absence_that_was_counted_from_the_wrong_day_ends(table):
    table.do("away", actor=ANA, until="20 March")
    on(table, 2, year=2054)
    table.do("away", actor=BO, until="tomorrow")
    now = on(table, 4)
    table.do("correct-dates", today="2044-03-04")
    assert [one.member.id for one in waiting(table.view(), now=now).away] == [ANA]
    assert table.do("away", actor=BO, until="tomorrow").events[0].data.until == "2044-03-05"
    assert verify_export(BytesIO(export_of(table))).ok


def test_a_debt_that_a_later_correction_restores_falls_due(table):
    on(table, 2, year=2054)
    closed = table.do("close-roll", roll=rolled(table, "roll go into battle", 1, 1)).seq
    on(table, 4)
    table.do("correct-dates", today="2044-03-04")
    table.do("correct", event=closed, text="Not yet.")
    assert {one.days for one in overdue(table.view(GM), on(table, 9))} == {5}
    assert verify_export(BytesIO(export_of(table))).ok


@pytest.mark.parametrize(
    ("actor", "year", "today", "error", "cause"),
    [
        (ANA, 2044, "2044-03-04", Forbidden, "Only a GM"),
        (GM, 2044, "4 March", Unusable, "with its year"),
        (GM, 1970, "2044-03-04", Refused, "today is 1970-03-04"),
        (GM, 2054, "2054-03-04", Refused, "nothing to correct"),
    ],
)
def test_a_correction_needs_a_gm_a_right_clock_and_wrong_dates(
    table, actor, year, today, error, cause
):
    go_wrong(table)
    on(table, 4, year)
    with pytest.raises(error, match=cause):
        table.do("correct-dates", actor=actor, today=today)


def test_an_audit_holds_a_correction_to_the_rules(table):
    go_wrong(table)
    table.do("correct-dates", today="2044-03-03")
    table.do("narrate", text="Snow.")
    for forge in (
        lambda one: one.find("dates.corrected")["data"].update(first=2),
        lambda one: one.find("campaign.created")["data"].pop("revision"),
        lambda one: one.event(table.state.seq).update(at="2044-03-02T12:00:00.000Z"),
    ):
        forge(forgery := Forgery(export_of(table)))
        assert not verify_export(forgery.sign(table).file()).ok


def test_a_rest_of_months_is_logged_and_played_on(table, caplog):
    caplog.clear()
    for rest in (59, 120):
        then = table.ledger.clock() + timedelta(days=rest)
        table.ledger.clock = lambda then=then: then
        seq = table.do("narrate", text="We are back.").seq
    [warning] = caplog.messages
    assert f"#{seq} of game is dated 2044-08-27, and the one before it 2044-04-29" in warning
