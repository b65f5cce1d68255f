import pytest

from ledger.errors import NotFound
from projections.regions import lore as gazetteer
from projections.regions import region, world
from tests.support.table import ANA, Table


@pytest.fixture
def table(sqlite_db):
    with Table(sqlite_db) as table:
        table.do("add-region", name="Glass Marsh")
        table.do("add-region", name="Salt Stair")
        yield table


def lore(table, kind, text, **fields):
    table.do("add-lore", region="Glass Marsh", kind=kind, text=text, **fields)
    return table.state.seq


def marsh(table, audience="table", at=None):
    return region(table.view(audience, at), "glass")


def texts(entries):
    return [one.text for one in entries]


def test_each_kind_of_lore_has_its_place(table):
    places = {"terrain": "terrain", "impulse": "impulses", "gm-move": "gm_moves", "site": "sites"}
    places |= {"danger": "dangers", "rumour": "rumours", "fact": "facts", "secret": "secrets"}
    for kind in places:
        lore(table, kind, f"Some {kind}.")
    table.do("set-region-move", region="r1", move="cross-the-glass")
    state = marsh(table, "gm")
    for kind, place in places.items():
        assert texts(getattr(state, place)) == [f"Some {kind}."]
    assert [move.id for move in state.moves] == ["cross-the-glass"]


def test_a_route_leads_both_ways(table):
    lore(table, "route", "The dyke.", to="Salt Stair")
    view = table.view()
    assert [one.to.name for one in region(view, "r1").routes] == ["Salt Stair"]
    assert [one.to.name for one in region(view, "r2").routes] == ["Glass Marsh"]
    assert [(one.region.id, one.to.id) for one in world(view).routes] == [("r1", "r2")]


def test_retired_lore_is_past_and_corrected_lore_is_gone(table):
    slain, slip = lore(table, "danger", "Wardens."), lore(table, "danger", "Typo.")
    table.do("retire-lore", event=slain, text="Driven off.")
    table.do("correct", event=slip, text="Wrong region.")
    state = marsh(table)
    assert state.dangers == []
    assert [(one.text, one.retired_because) for one in state.past] == [("Wardens.", "Driven off.")]
    assert texts(marsh(table, at=slip).dangers) == ["Wardens.", "Typo."]
    table.do("correct", event=state.past[0].retired_by, text="They are back.")
    assert texts(marsh(table).dangers) == ["Wardens."]


def test_a_suggestion_counts_once_accepted_and_with_credit(table):
    for text, accept in (("It sings.", True), ("It flies.", False)):
        table.do("suggest", actor=ANA, region="r1", text=text)
        assert text not in texts(marsh(table).facts)
        table.do("review-suggestion", suggestion=table.state.seq, accept=accept)
    assert [(one.text, one.suggested_by.name) for one in marsh(table).facts] == [
        ("It sings.", "Ana")
    ]


def test_a_clocks_consequence_is_secret_until_it_is_a_fact(table):
    table.do("add-clock", region="r1", name="Flood", size=2, consequence="The dyke is gone.")
    table.do("tick-clock", clock="Flood")
    assert "dyke" not in marsh(table).model_dump_json()
    assert marsh(table, "gm").clocks[0].consequence == "The dyke is gone."
    for by in (1, -1, 1):
        table.do("tick-clock", clock="Flood", by=by)
    assert texts(marsh(table).facts) == ["The dyke is gone."]
    assert texts(world(table.view()).clocks) == ["Flood: 2 of 2"]


def test_an_answer_is_a_fact_of_the_region_where_it_was_asked(table):
    table.do("start-expedition", party=["Mei"], destination="r1")
    table.play("roll read the lay", 4, 4)
    table.play("ask 2")
    table.do("answer", text="Thin ice.")
    state = marsh(table)
    assert [(one.question, one.text) for one in state.facts] == [
        ("What should I watch for?", "Thin ice.")
    ]
    assert [one.party[0].name for one in state.parties] == ["Mei"]
    assert state.history[0].words == "Thin ice."


def test_a_rumour_is_placed_by_the_next_expedition_and_its_mark_waits_to_be_opened(table):
    table.play("roll ask around", 1, 1)
    table.play("spend 1")
    table.do("answer", text="A dry path.", false=True)
    assert texts(world(table.view()).unplaced) == ["A dry path."]
    table.do("start-expedition", party=["Mei"], destination="r1")
    (rumour,) = marsh(table, ANA).rumours
    assert (rumour.heard_by.name, rumour.doubtful, rumour.mark) == ("Mei", True, None)
    assert marsh(table, "gm").rumours[0].mark == "false"
    table.do("open-secret", event=rumour.seq)
    assert marsh(table, ANA).rumours[0].mark == "false"


def test_older_answers_are_on_the_next_page(table, monkeypatch):
    monkeypatch.setattr(gazetteer, "MOST_LEARNED", 2)
    table.play("roll read the lay in Glass Marsh", 6, 6)
    for number in (1, 2, 3):
        table.play(f"ask {number}")
        table.do("answer", text=str(number))
    first = marsh(table)
    rest = region(table.view(), "r1", cursor=first.older)
    assert (texts(first.facts), texts(rest.facts), rest.older) == (["2", "3"], ["1"], None)


def test_a_hidden_region_comes_onto_the_map_with_all_but_its_secrets(table):
    table.do("add-region", name="Deep", hidden=True)
    lore(table, "route", "A shaft.", to="Deep")
    table.do("add-lore", region="Deep", kind="secret", text="It breathes.")
    with pytest.raises(NotFound):
        region(table.view(ANA), "r3")
    gms = world(table.view("gm"))
    assert [one.hidden for one in (*gms.regions, *gms.routes)] == [False, False, True, True]
    table.do("reveal-region", region="Deep")
    deep = region(table.view(ANA), "Deep")
    assert (texts(deep.routes), deep.routes[0].hidden, deep.secrets) == (["A shaft."], False, [])
