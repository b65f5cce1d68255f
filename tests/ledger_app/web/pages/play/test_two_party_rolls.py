"""The browser's half of a two-party roll, on a bad connection and against a wrong answer."""

import json
from base64 import b64decode, b64encode

import pytest

MOVE = "/play/go-into-battle"


def roll(page):
    page.get_by_role("button", name="Roll", exact=True).click()


def faces(resolved):
    return ", ".join(str(face) for _, face in resolved.data.dice)


def rolled_once(game, page):
    page.wait_for_url("**/e/*")
    (declared,), (resolved,) = game.events("roll.declared"), game.events("roll.resolved")
    assert (declared.data.trust, resolved.data.declared) == ("two-party", declared.seq)
    assert not page.evaluate("Object.keys(localStorage).some(key => key.startsWith('pbp-roll'))")


@pytest.mark.parametrize(
    ("step", "heard", "then"),
    [
        ("client_commit", False, "send it"),
        ("client_commit", True, "reload"),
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
    elif then == "send it":
        page.reload()
        page.get_by_role("button", name="Send it").click()
    elif then == "roll again":
        roll(page)
    else:
        page.get_by_role("button", name="Try again").click()
    rolled_once(game, page)


def cut_off(game, heard=False, move=MOVE):
    """A page whose roll, with the words “First”, got no answer."""

    def drop(route):
        if "client_commit" not in route.request.post_data:
            return route.continue_()
        page.lost = route.request
        if heard:
            route.fetch()
        return route.abort()

    page = game.open(move)
    page.route("**/play", drop)
    page.get_by_label("What do you do?").fill("First")
    for stat in page.locator("[name=stat]").all()[:1]:
        stat.check()
    page.locator("button.large").click()
    page.get_by_text("The connection was lost").wait_for()
    page.unroute("**/play")
    return page


@pytest.mark.parametrize("offline", [True, False])
def test_a_roll_that_never_arrived_gives_way_to_what_is_on_the_screen(game, offline):
    if offline:
        page = game.open(MOVE)
        page.context.set_offline(True)
        roll(page)
        page.get_by_text("The connection was lost").wait_for()
        page.context.set_offline(False)
    else:
        page = cut_off(game)
    page.get_by_label("What do you do?").fill("Second")
    page.get_by_text("Modifiers and more").click()
    page.get_by_label("Another modifier").fill("2")
    page.get_by_role("button", name="Try again").click()
    page.wait_for_url("**/e/*")
    assert [one.data.modifier for one in game.events("roll.declared")] == [2]
    assert "Second" in page.inner_text(".result") and "First" not in page.inner_text("main")


def test_a_roll_that_never_arrived_can_be_dropped_but_is_finished_if_it_arrives_late(game):
    page = cut_off(game)
    page.goto(game.home)
    page.get_by_role("button", name="Drop it").click()
    page.reload(wait_until="networkidle")
    assert not page.locator("#rolling").count() and not game.events("roll.declared")
    assert page.request.fetch(page.lost).ok
    page.reload(wait_until="commit")
    rolled_once(game, page)


def test_a_roll_that_was_declared_comes_first_and_the_new_words_are_kept(game):
    page = cut_off(game, heard=True)
    page.get_by_label("What do you do?").fill("Second")
    roll(page)
    page.get_by_role("button", name="Finish the earlier one").click()
    rolled_once(game, page)
    assert "First" in page.inner_text(".result")
    page.goto(game.home + MOVE)
    roll(page)
    page.wait_for_url("**/e/*")
    assert "Second" in page.inner_text(".result")


def test_a_move_without_dice_that_did_arrive_is_not_made_twice(game):
    page = cut_off(game, heard=True, move="/play/push-through-danger")
    page.get_by_label("What do you do?").fill("Second")
    page.locator("button.large").click()
    page.get_by_role("button", name="Finish the earlier one").click()
    page.wait_for_url("**/e/*")
    assert len(game.events("roll.proposed")) == 1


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
    "another character": lambda it: it["event"]["data"].update(character="c2"),
    "another mode": lambda it: it["event"]["data"].update(mode="risky"),
    "another edge": lambda it: it["event"]["data"].update(edges=["disadvantage"]),
    "another target": lambda it: it["event"]["data"].update(target="c2"),
    "it rolls 2d4": lambda it: it["event"]["data"]["terms"].update(formula="2d4"),
    "don’t add up": lambda it: it["event"]["data"]["terms"].update(modifier=-3),
    "the history that it signed": lambda it: it["proof"].pop(),
}


def test_the_seed_is_not_sent_until_the_declaration_is_proven(game):
    page, sent, spoil = game.open(MOVE), [], []

    def answer_wrongly(route):
        if "_do=prove" in route.request.post_data:
            return route.continue_()
        sent.append(route.request.post_data)
        answer = route.fetch().json()
        spoil[-1](answer["declared"])
        return route.fulfill(body=json.dumps(answer), content_type="application/json")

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
    proof = json.loads(saved.value.path().read_text())
    assert proof["event"]["type"] == "roll.declared"
    (resolved,) = game.events("roll.resolved")
    assert proof["resolved"]["event"]["seq"] == resolved.seq
    assert f"both seeds: {faces(resolved)}." in page.inner_text("[data-kept]")


def _turn_a_die(resolved):
    die = resolved["event"]["data"]["dice"][0]
    die[1] = die[1] % 6 + 1


WRONG_DICE = {
    "but the two seeds give": _turn_a_die,
    "number and kind": lambda it: it["event"]["data"]["dice"].pop(),
    "another total": lambda it: it["event"]["data"]["result"].update(total=40),
    "another outcome": lambda it: it["event"]["data"]["result"].update(outcome="none"),
    "changed its seed": lambda it: it["event"]["data"].update(server_seed="0" * 64),
    "without your seed": lambda it: it["event"]["data"].update(client_seed="0" * 64),
    "another roll": lambda it: it["event"]["data"].update(declared=1),
    "signature is wrong": _resigned,
    "can’t be read": dict.clear,
}


def test_dice_that_do_not_follow_from_the_seeds_are_denounced_now_and_later(game):
    page, changes = game.open(MOVE), iter(WRONG_DICE.values())

    def answer_wrongly(route):
        answer = route.fetch().json()
        if "resolved" in answer:
            next(changes)(answer["resolved"])
        route.fulfill(json=answer)

    page.route("**/play", answer_wrongly)
    for complaint in WRONG_DICE:
        roll(page)
        page.get_by_role("alert").filter(has_text=complaint).wait_for()
    first = game.events("roll.resolved")[0]
    page.goto(f"{game.home}/e/{first.seq}")
    assert f"the two seeds give {faces(first)}." in page.get_by_role("alert").inner_text()


def test_another_signing_key_stops_the_roll_until_the_player_accepts_it(game, new_game):
    ours, earlier = game.chronicle.state.key, new_game().chronicle.state.key

    def show_the_earlier_key(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace(ours, earlier))

    page = game.open("/me")
    page.route(f"**{MOVE}", show_the_earlier_key, times=1)
    page.goto(game.home + MOVE)
    page.locator(".fairness:visible", has_text="together").wait_for()
    page.reload()
    roll(page)
    assert "another signing key" in page.get_by_role("alert").inner_text()
    assert not game.events("roll.declared")
    page.get_by_role("button", name="Trust the new key").click()
    rolled_once(game, page)


def test_the_gms_own_dice_at_the_desk_are_two_party(game):
    page = game.open("/desk/rolls", "m1")
    page.get_by_label("Your dice").fill("40d6!+d%+4dF")
    page.get_by_role("button", name="Roll in the open").click()
    rolled_once(game, page)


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


def test_the_browser_agrees_to_dice_as_players_type_them(game):
    lines = ["[dice=Up]1d20+5 vs 15 (+1) adv, 2d6!!kh1*2[/dice]", "/r 2x d66 # loot", "roll +force"]
    page = game.open()
    for line in lines:
        page.goto(page.url.partition("/c/")[0] + game.home + "/play")
        page.get_by_text("Type a play line").click()
        page.get_by_label("Play line", exact=True).fill(line)
        page.get_by_role("button", name="Play it").click()
        page.wait_for_url("**/e/*")
        page.locator("[data-kept]:not([hidden])").wait_for(state="attached")  # the dice passed
    assert [one.data.trust for one in game.events("roll.declared")] == ["two-party"] * len(lines)
