"""Ties and crews on the pages, in posts and in recaps."""

import pytest
from starlette.testclient import TestClient

import ledger_app
from ledger.access import Access
from ledger_app.service.settings import Settings
from ledger_app.web.app import create_app
from tests.support.arena import Arena
from tests.support.forms import said
from tests.support.pages import HTML, submit
from tests.support.social import GANG, HEARTS
from tests.support.table import ANA, GM


@pytest.fixture
def table(tmp_path):
    with Arena(tmp_path / "ledger.db", HEARTS, GANG) as table:
        table.do("add-npc", name="Cave Troll")
        table.do("add-npc", name="SECRET lurker", hidden=True)
        yield table


@pytest.fixture
def seat(table, tmp_path):
    with TestClient(create_app(Settings(db=str(tmp_path / "ledger.db"))), headers=HTML) as client:

        def taken_by(member):
            token = Access(table.ledger).issue(table.campaign, "token", member)
            client.cookies.clear()
            client.cookies.set("pbp_seat_game", token)
            return client

        yield taken_by


def test_a_player_keeps_ties_on_the_pages(table, seat):
    ana, sheet, troll = seat(ANA), "/c/game/characters/c1", table.foe("Cave").id
    submit(ana, sheet, "adjust-tie", target=troll, tie="strings", by=2)
    submit(ana, sheet, "adjust-tie", by=1)  # the button beside it
    form = ana.get("/c/game/play/pull?character=c1")
    assert "Cave Troll" in said(form)
    assert "SECRET" not in form.text + ana.get(sheet).text
    submit(ana, "/c/game/play/pull?character=c1", "roll", target=troll)
    assert "What Mei holds Strings with Cave Troll 2" in said(ana.get(sheet))
    assert "Held on Cave Troll Mei’s Strings 2" in said(ana.get(f"/c/game/npcs/{troll}"))
    past = said(ana.get(f"{sheet}/causes?entry=tie:strings.{troll}"))
    assert "-1 Strings with Cave Troll (now 2)" in past


def test_a_gm_forms_a_crew_and_its_member_runs_its_sheet(table, seat):
    cast, crew = "/c/game/characters", "/c/game/characters/w2"
    submit(seat(GM), cast, "add-crew", name="Eels", playbook="smugglers", party="c2")
    assert 'value="adjust-track"' not in seat(ANA).get(crew).text
    submit(seat(GM), crew, "join-crew", character="c1")
    submit(seat(ANA), crew, "adjust-track", track="team", by=1)
    assert "Shared with Eels Team 2" in said(seat(ANA).get(f"{cast}/c1"))
    assert "Eels Smugglers · Mei, Orrin" in said(seat(ANA).get(cast))
    for path, words in [("/advances", "Bolt Hole"), ("/causes?entry=team", "rose from 1 to 2")]:
        assert words in said(seat(ANA).get(crew + path))
    assert "Shared with The crew Team 1" in said(seat(ANA).get(f"{cast}/c1?at=7"))


def test_posts_and_a_recap_tell_of_both(table, tmp_path):
    table.do("add-crew", name="The Eels")
    with ledger_app.open_database(tmp_path / "ledger.db") as database:
        game = database.campaign("game")
        game.play("Mei", "tie Orrin +1 influence over me")
        charmed = game.play("Mei", "roll charm against troll", dice=[6, 6])
        assert "Mei: +1 Strings with Cave Troll (now 1)." in charmed.post
        assert "The Eels: +2 heat (now 2)." in game.play("Orrin", "roll sneak", dice=[4, 4]).post
        sheet = game.sheet_post("Mei").post
        assert "Ties: Strings 1 with Cave Troll\n\nHeld on Mei: Orrin's Influence" in sheet
        assert "Shared by Mei and Orrin" in game.sheet_post("crew").post
        assert [one.name for one in game.crews()] == ["The Eels"]
        recap = game.recap_post(length="full").post
    for words in (
        "Mei and Orrin formed the Eels",
        "Mei gained 1 String with the Cave Troll",
        "Orrin gained Influence with Mei",
        "The Eels gained 2 heat",
    ):
        assert words in recap
