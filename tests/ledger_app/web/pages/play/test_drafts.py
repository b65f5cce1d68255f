"""What someone types into a form stays theirs until the host has taken it."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.pages import assert_sound

MOVE = "/play/go-into-battle"
WORDS = "I leap from the wall.\n\n<b>é 🎲</b> " + "And on. " * 300


def stored(page):
    return page.evaluate("JSON.stringify({ ...localStorage, ...sessionStorage })")


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def values(boxes):
    return boxes.evaluate_all("all => all.map(one => one.value)")


def test_answers_survive_sending_another_reloading_and_going_back(game):
    for _ in range(4):
        fell = game.do("roll", character="Mei", move="read the lay", faces=(6, 6))
        game.do("play", character="Mei", line=f"ask #{fell - 1} 1")
    page = game.open("/desk", "m1")
    boxes = page.get_by_label("Your answer")
    for number in range(4):
        boxes.nth(number).fill(f"Answer {number}")
    press(page, "Answer")
    rest = ["Answer 1", "Answer 2", "Answer 3"]
    assert values(boxes) == rest and "Answer 0" not in stored(page)
    for step in (page.reload, page.go_back, page.go_forward):
        step()
        assert values(boxes) == rest
    assert_sound(page)
    page.get_by_role("button", name="Discard it").first.click()
    page.reload()
    assert values(boxes) == ["", *rest[1:]]


def test_a_folded_draft_comes_back_whole_and_goes_once_it_is_sent(game):
    page = game.open("/play")
    page.get_by_text("Tell it, with no roll").click()
    page.get_by_label("What happens?").fill(WORDS)
    page.get_by_label("Keep it from the table").check()
    page.goto(game.home)
    page.go_back()
    expect(page.get_by_label("What happens?")).to_be_visible()
    expect(page.get_by_label("What happens?")).to_have_value(WORDS)
    expect(page.get_by_label("Keep it from the table")).to_be_checked()
    press(page, "Add to the story")
    page.go_back()
    expect(page.get_by_label("What happens?")).to_have_value("")
    assert "pbp-draft" not in stored(page)


@pytest.mark.parametrize("heard", [False, True])
def test_a_draft_outlives_a_lost_connection_and_counts_once(game, heard):
    def lose(route):
        if heard:
            sent = route.request
            httpx.post(
                sent.url, content=sent.post_data, headers=sent.all_headers(), trust_env=False
            )
        route.abort()

    page = game.open("/play")
    page.get_by_text("Tell it, with no roll").click()
    page.get_by_label("What happens?").fill("The ice holds.")
    page.route("**/play", lose, times=1)
    page.get_by_role("button", name="Add to the story").click()
    page.wait_for_url("chrome-error://chromewebdata/")
    assert len(game.events("story.narrated")) == heard
    page.goto(game.home + "/play")
    expect(page.get_by_label("What happens?")).to_have_value("The ice holds.")
    press(page, "Add to the story")
    assert len(game.events("story.narrated")) == 1


def test_a_form_that_is_answered_on_its_own_page_is_cleared_too(game):
    page = game.open("/desk/members", "m1")
    page.get_by_label("New member").fill("Cy")
    press(page, "Seat and invite")
    expect(page.get_by_label("New member")).to_have_value("")
    assert "pbp-draft" not in stored(page)


def test_a_draft_belongs_to_one_character(game):
    page = game.open(f"{MOVE}?character=c1", "m1")
    page.get_by_label("What do you do?").fill("Mei’s")
    assert MOVE not in stored(page)  # an address can be a secret, as an invite's is
    page.goto(f"{game.home}{MOVE}?character=c2")
    expect(page.get_by_label("What do you do?")).to_have_value("")


def test_a_draft_is_not_shown_to_another_member_and_goes_at_sign_out(game):
    def write(words):
        page.goto(game.home + MOVE)
        expect(page.get_by_label("What do you do?")).to_have_value("")
        page.get_by_label("What do you do?").fill(words)
        assert words in stored(page)

    page = game.open()
    write("Ana plots")
    page.goto(f"{game.home}/join/{game.site.secret(game.name, 'm3', 'invite')}")
    with page.expect_navigation():
        page.locator("form button").first.click()
    write("Bo plots")
    assert "Ana plots" not in stored(page)
    page.goto(f"{game.home}/sign-out")
    press(page, "Sign out")
    assert "pbp-draft" not in stored(page)


def test_no_draft_holds_a_credential(game):
    page = game.open("/desk/bridges", "m1")
    for path in (f"{game.home}/desk/bridges", "/new"):
        page.goto(path)
        page.evaluate("document.querySelectorAll('details').forEach(one => one.open = true)")
        for box in page.locator("form input:is([type=text], [type=password])").all():
            secret = box.get_attribute("type") == "password" or "key" in box.get_attribute("name")
            box.fill("hunter2" if secret else "harmless")
        assert page.locator("[name=_csrf]").first.input_value() not in stored(page)
    assert "harmless" in stored(page) and "hunter2" not in stored(page)


def test_a_move_being_written_survives_the_dice_tabs_a_preview_and_a_refusal(new_game):
    game = new_game("west-marches", "hope-and-shadow")
    page = game.open("/rules/write", "m1")
    name, tabs = page.get_by_label("Name", exact=True), page.locator("nav[aria-label='Its dice'] a")
    name.fill("Go Into Battle")
    page.get_by_label("Trigger").fill("When you leap")
    for tab in (1, 0):
        with page.expect_navigation():
            tabs.nth(tab).click()
        expect(name).to_have_value("Go Into Battle")
    press(page, "Save the move")
    expect(page.locator("#refused")).to_be_visible()
    name.fill("Leap")
    press(page, "Preview, with odds")
    page.goto(f"{game.home}/rules/write")
    expect(name).to_have_value("Leap")
    expect(page.get_by_label("Trigger")).to_have_value("When you leap")
    press(page, "Save the move")
    assert "pbp-draft" not in stored(page)


def test_a_draft_puts_back_only_what_was_changed(game):
    page = game.open("/desk/settings", "m1")
    page.locator("[type=checkbox][name=public]").check()
    game.do("configure", title="The Sluice")
    page.reload()
    expect(page.locator("[type=checkbox][name=public]")).to_be_checked()
    expect(page.locator("[name=title]")).to_have_value("The Sluice")


def test_copy_waits_for_the_format_that_was_chosen(game):
    seq = game.do("roll", character="Mei", formula="2d6")
    page = game.open(f"/e/{seq}", permissions=["clipboard-read", "clipboard-write"])
    held = []
    page.route("**/*format=bbcode*", lambda route: held.append(route))
    with page.expect_request("**/*format=bbcode*"):
        page.get_by_label("Written for").select_option("bbcode")
    page.get_by_role("button", name="Copy the post").click()
    held[0].continue_()
    page.get_by_role("button", name="Copied").wait_for()
    assert "[b]Roll #" in page.evaluate("navigator.clipboard.readText()")
