"""Dice that change another roll are two-party dice like any, in a browser and from Python."""

from ledger_app import connect
from tests.support.pages import Site
from tests.support.second_chances import HEROES
from tests.support.table import ANA, Table


def test_new_dice_are_made_by_both_sides(browser, tmp_path):
    with Table(tmp_path / "ledger.db", HEROES) as table, Site(browser, tmp_path, False) as site:
        roll = table.play("roll leap", 1, 4).events[0].seq
        page = site.open(f"/c/game/e/{roll}", ANA)
        page.get_by_role("button", name="Use Second Wind on the d6 that shows 1").click()
        page.get_by_label("Changed after the dice").wait_for()

        roll = table.play("roll leap", 2, 3).events[0].seq
        with connect(site.url, token=site.secret("game", ANA), state_dir=tmp_path) as server:
            again = server.campaign("game").play("Mei", f"use second wind die 1 #{roll}")
        assert f"the 2 rolled again as {again.dice[0]}" in again.summary
        declared = table.campaign.events("type:roll.declared")
        assert [one.data.trust for one in declared if one.actor == ANA] == ["two-party"] * 2
