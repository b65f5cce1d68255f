"""Pools and target numbers on a phone, from the roll page to dice that the browser has checked."""

from playwright.sync_api import expect


def roll(game, page):
    page.get_by_role("button", name="Roll", exact=True).click()
    page.wait_for_url("**/e/*")
    expect(page.locator("[data-kept]:not([hidden])")).to_be_attached()
    (declared,) = game.events("roll.declared")
    assert declared.data.trust == "two-party"
    return declared.data


def test_a_push_is_ticked_and_a_number_to_reach_is_filled_in(new_game):
    game = new_game("forged-in-the-dark", stats={"skirmish": 1})
    page = game.open("/play/skirmish")
    page.get_by_label("With Push").check()
    expect(page.locator(".chances")).to_contain_text("+1d Skirmish; +1d from Push")
    expect(page.get_by_label("With Risky")).to_be_hidden()
    page.get_by_text("More to put on record").click()
    page.get_by_label("With Risky").check()
    assert roll(game, page).terms.pool == 2
    assert game.chronicle.state.characters["c1"].tracks["stress"] == 2

    game = new_game("d20", stats={"str": 3})
    page = game.open("/play/attack")
    page.get_by_label("The number to reach").fill("17")
    expect(page.locator(".chances")).to_contain_text("45%")
    assert roll(game, page).terms.difficulty == 17
