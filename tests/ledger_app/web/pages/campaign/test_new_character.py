"""The walk through a playbook's choices."""

from playwright.sync_api import expect

from tests.support.guilds import GUILDS
from tests.support.pages import assert_sound
from tests.support.table import ANA, Table


def test_a_player_goes_through_the_choices_and_finishes_later(site):
    with Table(site.db, GUILDS, name="quay") as table:
        page = site.open("/c/quay/characters/new", ANA)
        page.get_by_role("link", name="The Porter").click()
        page.get_by_label("Name", exact=True).fill("Wen")
        page.get_by_label("Vigour").select_option("16")
        expect(page.get_by_label("Lore").locator("[value='16']")).to_be_disabled()
        page.get_by_label("Lore").select_option("8")
        page.get_by_label("Hillfolk").check()
        page.get_by_label("Purse").check()
        page.get_by_role("button", name="Create the character").click()
        expect(page.get_by_role("alert")).to_contain_text("Kit takes 2 options, not 1")
        expect(page.get_by_label("Lore")).to_have_value("8")
        page.get_by_label("Lamp").check()
        expect(page.get_by_label("Rope")).to_be_disabled()
        assert_sound(page)
        page.get_by_role("button", name="Create the character").click()
        expect(page.get_by_text("Still to choose: Knack.")).to_be_visible()
        page.get_by_role("link", name="Choose", exact=True).click()
        page.get_by_label("Knots").check()
        page.get_by_role("button", name="Put these on the sheet").click()
        expect(page.get_by_role("heading", name="Wen", exact=True)).to_be_visible()
        wen = table.state.characters["c3"]
        assert (wen.tracks["hp"], wen.tracks["coin"], list(wen.moves)) == (20, 12, ["knots"])
