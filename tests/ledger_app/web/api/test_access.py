from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest

from ledger.application import Ledger
from ledger.core import times
from ledger.errors import KeyReused
from ledger_app.service import campaigns
from ledger_app.service.host import Host
from ledger_app.service.settings import Settings
from tests.support.api import Caller, ok, problem
from tests.support.server import bearer


@pytest.fixture
def create(server, host_key):
    client = server.client()

    def create(secret=host_key, key=None, **wish):
        headers = bearer(secret) | ({"Idempotency-Key": key} if key else {})
        wish = {"rules": ["west-marches"]} | wish
        return client.post("/api/campaigns", json=wish, headers=headers)

    return create


def test_only_a_host_key_creates_a_campaign(create, game):
    for secret in (None, "pbph_guess", game.gm.token):
        problem(create(secret, name="mine"), 401, "unauthenticated")
    problem(create(name=game.name), 409, "refused")
    problem(create(name="a/b"), 422, "unusable")


def test_creating_reads_no_file(create, new_name):
    pack = Path(__file__).parents[4] / "moves/packs/builtin/west-marches.toml"
    assert "built-in" in problem(create(name="x", rules=[str(pack)]), 422, "unusable")["detail"]
    ok(create(name=new_name(), rules=[pack.read_text(encoding="utf-8")]), 201)


def test_repeated_creation_gives_the_same_token_which_is_not_stored(create, new_name, server):
    name = new_name()
    with ThreadPoolExecutor(4) as pool:
        first, *twins = pool.map(lambda _: ok(create(key=name, name=name), 201), range(4))
    assert twins == [first] * 3
    assert Caller(server.client(), name, first["token"]).read("/me")["role"] == "gm"
    problem(create(key=name, name=name, public=True), 409, "key-reused")
    problem(create(server.host_key(), key=name, name=name), 409, "refused")
    with Ledger(server.db) as ledger:
        assert first["token"][5:] not in str(ledger.store.records())


def test_secret_is_not_given_again_after_a_day(db):
    now = times.now()
    with Ledger(db, clock=lambda: now) as ledger:
        host = Host(Settings(db=db), ledger)
        wish = campaigns.NewCampaign(name="game", rules=["west-marches"])
        campaigns.create(host, "pbph_x", wish, "", "k")
        now += timedelta(hours=25)
        with pytest.raises(KeyReused, match="day"):
            campaigns.create(host, "pbph_x", wish, "", "k")


@pytest.mark.parametrize("token", [None, "pbpt_guess"])
def test_private_campaign_looks_like_a_missing_one(game, server, token):
    def answer(campaign, method, path):
        path = path.replace("{campaign}", campaign).replace("{", "").replace("}", "")
        body = {"json": {"invite": "pbpi_guess"}} if path.endswith("join") else {}
        sent = game.client.request(method, path.replace("seq", "1"), headers=bearer(token), **body)
        return sent.status_code, sent.text, sent.headers.get("www-authenticate")

    for path, methods in ok(game.client.get("/api/openapi.json"))["paths"].items():
        for method in methods if "{campaign}" in path else ():
            private = answer(game.name, method, path)
            assert private == answer("missing", method, path)
            assert private[0] in (401, 404, 422), path


def test_public_campaign_is_read_but_not_written_without_a_token(new_game):
    game, other = new_game(public=True), new_game()
    assert game.anyone.read("/characters/Mei") == game.gm.read("/characters/c1", **{"as": "table"})
    problem(game.anyone.attempt("narrate", text="Boo."), 401, "unauthenticated")
    problem(game.anyone.get("/tokens"), 401, "unauthenticated")
    problem(game.caller(other.gm.token).get("/characters"), 401, "unauthenticated")
    game.gm.do("configure", public=False)
    problem(game.anyone.get("/characters"), 404, "not-found")


def test_listing_shows_private_campaigns_only_to_the_host(new_game, server, host_key):
    def names(secret):
        client, found, cursor = server.client(secret), [], ""
        while cursor is not None:
            page = ok(client.get("/api/campaigns", params={"cursor": cursor, "limit": 2}))
            found, cursor = found + [one["name"] for one in page["items"]], page["next"]
        return found

    public, private = new_game(public=True), new_game()
    assert {public.name, private.name} <= set(names(host_key))
    assert {public.name, private.name} & set(names(None)) == {public.name}
    public.gm.do("configure", public=False)
    assert public.name not in names(None)


def test_invite_is_used_once_and_its_repeat_needs_the_key(game):
    invite = ok(game.gm.post("/invites", "i", member="Ana", label="phone"), 201)
    assert ok(game.gm.post("/invites", "i", member="Ana", label="phone"), 201) == invite
    assert invite["link"].endswith(f"/c/{game.name}/join/{invite['secret']}")
    assert [one["id"] for one in game.gm.read("/invites")] == [invite["id"]]
    joined = ok(game.anyone.post("/join", "j", invite=invite["secret"]), 201)
    assert [one["name"] for one in joined["characters"]] == ["Mei"]
    assert ok(game.anyone.post("/join", "j", invite=invite["secret"]), 201) == joined
    for key in (None, "another"):
        problem(game.anyone.post("/join", key, invite=invite["secret"]), 404, "not-found")
    assert game.gm.read("/invites") == []


def test_revoked_secrets_stop_working_and_a_repeat_does_not_revive_them(game):
    invite = ok(game.gm.post("/invites", member="Bo"), 201)
    assert game.gm.send("DELETE", f"/invites/{invite['id']}").status_code == 204
    problem(game.anyone.post("/join", invite=invite["secret"]), 404, "not-found")
    token = ok(game.ana.post("/tokens", "k"), 201)
    assert game.caller(token["secret"]).read("/me")["member"]["name"] == "Ana"
    problem(game.bo.send("DELETE", f"/tokens/{token['id']}"), 404, "not-found")
    assert game.ana.send("DELETE", f"/tokens/{token['id']}").status_code == 204
    assert ok(game.ana.post("/tokens", "k"), 201) == token
    problem(game.caller(token["secret"]).get("/me"), 401, "unauthenticated")


def test_players_handle_only_their_own_secrets(game):
    for path in ("/invites", "/tokens", "/feed-keys"):
        problem(game.ana.post(path, member="m1"), 403, "forbidden")
    problem(game.ana.post("/feed-keys", member="table"), 403, "forbidden")
    assert {one["member"]["id"] for one in game.ana.read("/tokens")} == {"m2"}
    assert len(game.gm.read("/tokens")) == 3


def test_feed_keys_and_invites_are_no_tokens(game):
    feed = ok(game.gm.post("/feed-keys", member="table"), 201)
    assert feed["member"] is None
    for secret in (feed["secret"], ok(game.gm.post("/invites"), 201)["secret"]):
        problem(game.caller(secret).get("/characters"), 401, "unauthenticated")


def test_leaver_keeps_their_history_and_loses_their_token(game):
    roll = game.ana.do("play", line="roll 2d6")["roll"]
    game.ana.do("leave")
    problem(game.ana.attempt("play", line="roll 2d6"), 401, "unauthenticated")
    assert game.bo.read(f"/events/{roll}")["event"]["actor"] == "m2"
    game.gm.do("set-role", member="Ana", role="player")
    problem(game.ana.get("/characters"), 401, "unauthenticated")
