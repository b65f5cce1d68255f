"""Discord is answered while a lock is still held, and the results follow its release."""

import asyncio
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from functools import partial

import anyio.to_thread
import httpx
import pytest
from starlette.testclient import TestClient

from ledger import application
from ledger.persistence import open_store
from ledger_app.bridges import summaries
from ledger_app.bridges.discord import doorway, responder
from ledger_app.bridges.records import DiscordApp, Records
from ledger_app.service.settings import Settings
from ledger_app.web.app import create_app
from tests.support.bridged import Bridged
from tests.support.discord import Discord
from tests.support.stand_in import eventually
from tests.support.table import Table

DEFERRED = 5


@contextmanager
def locked(db):
    """On PostgreSQL, not even the application's key can be read."""
    if db.startswith("postgresql:"):
        import psycopg

        with psycopg.connect(db) as other:
            other.execute("LOCK records IN ACCESS EXCLUSIVE MODE")
            yield
    else:
        with closing(sqlite3.connect(db, isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            yield


@contextmanager
def every_shared_thread_taken(client):
    released = threading.Event()

    async def take():
        loop, tasks = asyncio.get_running_loop(), []
        for _ in range(50):
            loop.run_in_executor(None, released.wait)
            loop.run_in_executor(client.app.state.writers, released.wait)
            tasks.append(loop.create_task(anyio.to_thread.run_sync(released.wait)))
        await asyncio.sleep(0)
        return tasks

    tasks = client.portal.call(take)
    try:
        yield tasks
    finally:
        released.set()


class Wire:
    """Returns an answer once it is sent, as a server does. `TestClient` waits for what follows."""

    def __init__(self, client):
        self.client, self.requests = client, []

    def post(self, url, content, headers):
        sent, done = [], threading.Event()
        scope = {"type": "http", "method": "POST", "path": httpx.URL(url).path, "query_string": b""}
        scope["headers"] = [(key.lower().encode(), one.encode()) for key, one in headers.items()]

        async def receive():
            return {"type": "http.request", "body": content}

        async def send(message):
            sent.append(message)
            if message["type"] == "http.response.body":
                done.set()

        self.requests.append(
            self.client.portal.start_task_soon(self.client.app, scope, receive, send)
        )
        assert done.wait(30), "Discord was left waiting"
        return httpx.Response(sent[0]["status"], content=sent[1]["body"])

    def finish(self):
        for request in self.requests:
            request.result(60)


@pytest.fixture
def game(db, monkeypatch):
    """A freshly started server. Its database gives up quickly, so that a stall outlasts it."""
    monkeypatch.setattr(responder, "ANSWER_SECONDS", 600)
    monkeypatch.setattr(responder, "_RETRY_SECONDS", 0.02)
    monkeypatch.setattr(doorway, "_FRESH_KEY_SECONDS", 0.02)
    with Discord() as chat, Table(db) as table, ExitStack() as stack:
        settings = Settings(
            db=db, public_url="http://testserver", outgoing_hosts=(chat.host,), writes_per_minute=0
        )
        with TestClient(create_app(settings)) as client:
            game = Bridged(table, client, chat=chat).connect_chat(webhook=True)
            game.menu = game.slash("ana", "roll", move="ask-around", with_="+20")
        monkeypatch.setattr(application, "open_store", partial(open_store, wait_seconds=0.3))
        game.served = stack.enter_context(TestClient(create_app(settings)))
        game.client, chat.channel, chat.private = Wire(game.served), [], []
        monkeypatch.setattr(responder, "ANSWER_SECONDS", 0)
        yield game


def test_everything_is_answered_during_a_stall_and_done_once_after_it(game, db, monkeypatch):
    tries, reply = [], responder.Responder._is_still_connected
    monkeypatch.setattr(
        responder.Responder,
        "_is_still_connected",
        lambda self: tries.append(self.interaction.id) or reply(self),
    )
    with every_shared_thread_taken(game.served), ThreadPoolExecutor(8) as players:
        with locked(db):
            answers = list(players.map(lambda _: game.slash("bo", "roll", move="2d6"), range(8)))
            answers.append(game.press("ana", game.menu, "1"))
            assert [answer["type"] for answer in answers] == [DEFERRED] * 9
            assert game.complete("ana", "roll", "move", move="batt") == []
            assert game.client.post(game.chat_hook, **game.chat.signed({"type": 1})).is_success
            eventually(lambda: len(tries) > len(set(tries)))  # the database has given up on one
            assert not game.chat.channel and not game.chat.private
        game.client.finish()
    assert len({message["content"] for message in game.chat.channel}) == len(game.chat.channel) == 9
    assert len(game.table.campaign.events("type:roll.resolved")) == 1 + 8
    assert [held.left for held in game.table.mei.holds.values()] == [2]
    assert not game.chat.announced and not game.chat.rejected


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_a_roll_is_made_while_many_recaps_wait_their_turn(game, monkeypatch):
    gate, begun, recap = threading.Event(), [], summaries.recap
    monkeypatch.setattr(
        summaries, "recap", lambda *a, **k: (begun.append(1), gate.wait(60), recap(*a, **k))[-1]
    )
    before = game.table.state.seq
    try:
        for _ in range(6):
            game.slash("bo", "recap")
        game.slash("bo", "roll", move="2d6")
        eventually(lambda: begun and game.table.state.seq > before)
        assert len(begun) == 1
    finally:
        gate.set()
    game.client.finish()
    assert len(begun) == 6


@pytest.mark.parametrize("db", ["sqlite"], indirect=True)
def test_a_stall_that_does_not_end_is_told_to_the_player(game, db, monkeypatch):
    monkeypatch.setattr(responder, "PATIENCE_SECONDS", 0.05)
    before = game.table.state.seq
    with locked(db):
        game.slash("bo", "roll", move="2d6")
        game.client.finish()
    assert "database is busy" in game.chat.private[-1]["content"]
    assert game.table.state.seq == before and not game.chat.channel


@pytest.mark.parametrize("db", ["postgres"], indirect=True)
def test_a_remembered_key_admits_no_stranger_and_does_nothing_once_it_is_removed(game, db):
    import psycopg

    before = game.table.state.seq
    with psycopg.connect(db) as other:
        other.execute("LOCK records IN ACCESS EXCLUSIVE MODE")
        other.execute("DELETE FROM records WHERE kind = %s", [DiscordApp.KIND])
        forged = game.chat.signed({"type": 1}) | {"content": b'{"type":1} '}
        for url in (game.chat_hook, "/bridges/nowhere/discord"):
            assert game.client.post(url, **forged).status_code == 503
        assert game.slash("bo", "roll", move="2d6")["type"] == DEFERRED
    game.client.finish()
    assert Records(game.table.ledger.store, "game").get(DiscordApp) is None
    assert "no longer connected" in game.chat.private[-1]["content"]
    assert game.table.state.seq == before
