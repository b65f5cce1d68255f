"""Fights played on phones, through the pages alone."""

import re

from playwright.sync_api import expect

from projections.npcs import npc
from projections.view import View
from tests.support.pages import assert_sound

PHONE = {"width": 390, "height": 800}


def phones(game):
    """The GM's, Ana's and Bo's."""
    return [game.open(member=member, viewport=PHONE) for member in ("m1", "m2", "m3")]


def press(page, name, within=None):
    with page.expect_navigation():
        (within or page).get_by_role("button", name=name).first.click()


def unfold(page, summary):
    fold = page.locator("summary", has_text=summary).first
    fold.click()
    return fold.locator("..")


def to_the_move(game, page, move):
    page.goto(game.home)
    page.locator(".fight").get_by_role("link", name=move).click()
    page.get_by_role("heading", name=move, level=1).wait_for()


def roll(page, faces="", modifier=""):
    """Returns the roll's address."""
    more = unfold(page, "Modifiers and more")
    more.get_by_label("Dice you rolled" if faces else "Another modifier").fill(faces or modifier)
    press(page, re.compile("^Roll$"))
    return page.url.partition("?")[0]


def choose(page, *labels):
    for label in labels:
        page.get_by_label(label).check()
    press(page, re.compile("^Choose$"))


def at_the_desk(game, gm, button):
    gm.goto(f"{game.home}/desk")
    press(gm, button)


def void(gm, address):
    gm.goto(address)
    unfold(gm, "Strike it out").get_by_label("Your reason").fill("It was out of reach")
    press(gm, "Void it")
    if gm.get_by_label("Undo them too").count():
        gm.get_by_label("Undo them too").check()
        press(gm, "Void it")


def foe(game, name):
    found = npc(View(game.chronicle, "gm"), name)
    return found.status, found.hp


def row(page, name):
    return page.locator(".fight li", has_text=name)


def test_a_fight_in_the_west_marches(new_game):
    game = new_game("west-marches")
    for name, damage in (("Staff", 2), ("Spear", 3)):
        game.do("gain-gear", character="Mei", name=name, max_damage=damage)
    game.do("gain-gear", character="Orrin", name="Hide", armour=1)
    gm, ana, bo = phones(game)
    gm.get_by_role("link", name="Foes").click()
    gm.get_by_label("Name", exact=True).fill("Marsh <b>Rat</b>")
    gm.get_by_label("HP", exact=True).fill("1")
    press(gm, "Bring it in")
    press(gm, "Salt Boar")  # 6 HP, armour 1, damage 2
    assert_sound(gm)
    gm.get_by_role("link", name="Salt Boar").click()
    unfold(gm, "Start a fight")
    assert_sound(gm)
    press(gm, "Start the fight")

    to_the_move(game, ana, "Go Into Battle")
    expect(ana.get_by_label("Salt Boar")).to_be_checked()
    expect(ana.get_by_label("Spear")).to_be_checked()
    ana.get_by_label("Staff").check()
    assert_sound(ana)
    roll(ana, modifier="10")  # a full hit, whatever the dice
    expect(ana.locator(".result")).to_contain_text("two-party")
    expect(ana.get_by_label("Marsh <b>Rat</b>")).to_be_hidden()
    choose(ana, "Take less harm", "Engage several foes", "Gain ground", "Marsh <b>Rat</b>")
    gm.goto(f"{game.home}/desk")
    expect(gm.locator(".debt")).to_contain_text("2 dealt and 2 taken")
    expect(row(gm, "Orrin")).to_contain_text("yet to act")
    expect(row(gm, "Mei")).not_to_contain_text("yet to act")
    assert_sound(gm)
    press(gm, "Confirm")
    expect(row(gm, "Salt Boar")).to_contain_text("5 of 6 HP")
    expect(row(gm, "Mei")).to_contain_text("1 harm")
    press(gm, "Gone")
    assert foe(game, "Marsh") == ("gone", 0)

    to_the_move(game, bo, "Go Into Battle")
    roll(bo, modifier="-20")
    at_the_desk(game, gm, "Confirm")  # the boar's worst is 3, less his hide
    expect(row(gm, "Orrin")).to_contain_text("2 harm")
    expect(gm.locator(".fight")).to_contain_text("Round 2")

    for left, in_hand in ((2, "Staff"), (0, "Spear")):  # 3 for the spear and 1 extra, less armour
        to_the_move(game, ana, "Go Into Battle")
        expect(ana.get_by_label(in_hand)).to_be_checked()
        ana.get_by_label("Spear").check()
        last = roll(ana, modifier="10")
        choose(ana, "Deal extra harm", "Take less harm", "Gain ground")
        at_the_desk(game, gm, "Confirm")
        assert foe(game, "Salt Boar")[1] == left
    unfold(gm, "Add your words first").get_by_label("What happens").fill("It sinks in the brine.")
    press(gm, "Dead")
    ana.goto(game.home)
    expect(ana.locator(".fight")).to_have_count(0)

    void(gm, last)
    assert foe(game, "Salt Boar") == ("active", 2)
    ana.reload()
    expect(row(ana, "Salt Boar")).to_contain_text("2 of 6 HP")
    expect(row(ana, "Mei")).to_contain_text("2 harm")
    assert_sound(ana)
    row(ana, "Salt Boar").get_by_role("link").click()
    expect(ana.locator(".foe-causes")).to_contain_text("undone")
    assert_sound(ana)


def armed_for_shadow(new_game):
    game = new_game("hope-and-shadow", stats={"strength": 14})
    for who in ("Mei", "Orrin"):
        game.do("gain-gear", character=who, name="Sword", max_damage=8)
    game.do("configure", players_enter_dice=True)
    return game


def test_a_fight_in_hope_and_shadow(new_game):
    game = armed_for_shadow(new_game)
    gm, ana, bo = phones(game)
    gm.goto(f"{game.home}/desk")
    press(gm, "Troll", unfold(gm, "Bring in a foe"))  # 20 HP, armour 1, damage 3, at most 8

    ana.goto(f"{game.home}/play/attack")
    expect(ana.get_by_label("Nobody")).to_be_checked()
    ana.get_by_label("Troll 20 of 20 HP").check()
    roll(ana, "5 15")  # a hit for 5, with a complication
    expect(ana.locator(".result")).to_contain_text("16 of 20 HP")
    at_the_desk(game, gm, "Confirm")
    expect(row(gm, "Mei")).to_contain_text("9 of 12 HP")
    to_the_move(game, bo, "Attack")
    roll(bo, "15 16")  # a miss with a complication is a severe attack
    gm.reload()
    change = unfold(gm, "Change it, or add words")
    expect(change.get_by_label("Harm taken")).to_have_value("8")
    change.get_by_label("Harm taken").fill("5")
    press(gm, "Enter the harm")
    expect(row(gm, "Orrin")).to_contain_text("7 of 12 HP")

    to_the_move(game, ana, "Attack")
    roll(ana, "12 3")
    choose(ana, "Make an opening")
    bo.goto(game.home)
    expect(row(bo, "Troll")).to_contain_text("9 of 20 HP")
    assert_sound(bo)
    press(bo, "Let it go")
    to_the_move(game, bo, "Attack")
    roll(bo, "4 15")
    at_the_desk(game, gm, "Waive")
    expect(row(gm, "Orrin")).to_contain_text("7 of 12 HP")
    expect(gm.locator(".fight")).to_contain_text("Round 3")

    to_the_move(game, ana, "Attack")
    last = roll(ana, "7 1")
    assert foe(game, "Troll") == ("down", 0)
    gm.goto(last)
    assert_sound(gm)
    press(gm, "Dead")
    assert foe(game, "Troll") == ("dead", 0)
    void(gm, last)
    assert foe(game, "Troll") == ("active", 6)
    expect(gm.locator(".result")).to_contain_text("The blow of 7 to Troll was taken back")


def test_an_opening_is_given_to_one_comrade_and_taken_in_one_tap(new_game):
    game = armed_for_shadow(new_game)
    game.do("create-character", name="Tal")
    game.do("add-npc", name="Troll", hp=40)
    game.do("roll", character="Mei", move="attack", against="Troll", faces=(12, 3))
    ana, bo = game.open(), game.open(member="m3")
    expect(ana.get_by_label("Orrin", exact=True)).to_be_hidden()
    choose(ana, "Make an opening", re.compile("^\\s*Orrin"))
    bo.reload()
    press(bo, "Take it")
    expect(bo.locator(".result")).to_contain_text("against Troll")
    expect(bo.locator(".result")).to_contain_text("two-party")
    assert not game.chronicle.state.characters["c2"].dues


def test_with_fifty_foes_met_a_far_one_or_nobody_can_still_be_picked(game):
    for name in ("Staff", "Spear"):
        game.do("gain-gear", character="Mei", name=name, max_damage=len(name) + (name == "Spear"))
    for number in range(50):
        game.do("add-npc", name=f"Bandit {number:02}")
    game.do("start-fight", npcs=["Bandit 07"])
    page = game.open("/play/go-into-battle")
    assert page.locator("[name=against]:visible").count() == 3
    expect(page.get_by_label("Bandit 49")).to_be_visible()  # the newest
    page.get_by_label("Nobody").check()
    expect(page.get_by_label("Spear")).to_be_hidden()
    roll(page, modifier="0")
    page.goto(f"{game.home}/play/go-into-battle")
    unfold(page, "48 more").get_by_label("Bandit 31").check()
    assert_sound(page)
    roll(page, modifier="0")
    first, second = (one.data for one in game.events("roll.declared"))
    assert (first.against, first.weapon, first.trust) == (None, None, "two-party")
    assert second.against == npc(View(game.chronicle), "Bandit 31").id
    page.goto(f"{game.home}/npcs")
    page.get_by_label("Find someone").fill("bandit 4")
    expect(page.get_by_role("status")).to_have_text("14 foes found.")


def test_the_longest_names_fit_a_narrow_phone(game):
    game.do("rename", character="Mei", name="M" * 120)
    game.do("add-npc", name="W" * 120, hp=5, count=3, damage="2d6+1", hide_numbers=True)
    game.do("roll", character="c1", move="go-into-battle", against="W", faces=(6, 6))
    key, page = npc(View(game.chronicle), "W").id, game.open(member="m1")
    paths = ["/desk", "/npcs", f"/npcs/{key}", f"/e/{game.chronicle.state.seq}"]
    for path in (*paths, f"/npcs/{key}/causes", "/play/go-into-battle?character=c1"):
        page.goto(game.home + path)
        page.evaluate("document.querySelectorAll('details').forEach((one) => (one.open = true))")
        assert_sound(page)
    assert page.locator(".sections").bounding_box()["height"] < 60


def test_a_draft_that_picked_a_foe_who_has_since_died_falls_back_on_the_fight(game):
    for name in ("Troll", "Wolf"):
        game.do("add-npc", name=name)
    game.do("start-fight", npcs=["Troll", "Wolf"])
    page = game.open("/play/go-into-battle")
    page.get_by_label("Wolf").check()
    game.do("set-status", character="Wolf", status="dead")
    page.reload()
    expect(page.get_by_label("Troll")).to_be_checked()


def test_typed_lines_of_a_fight_pass_the_browsers_checks(game):
    game.do("add-npc", name="Cave Troll", hp=1, damage="d4")
    page = game.open("/play?character=c1", "m1")
    for line in ("roll go into battle vs troll +10", "choose 1 4 5", "harm", "fate troll dead"):
        page.goto(f"{game.home}/play?character=c1")
        unfold(page, "Type a play line").get_by_label("Play line", exact=True).fill(line)
        press(page, "Play it")
    assert foe(game, "Cave Troll") == ("dead", 0)


def test_a_hit_offers_its_player_the_damage_die_once(new_game):
    game = new_game("dungeon-world")
    game.do("add-npc", name="Ogre", hp=40)
    game.do("configure", players_enter_dice=True)
    attack = {"by": "m2", "character": "Mei", "move": "hack-and-slash", "against": "Ogre"}
    miss, hit = (f"/e/{game.do('roll', **attack, faces=(n, n))}" for n in (1, 6))
    for member, path in (("m2", miss), ("m3", hit), ("m1", hit)):
        assert "Roll your damage" not in game.client(member).get(game.home + path).text
    ana = game.open(hit)
    expect(ana.get_by_label("Your damage")).to_have_value("1d6")
    assert_sound(ana)
    ana.get_by_label("Your damage").fill("1d6+1d6")
    press(ana, "Roll your damage")
    expect(ana.locator(".result")).to_contain_text("two-party")
    assert "Roll your damage" not in game.client().get(game.home + hit).text
    at_the_desk(game, game.open(member="m1"), "Confirm")
    assert foe(game, "Ogre")[1] == 40 - game.events("roll.resolved")[2].data.result.total


def test_an_old_page_cannot_take_an_opening_that_is_gone(new_game):
    game = armed_for_shadow(new_game)
    game.do("add-npc", name="Troll", hp=40)
    hit = game.do("roll", character="Mei", move="attack", against="Troll", faces=(12, 3))
    game.do("play", character="Mei", line="choose 2 for Orrin")
    bo = game.open(f"/e/{hit}", "m3")
    game.do("play", character="Orrin", line="pass")
    before = game.chronicle.state.seq
    bo.get_by_role("button", name="Take it").click()
    expect(bo.get_by_role("alert")).to_contain_text("That opening was taken or let go")
    assert game.chronicle.state.seq == before


def test_the_other_foes_to_engage_are_not_folded_away_under_an_empty_list(game):
    for number in range(7):
        game.do("add-npc", name=f"Bandit {number}")
    hit = game.do("roll", character="Mei", move="go-into-battle", against="Bandit 0", faces=(6, 6))
    ana = game.open(f"/e/{hit}")
    ana.get_by_label("Engage several foes").check()
    expect(ana.get_by_label("Bandit 6")).to_be_visible()
