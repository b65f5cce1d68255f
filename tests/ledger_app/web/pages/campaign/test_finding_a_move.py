"""The filter on Make a move."""

from playwright.sync_api import expect

from tests.support.pages import assert_sound
from tests.support.table import ANA


def test_typing_narrows_the_moves(site, fresh):
    page = site.open(f"{fresh.home}/play", ANA)
    cards, box = page.locator(".card.move:visible"), page.get_by_label("Find a move")
    every = cards.count()
    box.fill("BATTLE go")
    expect(cards.locator("h3")).to_have_text(["Go Into Battle"])
    expect(page.get_by_role("heading", name="Special moves")).to_be_hidden()
    assert_sound(page)
    box.fill("zzz")
    expect(page.get_by_text("No move has those words.")).to_be_visible()
    box.fill("")
    expect(cards).to_have_count(every)
