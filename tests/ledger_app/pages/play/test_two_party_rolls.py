"""The browser's half of a two-party roll, on a bad connection and against a wrong answer."""

import json
from base64 import b64decode, b64encode

import pytest

MOVE = "/play/go-into-battle"


def roll(page):
    page.get_by_role("button", name="Roll", exact=True).click()


def rolled_once(game, page):
    page.wait_for_url("**/e/*")
    (declared,), (resolved,) = game.events("roll.declared"), game.events("roll.resolved")
    assert (declared.data.trust, resolved.data.declared) == ("two-party", declared.seq)
    assert not page.evaluate("Object.keys(localStorage).some(key => key.startsWith('pbp-roll'))")


@pytest.mark.parametrize(
    ("step", "heard", "then"),
    [
        ("client_commit", False, "reload"),
        ("client_commit", True, "roll again"),
        ("client_seed", False, "reload"),
        ("client_seed", True, "try again"),
    ],
)
def test_a_lost_connection_ends_in_the_same_roll(game, step, heard, then):
    def drop(route):
        if step not in route.request.post_data:
            return route.continue_()
        if heard:
            route.fetch()
        return route.abort()

    page = game.open(MOVE)
    page.route("**/play", drop)
    roll(page)
    page.get_by_text("The connection was lost").wait_for()
    page.unroute("**/play")
    if then == "reload":
        page.reload(wait_until="commit")
    elif then == "roll again":
        roll(page)
    else:
        page.get_by_role("button", name="Try again").click()
    rolled_once(game, page)


def _resigned(declared):
    text, _, signed = declared["checkpoint"].rstrip().rpartition(" ")
    raw = b64decode(signed)
    declared["checkpoint"] = f"{text} {b64encode(raw[:10] + bytes(8) + raw[18:]).decode()}\n"


WRONG_ANSWERS = {
    "signature is wrong": _resigned,
    "not in the history": lambda it: it["event"]["data"].update(server_commit="0" * 64),
    "not your roll": lambda it: it["event"]["data"].update(client_commit="0" * 64),
    "another move": lambda it: it["event"]["data"].update(move="steel-yourself"),
    "another modifier": lambda it: it["event"]["data"].update(modifier=-2),
    "the history that it signed": lambda it: it["proof"].pop(),
}


def test_the_seed_is_not_sent_until_the_declaration_is_proven(game):
    page, sent, spoil = game.open(MOVE), [], []

    def answer_wrongly(route):
        sent.append(route.request.post_data)
        answer = route.fetch().json()
        spoil[-1](answer["declared"])
        route.fulfill(body=json.dumps(answer), content_type="application/json")

    page.route("**/play", answer_wrongly)
    for complaint, change in WRONG_ANSWERS.items():
        spoil.append(change)
        page.reload() if sent else roll(page)
        page.get_by_role("alert").filter(has_text=complaint).wait_for()
    assert len(sent) == len(WRONG_ANSWERS) and not any("client_seed" in body for body in sent)
    assert not game.events("roll.resolved")

    page.unroute("**/play")
    page.goto(game.home, wait_until="commit")
    rolled_once(game, page)
    page.get_by_text("The whole story of this roll").click()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save that proof").click()
    assert json.loads(saved.value.path().read_text())["event"]["type"] == "roll.declared"


def test_a_double_tap_is_one_roll(game):
    page = game.open(MOVE)
    page.get_by_role("button", name="Roll", exact=True).evaluate("it => { it.click(); it.click() }")
    rolled_once(game, page)


def test_without_webcrypto_the_host_rolls(game):
    page = game.open("/play")
    page.add_init_script("delete Crypto.prototype.subtle")
    page.goto(game.home + MOVE)
    roll(page)
    page.wait_for_url("**/e/*")
    assert [one.data.trust for one in game.events("roll.declared")] == ["host"]
