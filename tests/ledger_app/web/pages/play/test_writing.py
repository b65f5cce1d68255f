"""Writing, previewing, reading and editing formatted posts on the pages."""

import re

import pytest
from playwright.sync_api import expect

from projections.view import View
from tests.support.forms import box, forms_of, said, send
from tests.support.long_posts import IN_BBCODE, IN_MARKDOWN
from tests.support.pages import assert_sound

MOVE = "/play/go-into-battle"
PHONE = {"width": 390, "height": 844}


def press(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name, exact=True).first.click()


def words_of(game, type):
    return View(game.chronicle, "gm").words(game.events(type)[-1].data.text)


def preview(client, path, do, **typed):
    return send(client, path, do, **typed, _preview="true")


def test_a_player_and_a_gm_play_a_turn_in_long_formatted_posts(game):
    page = game.open(MOVE, viewport=PHONE)
    expect(page.get_by_text("Sum it up")).to_be_hidden()
    page.get_by_label("What do you do?").fill(IN_BBCODE)
    expect(page.get_by_label("Written in")).to_have_value("")
    page.get_by_role("button", name="Use BBCode").click()
    head = game.chronicle.state.seq
    page.get_by_role("button", name="Preview").click()
    expect(page.locator(".previewed em")).to_have_text("Nineteen years,")
    assert game.chronicle.state.seq == head

    # Another markup is chosen elsewhere, and the draft keeps its own.
    page.goto(game.home)
    page.get_by_text("Say something out of character").click()
    expect(page.get_by_label("Written in")).to_have_value("bbcode")
    page.get_by_label("Written in").select_option("markdown")
    page.get_by_label("Your note").fill("Away until **Monday**.")
    press(page, "Tell the table")
    page.goto(game.home + MOVE)
    expect(page.get_by_label("Written in")).to_have_value("bbcode")
    page.get_by_text("Sum it up").click()
    page.get_by_label("One line for recaps").fill("Mei breaks a pole.")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert game.events("roll.declared")[0].data.trust == "two-party"
    assert words_of(game, "roll.declared").source == IN_BBCODE
    expect(page.locator(".verdict-text")).to_be_in_viewport()
    expect(page.get_by_text("In recaps: Mei breaks a pole.")).to_be_visible()

    page.locator(".result .long-label").click()
    hidden = page.locator("label.spoiler > span")
    expect(hidden).to_be_hidden()
    page.locator("label.spoiler").click()
    expect(hidden).to_be_visible()
    page.keyboard.press("Space")
    expect(hidden).to_be_hidden()

    before = page.locator("#post-1").input_value()
    page.get_by_text("Edit or sum up your words").click()
    expect(page.get_by_label("The new wording")).to_have_value(IN_BBCODE)
    page.get_by_label("The new wording").fill(IN_BBCODE.replace("three running", "four running"))
    assert_sound(page)
    press(page, "Save the edit")
    assert "[i]Nineteen years,[/i]" in before
    assert page.locator("#post-1").input_value() == before.replace("three running", "four running")
    expect(page.locator(".wordings .long-ends")).to_contain_text("three running")
    expect(page.locator(".wordings :is(del, ins)")).to_have_text(["three", "four"])

    desk = game.open("/desk", "m1", viewport=PHONE)
    expect(desk.locator(".debt .long-ends").first).to_contain_text("four running")
    form = desk.locator("form", has=desk.get_by_label("What happens next"))
    form.get_by_label("Written in").select_option("markdown")
    expect(desk.locator(".debt").get_by_label("Written in").first).to_have_value("markdown")
    form.get_by_label("What happens next").fill(IN_MARKDOWN)
    press(desk, "Add to the story")
    desk.goto(game.home + "/log")
    assert desk.locator(".log-lines > li").first.bounding_box()["height"] < PHONE["height"] / 2
    desk.locator(".long-label").first.click()
    expect(desk.get_by_text("one low note")).to_be_visible()
    assert_sound(desk)


def test_every_colour_of_speech_can_be_read_in_light_and_dark(game):
    speech = " ".join(f"[color=hsl({hue},100%,50%)]Halt[/color]" for hue in range(0, 360, 30))
    seq = game.do("narrate", text=f"{speech}[quote]{speech}[/quote]", markup="bbcode")
    page = game.open(f"/e/{seq}")
    colours = "all => new Set(all.map(one => getComputedStyle(one).color)).size"
    assert page.locator(".prose span").evaluate_all(colours) == 12
    assert_sound(page)


def test_a_preview_needs_no_script_writes_nothing_and_keeps_the_whole_form(game):
    client, head = game.client(), game.chronicle.state.seq
    typed = {"text": IN_MARKDOWN, "markup": "markdown", "modifier": "2", "summary": "It falls."}
    shown = preview(client, game.home + MOVE, "roll", **typed)
    assert shown.status_code == 200 and game.chronicle.state.seq == head
    assert "<strong>one low note</strong>" in shown.text and "Not done" not in shown.text
    kept = forms_of(shown.text, "roll")[0]
    assert {name: kept[name][0] for name in typed} == typed
    rolled = send(client, shown, "roll")
    assert "In recaps: It falls." in said(rolled) and "2d6" in said(rolled)
    assert words_of(game, "roll.declared").markup == "markdown"


@pytest.mark.parametrize(
    ("do", "typed", "status", "expected"),
    [
        ("narrate", {"text": "[i]Now[/i]"}, 200, "This looks like BBCode."),
        ("narrate", {"text": "[i]Now[/i]"}, 200, ">[i]Now[/i]</p>"),
        ("narrate", {"text": "<i>Now</i>", "markup": "markdown"}, 200, ">&lt;i&gt;Now&lt;/i&gt;<"),
        ("narrate", {"text": " "}, 200, "no words to show"),
        ("narrate", {"text": "a" * 20_001}, 422, "at most 20"),
        ("narrate", {"text": "Now", "markup": "html"}, 422, "bbcode"),
        ("play", {"line": "roll 2d6: *Now*", "markup": "markdown"}, 200, '"><em>Now</em></p>'),
        ("play", {"line": "rol 2d6: Now"}, 422, "Did you mean"),
    ],
)
def test_a_preview_guesses_nothing_and_says_what_is_wrong(game, do, typed, status, expected):
    shown = preview(game.client(), game.home + "/play", do, **typed)
    assert shown.status_code == status and expected in shown.text
    name = "line" if do == "play" else "text"
    assert forms_of(shown.text, do)[0][name] == [typed[name]]


def test_the_markup_is_said_once_survives_a_refusal_and_is_not_changed_by_editing(game):
    gm, theirs = game.client("m1"), game.do("narrate", by="m2", text="*Now*", markup="markdown")
    refused = send(gm, game.home + "/play", "roll", formula="2x6", text="[b]a[/b]", markup="bbcode")
    assert refused.status_code == 422 and forms_of(refused.text, "roll")[0]["markup"] == ["bbcode"]
    edited = send(gm, f"{game.home}/e/{theirs}", "edit", text="*Later*")
    assert "<em>Later</em>" in edited.text and "edited by GM" in said(edited)
    opening = forms_of(gm.get(game.home + "/desk/sessions").text, "open-session")[0]
    assert opening["markup"] == ["bbcode"]
    assert ">*Later*</p>" in send(gm, edited, "edit", markup="").text


def test_a_world_turn_and_a_request_give_all_their_boxes_one_markup(game):
    game.do("add-region", name="Fen")
    clock = f"t{game.do('add-clock', region='Fen', name='Flood', size=4)}"
    gm = game.client("m1")
    typed = {f"{clock}.by": "1", f"{clock}.text": "*Rain*", "r1.text": "*Mud*"}
    page = preview(gm, game.home + "/desk/world-turn", "world-turn", markup="markdown", **typed)
    send(gm, page, "world-turn")
    for shown in (page, gm.get(game.home + "/log")):
        assert "<em>Rain</em>" in shown.text and "<em>Mud</em>" in shown.text
    asking = forms_of(gm.get(game.home + "/desk/rolls").text, "request-roll")[0]
    assert asking["markup"] == ["markdown"]


def test_earlier_wordings_are_in_sight_until_their_author_erases_them(game):
    ana, bo = game.client(), game.client("m3")
    posted = send(ana, game.home + "/play", "narrate", text="I ring 555 0100.", summary="A call.")
    assert "summed up" not in said(posted) and "I ring 555 0100." in box(posted, "post-1")
    edited = send(ana, send(ana, posted, "edit", text="I ring twice."), "edit", text="I knock.")
    assert "I knock." in box(edited, "post-1") and "ring" not in box(edited, "post-1")
    seen = bo.get(edited.url.path)
    assert all(one in said(seen) for one in ("edited by Ana", "555 0100", "I ring twice."))
    assert not any(forms_of(seen.text, do) for do in ("edit", "erase"))
    first = game.events("story.narrated")[0].data.text
    assert "Done." in send(ana, edited, "erase", {"only": first}).text
    seen = said(bo.get(edited.url.path))
    assert "555 0100" not in seen and "I ring twice." in seen and "I knock." in seen


def test_one_form_records_whichever_of_the_words_and_their_summary_was_changed(game):
    ana, seq = game.client(), game.do("narrate", by="m2", text="I knock.\n\nTwice.")
    page = ana.get(f"{game.home}/e/{seq}")
    assert "Nothing is changed" in send(ana, page, "edit", text="I knock.\r\n\r\nTwice.").text
    game.do("edit", event=seq, text="I kick.")
    page = send(ana, page, "edit", summary="Mei calls.")
    assert "In recaps: Mei calls." in said(page) and words_of(game, "story.narrated") == "I kick."
    assert (
        "Erase words" in send(ana, page, "edit", summary="").text.partition('id="refused"')[2][:300]
    )
    both = forms_of(page.text, "edit")[0] | {"text": "I shout.", "summary": "Mei shouts."}
    for _ in range(2):
        page = ana.post(page.url, data=both, follow_redirects=True)
        assert "In recaps: Mei shouts." in said(page) and "I shout." in box(page, "post-1")
    assert len(game.events("text.edited")) == len(game.events("text.summarised")) == 2


def test_an_edit_of_words_that_waited_for_dangers_leads_to_their_roll(game):
    asked = game.do("roll", by="m2", character="Mei", move="push through", text="I wade in")
    game.do("name-dangers", request=asked, text="The current")
    fell = game.do("roll", character="Mei", request=asked, faces=(6, 5))
    edited = send(game.client(), f"{game.home}/e/{fell}", "edit", text="I swim")
    assert all(one in box(edited, "post-1") for one in ("I swim", "dice 6, 5"))


def test_the_page_of_an_edit_keeps_a_secret(game):
    note = game.do("narrate", text="The bell is cracked.", secret=True)
    edit = game.do("edit", event=note, text="The bell is gone.")
    assert "cracked" in game.client("m1").get(f"{game.home}/e/{edit}").text
    for seq in (note, edit):
        assert "The bell" not in game.client().get(f"{game.home}/e/{seq}").text


def test_a_note_out_of_character_reaches_the_others_at_home(game):
    send(game.client(), game.home + "/play", "ooc", text="Away until Monday.")
    assert "Away until Monday." in said(game.client("m3").get(game.home))


def test_no_page_shows_a_spoiler_unasked_or_markup_as_typed(game):
    words = "[i]Rain.[/i] [spoiler]Wen lives[/spoiler]"
    prose = {"text": words, "markup": "bbcode"}
    long = {"text": f"{words} {'It falls. ' * 60}{words}", "markup": "bbcode"}
    game.do("create-character", name="Tal", description=words, markup="bbcode")
    game.do("add-region", name="Fen", description=words, markup="bbcode")
    game.do("add-clock", region="Fen", name="Tide", size=1, consequence=words, markup="bbcode")
    game.do("tick-clock", clock="Tide", **prose)
    game.do("add-lore", region="Fen", kind="impulse", **prose)
    game.do("retire-lore", event=game.do("add-lore", region="Fen", kind="fact", **prose), **prose)
    game.do("suggest", by="m2", region="Fen", kind="fact", **prose)
    game.do("open-session", **prose)
    game.do("grant-bonus", character="Orrin", amount=1, **prose)
    game.do("gain-gear", character="Mei", name="Rope", **prose)
    asked = game.do("request-roll", character="Orrin", move="push through", dangers=words, **prose)
    roll = game.do("roll", character="Mei", move="go into battle", faces=(6, 6), **long) - 1
    game.do("choose", roll=roll, options=(1, 2, 3), **prose)
    game.do("dispute", by="m2", roll=roll, **prose)
    game.do("ruling", roll=roll, verdict="uphold", **prose)
    game.do("roll", character="Mei", move="read the lay", faces=(6, 6))
    game.do("answer", question=game.do("ask", character="Mei", options=(1,), **prose), **prose)
    game.do("narrate", secret=True, **prose)
    last = game.do("ooc", **prose)
    paths = ["", "/log", "/desk", "/desk/rolls", "/desk/secrets", "/desk/disputes", "/world"]
    paths += ["/desk/world-turn", "/regions/r1", "/characters", f"/request/{asked}"]
    paths += ["/characters/c1", "/characters/c2", "/characters/c3", "/characters/c1/rolls"]
    # A spoiler itself, text to copy or edit, and a roll's whole story.
    asked_for = '<(label(?= class="spoiler)|textarea|dl(?= class="story)).*?</\\1>'
    gm, shown = game.client("m1"), {}
    for path in (*paths, *(f"/e/{seq}" for seq in range(7, last + 1))):
        html = re.sub(asked_for, "", gm.get(game.home + path).raise_for_status().text, flags=re.S)
        if found := re.findall(r".{0,90}(?:Wen lives|\[i\])", html):
            shown[path] = found
    assert not shown
