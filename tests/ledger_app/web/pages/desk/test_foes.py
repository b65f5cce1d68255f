"""Foes' pages and a fight's debts, with no scripts."""

import re
from html import unescape

import pytest

from projections.npcs import npc, npcs
from projections.rolls.opponents import opponents
from projections.sheets import sheet
from projections.waiting import waiting
from tests.support.forms import box, forms_of, said, send


def add(game, name, **fields):
    return f"n{game.do('add-npc', name=name, **fields).events[0].seq}"


def foe(game, name):
    return npc(game.view("gm"), name)


def owed(game):
    return [debt.kind for debt in waiting(game.view("gm")).owed]


def track(game, key, who="Mei"):
    return next(one.value for one in sheet(game.view(), who).tracks if one.id == key)


@pytest.fixture
def marches(start):
    return start("west-marches")


def test_a_second_from_the_pack_is_numbered_and_takes_what_was_ticked(marches):
    game, at = marches, f"{marches.at}/npcs"
    send(game.gm, at, "add-npc", template="salt-boar")
    send(game.gm, at, "add-npc", template="salt-boar", hp="9", hide_numbers="true")
    send(game.gm, at, "add-npc", template="salt-boar", name="Old Tusk", hidden="true")
    found = [(one.name, one.hp, one.numbers_hidden, one.hidden) for one in npcs(game.view("gm"))]
    assert found[::-1] == [
        ("Salt Boar", 6, False, False),
        ("Salt Boar 2", 9, True, False),
        ("Old Tusk", 6, True, True),
    ]


def test_a_number_in_a_name_never_gives_away_a_hidden_namesake(marches):
    add(marches, "Salt Boar", hidden=True)
    page = send(marches.gm, f"{marches.at}/npcs", "add-npc", template="salt-boar")
    assert "already a foe called Salt Boar" in said(page) and npcs(marches.view()) == []


def test_the_gm_runs_a_foe_from_its_page(marches):
    game = marches
    game.do("add-region", name="Fen")
    key = add(game, "Troll", hp=20, armour=1, damage=3, hidden=True, hide_numbers=True)

    def do(command, where=None, /, **typed):
        page = send(game.gm, f"{game.at}/npcs/{key}", command, where, **typed)
        assert page.status_code == 200, said(page)

    do("place-npc", region="r1", danger="true")
    do("reveal-npc")
    assert npc(game.view(), key).hp is None
    do("reveal-npc")
    do("start-fight")
    do("deal-harm", {"character": key}, amount="6")
    do("change-npc", {"_form": "heal"}, heal="2")
    do("change-npc", {"_form": f"change-npc?npc={key}"}, armour="0", tags="huge, piercing 2")
    do("deal-harm", {"npc": key})
    do("gain-condition", condition="Burning")
    do("narrate", text="Who trips over my bridge?")
    do("rename", name="Old Grudge")
    do("set-field", {"field": "description"}, text="Mossy.")
    do("set-field", {"field": "moves"}, text="Throw someone")
    do("add-clock", name="Dawn")
    now = npc(game.view(), key)
    assert (now.name, now.hp, now.armour, now.tags) == ("Old Grudge", 17, 0, ["huge", "piercing-2"])
    assert [one.name for one in now.opponents] == ["Mei", "Orrin"] and track(game, "harm") == 3
    words = said(game.gm.get(f"{game.at}/npcs/{key}?as=table"))
    assert all(one in words for one in ("A danger of Fen", "Burning", "Mossy.", "Dawn"))
    assert "Throw someone" not in words
    do("clear-condition")
    do("end-fight")
    do("set-status", status="gone")
    assert (foe(game, key).status, foe(game, key).conditions) == ("gone", [])
    do("set-status", status="active")
    assert "Took 5 (6 less 1 armour)" in said(game.gm.get(f"{game.at}/npcs/{key}/causes"))
    assert "20 of 20" in said(game.gm.get(f"{game.at}/npcs/old grudge?at={int(key[1:]) + 1}"))


@pytest.mark.parametrize("member", ["m2", None])
def test_no_page_shows_a_hidden_foe_or_a_hidden_number(host, marches, member):
    game = marches
    game.do("configure", public=True)
    game.do("add-region", name="Fen")
    game.do("start-expedition", party=["Mei", "Orrin"])
    client = host.client(game.name, member)
    secret = {"hp": 7351, "max_damage": 6247, "tags": ["hush"], "moves": "hush", "region": "Fen"}
    hidden = add(game, "Hush", description="hush", hidden=True, danger=True, **secret)
    assert "/npcs" not in client.get(game.at).text
    met = add(game, "Abbot", hide_numbers=True, count=5393, damage=1, **secret)
    for key in (hidden, met):
        game.do("set-field", character=key, field="hush too", text="hush", private=True)
        game.do("add-clock", region=key, name="hush", size=4, hidden=True)
        game.do("change-npc", npc=key, max_hp=8461)
    game.do("add-clock", region="campaign", name="hush", size=4, hidden=True)
    game.play("roll go into battle against Abbot", 4, 4)
    game.play("choose 1 2")
    game.play("harm")
    game.play("roll go into battle against Abbot", 6, 6)
    paths = ["", "/play", "/play/go-into-battle", f"/play/read-the-lay?against={hidden}", "/npcs"]
    paths += [f"/chances?character=c1&move=go-into-battle&against={key}" for key in (hidden, met)]
    paths += [f"/e/{seq}" for seq in range(1, game.state.seq + 1)]
    for key in (hidden, met):
        entries = ("numbers", "status", "field:moves")
        paths += [f"/npcs/{key}", f"/npcs/{key}?at={int(key[1:])}"]
        paths += [f"/npcs/{key}/causes?entry={entry}" for entry in entries]
    tells = re.compile(r"(?i)\b(hush|7351|7349|8461|6247|5393)\b")
    for path in paths:
        assert not tells.search(client.get(game.at + path).text), path
    assert client.get(f"{game.at}/npcs/{hidden}").status_code == 404
    assert "hit for 2 so far" in said(client.get(game.at))
    assert "health-bar" not in client.get(f"{game.at}/npcs/{met}").text
    assert "7349 of 8461" in said(game.gm.get(game.at))
    for path, id in (("/desk", "fight-1-1"), (f"/npcs/{met}", "post-1")):
        post = box(game.gm.get(game.at + path), id)
        assert "Abbot" in post and not tells.search(post)
    assert f'"{hidden}"' not in game.gm.get(f"{game.at}/play/go-into-battle?character=c1").text
    assert "Hush, whom the table has not met" in said(game.gm.get(f"{game.at}/desk/secrets"))


def test_a_player_is_offered_none_of_the_gms_forms_and_can_send_none(host, marches):
    key, ana = add(marches, "Troll", hp=1), host.client(marches.name, "m2")
    marches.do("deal-harm", character=key, amount=1)
    at = f"{marches.at}/npcs/{key}"
    assert 'method="post"' not in ana.get(at).text + ana.get(f"{marches.at}/npcs").text
    hers = forms_of(ana.get(marches.at).text, "ooc")[0]
    assert ana.post(at, data=hers | {"_do": "fate", "character": key}).status_code == 403
    assert ana.post(f"{marches.at}/npcs", data=hers | {"_do": "add-npc"}).status_code == 403


def test_foes_are_offered_by_fight_then_region_then_the_rest(marches):
    game = marches
    game.do("add-region", name="Fen")
    game.do("start-expedition", party=["Mei"])
    game.do("travel", region="Fen")
    for name in ("Wolf", "Troll", "Far", "Theirs", "Dead"):
        add(game, name)
    add(game, "Local", region="Fen")
    game.do("set-status", character="Dead", status="dead")
    game.do("start-fight", npcs=["Wolf", "Troll"], party=["Mei"])
    game.do("start-fight", npcs=["Theirs"], party=["Orrin"])
    game.play("roll go into battle against Troll", 4, 4)
    names = [one.name for one in opponents(game.view(), "c1")]
    assert names == ["Troll", "Wolf", "Local", "Far", "Theirs"]


def test_each_player_sees_their_own_fight_and_clocks_first(host, marches):
    game = marches
    for who, name in (("Mei", "Wolf"), ("Orrin", "Troll")):
        game.do("start-expedition", party=[who])
        game.do("start-fight", npcs=[add(game, name)], party=[who])
    for owner, name in (("e1", "Torches"), ("campaign", "Flood"), ("e2", "Rations")):
        game.do("add-clock", region=owner, name=name, size=4)
    html = host.client(game.name, "m3").get(game.at).text
    fights = html.partition('id="fights"')[2].partition('id="news"')[0]
    assert re.findall("Wolf|Troll|Elsewhere", fights) == ["Troll", "Elsewhere", "Wolf"]
    clocks = re.findall(r"<span>(\w+): 0 of 4", html.partition('id="clocks"')[2])
    assert clocks == ["Rations", "Flood", "Torches"]


def test_without_scripts_a_move_against_nobody_leaves_the_weapon_out(host, marches):
    for name, damage in (("Staff", 2), ("Spear", 3)):
        marches.do("gain-gear", character="Mei", name=name, max_damage=damage)
    add(marches, "Troll")
    page = send(host.client(marches.name, "m2"), f"{marches.at}/play/go-into-battle", "roll")
    assert "/e/" in str(page.url) and "Spear" not in said(page)


def test_a_roll_can_be_hidden_in_the_middle_of_a_fight(host, marches):
    marches.do("start-fight", npcs=[add(marches, "Troll")])
    form = f"{marches.at}/play/go-into-battle"
    assert send(host.client(marches.name, "m2"), form, "roll", hidden="true").status_code == 200


def test_a_fate_from_a_stale_page_spares_one_who_is_up_again(marches):
    marches.do("deal-harm", character=add(marches, "Troll", hp=4), amount=9)
    desk = marches.gm.get(f"{marches.at}/desk")
    marches.do("change-npc", npc="Troll", heal=2)
    assert "no longer down" in said(send(marches.gm, desk, "fate", status="dead"))


def test_a_requested_foe_is_picked_and_another_can_stand_in_when_it_falls(host, marches):
    game, ana = marches, host.client(marches.name, "m2")
    troll, wolf = add(game, "Troll"), add(game, "Wolf")
    game.do("start-fight", npcs=[wolf])
    send(game.gm, f"{game.at}/desk/rolls", "request-roll", move="go-into-battle", against=troll)
    link = f"{game.at}/request/{game.state.seq}"
    assert forms_of(ana.get(link).text, "roll")[0]["against"] == [troll]
    game.do("set-status", character=troll, status="gone")
    assert "against Wolf" in said(send(ana, link, "roll"))


def test_the_gm_speaks_as_a_foe_at_the_desk(marches):
    troll = add(marches, "Troll")
    send(marches.gm, f"{marches.at}/desk", "narrate", text="Who goes there?", npc=troll)
    assert foe(marches, troll).history[0].words == "Who goes there?"


@pytest.mark.parametrize(
    ("status", "becomes", "hp"),
    [("dead", "dead", 0), ("gone", "gone", 0), ("down", "down", 0), ("active", "active", 1)],
)
def test_a_foes_fate_is_one_tap(marches, status, becomes, hp):
    marches.do("deal-harm", character=add(marches, "Troll", hp=4), amount=9)
    send(marches.gm, f"{marches.at}/desk", "fate", status=status, text="So be it.")
    now = foe(marches, "Troll")
    assert (now.status, now.hp, now.history[0].words) == (becomes, hp, "So be it.")
    assert owed(marches) == []


@pytest.mark.parametrize(
    ("pack", "move", "key", "up_at"),
    [("west-marches", "go-into-battle", "harm", 5), ("hope-and-shadow", "attack", "hp", 1)],
)
def test_whoever_is_down_is_told_so_and_offered_no_foe(host, start, pack, move, key, up_at):
    game = start(pack)
    ana, form = host.client(game.name, "m2"), f"{game.at}/play/{move}"
    game.do("deal-harm", character="Mei", amount=15, npc=add(game, "Troll"))
    assert all("Mei is down" in said(ana.get(path)) for path in (game.at, form))
    assert 'name="against"' not in ana.get(form).text
    send(game.gm, f"{game.at}/desk", "fate", status="active")
    assert track(game, key) == up_at and 'name="against"' in ana.get(form).text


def link(page, label):
    return unescape(re.search(rf'href="([^"]*)">{label}', page.text)[1])


def test_an_owed_roll_and_an_advance_lead_straight_there(host, start):
    game = start("west-marches", "dungeon-world")
    ana, bo = (host.client(game.name, member) for member in ("m2", "m3"))
    game.do("deal-harm", character="Mei", amount=30, track="hp")
    game.do("adjust-track", character="Orrin", track="xp", by=8)
    game.play("use level up", who="Orrin")
    game.play("choose 1", who="Orrin")
    assert "Waive it" in said(game.gm.get(f"{game.at}/desk"))
    assert link(bo.get(game.at), "Pick the advance").endswith("/characters/c2/advances")
    send(ana, link(ana.get(game.at), "Go to Last Breath"), "roll")
    assert "owed-roll" not in owed(game)


def test_changed_harm_still_rolls_the_dice_that_are_left_alone(start):
    game = start("dungeon-world")
    desk = f"{game.at}/desk"
    add(game, "Troll", hp=20, damage=4)
    game.play("roll hack and slash against Troll", 4, 4)
    assert "1d6 dealt and 4 taken" in said(game.gm.get(desk))
    change = next(form for form in forms_of(game.gm.get(desk).text, "enter-harm") if "text" in form)
    game.gm.post(desk, data=change | {"taken": "0"})
    assert track(game, "hp") == 18 and 14 <= foe(game, "Troll").hp <= 19
