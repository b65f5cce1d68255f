"""Discourse never resends what the ledger could not receive, so the bridge reads topics too."""

import pytest

from ledger_app.bridges.records import Outlet, Polling, Records
from ledger_app.formats.posts import played


@pytest.fixture
def game(game):
    return game.connect_forum()


def rolls(game):
    return game.table.campaign.events("rolls")


def test_posts_that_were_never_delivered_are_played_once_and_in_order(game):
    game.post("bo", "@ledger roll 1d4")
    first = game.forum.write("ana", "@ledger roll go into battle +20")
    game.forum.write("ana", "@ledger roll 1d6", post_type=4)
    for number in range(45):
        game.forum.write("bo", f"Chatter, {number}.")
    last = game.forum.write("ana", "@ledger choose 1 2 3")
    game.poll()
    game.deliver(first)
    game.poll(minutes=6)
    assert len(rolls(game)) == 2 and "chose 1, 2, 3" in game.reply_to(last)
    assert len(game.forum.replies()) == 6 and not game.story()


@pytest.mark.parametrize("by_webhook", [True, False])
def test_an_edit_changes_the_words_and_never_the_roll(game, by_webhook):
    game.post("ana", "I jump.\n\n@ledger roll 2d6")
    post = game.forum.topics[7][-2]
    post |= {"raw": "I *leap*.\n\n@ledger roll 3d6", "version": 2}
    game.deliver(post, event="post_edited") if by_webhook else game.poll()
    assert game.story() == ["I *leap*."] and len(rolls(game)) == 1


def test_a_topic_can_keep_every_post(game):
    game.api("POST", "/threads", platform="discourse", thread=7, every_post=True)
    game.post("ana", "I wait. `[roll]1d4[/roll]` is how.")
    assert "3d8" in game.post("ana", "I go. [roll]3d8[/roll]")
    game.poll()
    assert game.story() == ["I wait. `[roll]1d4[/roll]` is how.", "I go."] and len(rolls(game)) == 1


@pytest.mark.parametrize(("change", "what"), [({"user_deleted": True}, "hidden"), ({}, "deleted")])
def test_a_pasted_result_that_goes_is_reported(game, change, what):
    text = played(game.table.play("roll 2d6", 1, 2), format="discourse").post
    post = game.forum.write("ana", text)
    game.poll()
    post.update(change) if change else game.forum.topics[7].remove(post)
    game.poll()
    assert [(one["what"], one["before"]) for one in game.alerts()] == [(what, "dice 1, 2, total 3")]


def test_a_key_that_may_not_read_still_plays_and_the_gm_is_told(game):
    game.forum.key_may_read = False
    game.api("POST", "/threads", platform="discourse", thread=8)
    game.poll()
    assert "scope" in game.thread_status()["reading"]["failure"]["reason"]
    assert "3d8" in game.post("ana", "@ledger roll 3d8", topic=8)
    game.forum.key_may_read = True
    game.api("POST", "/retry", platform="discourse", thread=7)
    game.poll(seconds=1)
    assert game.thread_status()["reading"]["failure"] is None


def test_a_topic_that_was_mapped_before_polling_plays_nothing_old(game):
    records = Records(game.host.ledger.store, game.table.name)
    records.change(Outlet, "discourse:7", lambda outlet: outlet.but(polling=Polling()))
    game.forum.write("ana", "@ledger roll 1d4")
    game.poll()
    game.forum.write("bo", "@ledger roll 1d6")
    game.poll()
    assert [one.data.character for one in rolls(game)] == ["c2"]
