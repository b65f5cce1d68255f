"""The hosting page's nginx configuration, run for real in front of a server."""

import http.client
import json
import re
import ssl
from base64 import b64encode
from collections import Counter
from contextlib import ExitStack, closing

import pytest

import ledger_app
from ledger_app.service import imports, rule_imports
from ledger_app.web.middleware import MAX_BODY
from tests.support.api import Caller, Game, ok, problem
from tests.support.nginx import nginx
from tests.support.server import Server, bearer
from tests.support.stand_in import eventually


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With no public address of its own, so that its links show what the proxy tells it."""
    with Server(tmp_path_factory.mktemp("nginx") / "ledger.db") as server:
        yield server


@pytest.fixture(scope="module")
def proxy(server):
    with nginx(server.port) as proxy:
        yield proxy


@pytest.fixture(scope="module")
def game(server, proxy):
    with proxy.client() as client:
        yield Game(client, server.host_key(), public=True)


def upload(caller, path, size, **fields):
    body = json.dumps(fields).encode().ljust(size)
    headers = bearer(caller.token) | {"Content-Type": "application/json"}
    return caller.client.post(caller.base + path, content=body, headers=headers)


def test_a_two_party_roll_is_made_over_tls(proxy, game, tmp_path, monkeypatch):
    with ledger_app.connect(proxy.url, game.ana.token, state_dir=tmp_path) as remote:
        monkeypatch.setattr("ledger_app.client.api.PAUSES", ())
        with pytest.raises(ledger_app.Unreachable, match="CERTIFICATE_VERIFY_FAILED"):
            remote.campaigns()
    monkeypatch.setattr("certifi.where", lambda: str(proxy.certificate))
    with ledger_app.connect(proxy.url, game.ana.token, state_dir=tmp_path) as remote:
        campaign = remote.campaign("game")
        rolled = campaign.play("Mei", "roll 2d6+1: Over the weir.")
        (tmp_path / "export").write_bytes(b"".join(campaign.export()))
    assert rolled.trust == "two-party"
    assert rolled.link.startswith(f"{proxy.url}/c/game/")
    assert game.client.get(rolled.link).status_code == 200
    report = ledger_app.verify_export(tmp_path / "export")
    assert (report.ok, report.rolls.trust["two-party"]) == (True, 1)


def test_a_browser_is_kept_to_tls_and_no_secret_is_logged(proxy, game):
    link = ok(game.gm.post("/invites", member="Bo"), 201)["link"]
    with proxy.client() as browser:
        invitation = browser.get(link)
        hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', invitation.text)
        joined = browser.post(link, data=dict(hidden))
        missing = browser.get("/c/game/nothing", params={"key": "hush"})
    assert re.search("pbp_seat_game=pbpt_.*Secure", joined.headers["set-cookie"])
    for answer in (joined, missing):
        assert answer.headers["strict-transport-security"] == "max-age=31536000"
    eventually(lambda: "GET 404" in proxy.logs)
    assert not [one for one in (link.rpartition("/")[2], "hush", "game") if one in proxy.logs]


def test_a_game_s_rules_of_the_largest_size_are_imported(game):
    move = {"name": "Wade In", "type": "move", "system": {"moveType": "basic", "rollType": "str"}}
    files = [{"name": "wade.json", "content": b64encode(json.dumps(move).encode()).decode()}]
    sent = upload(game.gm, "/rules/import", rule_imports.MOST_SENT, files=files, dry_run=True)
    assert ok(sent)["counts"]["moves"] == 1


def test_a_large_body_gets_the_server_s_own_refusal(game):
    problem(upload(game.anyone, "/thread/import", imports.MOST_SENT), 401, "unauthenticated")
    for size in (MAX_BODY + 1, 20 * MAX_BODY):
        problem(upload(game.gm, "/commands/narrate", size, text="Rain."), 413, "too-large")


def test_strangers_are_told_apart_by_addresses_that_they_cannot_choose(server, proxy, game):
    def search(address, claimed):
        with proxy.client(address) as client:
            client.headers["X-Forwarded-For"] = claimed
            return Caller(client, "game").get("/log", search="weir")

    with ExitStack() as stack:
        # Two audits that never arrive use up one address's allowance. nginx would hold them back.
        for _ in range(2):
            direct = http.client.HTTPConnection("127.0.0.1", server.port)
            headers = {"X-Forwarded-For": "127.0.0.2", "Content-Length": "9"}
            stack.enter_context(closing(direct)).request("POST", "/audit", headers=headers)
        eventually(lambda: search("127.0.0.2", claimed="127.0.0.3").status_code == 429)
        refused = search("127.0.0.2", claimed="127.0.0.3")
        assert problem(refused, 429, "too-fast") and refused.headers["retry-after"]
        assert search("127.0.0.3", claimed="127.0.0.2").status_code == 200


def test_a_flood_from_one_address_is_cut_short(proxy, game):
    trust = ssl.create_default_context(cafile=proxy.certificate)
    place, source = proxy.url.removeprefix("https://"), ("127.0.0.4", 0)
    with ExitStack() as stack:
        flood = [
            stack.enter_context(
                closing(http.client.HTTPSConnection(place, source_address=source, context=trust))
            )
            for _ in range(160)
        ]
        for one in flood:
            one.connect()
        for one in flood:
            one.request("GET", "/healthz")
        statuses = Counter(one.getresponse().status for one in flood)
    assert statuses.keys() == {200, 429} and statuses[200] >= 100
    assert game.client.get("/healthz").status_code == 200
