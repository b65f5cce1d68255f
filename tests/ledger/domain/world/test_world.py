import pytest

from ledger.errors import LedgerError, NotFound, Unusable
from ledger.export import export_lines
from tests.support.refusals import refused
from tests.support.table import ANA


@pytest.fixture
def table(table):
    table.do("add-region", name="Marsh")
    table.do("add-region", name="Undercroft", description="Below the bell", hidden=True)
    return table


def public(table):
    return b"".join(export_lines(table.campaign)).decode()


def test_a_hidden_region_is_to_a_player_like_one_that_does_not_exist(table):
    def answer(region):
        with refused(table, "", NotFound) as caught:
            table.do("suggest", actor=ANA, region=region, text="A ford")
        return str(caught.value).replace(region, "")

    assert answer("Undercroft") == answer("Undercrof") == answer("r2") == answer("Xyzzy")
    assert "Undercroft" not in public(table)


def test_revealing_a_region_opens_its_lore_and_routes_but_not_its_secrets(table):
    table.do("add-lore", region="Undercroft", kind="site", name="Dry Well")
    table.do("add-lore", region="Marsh", kind="route", to="Undercroft", text="Wet steps")
    secret = table.do("add-lore", region="Undercroft", kind="danger", text="Eels", secret=True).seq
    words = ["Undercroft", "Below the bell", "Dry Well", "Wet steps", "Eels"]
    assert not any(word in public(table) for word in words)
    with refused(table, "Reveal it first"):
        table.do("open-secret", event=secret)
    table.do("reveal-region", region="Undercroft")
    assert [word for word in words if word not in public(table)] == ["Eels"]
    table.do("open-secret", event=secret)
    assert "Eels" in public(table)


def test_only_a_route_leads_to_another_region(table):
    with refused(table, "A route", Unusable):
        table.do("add-lore", region="Marsh", kind="route", text="Nowhere")


def test_a_suggestion_waits_for_the_gm_and_is_reviewed_once(table):
    seq = table.do("suggest", actor=ANA, region="Marsh", kind="site", name="Heron Post").seq
    assert list(table.state.suggestions) == [seq]
    accepted = table.do("review-suggestion", suggestion=seq).seq
    with refused(table, "not an open suggestion", NotFound):
        table.do("review-suggestion", suggestion=seq, accept=False)
    table.do("retire-lore", event=accepted)
    with refused(table, "no longer stands"):
        table.do("retire-lore", event=accepted)


def test_a_regions_move_can_be_made_only_there(table):
    table.do("set-region-move", region="Marsh", move="cross the glass")
    with refused(table, "only in a region that has it"):
        table.play("roll cross the glass in Marsh", actor=ANA)
    table.do("start-expedition", party=["Mei"])
    table.do("travel", region="Marsh")
    assert table.play("roll cross the glass", actor=ANA).events[0].data.region == "r1"


def test_a_clock_fills_with_nobody_there_and_its_consequence_becomes_a_fact(table):
    table.do("add-clock", region="Marsh", name="Waters", size=4, consequence="The dyke breaks")
    table.do("tick-clock", clock="Waters", by=3)
    assert "dyke" not in public(table)
    assert table.do("tick-clock", clock="Waters", by=3).events[0].data.filled == 4
    assert "dyke" in public(table)
    with refused(table, "4 of 4"):
        table.do("tick-clock", clock="Waters")


def test_a_hidden_clock_shows_neither_name_nor_count_until_it_is_revealed(table):
    table.do("add-clock", region="Marsh", name="Waters", size=4, hidden=True)
    tick = table.do("tick-clock", clock="Waters", by=2, text="Rain upstream").events[0].data
    assert (tick.by, tick.size, tick.filled) == (None, None, None)
    assert "Waters" not in public(table)
    shown = table.do("reveal-clock", clock="Waters").events[0].data
    assert (shown.filled, shown.size, "Waters" in public(table)) == (2, 4, True)
    table.do("remove-clock", clock="Waters")
    assert not table.state.clocks


def test_several_expeditions_are_out_at_once_and_nobody_is_in_two(table):
    table.do("start-expedition", party=["Mei"], name="North")
    with refused(table, "already out with North"):
        table.do("start-expedition", party=["Orrin", "Mei"])
    table.do("start-expedition", party=["Orrin"], name="South")
    with refused(table, "North or South"):
        table.do("travel", region="Marsh")
    with refused(table, "Reveal it first"):
        table.do("travel", expedition="North", region="Undercroft")
    table.do("end-expedition", expedition="South")
    table.do("change-party", join=["Orrin"])
    assert table.state.expeditions["e1"].party == ("c1", "c2")


def test_parallel_sessions_each_keep_their_own_events_and_bonuses(table):
    for who in ("Mei", "Orrin"):
        table.do("open-session", party=[who])
    with refused(table, "still open for Mei"):
        table.do("open-session", party=["Mei"])
    rolls = [table.play("roll read the lay", 5, 5, who=who).seq for who in ("Mei", "Orrin")]
    for number, seq in enumerate(rolls, 1):
        assert [e.seq for e in table.campaign.events(f"session:{number}")][1:] == [seq - 1, seq]
    with refused(table, "1 or 2", LedgerError):
        table.do("close-session")
    table.do("close-session", session=1)
    assert [len(one.bonuses) for one in table.state.characters.values()] == [0, 1]
