"""Fields, gear, money, being down and growth, through the forms as they are drawn."""

import re

from playwright.sync_api import expect

from projections.sheets import sheet
from tests.support.forms import box, forms_of, said, send
from tests.support.pages import assert_sound
from tests.support.table import ANA, BO, GM

HOSTILE = '"><b x={{7*7}}>'


def mei(game, audience=ANA):
    return sheet(game.view(audience), "Mei")


def gear(game, who="Mei"):
    return {one.name: one for one in sheet(game.view(), who).gear}


def write(game, field, text, **more):
    return game.do("set-field", actor=ANA, character="Mei", field=field, text=text, **more)


def change(game, item, how, amount=1):
    where = {"item": item}
    return send(game.ana, game.sheet, "change-belonging", where, how=how, amount=str(amount))


def test_empty_fields_are_offered_to_their_owner_alone_and_filled_ones_shown_to_all(marches):
    assert "Pronouns" not in said(marches.bo.get(marches.sheet))
    send(marches.ana, marches.sheet, "set-field", {"field": "pronouns"}, text="she/her")
    page = marches.bo.get(marches.sheet)
    assert "Pronouns she/her" in said(page)
    assert "Bonds" not in said(page)
    assert not forms_of(page.text, "set-field")
    send(marches.ana, marches.sheet, "set-field", {"field": "pronouns"}, text="")
    assert mei(marches).fields == {}
    assert "she/her" in said(marches.bo.get(f"{marches.sheet}/causes?entry=field:pronouns"))


def test_a_line_is_removed_from_the_list_as_it_now_is_and_the_rest_keep_their_markup(marches):
    write(marches, "bonds", f"I owe *Orrin*.\n{HOSTILE}", markup="markdown")
    stale = marches.ana.get(marches.sheet)
    assert HOSTILE not in stale.text
    send(
        marches.gm, marches.sheet, "set-field", {"field": "bonds", "add": "true"}, text="Tal lies."
    )
    page = send(marches.ana, stale, "remove-line", {"_line": HOSTILE})
    assert mei(marches).fields["bonds"].splitlines() == ["I owe Orrin.", "Tal lies."]
    assert "<em>Orrin</em>" in page.text
    again = send(marches.ana, stale, "remove-line", {"_line": HOSTILE})
    assert "already been changed or removed" in said(again)
    for _ in range(2):
        page = send(marches.ana, page, "remove-line")
    assert mei(marches).fields == {}


def test_a_spoiler_across_the_lines_of_a_list_stays_shut(marches):
    write(marches, "bonds", "[spoiler]I love Tal.\nTal knows.[/spoiler]", markup="bbcode")
    page = marches.ana.get(marches.sheet)
    assert not forms_of(page.text, "remove-line")
    assert forms_of(page.text, "set-field", {"field": "bonds", "markup": "bbcode"})


def test_a_made_up_field_never_takes_the_place_of_one_that_is_there(marches):
    write(marches, "secrets", "I rang the bell.")
    refused = send(marches.ana, marches.sheet, "new-field", field="secrets", text="None.")
    assert refused.is_client_error
    assert mei(marches).fields == {"secrets": "I rang the bell."}
    page = send(marches.ana, marches.sheet, "new-field", field=HOSTILE, text="A\nB", list="true")
    assert HOSTILE not in page.text
    assert len(forms_of(page.text, "remove-line")) == 2


def test_a_private_field_reaches_its_player_and_the_gm_and_no_post(site, marches):
    send(marches.ana, marches.sheet, "set-field", {"field": "secrets"}, text="UNTOLD bell")
    typed = {"field": "UNTOLD oath", "text": "UNTOLD words", "private": "true"}
    send(marches.ana, marches.sheet, "new-field", **typed)
    seq = marches.state.seq
    for client in (marches.ana, marches.gm):
        page = client.get(f"{marches.sheet}?done={seq}-{seq}")
        assert "Secrets private UNTOLD bell" in said(page)
        assert "UNTOLD" not in "".join(re.findall(r"readonly.*?</textarea>", page.text, re.S))
    paths = [f"/characters/c1/causes?entry=field:{key}" for key in ("secrets", f"f{seq}")]
    paths += ["/characters/c1", "/characters/c1/card", "/log", "/recaps?all=1", f"/e/{seq}"]
    for client, query in ((marches.bo, {}), (site.client(), {}), (marches.gm, {"as": BO})):
        for path in paths:
            url = client.base_url.join(marches.home + path).copy_merge_params(query)
            page = client.get(url)
            assert page.status_code == 200, path
            assert "UNTOLD" not in page.text, path


def test_the_description_changes_and_its_history_goes_back_to_the_first(marches):
    page = send(marches.ana, marches.sheet, "set-field", {"field": "description"}, text="Greyer.")
    assert "Earlier descriptions" in said(page)
    past = said(marches.bo.get(f"{marches.sheet}/causes?entry=field:description"))
    assert re.search("Greyer.*At first Far from her river", past)


def test_a_new_character_comes_with_fields_and_counted_gear_once_however_often_sent(marches):
    form = marches.ana.get(f"{marches.home}/characters/new?plain=1")
    typed = {"name": "Me", "fields.look": "Tall.", "fields.secrets": "UNTOLD"}
    typed |= {"gear.0.name": "Torch", "gear.0.quantity": "3"}
    for _ in range(2):
        page = send(marches.ana, form, "create-character", **typed)
    made = sheet(marches.view(ANA), "c3")
    assert (made.fields, made.gear[0].quantity) == ({"look": "Tall.", "secrets": "UNTOLD"}, 3)
    assert (len(marches.state.characters), page.url.path) == (3, f"{marches.home}/characters/c3")
    assert "UNTOLD" not in box(page, "done-post-1")


def test_gear_is_counted_used_up_handed_over_and_lost(marches):
    send(marches.ana, marches.sheet, "gain-gear", name="Torch", quantity="3", weight="1")
    page = send(marches.ana, marches.sheet, "gain-gear", name="Mail", armour="2", weight="4")
    assert "Armour 2 Weight carried 7" in said(page)
    torch, mail = (one.id for one in gear(marches).values())
    assert [one["item"] for one in forms_of(page.text, "use-gear")] == [[torch]]
    change(marches, torch, "more", 4)
    change(marches, torch, "give:c2", 2)
    change(marches, torch, "fewer", 3)
    assert "only 2" in said(change(marches, torch, "give:c2", 9))
    change(marches, mail, "give-all:c2", "")
    assert {name: one.quantity for name, one in gear(marches, "Orrin").items()} == {
        "Torch": 2,
        "Mail": 1,
    }
    for _ in range(2):
        send(marches.ana, marches.sheet, "use-gear")
    assert gear(marches) == {}
    assert "Lost Torch" in said(marches.bo.get(f"{marches.sheet}/causes?entry=gear:{torch}"))


def test_uses_run_out_and_come_back(marches):
    send(marches.ana, marches.sheet, "gain-gear", name="Salve", uses="3", does="Clears 1 harm.")
    salve = gear(marches)["Salve"].id
    change(marches, salve, "use", 2)
    page = send(marches.ana, marches.sheet, "use-gear")
    assert "Salve used up 0 of 3 uses Clears 1 harm." in said(page)
    assert not forms_of(page.text, "use-gear")
    change(marches, salve, "refill", 2)
    assert gear(marches)["Salve"].uses_left == 2
    change(marches, salve, "lose")
    assert gear(marches) == {}


def test_money_is_gained_spent_and_handed_over_but_never_overspent(marches):
    for how, amount in (("gain", 10), ("spend", 3), ("give:c2", 2)):
        assert change(marches, "coin", how, amount).is_success
    assert "costs 6 Coin, and there is only 5" in said(change(marches, "coin", "spend", 6))
    for how, amount in (("spend", -4), ("gain", ""), ("", 1), ("give:", 1)):
        assert change(marches, "coin", how, amount).is_client_error
    assert [one.tracks["coin"] for one in marches.state.characters.values()] == [5, 2]


def test_someone_who_is_down_stays_in_play_and_the_gm_tells_their_fate(marches):
    marches.do("adjust-track", character="Orrin", track="harm", by=6)
    orrin = f"{marches.home}/characters/c2"
    assert re.search("In play.*Orrin.*down", said(marches.ana.get(f"{marches.home}/characters")))
    assert "Hand over to Orrin" in said(marches.ana.get(marches.sheet))
    own = marches.bo.get(orrin)
    assert "The GM owes a word" in said(own)
    assert forms_of(own.text, "gain-gear")
    page = send(marches.gm, orrin, "set-status", {"_form": "fate"}, status="down", text="Alive.")
    assert "Down." in said(page)
    assert "The GM owes a word" not in said(page)


def test_a_roll_that_is_owed_is_offered_and_only_the_gm_waives_it(site, fresh):
    fresh.do("adjust-track", character="Mei", track="hp", by=-18)
    path = f"{fresh.home}/characters/c1"
    own = site.client(fresh.name, ANA).get(path)
    assert "/play/last-breath?character=c1" in own.text
    assert "Damage die d6" in said(own)
    assert not forms_of(own.text, "let-go")
    send(site.client(fresh.name, GM), path, "let-go")
    assert fresh.mei.dues == {}


def test_closing_a_session_awards_xp_to_its_own_party(marches):
    marches.do("create-character", name="Tal")
    marches.do("create-character", name="Wen")
    marches.do("open-session", party=["Tal"])
    marches.do("open-session")
    marches.do("adjust-track", character="Orrin", track="harm", by=6)
    desk = marches.gm.get(f"{marches.home}/desk/sessions")
    assert "For Mei, Orrin, Wen." in said(desk)
    send(marches.gm, desk, "close-session", {"session": 2}, xp="2", **{"awards.c4": "0"})
    assert [one.tracks["xp"] for one in marches.state.characters.values()] == [2, 2, 0, 0]


def test_a_level_on_a_phone_leaves_a_free_advance(site, marches):
    marches.do("adjust-track", character="Mei", track="xp", by=4)
    marches.do("gain-gear", character="Mei", name="W" * 120, quantity=2, does="w" * 200)
    write(marches, "bonds", "I owe Orrin.\n" + "w" * 200)
    page = site.open(marches.sheet, ANA)
    expect(page.get_by_role("link", name="Level Up", exact=True)).to_have_count(0)
    page.get_by_role("button", name="Raise XP").click()
    page.get_by_role("button", name="Use one").click()
    page.locator(".carried summary", has_text="Coin").click()
    page.get_by_label("What happens").last.select_option("spend")
    page.get_by_role("button", name="Record it").click()
    expect(page.get_by_role("alert")).to_contain_text("there is only 0")
    page.get_by_text("Change Bonds").click()
    assert_sound(page)
    page.get_by_role("link", name="Level Up", exact=True).click()
    page.get_by_role("button", name="Use it").click()
    page.wait_for_url("**/e/*")
    page.goto(marches.sheet)
    page.get_by_role("link", name="Pick it").click()
    expect(page.get_by_role("main")).to_contain_text("already paid for")
    page.locator("summary", has_text="Barefoot").first.click()
    assert_sound(page)
    page.get_by_role("button", name="Take Barefoot", exact=True).click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Mei")
    assert (marches.mei.tracks["level"], marches.mei.tracks["xp"]) == (2, 0)
    assert ("barefoot" in marches.mei.moves, marches.mei.dues) == (True, {})
