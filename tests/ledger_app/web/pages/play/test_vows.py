"""Progress tracks and owed dice on a phone and from Python, with both sides checking the rolls."""

import re

from ledger_app import connect
from tests.support.pages import Site
from tests.support.table import ANA, Table
from tests.support.vows import MISS, VOWS, WEAK

EVENT = re.compile(r"/e/[0-9]|done=")


def test_tracks_and_what_is_owed_take_a_few_taps(browser, tmp_path):
    with Table(tmp_path / "ledger.db", *VOWS) as table, Site(browser, tmp_path, False) as site:
        page = site.open("/c/game/play/swear", ANA)
        page.get_by_label("Name the vow").fill("Fight for the Ford")
        page.get_by_label("Its rank").select_option("dangerous")
        page.get_by_role("button", name="Roll", exact=True).click()
        page.get_by_role("link", name="Fight for the Ford").wait_for()

        page.goto("/c/game/play")
        page.get_by_text("Type a play line").click()
        page.get_by_label("Play line").fill("roll swear on Stand against Wen in Rain (epic) +1")
        page.locator("form:has([name=line]) .buttons button").first.click()
        page.get_by_role("link", name="Stand against Wen in Rain").wait_for()

        table.play("roll leap", *MISS)
        table.play("roll leap", *WEAK)
        page.goto("/c/game/characters/c1")
        page.get_by_role("button", name="Wounded").click()
        page.wait_for_url(EVENT)
        page.goto("/c/game/characters/c1")
        page.get_by_role("button", name="Roll 1d6").click()
        page.wait_for_url(EVENT)  # the sheet has those words too
        page.get_by_text("for the loss of health (Leap)").first.wait_for()
        assert (list(table.mei.conditions), table.mei.dues) == (["wounded"], {})

        with connect(site.url, token=site.secret("game", ANA), state_dir=tmp_path) as server:
            game = server.campaign("game")
            game.play("Mei", "roll press on on Walk with Wen vs Snow (dangerous)")
        declared = table.campaign.events("type:roll.declared")
        assert [one.data.trust for one in declared if one.actor == ANA] == ["two-party"] * 4
