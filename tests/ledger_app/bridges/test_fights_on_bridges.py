import json

import pytest

from ledger_app.formats.posts import receipt
from projections.sheets import advances
from tests.support.discord import CHANNEL, EPHEMERAL, USERS
from tests.support.secret_foes import fight_among_secrets, leaks

IN_THE_SHADOW = pytest.mark.parametrize("game", [("hope-and-shadow",)], indirect=True)


def is_private(message):
    return message.get("flags") == EPHEMERAL


def row(message, words):
    """The message, with only its row of controls that has those words."""
    return {"components": [one for one in message["components"] if words in json.dumps(one)]}


def offered(message):
    return {
        one["label"]: one["value"] for one in message["components"][0]["components"][0]["options"]
    }


def add(game, name, **fields):
    return f"n{game.table.do('add-npc', name=name, **fields).events[0].seq}"


def test_a_round_on_discord_takes_one_tap_for_each_debt(game):
    game.connect_chat()
    boar, wolf = add(game, "Boar", hp=1, damage="d2"), add(game, "Wolf", hp=9)
    add(game, "Ferryman")
    game.table.do("start-fight", npcs=["Boar", "Wolf"])
    choices = game.complete("ana", "roll", "against", move="x", against="")
    assert [one["name"] for one in choices] == ["Wolf (9 of 9 HP)", "Boar (1 of 1 HP)", "Ferryman"]
    rolled = game.slash("ana", "roll", move="go-into-battle", against=boar, with_="+20", words="Ha")
    assert offered(rolled)["3. Wolf too: Engage several foes"] == f"3 against {wolf}"
    chosen = game.press("ana", rolled, "1", f"3 against {wolf}", "4")
    assert is_private(game.press("ana", chosen))
    landed = game.press("gm", chosen)
    assert "Boar took 2 and went down. Wolf took 2" in landed["content"]
    assert landed["content"].count("Roll receipt") == 2
    assert "used already" in game.press("gm", chosen)["content"]
    assert f"fate {boar} dead" in str(game.complete("gm", "play", "line", line="boar"))
    assert "Boar died." in game.press("gm", landed)["content"]
    assert "no longer owed" in game.press("gm", landed, index=1)["content"]
    assert "7 of 9 HP" in game.slash("bo", "fight", share=True)["content"]
    said = game.slash("gm", "play", line="say", words="Aroo.", character=wolf)
    assert said["content"].startswith("**Wolf**\n\nAroo.")
    assert is_private(game.slash("ana", "play", line="say", words="Aroo.", character=wolf))


@IN_THE_SHADOW
@pytest.mark.parametrize("button", [0, 1])
def test_an_opening_is_offered_to_the_comrade_alone(game, button):
    game.connect_chat()
    for who in ("Mei", "Orrin"):
        game.table.do("gain-gear", character=who, name="Axe", max_damage=6)
    add(game, "Troll: the Elder", hp=99)
    game.table.do("adjust-stat", character="Mei", stat="strength", by=2)
    game.table.play("roll attack against troll", 12, 3)
    [choice] = game.complete("ana", "play", "line", line="for orrin")
    made = game.slash("ana", "play", line=choice["value"])
    assert len(game.complete("bo", "play", "line", line="")) == 2
    assert is_private(game.press("ana", made, index=button))
    assert not is_private(game.press("bo", made, index=button))
    assert not game.table.state.characters["c2"].dues
    assert is_private(game.press("bo", made))


def test_an_advance_is_picked_from_a_menu_and_last_breath_is_a_button(game):
    game.connect_chat()
    game.table.do("adjust-track", character="Mei", track="xp", by=8)
    levelled = row(game.slash("ana", "play", line="use level up"), "an advance")
    move = next(iter(offered(levelled).values()))
    game.press("ana", levelled, move)
    assert move in game.table.mei.moves
    add(game, "Ogre", hp=99, damage=30)
    seq = game.table.play("roll hack and slash against ogre", 4, 4).events[0].seq
    [harm] = game.complete("gm", "play", "line", line="harm")
    assert harm["value"] == f"harm #{seq}"
    fallen = game.slash("gm", "play", line=harm["value"])
    assert "Last Breath" in game.press("ana", row(fallen, "Last Breath"))["content"]


def test_a_party_is_told_of_its_own_fight_and_reminded_of_each_fate(game):
    game.connect_chat(webhook=True)
    game.api("POST", "/threads", platform="discord", thread=CHANNEL, characters=["Mei"])
    table = game.table
    for who, foe in (("Mei", "Boar"), ("Mei", "Sow"), ("Orrin", "Wolf")):
        add(game, foe, hp=1, damage="d2", moves="Bite")
        table.do("start-fight", npcs=[foe], party=[who])
    table.do("deal-harm", character="Wolf", amount=1)
    table.play("roll go into battle against boar", 4, 4)
    table.play("choose 3 4 against sow")
    table.play("harm")
    game.flush()
    told = [one["content"] for one in game.chat.announced]
    assert len(told) == 5 and "Wolf" not in str(told)
    assert "1d2" in told[-1] and "the fate of Boar and the fate of Sow" in told[-1]
    game.wait(days=4)
    reminder = game.chat.announced[-1]
    assert reminder["allowed_mentions"]["users"] == [USERS["gm"]]
    assert reminder["content"].count("what becomes of") == 2
    table.play("fate boar dead")
    game.flush()
    assert "Boar died." in game.chat.announced[-1]["content"]


def test_a_fight_is_played_in_forum_posts(game):
    game.connect_forum()
    guard = add(game, "The Advance Guard", hp=2)
    reply = game.post("gm", "None shall pass.\n\n@ledger as The Advance Guard say")
    said = game.table.campaign.event(game.table.state.seq).data
    assert (said.npc, said.character) == (guard, None) and "spoke as The Advance Guard" in reply
    game.post("ana", "@ledger roll go into battle against the guard +20\n@ledger choose 1 4 5")
    assert "2 of 2 HP" in game.post("bo", "@ledger fight")
    assert "went down" in game.post("gm", "@ledger harm")
    assert "left the story" in game.post("gm", "They scatter.\n\n@ledger fate guard gone")
    assert "Gone" in game.post("bo", "@ledger sheet the advance")


@pytest.mark.parametrize(
    "raw",
    [
        "Pass the salt.\nAdvance slowly.\nFate is dead.",
        "@ledger pass the salt",
        "@ledger advance {start}",
        "@ledger Fate is dead",
        "@ledger fate dead",
        "@ledger fight on, friends",
    ],
)
def test_prose_that_starts_with_a_verb_changes_nothing(game, raw):
    game.connect_forum()
    add(game, "Isolde")
    game.table.do("adjust-track", character="Mei", track="xp", by=8)
    game.table.play("use level up")
    before = game.table.state.seq
    move = next(one for one in advances(game.table.view(), "Mei").moves if one.available)
    for who in ("ana", "gm"):
        game.post(who, raw.format(start=move.name[:-1]))
    assert game.table.state.seq == before
    assert "as an advance" in game.post("ana", f"@ledger advance {move.name}")


def test_no_way_out_tells_of_a_secret_even_to_the_gm(game):
    game.connect_forum().connect_chat(webhook=True)
    table = game.table
    table.do("configure", public=True)
    made = fight_among_secrets(table)
    game.wait(days=4)
    owl, before = f"n{table.state.seq}", table.state.seq
    for name in ("Sec", owl):
        for line in ("fate {} dead", "as {} say: Hoo", "sheet {}", "as Mei roll volley vs {}"):
            assert "Nothing was recorded" in game.post("gm", f"@ledger {line.format(name)}")
        for options in ({"line": f"fate {name} dead"}, {"line": "say: Hoo", "character": name}):
            assert is_private(game.slash("gm", "play", **options))
        game.slash("gm", "sheet", character=name)
    assert table.state.seq == before
    for what in ("fight", "waiting", "sheet Ogre", "sheet Mei"):
        game.post("gm", f"@ledger {what}")
        name, _, who = what.partition(" ")
        game.slash("gm", name, share=True, **({"character": who} if who else {}))
    sent = [game.chat.channel, game.chat.private, game.chat.announced, game.forum.replies()]
    sent += [game.complete("gm", "roll", "against", move="x", against="")]
    sent += [
        game.complete("gm", "play", one, line="", character="") for one in ("line", "character")
    ]
    assert "Ogre was hit for" in str(game.chat.announced) and "Ogre" in str(sent[-1])
    assert not leaks(json.dumps(sent))

    def fetched(address):
        answer = game.client.get(address)
        assert answer.status_code == 200
        return answer.text

    home = f"/c/{table.name}"
    pages = [fetched(f"{home}/feed.atom"), fetched(f"{home}/waiting.atom?member=m1")]
    links = [receipt(table.campaign, one.seq).url for one in made]
    pages += map(fetched, links)
    table.do("configure", public=False)
    pages += map(fetched, links)
    assert not leaks(" ".join(pages))
