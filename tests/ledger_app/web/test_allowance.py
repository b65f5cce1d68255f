"""Heavy work is rationed. It is held at a gate here, so that each test orders steps."""

import asyncio
import gc
import threading
from collections import Counter
from contextlib import suppress
from types import SimpleNamespace

import anyio
import httpx
import pytest
from fastapi.testclient import TestClient

from ledger_app.client import api
from ledger_app.service import allowance, stream
from ledger_app.service.errors import Crowded
from ledger_app.service.faults import fault_of
from ledger_app.service.settings import Settings
from ledger_app.service.weights import LONG_READ
from ledger_app.web import middleware
from ledger_app.web.app import create_app
from ledger_app.web.problems import problem as problem_response
from moves.dice.totals import spread
from moves.pacing import give_way
from projections import log
from projections.view import View
from tests.support.api import Game, problem
from tests.support.stand_in import eventually

SEARCH = "/api/campaigns/{}/log?search={}"


class Sent:
    """A request in progress, whose reader can leave or stop reading."""

    def __init__(self, client, url, address="192.0.2.1", body=None, reads=True):
        self.client, self.messages, self.left = client, [], asyncio.Event()
        path, _, query = url.partition("?")
        headers = [(b"host", b"testserver"), (b"accept", b"text/html")]
        scope = {"type": "http", "method": "POST" if body else "GET", "path": path}
        scope |= {"query_string": query.encode(), "headers": headers, "client": (address, 1)}
        arriving = [{"type": "http.request", "body": body or b"", "more_body": bool(body)}]

        async def receive():
            if arriving:
                return arriving.pop()
            await self.left.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            self.messages.append(message)
            if not reads and "body" in message:
                await self.left.wait()

        self.task = client.portal.start_task_soon(client.app, scope, receive, send)

    def leave(self):
        self.client.portal.call(self.left.set)
        self.task.result(30)

    @property
    def status(self):
        self.task.result(30)
        return self.messages[0]["status"]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    app = create_app(Settings(db=str(tmp_path_factory.mktemp("crowd") / "ledger.db")))
    with TestClient(app) as client:
        key = app.state.host.access.issue_host_key("")
        yield client, [Game(client, key, name, public=True) for name in ("busy", "quiet", "third")]


@pytest.fixture
def crowd(served, monkeypatch):
    """Searches wait at the gate, unless they are for `quick`. `begun` lists what each was for."""
    client, (busy, quiet, _) = served
    gate, begun, finished, sent, search = threading.Event(), [], [], [], log.log

    def held(view, **asked):
        begun.append(asked["search"])
        while asked["search"] != "quick" and not gate.wait(0.005):
            give_way()
        finished.append(asked["search"])
        return search(view, **asked)

    def send(url, **options):
        """Returns once it has been let in or answered, so requests come in a known order."""
        before = client.app.state.allowance.claims
        sent.append(one := Sent(client, url, **options))
        for _ in range(30_000):
            if one.task.done() or one.messages or client.app.state.allowance.claims > before:
                return one
            with suppress(TimeoutError):
                one.task.result(0.001)
        pytest.fail("It was neither let in nor answered.")

    monkeypatch.setattr(log, "log", held)
    yield SimpleNamespace(**locals())
    for one in sent:
        one.leave()
    assert client.app.state.allowance.claims == 0


@pytest.mark.parametrize(("addresses", "let_in"), [(1, 8), (45, 32)])
def test_45_searches_leave_others_their_turn_and_the_excess_is_refused(crowd, addresses, let_in):
    url, client = SEARCH.format("busy", "zzzz"), crowd.client
    searches = [crowd.send(url, address=f"192.0.2.{one % addresses}") for one in range(45)]
    eventually(lambda: crowd.begun)
    assert [one.status for one in searches[let_in:]] == [429] * (45 - let_in)
    assert (b"retry-after", b"3") in searches[-1].messages[0]["headers"]

    for game in (crowd.quiet, crowd.busy):
        assert game.ana.do("play", line="roll 2d6")["dice"]
        assert client.get(f"/c/{game.name}/characters/c1").is_success
        assert client.get(f"/c/{game.name}/recaps").is_success
    assert client.get("/readyz").is_success
    crowd.busy.gm.read("/log", search="quick")
    crowd.quiet.anyone.read("/log", search="quick")
    assert crowd.begun == ["zzzz", "quick", "quick"]

    crowd.gate.set()
    assert Counter(one.status for one in searches) == {200: let_in, 429: 45 - let_in}


def test_strangers_in_every_campaign_leave_a_place_for_a_gm(crowd):
    for number, name in enumerate(("busy", "quiet", "third") * 2):
        crowd.send(SEARCH.format(name, "zzzz"), address=f"192.0.2.{number}")
    eventually(lambda: len(crowd.begun) == 2)
    crowd.busy.gm.read("/log", search="quick")
    assert crowd.begun == ["zzzz", "zzzz", "quick"]


def test_one_who_asks_once_goes_ahead_of_one_who_asked_often(crowd):
    sent = [crowd.send(SEARCH.format("busy", "often")) for _ in range(5)]
    sent.append(crowd.send(SEARCH.format("busy", "once"), address="192.0.2.2"))
    crowd.gate.set()
    assert {one.status for one in sent} == {200}
    assert crowd.begun.index("once") == 1


def test_a_crowded_page_says_so_and_one_network_is_one_caller(crowd):
    for number in range(8):
        crowd.send(SEARCH.format("busy", "zzzz"), address=f"2001:db8::{number}")
    page = crowd.send("/c/Busy/recaps?all=1", address="2001:db8::99")
    assert page.status == 429 and b"Try again in a few seconds" in page.messages[1]["body"]


def test_twenty_cards_for_each_of_three_readers_are_all_let_in(crowd):
    ahead = crowd.send(SEARCH.format("busy", "zzzz"), address="192.0.2.9")
    url = "/c/busy/characters/c1/card.png"
    cards = [crowd.send(url, address=f"192.0.2.{one % 3}") for one in range(60)]
    assert not any(card.task.done() for card in cards)
    for card in cards[:-2]:
        card.leave()
    ahead.leave()
    assert [card.status for card in cards[-2:]] == [200, 200]


def test_work_is_dropped_when_its_reader_goes_whether_it_waits_or_has_begun(crowd):
    begun, waiting, last = (crowd.send(SEARCH.format("busy", one)) for one in ("a", "b", "quick"))
    eventually(lambda: crowd.begun)
    waiting.leave()
    begun.leave()
    assert last.status == 200
    assert (crowd.begun, crowd.finished) == (["a", "quick"], ["quick"])
    assert not begun.messages and not waiting.messages


def test_what_a_page_has_read_is_freed_without_the_collector(served):
    def views():
        return sum(type(one) is View for one in gc.get_objects())

    gc.disable()
    try:
        before = views()
        assert served[0].get("/c/busy/log?search=leaps").is_success
        eventually(lambda: views() <= before)
    finally:
        gc.enable()


def test_a_long_wait_ends_in_a_refusal(crowd, monkeypatch):
    crowd.send(SEARCH.format("busy", "zzzz"))
    eventually(lambda: crowd.begun)
    monkeypatch.setattr(allowance, "WAIT_SECONDS", 0)
    assert problem(crowd.busy.anyone.get("/log", search="quick"), 429, "too-fast")["retry_after"]


def test_an_export_that_is_not_read_holds_no_place_and_is_made_no_further(crowd, monkeypatch):
    monkeypatch.setattr(stream, "_EXPORT_CHUNK_BYTES", 1)
    stalled = crowd.send("/api/campaigns/busy/export", reads=False)
    eventually(lambda: len(stalled.messages) == 2)
    assert crowd.send(SEARCH.format("busy", "quick")).status == 200
    assert len(stalled.messages) == 2


def test_an_upload_that_stalls_is_given_up(crowd, monkeypatch):
    monkeypatch.setattr(middleware, "TRANSFER_SECONDS", 0)
    stalled = crowd.send("/audit", body=b"x")
    assert stalled.status == 422 and b"took too long" in stalled.messages[1]["body"]


def test_only_so_many_large_bodies_are_held_for_one_address(crowd):
    url = "/api/campaigns/busy/commands/play"
    sent = [Sent(crowd.client, url, body=b" " * 900_000) for _ in range(9)]
    assert sent[-1].status == 429 and not any(one.task.done() for one in sent[:-1])
    assert crowd.busy.ana.do("play", line="roll 2d6")["dice"]
    crowd.sent += sent


def test_heavy_work_pauses_only_while_an_ordinary_request_is_under_way(monkeypatch):
    monkeypatch.setattr(allowance, "_WORK_SECONDS", 0)
    monkeypatch.setattr(allowance, "_PRESSING_SECONDS", 600)
    shared, pauses = allowance.Allowance(), []
    monkeypatch.setattr(shared._calm, "wait", pauses.append)

    async def work():
        with shared.claim(allowance.Claimant("anyone"), LONG_READ):
            await anyio.to_thread.run_sync(give_way)
            with shared.ordinary():
                await anyio.to_thread.run_sync(give_way)
            await anyio.to_thread.run_sync(give_way)

    asyncio.run(work())
    assert len(pauses) == 1


@pytest.mark.parametrize("path", ["/recap", "/log", "/rolls", "/dice", "/odds/go-into-battle"])
def test_real_reads_have_points_at_which_they_give_way(served, monkeypatch, path):
    client, (game, *_) = served
    game.ana.do("play", line="roll 2d6: She leaps.")
    spread.cache_clear()  # odds that are known already cost nothing
    calls = []
    monkeypatch.setattr(client.app.state.allowance, "_pace", lambda: lambda: calls.append(1))
    game.ana.read(path)
    assert calls


def test_the_client_waits_as_it_is_asked_for_longer_than_it_tries_after_a_failure(monkeypatch):
    slept, refusals = [], iter(range(12))
    monkeypatch.setattr(api.time, "sleep", slept.append)
    refusal = problem_response(fault_of(Crowded()))

    def answer(_request):
        if next(refusals, None) is None:
            return httpx.Response(200, json=7)
        return httpx.Response(429, content=refusal.body, headers={"Retry-After": "3"})

    client = api.ApiClient("http://127.0.0.1")
    client._client = httpx.Client(base_url=client.url, transport=httpx.MockTransport(answer))
    assert client.send(int, "GET", "/campaigns/busy/recap", None) == 7
    assert len(slept) == 12 and min(slept) >= 3
