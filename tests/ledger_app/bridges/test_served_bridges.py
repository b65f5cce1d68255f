"""Whole moves against real server processes, whose senders run by themselves."""

from ledger_app.formats.posts import receipt
from tests.support import discord, discourse
from tests.support.bridged import Bridged
from tests.support.discord import Discord
from tests.support.discourse import Forum
from tests.support.server import Server
from tests.support.stand_in import eventually
from tests.support.table import Table


def test_each_bridge_plays_a_full_move_and_a_restart_loses_no_message(sqlite_db):
    with (
        Forum() as forum,
        Discord(awaits_deferred=True) as chat,
        Table(sqlite_db) as table,
        Server(sqlite_db, outgoing_hosts=f"{forum.host},{chat.host}", log_requests=1) as server,
    ):
        game = Bridged(table, server.client(), forum, chat).connect_forum()

        def reply_to(who, raw):
            post = forum.write(who, raw)
            game.deliver(post).raise_for_status()
            return eventually(lambda: game.reply_to(post))

        assert "to choose 3" in reply_to("ana", "I leap.\n\n@ledger roll go into battle +20")
        assert "Gain ground" in reply_to("ana", "@ledger choose 1, 2 and 4")
        last = reply_to("gm", "They fall back.\n\n@ledger as Mei harm dealt 2 taken 2")
        (harm,) = table.campaign.events("type:harm.entered")
        assert receipt(table.campaign, harm.seq, server.url).url in last
        assert not table.state.rolls

        game.connect_chat(webhook=True)
        rolled = game.slash("bo", "roll", move="go-into-battle", with_="+20", words="I hold")
        game.press("bo", rolled, "1", "2", "5")
        last = game.slash("gm", "play", line="harm dealt 1 taken 1", character="c2")
        assert receipt(table.campaign, table.state.seq).code in last["content"]
        assert not table.state.rolls

        eventually(lambda: len(forum.replies()) == 9)
        server.stop()
        missed = table.play("roll 3d8")
        server.start()
        eventually(lambda: chat.announced and len(forum.replies()) == 10)
        (announced,) = chat.announced
        assert receipt(missed.campaign, missed.seq).code in announced["content"]
        assert not forum.rejected and not chat.rejected
        for secret in (discourse.API_KEY, discord.WEBHOOK_TOKEN, discord.BOT_TOKEN, "ERROR"):
            assert secret not in server.log


def test_two_workers_on_postgresql_send_each_message_once(postgres_db):
    with (
        Discord(awaits_deferred=True) as chat,
        Table(postgres_db) as table,
        Server(postgres_db, outgoing_hosts=chat.host) as one,
        Server(postgres_db, outgoing_hosts=chat.host),
    ):
        game = Bridged(table, one.client(), chat=chat).connect_chat(webhook=True)
        chat.delay = 0.25  # so that each worker looks several times while the other sends
        codes = [
            receipt(w.campaign, w.seq).code for w in (table.play("roll 2d6") for _ in range(10))
        ]
        eventually(lambda: game.thread_status()["position"] == table.state.seq)
    for code, message in zip(codes, chat.announced, strict=True):
        assert code in message["content"]
