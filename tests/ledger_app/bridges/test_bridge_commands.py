"""Every `pbp bridge` command of the manuals, on the database and through a server."""

import re

import httpx
import pytest
from starlette.testclient import TestClient

from tests.support import discord, discourse
from tests.support.command import Pbp

HERE = "http://127.0.0.1"  # never reached: the client is given the app in this process


@pytest.fixture(params=["database", "server"])
def bridge(game, request, tmp_path, monkeypatch):
    """`bridge("retry", "discourse 7")` runs that command for the game, as its GM."""
    if "board" in request.fixturenames:
        game.allow(request.getfixturevalue("board").host)
    hosts, db = ",".join(game.host.settings.outgoing_hosts), game.host.settings.db
    pbp = Pbp(tmp_path, PBP_DB=db, PBP_OUTGOING_HOSTS=hosts, PBP_PUBLIC_URL="http://testserver")
    if request.param == "server":
        pbp = Pbp(tmp_path, PBP_DB=None, PBP_SERVER=HERE, PBP_TOKEN=game.tokens["gm"])
        app = game.client.app
        monkeypatch.setattr(httpx, "Client", lambda base_url, **_: TestClient(app, base_url))

    def run(word, rest="", typed="", **how):
        ran = pbp(f"bridge {word} {game.table.name} {rest}", stdin=f"{typed}\n".encode(), **how)
        return " ".join((ran.out + ran.err).split())

    return run


def test_discord_is_set_up_played_and_removed(game, bridge):
    chat = game.chat
    assert "application first" in bridge("register", "--bot-token -", discord.BOT_TOKEN, status=1)
    application = f"--application-id {discord.APPLICATION} --public-key {chat.public_key}"
    game.chat_hook = bridge("discord", f"{application} --api-url {chat.api_url}").split()[-1]
    assert game.chat_hook == f"http://testserver/bridges/{game.table.name}/discord"
    assert "401" in bridge("register", "--bot-token -", "not-the-bots-token", status=1)
    assert "/roll" in bridge("register", "--bot-token - --guild 12", discord.BOT_TOKEN)
    assert "/guilds/12/" in chat.calls[-1].path
    bridge("map", f"discord {discord.CHANNEL}")
    game.slash("ana", "link", code=bridge("link", "discord --member Ana").rpartition("code:")[2])
    assert "Mei" in game.slash("ana", "roll", move="2d6")["content"]

    assert discord.CHANNEL in bridge("webhook", "- --no-remind", chat.webhook_url)
    game.table.play("roll 3d8")
    game.flush()
    assert "3d8" in chat.announced[0]["content"]
    status = bridge("status")
    assert "Ana is linked on Discord" in status and discord.WEBHOOK_TOKEN not in status

    bridge("remove", f"discord --webhook {discord.CHANNEL}")
    assert "sending is off" in bridge("status")
    bridge("remove", "discord")
    assert "No bridge is set up" in bridge("status")


def test_discourse_is_set_up_freed_when_stuck_and_removed(game, bridge):
    forum = game.forum
    said = bridge("discourse", f"{forum.url} --api-key -", discourse.API_KEY)
    game.forum_hook, secret = re.search(r"URL: (\S+) .*now: (\S+)", said).groups()
    bridge("map", f"discourse {forum.url}/t/the-dyke/7 --character Mei")
    line = bridge("link", "discourse --member Ana --username ana").partition("UTC: ")[2]
    game.deliver(forum.write("ana", line), secret=secret).raise_for_status()
    game.flush()
    assert "now linked" in forum.replies()[0]["raw"]
    assert "No message has failed" in bridge("retry", "discourse 7", status=1)

    for word, dice in (("skip", "3d8"), ("retry", "4d10")):
        forum.faults.append((403, {"errors": ["The topic is closed."]}, {}))
        game.table.play(f"roll {dice}")
        game.flush()
        assert re.search("sending is stuck.*The topic is closed", bridge("status"))
        bridge(word, "discourse 7")
        game.flush()
        assert "sending is up to date" in bridge("status")
    (retried,) = forum.replies()[1:]
    assert "4d10" in retried["raw"]

    bridge("unlink", "discourse --member Ana")
    bridge("unmap", "discourse 7")
    assert not re.search("linked|thread", bridge("status"))
    bridge("remove", "discourse")
    assert "No bridge is set up" in bridge("status")


@pytest.mark.parametrize("board", ["stand-in"], indirect=True)
def test_a_board_is_set_up_watched_and_removed(game, board, bridge):
    game.board, game.topic, (name, password) = board, board.new_topic(), board.bridge
    assert "Signed in" in bridge("phpbb", f"{board.url} --username {name} --password -", password)
    bridge("map", f"phpBB {board.url}/viewtopic.php?t={game.topic}")
    game.write("ana", bridge("link", "phpbb --member Ana --username heron").partition("UTC: ")[2])
    post = game.write("ana", "Mei wades in.")
    game.poll()
    board.delete(post)
    game.poll()
    status = bridge("status")
    assert "Ana’s post was deleted" in status and password not in status
    bridge("dismiss", re.search(r"Alert (\S+)", status)[1])
    bridge("map", f"phpbb {game.topic} --no-every-post")
    game.say("ana", "Is anyone around on Sunday?")
    assert game.story() == ["Mei wades in."] and "deleted" not in bridge("status")
    bridge("remove", "phpbb")
    assert "No bridge is set up" in bridge("status")
