import threading
from datetime import timedelta

import pytest

from ledger_app.bridges.discord import responder
from ledger_app.formats.posts import receipt
from tests.support.discord import CHANNEL, EPHEMERAL, USERS


@pytest.fixture
def game(game):
    return game.connect_chat(webhook=True)


def is_private(message):
    return message.get("flags") == EPHEMERAL


def test_a_signed_ping_is_answered_and_nothing_else_is(game):
    def status(**request):
        return game.client.post(game.chat_hook, **request).status_code

    ping = game.chat.signed({"type": 1})
    assert game.client.post(game.chat_hook, **ping).json() == {"type": 1}
    assert status(**ping | {"content": b'{"type":1} '}) == 401
    assert status(**ping | {"headers": {}}) == 401
    assert status(**ping | {"headers": ping["headers"] | {"X-Signature-Ed25519": "zz"}}) == 401
    assert status(**game.chat.signed({"type": 1}, age=600)) == 401
    assert status(**game.chat.signed({"type": 99})) == 400
    assert game.client.post("/bridges/nowhere/discord", **ping).status_code == 401


def test_autocomplete_offers_what_the_member_can_do(game):
    assert game.complete("ana", "roll", "move", move="BATT") == [
        {"name": "Go Into Battle", "value": "go-into-battle"}
    ]
    assert game.complete("ana", "roll", "move", move="")
    assert game.complete("ana", "roll", "character", move="x", character="") == [
        {"name": "Mei", "value": "c1"}
    ]
    roll = game.table.play("roll go into battle", 4, 4).events[0].seq
    assert game.complete("ana", "play", "line", line="less")[0]["value"] == f"choose #{roll} 2"
    assert game.complete("bo", "play", "line", line="") == []
    assert game.complete("stranger", "sheet", "character", character="") == []


def test_only_its_owner_uses_a_menu_and_only_once(game):
    rolled = game.slash("ana", "roll", move="ask-around", with_="+20")
    for other in ("bo", "gm", "stranger"):
        assert is_private(game.press(other, rolled, "1"))
    spent = game.press("ana", rolled, "1")
    assert not is_private(spent)
    for again in ("1", "2"):
        assert "used already" in game.press("ana", rolled, again)["content"]
    game.press("ana", spent, "2")
    assert [held.left for held in game.table.mei.holds.values()] == [1]


def test_the_menu_of_a_roll_that_the_gm_made_is_the_players(game):
    rolled = game.slash("gm", "roll", move="go into battle +20", character="c1")
    assert not is_private(game.press("ana", rolled, "1", "2", "3"))


@pytest.mark.parametrize("game", [("hope-and-shadow",)], indirect=True)
def test_a_swap_is_offered_as_two_buttons(game):
    for _ in range(300):
        rolled = game.slash("ana", "roll", move="test", with_="+strength, advantage")
        if any(one.owed.swap for one in game.table.state.rolls.values()):
            break
    game.press("ana", rolled, index=1)
    assert game.table.campaign.events("type:roll.swap_decided")[0].data.swap is False


def test_errors_and_secrets_are_private(game):
    seen = len(game.chat.channel)
    assert "Go Into Battle" in game.slash("ana", "roll", move="go into botle")["content"]
    assert "123" in game.slash("ana", "roll", channel="123", move="2d6")["content"]
    assert "not linked" in game.slash("stranger", "sheet", character="Mei")["content"]
    assert "Mei" in game.slash("ana", "sheet")["content"]
    game.slash("ana", "secret", words="I pocket the key")
    game.flush()
    assert len(game.chat.channel) == seen and not game.chat.announced
    words = game.table.campaign.event(game.table.state.seq).data.text
    assert game.table.view("gm").text(words) and not game.table.view().text(words)
    assert not is_private(game.slash("ana", "waiting", share=True))


def test_a_hidden_roll_is_shown_only_to_its_roller(game):
    answer = game.slash("ana", "roll", move="7d13", words="I pocket the key", hidden=True)
    game.flush()
    assert is_private(answer) and "7d13" in answer["content"] and not game.chat.channel
    (told,) = game.chat.announced
    assert "7d13" not in told["content"] and "pocket" not in told["content"]


def test_a_rumour_is_answered_in_private_and_announced_without_its_mark(game):
    game.table.play("roll ask around", 1, 1)
    game.table.play("spend 1")
    assert is_private(game.slash("gm", "play", line="answer false", words="A dry path"))
    game.flush()
    told = game.chat.announced[-1]["content"]
    assert "A dry path" in told and "false" not in told


def test_a_long_reply_comes_in_pieces_and_pings_nobody(game):
    game.slash("ana", "roll", move="go into battle +20", words="@everyone <@73> 😀 " * 300)
    assert len(game.chat.channel) > 2 and not game.chat.rejected
    assert sum("components" in message for message in game.chat.channel) == 1
    assert all(m["allowed_mentions"] == {"parse": []} for m in game.chat.channel)


def test_what_a_character_says_is_shown(game):
    assert "Hold the gap" in game.slash("ana", "play", line="say", words="Hold the gap")["content"]


@pytest.fixture
def slow(game, monkeypatch):
    """Another writer holds the campaign for longer than Discord would wait."""
    monkeypatch.setattr(responder, "ANSWER_SECONDS", 0)
    holding, done = threading.Event(), threading.Event()

    def hold():
        with game.host.ledger.batch(game.table.name):
            holding.set()
            done.wait(0.2)

    threading.Thread(target=hold).start()
    holding.wait()
    yield
    done.set()


def test_a_slow_roll_is_deferred_and_then_shown_to_the_channel(game, slow):
    game.chat.faults.append((429, {"retry_after": 0.01}, {}))
    assert game.slash("ana", "roll", move="2d6")["type"] == 5
    game.flush()
    code = receipt(game.table.campaign, game.table.state.seq).code
    assert code in game.chat.channel[-1]["content"] and not game.chat.announced


def test_a_slow_refusal_stays_private(game, slow):
    assert game.slash("ana", "play", line="choose 1")["type"] == 5
    assert "no choice" in game.chat.private[-1]["content"] and not game.chat.channel


def test_a_deferred_reply_that_fails_is_reported_and_left_to_the_webhook(game, slow):
    game.chat.faults.append((401, {"message": "Invalid Webhook Token"}, {}))
    game.slash("ana", "roll", move="2d6")
    game.flush()
    assert len(game.chat.announced) == 1
    assert "401" in game.api("GET")["connections"][0]["failure"]["reason"]


def test_the_webhook_announces_only_what_the_channel_has_not_seen(game):
    before = game.table.play("roll 1d4")
    game.slash("ana", "roll", move="2d6")
    after = game.table.play("roll 1d8")
    game.flush()
    assert len(game.chat.announced) == 2
    for written, message in zip((before, after), game.chat.announced, strict=True):
        assert receipt(written.campaign, written.seq).code in message["content"]


def test_closing_a_session_announces_its_recap(game):
    game.table.do("open-session", title="The Salt Stair")
    game.table.do("narrate", text="The tide came in.")
    game.table.do("close-session")
    game.flush()
    (recap,) = game.chat.announced
    assert "The Salt Stair" in recap["content"] and "The tide came in" in recap["content"]


def test_a_webhook_for_a_thread_posts_in_that_thread(game):
    game.api("DELETE", f"/discord/webhooks/{CHANNEL}")
    game.api("POST", "/discord/webhooks", url=game.chat.webhook_url, thread="66")
    game.table.play("roll 2d6")
    game.flush()
    assert game.chat.calls[-1].query == {"thread_id": "66", "wait": "true"}


@pytest.mark.parametrize("empty_first", [False, True])
def test_a_forum_channels_webhook_needs_a_thread(game, empty_first):
    chat = game.chat
    chat.is_forum, chat.minds_empty_first = True, empty_first
    game.api("DELETE", f"/discord/webhooks/{CHANNEL}")
    for thread in (None, f"https://discord.com/channels/7/{CHANNEL}"):
        said = game.api(
            "POST", "/discord/webhooks", expect=422, url=chat.webhook_url, thread=thread
        )
        assert "forum" in said["detail"] and "thread" in said["detail"]
    game.api("POST", "/discord/webhooks", url=f"{chat.webhook_url}?thread_id=66")
    chat.rejected.clear()
    game.table.play("roll 2d6")
    game.flush()
    assert len(chat.announced) == 1 and not chat.rejected


@pytest.mark.parametrize("empty_first", [False, True])
def test_finding_out_a_channels_kind_leaves_nothing_in_it(game, empty_first):
    chat = game.chat
    chat.minds_empty_first, chat.calls = empty_first, []
    game.api("POST", "/discord/webhooks", url=chat.webhook_url)
    real = [call.body for call in chat.calls if call.body and call.body["content"]]
    assert [one["flags"] for one in real] == [4096] * empty_first and not chat.announced


def test_a_webhook_is_not_kept_while_its_kind_is_unknown(game):
    game.api("DELETE", f"/discord/webhooks/{CHANNEL}")
    game.chat.faults += [None, (502, {}, {})]
    game.api("POST", "/discord/webhooks", expect=409, url=game.chat.webhook_url)
    game.api("DELETE", f"/discord/webhooks/{CHANNEL}", expect=404)


@pytest.mark.parametrize("seconds", [0, 600], ids=["deferred", "at once"])
def test_an_app_installed_for_a_user_keeps_to_five_follow_ups(game, monkeypatch, seconds):
    monkeypatch.setattr(responder, "ANSWER_SECONDS", seconds)
    roll = {"move": "go into battle +20", "words": "The reeds close over her. " * 600}
    game.slash("ana", "roll", **roll)
    assert len(game.chat.channel) > 6
    game.chat.installed_for_user, game.chat.channel = True, []
    game.slash("ana", "roll", **roll)
    # The test's client hands over the first answer only after the follow-ups have been sent.
    *_, link, last = game.chat.channel[: -1 if seconds else None]
    assert len(game.chat.channel) == 5 and not game.chat.rejected
    assert f"http://testserver/c/{game.table.name}" in link["content"]
    assert receipt(game.table.campaign, game.table.state.seq).code in last["content"]
    assert last["components"]


def test_each_overdue_debt_is_reminded_of_once_and_pings_only_its_debtor(game):
    game.table.play("roll read the lay of the land", 4, 4)
    game.wait(days=2, hours=22)
    assert len(game.chat.announced) == 1
    game.wait(hours=3)
    reminder = game.chat.announced[-1]
    assert reminder["allowed_mentions"] == {"parse": [], "users": [USERS["ana"]]}
    assert "3 days" in reminder["content"]
    game.wait(days=9)
    assert len(game.chat.announced) == 2
    game.table.play("ask 1")
    game.wait(days=4)
    assert game.chat.announced[-1]["allowed_mentions"]["users"] == [USERS["gm"]]


def test_a_reminder_waits_for_whoever_is_away(game):
    game.table.play("roll read the lay of the land", 4, 4)
    back_on = game.table.ledger.clock().date() + timedelta(days=10)
    game.table.do("away", member="Ana", until=back_on.isoformat())
    game.wait(days=8)
    assert "waiting." not in game.chat.announced[-1]["content"]
    game.wait(days=3)
    assert game.chat.announced[-1]["allowed_mentions"]["users"] == [USERS["ana"]]


def test_reminders_can_be_turned_off(game):
    game.api("POST", "/discord/webhooks", url=game.chat.webhook_url, remind=False)
    game.table.play("roll read the lay of the land", 4, 4)
    game.wait(days=30)
    assert len(game.chat.announced) == 1
