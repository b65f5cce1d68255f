import json
import logging
import re
import sys

import pytest

from ledger.core import times
from ledger.domain.story.narration import Narrate
from ledger.errors import Unusable
from ledger.export import export_lines
from ledger_app.bridges.delivery import Delivery
from ledger_app.bridges.notes import open_note
from ledger_app.bridges.outbound import Undelivered, allowed_url
from ledger_app.bridges.records import Note, Outlet, Records
from ledger_app.bridges.sender import Sender
from ledger_app.formats.posts import receipt
from tests.support import discord, discourse
from tests.support.discourse import Forum

TOPIC = {"platform": "discourse", "thread": "7"}


def records(game):
    return Records(game.host.ledger.store, game.table.name)


def test_a_429_is_waited_out_even_if_the_gm_retries(game):
    game.connect_forum(link=())
    game.forum.faults.append((429, {"errors": ["Slow down."]}, {"Retry-After": 400}))
    game.table.play("roll 2d6")
    game.flush()
    assert game.thread_status()["sending"] == "retrying"
    game.api("POST", "/retry", **TOPIC)
    game.wait(seconds=300)
    assert len(game.forum.calls) == 1
    game.wait(seconds=101)
    assert len(game.forum.replies()) == 1 and game.thread_status()["sending"] == "up to date"


def test_a_spent_rate_limit_is_waited_out_before_any_429(game):
    game.connect_chat(webhook=True)
    game.chat.faults.append((200, {}, {"X-RateLimit-Remaining": 0, "X-RateLimit-Reset-After": 30}))
    game.table.play("roll 1d4")
    game.table.play("roll 1d8")
    game.wait(seconds=1)
    assert not game.chat.announced
    game.wait(seconds=31)
    assert ["1d8" in message["content"] for message in game.chat.announced] == [True]


def test_another_worker_goes_on_from_the_piece_that_failed(game):
    game.connect_chat(webhook=True)
    game.chat.faults += [None, (503, {}, {})]
    game.table.play("roll 2d6: " + " ".join(f"word{n}." for n in range(600)))
    game.flush()
    game.wait(Sender(game.host), seconds=3)
    said = " ".join(message["content"] for message in game.chat.announced)
    assert all(said.count(f"word{n}.") == 1 for n in range(600))


@pytest.mark.parametrize("lacking", ["refuses_twins", "key_may_read"])
def test_a_post_whose_answer_was_lost_is_not_made_twice(game, lacking):
    game.connect_forum(link=())
    setattr(game.forum, lacking, False)
    game.forum.faults.append("lose")
    game.table.play("roll 2d6")
    game.flush()
    for _ in range(30):
        game.forum.write("bo", "Talk goes on meanwhile.")
    game.wait(seconds=3)
    assert len(game.forum.replies()) == 1 and game.thread_status()["sending"] == "up to date"


def test_a_post_made_by_a_worker_that_then_died_is_not_made_twice(game, monkeypatch):
    game.connect_forum(link=())
    game.forum.refuses_twins = False
    game.table.play("roll 2d6")
    with monkeypatch.context() as dying, pytest.raises(SystemExit):
        dying.setattr(Delivery, "_advanced", lambda *_: sys.exit())
        game.flush()
    game.wait(Sender(game.host), minutes=2)
    assert len(game.forum.replies()) == 1 and game.thread_status()["sending"] == "up to date"


def test_two_parties_play_in_their_own_topics_and_channels_at_once(game):
    game.connect_forum().connect_chat()
    for who, topic, channel in (("Mei", 7, "61"), ("Orrin", 8, "62")):
        game.table.do("start-expedition", party=[who], name=f"{who}'s road")
        game.api("POST", "/discord/webhooks", url=game.chat.webhook_url, thread=channel)
        for platform, thread in (("discourse", topic), ("discord", channel)):
            game.api("POST", "/threads", platform=platform, thread=thread, expedition=who)
    game.post("ana", "@ledger roll 1d4")
    game.slash("bo", "roll", channel="62", move="1d8")
    assert "no character" in game.slash("bo", "roll", channel="61", move="1d6")["content"]
    game.table.play("roll 1d12", who="Orrin")
    game.flush()

    def rolled(texts):
        return re.findall(r"· (1d[0-9]+) ·", " ".join(texts))

    assert rolled(post["raw"] for post in game.forum.replies(7)) == ["1d4"]
    assert rolled(post["raw"] for post in game.forum.replies(8)) == ["1d8", "1d12"]
    for channel, dice in (("61", ["1d4"]), ("62", ["1d12"])):
        calls = [call for call in game.chat.calls if call.query.get("thread_id") == channel]
        assert rolled(call.body["content"] for call in calls) == dice


@pytest.mark.parametrize(("remedy", "sent"), [("/retry", ["1d4", "1d8"]), ("/skip", ["1d8"])])
def test_a_stuck_message_waits_for_the_gm_and_holds_up_no_roll(game, remedy, sent):
    game.connect_forum(link=())
    game.forum.faults.append((422, {"errors": ["The topic is closed."]}, {}))
    game.table.play("roll 1d4")
    game.flush()
    game.table.play("roll 1d8")
    game.wait(days=1)
    status = game.thread_status()
    assert status["sending"] == "stuck" and "topic is closed" in status["failure"]["reason"]
    assert len(game.forum.calls) == 1
    game.api("POST", remedy, "ana", expect=403, **TOPIC)
    game.api("POST", remedy, **TOPIC)
    game.flush()
    for dice, reply in zip(sent, game.forum.replies(), strict=True):
        assert dice in reply["raw"]
    game.api("POST", remedy, expect=409, **TOPIC)


def test_a_deleted_webhook_is_not_called_again(game):
    game.connect_chat(webhook=True)
    game.chat.faults.append((404, {"message": "Unknown Webhook"}, {}))
    game.table.play("roll 2d6")
    game.flush()
    calls = len(game.chat.calls)
    game.wait(days=30)
    assert len(game.chat.calls) == calls


def test_a_dead_workers_lease_and_note_both_lapse(game):
    game.connect_forum(link=())
    now = game.host.ledger.clock()
    open_note(records(game), "discourse:7", Note(id=1, at=times.stamp(now), reply_to=1))
    game.table.play("roll 2d6")
    game.flush()
    assert not game.forum.calls
    until = times.stamp(now.replace(year=now.year + 1, day=1))
    records(game).change(Outlet, "discourse:7", lambda o: o.but(holder="dead", held_until=until))
    game.wait(days=1)
    assert not game.forum.calls
    game.wait(days=366)
    assert len(game.forum.replies()) == 1


def test_nothing_that_waits_to_be_sent_holds_words_that_may_be_erased(game):
    game.connect_forum()
    game.forum.faults.append((503, {}, {}))
    game.post("ana", "@ledger roll 2d6: regrettable words")
    game.post("ana", "@ledger choose 1")
    game.post("ana", "@ledger sheet Mei")
    stored = json.dumps([one.value for one in game.host.ledger.store.records(game.table.name)])
    assert "regrettable" not in stored and "Mei" not in stored
    game.table.do("erase", event=game.table.state.seq - 1)
    game.wait(minutes=1)
    said = "".join(reply["raw"] for reply in game.forum.replies()[3:])
    assert len(game.forum.replies()) == 6 and "regrettable" not in said


def test_a_refusal_is_left_to_the_worker_that_knows_why_for_a_while(game):
    game.connect_forum()
    post, other = game.forum.write("ana", "@ledger choose 1"), Sender(game.host)
    game.deliver(post)
    game.flush(other)
    assert not game.reply_to(post)
    game.wait(other, seconds=31)
    assert "recorded nothing" in game.reply_to(post)


def test_an_idle_sender_asks_nothing_of_campaigns_without_a_bridge(game, monkeypatch):
    game.connect_forum(link=())
    # Other tests' threads share this database, and fall due as time passes.
    now = times.now()
    game.host.ledger.clock = lambda: now
    store, asked = game.host.ledger.store, []
    query = store._query
    monkeypatch.setattr(store, "_query", lambda *sql: asked.append(sql) or query(*sql))
    game.sender.due()
    alone = len(asked)
    for number in range(5):
        game.table.ledger.create(f"unbridged-{number}", ["west-marches"])
    asked.clear()
    game.sender.due()
    assert len(asked) == alone


def test_a_long_backlog_is_sent_whole_and_in_order(game):
    game.connect_forum(link=())
    with game.table.ledger.batch(game.table.name) as turn:
        for _ in range(249):  # so that a page of the stream ends inside the first roll
            turn.run(Narrate(text="Time passes."))
    codes = [receipt(w.campaign, w.seq).code for w in map(game.table.play, ["roll 2d6"] * 3)]
    game.flush()
    for code, reply in zip(codes, game.forum.replies(), strict=True):
        assert code in reply["raw"] and "2d6" in reply["raw"]


def test_a_sessions_thread_gets_its_own_rolls_and_recap_alone(game):
    game.connect_forum(link=())
    for title, who in (("The Salt Stair", "Mei"), ("The Old Trees", "Orrin")):
        game.table.do("open-session", title=title, party=[who])
    game.api("POST", "/threads", session=1, **TOPIC)
    for who, session in (("Orrin", 2), ("Mei", 1)):
        game.table.play("roll go into battle", 4, 4, who=who)
        game.table.do("close-session", session=session)
    game.flush()
    roll, recap = (reply["raw"] for reply in game.forum.replies())
    assert "Mei" in roll and "The Salt Stair" in recap and "Orrin" not in roll + recap
    assert game.thread_status()["party"] == "session 1 (over)"


def test_a_redirect_is_not_followed(game):
    game.connect_forum(link=())
    game.forum.faults.append((307, {}, {"Location": f"{game.chat.url}/posts.json"}))
    game.table.play("roll 2d6")
    game.flush()
    assert not game.chat.calls and "Redirects" in game.thread_status()["failure"]["reason"]


def test_a_host_is_checked_when_it_is_set_up_and_again_at_each_send(game):
    with Forum() as other:
        for method, path, form in [
            ("PUT", "/discourse", {"url": other.url, "api_key": discourse.API_KEY}),
            ("POST", "/discord/webhooks", {"url": f"{other.url}/api/webhooks/1/x"}),
        ]:
            assert "PBP_OUTGOING_HOSTS" in game.api(method, path, expect=409, **form)["detail"]
        assert not other.calls
    game.connect_forum(link=())
    game.host.settings = game.host.settings.model_copy(update={"outgoing_hosts": ()})
    game.table.play("roll 2d6")
    game.flush()
    assert not game.forum.calls and "may not send" in game.thread_status()["failure"]["reason"]


HOSTS = ("forum.example.org", "other.example.org:8443", "plain.example.org:80")


@pytest.mark.parametrize(
    "address",
    [
        "https://forum.example.org/sub",
        "HTTPS://Forum.Example.org:443",
        "https://other.example.org:8443",
    ],
)
def test_the_guard_allows_a_listed_host(address):
    assert allowed_url(address, HOSTS).scheme == "https"


@pytest.mark.parametrize(
    "address",
    [
        "https://forum.example.org:8443",
        "https://forum.example.org:0",
        "https://other.example.org",
        "https://sub.forum.example.org",
        "https://forum.example.org.example.net",
        "https://forum.example.org@example.net",
        "https://example.net/forum.example.org",
        "https://example.net#@forum.example.org",
        "https://user@forum.example.org",
        "http://forum.example.org",
        "http://plain.example.org",
        "ftp://forum.example.org",
        "https://",
        "https://[",
        "https://xn--/",
    ],
)
def test_the_guard_refuses_any_other(address):
    """It decides from the address alone: nothing is contacted."""
    with pytest.raises((Undelivered, Unusable)):
        allowed_url(address, HOSTS)


def test_credentials_are_in_no_log_status_or_export(game, caplog):
    caplog.set_level(logging.DEBUG)
    game.connect_forum().connect_chat(webhook=True)
    game.forum.faults.append((403, {"errors": [f"Bad key {discourse.API_KEY}"]}, {}))
    game.chat.faults.append((400, {"message": f"Bad {game.chat.webhook_url}"}, {}))
    game.table.play("roll 2d6")
    game.flush()
    status = game.api("GET")
    assert [thread["sending"] for thread in status["threads"]] == ["stuck", "stuck"]
    seen = caplog.text + json.dumps(status)
    seen += b"".join(export_lines(game.table.campaign, "gm")).decode()
    for secret in (discourse.API_KEY, discourse.SECRET, discord.WEBHOOK_TOKEN, discord.BOT_TOKEN):
        assert secret not in seen
    assert discord.BOT_TOKEN not in str(game.host.ledger.store.records(game.table.name))
