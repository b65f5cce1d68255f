"""The table's export keeps where a hidden clock is, and which one moved."""

import json
from io import BytesIO

from ledger.core import revisions
from projections.audit import audit
from projections.log import entry, log
from projections.regions import region, secrets
from tests.support.exports import export_of
from tests.support.refusals import refused
from tests.support.table import Table


def two_clocks(table):
    for place, name in (("Marsh", "Flood"), ("Stair", "Siege")):
        table.do("add-region", name=place)
        table.do("add-clock", region=place, name=name, size=4, hidden=True)
    for name in ("Flood", "Siege", "Flood"):
        table.do("tick-clock", clock=name)


def exported(table):
    assert audit(BytesIO(export_of(table, "gm"))).ok and audit(BytesIO(export_of(table))).ok
    events = [json.loads(line)["event"] for line in export_of(table).splitlines()[1:]]
    return [event for event in events if event["type"].startswith("clock.")]


def clocks(table, place, audience="gm"):
    return [one.text for one in region(table.view(audience), place).clocks]


def test_the_tables_export_names_no_region_and_ties_no_tick_to_a_clock(table):
    two_clocks(table)
    table.do("remove-clock", clock="Siege")
    events = exported(table)
    assert {event["data"]["region"] for event in events} == {""}
    assert [one["data"]["clock"] for one in events if one["type"] == "clock.ticked"] == [""] * 3
    told = [entry(table.view("gm"), event["seq"]).text for event in events[-2:]]
    assert told == [
        "The clock Flood in Marsh advanced 1 segment to 2 of 4.",
        "The GM stopped the clock Siege in Stair.",
    ]
    found = [log(table.view(who), region="Stair").items for who in ("gm", "table")]
    assert [len(entries) for entries in found] == [4, 1]
    assert {one.region.name for one in found[0]} == {"Stair"}
    assert (clocks(table, "Marsh"), clocks(table, "Marsh", "table")) == (["Flood: 2 of 4"], [])
    assert [one.region.name for one in secrets(table.view("gm")).items] == ["Marsh"]


def test_a_clock_is_revealed_where_and_as_it_stands_and_gives_no_other_away(table):
    two_clocks(table)
    table.do("tick-clock", clock="Siege", by=9)
    with refused(table, "stands at 4 of 4"):
        table.do("tick-clock", clock="Siege")
    table.do("reveal-clock", clock="Flood")
    table.do("tick-clock", clock="Flood")
    assert clocks(table, "Marsh", "table") == ["Flood: 3 of 4"]
    told = " ".join(one.text for one in log(table.view(), limit=99).items)
    assert "started the hidden clock Flood in Marsh" in told and "Siege" not in told
    assert "r2" not in json.dumps(exported(table))


def test_revision_1_named_both_and_its_clocks_run_on(sqlite_db, monkeypatch):
    with monkeypatch.context() as then:
        then.setattr(revisions, "CURRENT", 1)
        table = Table(sqlite_db)
        two_clocks(table)
    with table:
        table.do("tick-clock", clock="Flood")
        assert [one["data"]["region"] for one in exported(table)[-3:]] == ["r2", "r1", ""]
        table.do("reveal-clock", clock="Flood")
        assert clocks(table, "Marsh", "table") == ["Flood: 3 of 4"]
        assert clocks(table, "Stair") == ["Siege: 1 of 4"] and exported(table)
