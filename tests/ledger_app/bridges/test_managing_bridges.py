import json
import subprocess
import sys
from pathlib import Path

from ledger.persistence.rows import Record
from ledger_app.bridges import records
from tests.support import discord, discourse
from tests.support.bridged import Bridged
from tests.support.table import ANA, Table

FIXTURE = Path(__file__).parents[2] / "fixtures/format-1/bridge-records.json"
KINDS = [kind for kind in vars(records).values() if hasattr(kind, "KIND")]


def code_for(game, who="ana", **form):
    return game.api("POST", "/codes", who, **{"platform": "discourse", "username": who} | form)


def linked(game):
    return [(one["member"]["id"], one["user_id"]) for one in game.api("GET")["accounts"]]


def test_a_code_seen_in_public_is_no_use_to_another_account(game):
    say = code_for(game.connect_forum(link=()), username="@Ana")["say"]
    assert "another account" in game.post("stranger", say)
    assert "linked" in game.post("ana", say.lower() + ". Thanks!")
    assert linked(game) == [(ANA, "2")]


def test_a_code_works_once_for_half_an_hour_and_until_the_next(game):
    game.connect_forum(link=())
    replaced, stale = code_for(game)["say"], code_for(game)["say"]
    game.post("ana", replaced)
    game.wait(minutes=31)
    game.post("ana", stale)
    assert linked(game) == []
    good = code_for(game)["say"]
    game.post("ana", good)
    assert "is used" in game.post("ana", good)


def test_a_link_ends_when_it_is_unlinked_or_its_member_leaves(game):
    game.connect_forum()
    game.api("POST", "/unlink", "ana", expect=403, platform="discourse", member="Bo")
    game.api("POST", "/unlink", "ana", platform="discourse")
    game.table.do("leave", member="Bo")
    for who in ("ana", "bo"):
        assert "not linked" in game.post(who, "@ledger roll 2d6")


def test_a_player_manages_nothing_but_their_own_link(game):
    game.connect_forum()
    for method, path, form in [
        ("PUT", "/discourse", {"url": game.forum.url, "api_key": "x" * 20}),
        ("DELETE", "/discourse", {}),
        ("DELETE", "/discord", {}),
        ("POST", "/discord/webhooks", {"url": game.chat.webhook_url}),
        ("POST", "/discord/commands", {"bot_token": discord.BOT_TOKEN}),
        ("POST", "/threads", {"platform": "discourse", "thread": 8}),
        ("DELETE", "/threads/discourse/7", {}),
        ("POST", "/codes", {"platform": "discourse", "username": "ana", "member": "GM"}),
    ]:
        game.api(method, path, "ana", expect=403, **form)
    assert len(game.api("GET", who="ana")["accounts"]) == 1


def test_another_gm_gains_nothing_by_naming_the_same_forum_and_topic(game):
    game.connect_forum()
    with Table(game.host.settings.db, name="rival") as table:
        rival = Bridged(table, game.client, game.forum)
        made = rival.api("PUT", "/discourse", url=game.forum.url, api_key="not-the-forums-key")
        rival.api("POST", "/threads", platform="discourse", thread=7)
        post = game.forum.write("ana", "@ledger roll 2d6")
        assert game.deliver(post, secret=made["secret"]).status_code == 401
        rival.table = game.table
        rival.api("DELETE", "/threads/discourse/7", expect=401)
        rival.table, seq = table, table.state.seq
        assert rival.api("GET")["accounts"] == []
        assert "pbp-" in game.post("ana", "@ledger roll 2d6") and table.state.seq == seq


def test_new_credentials_keep_the_secret_and_free_a_stuck_topic(game):
    game.connect_forum()
    game.api("PUT", "/discourse", url=game.forum.url + "/", api_key="a-mistyped-api-key")
    assert not game.post("ana", "@ledger roll 2d6")
    made = game.api("PUT", "/discourse", url=game.forum.url, api_key=f" {discourse.API_KEY}\n")
    game.flush()
    assert made["secret"] is None and "2d6" in game.forum.replies()[-1]["raw"]
    game.api("PUT", "/discourse", expect=409, url=game.chat.url, api_key=discourse.API_KEY)


def test_a_wrong_bot_token_or_webhook_is_refused_at_once(game):
    game.connect_chat()
    wrong = game.api("POST", "/discord/commands", expect=409, bot_token="a-mistyped-token")
    assert "401" in wrong["detail"]
    game.api("POST", "/discord/webhooks", expect=409, url=game.chat.webhook_url + "x")
    game.api("POST", "/discord/webhooks", expect=422, url=game.chat.url)


def test_removing_the_bridges_leaves_no_record(game):
    game.connect_forum().connect_chat(webhook=True)
    for path in ("/discourse", f"/discord/webhooks/{discord.CHANNEL}", "/discord"):
        game.api("DELETE", path)
    assert {one.kind for one in game.host.ledger.store.records(game.table.name)} == {"token"}


def test_stored_records_of_format_1_still_read(game):
    store, kinds = game.host.ledger.store, {k.KIND: k for k in KINDS}
    stored = json.loads(FIXTURE.read_text())
    for one in stored:
        store.put_record(Record("fixture", **one))
        read = records.Records(store, "fixture").get(kinds[one["kind"]], one["key"])
        assert read.model_dump(mode="json", exclude_defaults=True) == one["value"]
    store.append_all((), replacing="fixture")


def test_managing_needs_no_web_framework():
    script = "import sys, ledger_app.bridges.status; sys.exit('starlette' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
