"""Taking a turn in a real browser, in both games."""

from io import BytesIO

from ledger.export import export_lines
from ledger_app.service.verify import verify
from tests.support.pages import assert_sound

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
COUNT_TAPS = """addEventListener("pointerdown", () => {
    sessionStorage.taps = Number(sessionStorage.taps ?? 0) + 1;
}, true)"""


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).click()


def copied(page):
    page.get_by_role("button", name="Copy the post").click()
    page.get_by_role("button", name="Copied").wait_for()
    return page.evaluate("navigator.clipboard.readText()")


def test_from_a_request_to_a_copied_post_is_three_taps_and_one_for_each_option(game):
    asked = game.do("request-roll", character="Mei", move="go-into-battle", modifier=9)
    page = game.open("/play", **CLIPBOARD)
    page.context.add_init_script(COUNT_TAPS)
    page.goto(f"{game.home}/request/{asked}")
    press(page, "Roll")
    for option in ("Deal extra harm", "Take less harm", "Engage several foes"):
        page.get_by_label(option).click()
    assert page.get_by_label("Gain ground").is_disabled()
    press(page, "Choose")
    post = copied(page)

    assert page.evaluate("sessionStorage.taps") == str(3 + 3)
    assert "trust: two-party" in post and "Engage several foes" in post
    export = b"".join(export_lines(game.chronicle, "table"))
    report = verify(BytesIO(export), threads=[("thread", post.encode())])
    assert report.ok and not report.faults and not report.unposted
    page.goto(f"{game.home}/request/{asked}")
    assert page.url.endswith(f"/e/{asked + 1}")


def test_a_player_picks_a_move_sees_its_odds_and_spends_its_hold(new_game):
    game = new_game("west-marches", "dungeon-world", stats={"cha": 1})
    page = game.open(**CLIPBOARD)
    page.get_by_role("link", name="Make a move").click()
    page.wait_for_url("**/play?*")
    assert_sound(page)
    page.get_by_role("link", name="Ask Around").click()
    page.get_by_text("full hit 28%").wait_for()  # 10 of 36 throws reach 9
    page.get_by_text("Modifiers and more").click()
    page.get_by_label("Another modifier").fill("8")
    page.get_by_text("full hit 100%").wait_for()
    page.get_by_label("What do you do?").fill("I stand a round, 1-fatigue +3")
    press(page, "Roll")
    assert game.events("roll.declared")[0].data.terms.modifier == 9

    page.locator("[name=options]").first.check()
    press(page, "Spend")
    page.get_by_label("Written for").select_option("bbcode")
    page.locator("#post textarea", has_text="[b]").wait_for()
    assert "[url=" in copied(page)
    page.goto(game.home)
    assert "Mei has 2 hold from Ask Around" in page.inner_text("main")
    page.goto(f"{game.home}/e/{game.chronicle.state.seq}")
    assert page.get_by_label("Written for").input_value() == "bbcode"


def test_two_d20_is_rolled_with_a_weapon_a_mode_and_a_swap(new_game):
    gear = [{"name": "Maul", "max_damage": 10}, {"name": "Rapier", "max_damage": 6}]
    game = new_game("hope-and-shadow", gear=gear, stats={"strength": 12})
    page = game.open("/play/attack")
    page.get_by_label("Rapier").check()
    page.get_by_text("Modifiers and more").click()
    page.get_by_label("Risky").check()
    assert_sound(page)
    press(page, "Roll")
    declared = game.events("roll.declared")[0].data
    assert (declared.trust, declared.terms.mode, declared.terms.max_damage) == (
        ("two-party", "risky", 6)
    )

    fields = {"move": "attack", "weapon": "Maul", "edges": ["advantage"], "faces": [15, 11]}
    page.goto(f"{game.home}/e/{game.do('roll', character='Mei', **fields)}")
    white, red = (page.get_by_role("img", name=name) for name in ("White: 15", "Red: 11"))
    assert white.locator("rect").count() == red.locator("polygon").count() == 1
    assert_sound(page)
    with page.expect_navigation():
        page.get_by_role("button", name="Swap").click()
    assert "Critical" in page.inner_text(".verdict-text")
    page.get_by_label("Make an opening").check()
    press(page, "Choose")
    assert game.events("option.chosen")[0].data.option == 2


def test_without_scripts_the_forms_work_and_the_roll_is_the_hosts(game):
    page = game.open("/play/read-the-lay-of-the-land", java_script_enabled=False)
    assert "labelled" in page.inner_text(".fairness:visible")
    press(page, "Roll")
    assert page.inner_text(".result .trust").endswith("host")
    page.goto(game.home)
    page.get_by_label("What should I watch for?").check()
    press(page, "Ask")
    page.get_by_label("Written for").select_option("discord")
    press(page, "Change")
    assert "**" in page.input_value("#post textarea")
    assert len(game.events("question.asked")) == 1


def test_dangers_are_named_before_the_dice_and_the_players_words_are_kept(game):
    page = game.open("/play/push-through-danger")
    page.get_by_label("What do you do?").fill("I wade in")
    press(page, "Ask the GM for the dangers")
    assert "Nothing is rolled yet" in page.inner_text("main")
    game.do("name-dangers", character="Mei", text="The current")
    page.goto(game.home)
    assert_sound(page)
    page.get_by_role("link", name="Go to the roll").click()
    assert "I wade in" in page.inner_text(".asked")
    assert page.get_by_label("Anything to add?").input_value() == ""
    press(page, "Roll")
    assert "Dangers:\n\nThe current" in page.inner_text(".result")


def test_a_refused_line_stays_in_its_box_and_can_be_put_right(game):
    page = game.open("/play")
    page.get_by_text("Type a play line").click()
    page.get_by_label("Play line").fill("roll juggle: with knives")
    page.get_by_role("button", name="Play it").click()
    assert "juggle" in page.get_by_role("alert").inner_text()
    assert page.get_by_label("Play line").input_value() == "roll juggle: with knives"
    page.get_by_label("Play line").fill("roll 4d6kh3 − 1: with knives")
    press(page, "Play it")
    assert page.locator(".die.dropped").count() == 1
    assert [one.data.trust for one in game.events("roll.declared")] == ["two-party"]


def test_the_way_in_and_the_error_page_are_sound(game, site):
    invite = site.secret(game.name, "m3", "invite")
    page = game.open(f"/join/{invite}", None)
    assert_sound(page)
    page.get_by_role("button", name="Take my seat").focus()
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert page.evaluate("document.cookie") == ""
    assert page.url == site.url + game.home
    for path in ("/", f"{game.home}/e/999"):
        page.goto(path)
        assert_sound(page)
