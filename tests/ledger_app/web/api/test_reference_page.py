"""Swagger UI at /api/docs, in a real browser."""

import pytest

from tests.support.api import Game
from tests.support.server import Server


@pytest.mark.parametrize("prefix", ["", "/ledger"])
def test_a_roll_can_be_tried_and_no_other_host_is_asked(sqlite_db, browser, prefix):
    with Server(sqlite_db) as server, browser.new_context() as context:
        game = Game(server.client(), server.host_key(), "wastes")
        page, asked, complaints = context.new_page(), [], []
        home = server.url + prefix

        def proxy(route):
            asked.append(url := route.request.url)
            if not url.startswith(f"{home}/"):
                return route.abort()
            return route.fulfill(response=route.fetch(url=server.url + url.removeprefix(home)))

        page.route("**/*", proxy)
        page.on("console", lambda message: complaints.append(message.text))
        page.goto(f"{home}/api/docs")
        page.get_by_role("button", name="Authorize", exact=True).click()
        form = page.locator(".auth-container", has_text="A member's token")
        form.get_by_role("textbox").fill(game.ana.token)
        form.locator("button.authorize").click()
        form.get_by_role("button", name="Close").click()
        play = page.locator(".opblock[id$='-play']")
        play.locator(".opblock-summary-control").click()
        play.get_by_role("button", name="Try it out").click()
        play.get_by_placeholder("campaign").fill("wastes")
        play.locator("textarea").fill('{"line": "roll 2d6"}')
        play.get_by_role("button", name="Execute").click()
        answer = play.locator(".live-responses-table").inner_text()
        assert game.ana.read(f"/events/{game.size}/receipt")["code"] in answer
    assert [url for url in asked if not url.startswith(f"{home}/")] == complaints == []
