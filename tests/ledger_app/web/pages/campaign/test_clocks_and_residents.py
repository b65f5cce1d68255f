"""Clocks on the pages of their owners, and foes on those of regions, the log and the rules."""

import re

import pytest
from playwright.sync_api import expect

from projections.npcs import npc
from projections.regions import world
from tests.support.forms import box, forms_of, said, send
from tests.support.pages import assert_sound
from tests.support.table import BO, GM


@pytest.fixture
def game(marches):
    marches.do("add-region", name="Glass Marsh")
    marches.do("start-expedition", party=["Mei"], name="First Light", destination="r1")
    marches.region = f"{marches.home}/regions/r1"
    return marches


def section(page, heading):
    found = re.search(f"<h2>{heading}</h2>(.*?)</section>", page.text, re.S)
    return found[1] if found else ""


@pytest.mark.parametrize(
    ("owner", "path"), [("campaign", "/world"), ("e1", "/world"), ("c1", "/characters/c1")]
)
def test_a_clock_is_started_ticked_revealed_and_stopped_where_it_belongs(game, owner, path):
    path = game.home + path
    typed = {"name": "Winter", "size": "2", "consequence": "The ford freezes.", "hidden": "true"}
    send(game.gm, path, "add-clock", region=owner, **typed)
    send(game.gm, path, "tick-clock")
    for client, query in ((game.ana, ""), (game.gm, f"?as={BO}")):
        assert "Winter" not in client.get(path + query).text
    send(game.gm, path, "reveal-clock")
    [clock] = world(game.view()).other_clocks
    assert (clock.owner.id, clock.filled) == (owner, 1)
    page = game.ana.get(path)
    assert "Winter 1 of 2" in said(page)
    assert "freezes" not in page.text
    assert not forms_of(page.text, "tick-clock")
    tick = send(game.gm, path, "tick-clock").url.params["done"].partition("-")[0]
    assert "freezes" in game.ana.get(path).text
    history = re.search(r'href="([^"]*)">history', page.text)[1].replace("&amp;", "&")
    assert f">#{tick}<" in game.ana.get(history).text
    send(game.gm, path, "remove-clock")
    assert game.state.clocks == {}


def test_a_world_turn_moves_anyones_clocks_and_its_post_keeps_the_hidden_ones(marches):
    desk = f"{marches.home}/desk/world-turn"
    foe = marches.do("add-npc", name="UNTOLD beast", hidden=True).events[0].data.npc
    for owner, name in (("campaign", "Winter"), ("c1", "Curse"), (foe, "UNTOLD hunger")):
        page = send(marches.gm, desk, "add-clock", region=owner, name=name)
    assert re.search("The campaign Winter.*Characters Curse · Mei.*Foes UNTOLD", said(page))
    page = send(marches.gm, desk, "world-turn", **{f"{k}.by": "2" for k in marches.state.clocks})
    assert [one.filled for one in world(marches.view("gm")).other_clocks] == [2, 2, 2]
    assert "Curse" in box(page, "done-post-1")
    assert "UNTOLD" not in box(page, "done-post-1")


def test_a_slain_danger_is_only_in_the_regions_past(game):
    send(game.gm, game.region, "add-npc", name="Boar", template="salt-boar", danger="true")
    send(game.gm, game.region, "add-npc", name="Wen <b>")
    page = game.ana.get(game.region)
    assert "6 of 6 HP" in section(page, "Dangers")
    assert "Wen &lt;b&gt;" in section(page, "Who lives here")
    assert not forms_of(page.text, "add-npc")
    before = game.state.seq
    game.do("set-status", character="Boar", status="dead")
    page = game.ana.get(game.region)
    assert (section(page, "Dangers"), "Boar" in section(page, "No longer so")) == ("", True)
    assert "Boar" in section(game.ana.get(f"{game.region}?at={before}"), "Dangers")


def test_hidden_foes_and_numbers_show_to_the_gm_alone(site, game):
    typed = {"danger": "true", "hp": "7777"}
    send(game.gm, game.region, "add-npc", name="UNTOLD beast", hidden="true", **typed)
    send(game.gm, game.region, "add-npc", name="Boar", hide_numbers="true", **typed)
    game.do("add-npc", name="UNTOLD ghost", hidden=True, region="r1")
    game.do("set-status", character="UNTOLD ghost", status="gone")
    page = game.gm.get(game.region)
    assert section(page, "Dangers").count("7777 of 7777 HP") == 2
    assert not re.search("UNTOLD|7777", box(page, "post-1"))
    for client, query in ((game.ana, ""), (site.client(), ""), (game.gm, f"?as={BO}")):
        for path in (game.region, f"{game.home}/log"):
            shown = said(client.get(path + query))
            assert "Boar" in shown
            assert not re.search("UNTOLD|7777", shown)
    assert "UNTOLD" not in game.gm.get(f"{game.home}/desk/rolls").text


def test_the_log_links_to_a_foe_and_is_narrowed_to_one(game):
    game.do("add-npc", name="Boar", hp=6)
    key = npc(game.view(), "Boar").id
    game.do("narrate", text="It grunts.", npc="Boar")
    game.do("deal-harm", character="Boar", amount=2)
    page = game.ana.get(f"{game.home}/log?character={key}")
    assert f'<option value="{key}" selected>Boar</option>' in page.text
    assert page.text.count(f'href="{game.home}/npcs/{key}"') == 3
    assert f"/characters/{key}" not in page.text


def test_the_gm_asks_for_a_roll_against_a_foe(game):
    game.do("add-npc", name="Boar", hp=6)
    key, path = npc(game.view(), "Boar").id, f"{game.home}/desk/rolls"
    send(game.gm, path, "request-roll", character="c1", move="go-into-battle", against=key)
    assert [one.intent.against for one in game.state.requests.values()] == [key]


def test_the_rules_tell_of_thresholds_and_foes_and_take_a_new_field(marches):
    path = f"{marches.home}/rules"
    shown = said(marches.ana.get(path))
    assert "At 6 or more: You are down." in shown
    assert "Salt Boar Its bristles" in shown
    assert "6 HP; armour 1" not in shown
    page = send(marches.gm, path, "add-field", name="Oaths", prompt="Sworn to whom?", list="true")
    assert "6 HP; armour 1; damage 2, at most 3" in said(page)
    assert "Oaths Sworn to whom? list" in said(page)
    assert forms_of(marches.ana.get(marches.sheet).text, "set-field", {"field": "oaths"})


def test_a_listed_foe_is_added_in_one_tap_and_the_pages_are_sound(site, game):
    game.do("open-session")
    for owner in ("campaign", "e1", "Mei"):
        game.do("add-clock", region=owner, name=owner + "W" * 100, hidden=True)
    page = site.open(game.region, GM)
    page.get_by_text("Add a foe").click()
    page.get_by_role("button", name="Salt Boar").click()
    expect(page.get_by_role("main")).to_contain_text("6 of 6 HP")
    assert_sound(page)
    for path in ("world", "desk/world-turn", "desk/sessions", "rules"):
        page.goto(f"{game.home}/{path}")
        page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
        assert_sound(page)
