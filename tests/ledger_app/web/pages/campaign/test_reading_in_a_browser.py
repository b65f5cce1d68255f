"""The guided flows on a phone, and axe on each kind of page."""

from playwright.sync_api import expect

from projections.sheets import sheet
from tests.support.pages import assert_sound
from tests.support.table import ANA, GM


def test_a_player_makes_a_character_and_changes_playbook(site, fresh):
    page = site.open(f"{fresh.home}/characters/new", ANA)
    page.get_by_role("link", name="Pilgrim").click()
    page.get_by_label("Name", exact=True).fill("Orrin")
    page.get_by_label("Force").fill("2")
    page.get_by_text("Add gear or a weapon").click()
    page.get_by_label("Gear or weapon").first.fill("Sling")
    page.get_by_label("Max damage").first.fill("4")
    page.get_by_role("button", name="Create the character").click()
    expect(page.get_by_role("alert")).to_contain_text("Orrin")  # the name is taken
    assert_sound(page)
    page.get_by_label("Name", exact=True).fill("Wren")
    page.get_by_role("button", name="Create the character").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Wren")
    made = sheet(fresh.view(), "Wren")
    assert (made.player.id, made.stats["force"], made.gear[-1].max_damage) == (ANA, 2, 4)

    page.get_by_role("link", name="Change playbook").click()
    page.get_by_role("link", name="Hollowed").click()
    kept = page.get_by_role("checkbox").first
    kept.check()
    kept_move = kept.get_attribute("value")
    page.get_by_label("Why", exact=True).fill("The marsh took it.")
    assert_sound(page)
    page.get_by_role("button", name="Become").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Wren")
    changed = sheet(fresh.view(), "Wren")
    assert changed.playbook.id == "hollowed"
    assert kept_move in {move.id for move in changed.moves}

    page.get_by_text("Go back in time").click()
    page.get_by_role("link", name="Step back").click()
    expect(page.locator(".sheet-head")).to_contain_text("Pilgrim")
    page.get_by_role("link", name="Force").click()
    expect(page.locator(".causes")).to_contain_text("Started at 2")


def test_pages_pass_axe_and_fit_a_phone(site):
    page = site.open("/c/game/characters/c1", GM)
    assert_sound(page)
    for path in ("world", "regions/r1", "log?kind=story", "dice", "me", "recaps?session=1"):
        page.goto(f"/c/game/{path}")
        assert_sound(page)
    page.emulate_media(media="print")
    expect(page.locator(".recap-text")).to_be_visible()
    expect(page.locator("nav:visible, textarea:visible, button:visible")).to_have_count(0)
