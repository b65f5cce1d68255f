"""Play through the phpBB bridge: on the stand-in, and on a real board where one is named."""

import json
import re
from io import BytesIO

import pytest

from ledger_app.bridges import notes
from ledger_app.bridges.forums import hearing
from ledger_app.bridges.outbound import Undelivered
from ledger_app.bridges.phpbb import account
from ledger_app.bridges.phpbb.board import Board
from ledger_app.bridges.poller import Poller
from ledger_app.bridges.sender import Sender
from ledger_app.formats.posts import receipt
from ledger_app.service.verify import verify
from tests.support.bridged import NAMES
from tests.support.exports import export_of
from tests.support.table import ANA, GM

stand_in_only = pytest.mark.parametrize("board", ["stand-in"], indirect=True)


@pytest.fixture
def game(game, board):
    return game.connect_board(board)


def rolls(game):
    return game.table.campaign.events("rolls")


def test_a_session_with_an_edit_a_deletion_and_an_outage_passes_its_audit(game, board):
    game.table.do("open-session", title="The Salt Stair")
    assert game.say("gm", "The [b]Reed Wardens[/b] come down.\n\nThey carry lanterns.") == ""
    leap = game.write("ana", "[i]Now,[/i] she thinks.\n\n[roll]go into battle +20[/roll]")
    game.poll()
    (roll,) = rolls(game)
    reply = game.replies()[-1]
    assert receipt(game.table.campaign, roll.seq + 1).code in reply and "she thinks" not in reply
    assert f"[url={board.url}/viewtopic.php?p={leap}#p{leap}]Ana’s post" in reply
    assert (roll.actor, roll.data.trust) == (ANA, "host")

    board.edit(leap, "[i]At last,[/i] she thinks.\n\n[roll]go into battle +30[/roll]")
    quote = f"[quote=Heron post_id={leap}][roll]2d6[/roll][/quote]"
    doubt = game.write("bo", f"{quote}Orrin doubts it.")
    game.poll()
    board.delete(doubt)
    for number in range(11):
        game.write("bo", f"Orrin counts to {number}.")
    game.write("ana", "choose 1 2 3")
    game.write("bo", "He runs. [roll]1d20[/roll]")
    with board.down():
        for _ in range(3):
            game.poll()
        assert "could not be reached" in game.thread_status()["reading"]["failure"]["reason"]
        assert "can’t read phpBB thread" in game.page("/desk")
    game.poll(minutes=15)

    assert game.story() == [
        "The [b]Reed Wardens[/b] come down.\n\nThey carry lanterns.",
        "[i]At last,[/i] she thinks.",
        "Orrin doubts it.",
        *(f"Orrin counts to {number}." for number in range(11)),
        "He runs.",
    ]
    assert [one.data.character for one in rolls(game)] == ["c1", "c2"]
    assert "chose 1, 2, 3" in game.replies()[-2] and "1d20" in game.replies()[-1]
    assert len(game.replies()) == 6 and game.thread_status()["reading"]["failure"] is None
    assert [one["text"][:23] for one in game.alerts()] == ["Bo’s post was deleted o"]

    pages = [(f"page-{n}.html", page) for n, page in enumerate(board.save_pages(game.topic))]
    report = verify(BytesIO(export_of(game.table)), pages)
    assert report.ok and report.thread.results == 3
    assert {one.kind for one in report.thread.findings} <= {"no-receipts"}  # a page of prose


def test_a_lost_answer_the_flood_limit_and_the_queue_never_double_a_post(game, board):
    board.lose_next_answer()
    game.say("ana", "roll 3d8")
    game.wait(Sender(game.host), seconds=5)
    assert game.thread_status()["sending"] == "up to date"

    board.flood(3600)
    assert game.say("ana", "roll 4d8") == "" and game.thread_status()["sending"] == "retrying"
    board.flood(0)
    board.moderate(board.bridge[0])
    game.wait(seconds=20)
    game.poll()
    assert "waits for a moderator" in game.page("/desk")
    board.approve(board.posts(game.topic)[-1].id)
    game.poll()
    assert "waits for a moderator" not in game.page("/desk")
    assert [sum(dice in text for text in game.replies()) for dice in ("3d8", "4d8")] == [1, 1]


def test_a_reply_that_a_restart_cut_short_is_sent_without_the_gm(game, board, monkeypatch):
    board.lose_next_reply()
    assert game.say("ana", "roll 3d8") == ""
    monkeypatch.setattr(account, "_visits", {})
    game.wait(Sender(game.host), seconds=5)
    assert sum("3d8" in text for text in game.replies()) == 1


def test_a_post_in_the_queue_is_played_once_it_is_approved(game, board):
    board.moderate(NAMES["ana"])
    waiting = game.write("ana", "roll 3d8")
    for number in range(22):
        game.write("stranger", f"Watching, {number}.")
    game.poll()
    assert not rolls(game)
    board.approve(waiting)
    for _ in range(2):
        game.poll(minutes=6)
    assert len(rolls(game)) == 1 and not game.story()


@stand_in_only
def test_two_parties_play_in_their_own_topics(game, board):
    for who in ("Mei", "Orrin"):
        game.table.do("open-session", party=[who])
        game.table.play("roll spout lore", 1, 1, who=who)
    other = board.new_topic()
    for topic, session in ((game.topic, 1), (other, 2)):
        game.api("POST", "/threads", platform="phpbb", thread=topic, session=session)
    game.write("gm", "The moor gives way.", other)
    game.write("bo", "roll 3d8", other)
    game.poll()
    assert [one.character for one in game.table.state.gm_moves.values()] == ["c1"]
    assert "3d8" in game.replies(other)[-1] and "3d8" not in "".join(game.replies())

    game.table.do("close-session", session=2)
    game.write("gm", "And so Orrin came home.", other)
    game.poll()
    assert game.story()[-1] == "And so Orrin came home." and game.table.state.gm_moves


@stand_in_only
def test_a_gm_who_could_not_have_seen_a_miss_still_owes_its_move(game):
    game.write("ana", "roll spout lore -20")
    game.write("gm", "Meanwhile, it rains.")
    game.poll()
    assert game.table.state.gm_moves
    game.say("gm", "The spear finds her.")
    assert not game.table.state.gm_moves

    game.write("gm", "The rain stops.")
    game.table.play("roll spout lore", 1, 1)
    game.flush()
    game.poll()
    assert game.table.state.gm_moves


@stand_in_only
def test_each_lines_prose_follows_its_own_edit(game, board):
    post = game.write("ana", "She runs.\nroll 2d6: Again\nroll 1d4: Again\nroll 1d8: Oops")
    game.poll()
    board.edit(post, "roll 2d6: First\nroll 1d4+9: Second\nroll 1d8")
    game.poll()
    view = game.table.view()
    assert [view.words(one.data.text) for one in rolls(game)] == ["First", "Second", "…"]
    assert game.story() == ["…"]


@stand_in_only
def test_a_refused_line_keeps_the_words_and_mending_it_does_not_roll(game, board):
    post = game.write("ana", "I leap.\n[roll]go into botle[/roll]")
    game.poll()
    assert "Go Into Battle" in game.replies()[-1] and "post only the line" in game.replies()[-1]
    board.edit(post, "I leap.\n[roll]go into battle[/roll]")
    for _ in range(2):
        game.poll()
    assert "An edit never rolls" in game.replies()[-1] and len(game.replies()) == 5
    assert game.story() == ["I leap."] and not rolls(game)


@stand_in_only
def test_edits_reach_a_lines_prose_and_leave_the_gms_edit_and_an_erasure_alone(game, board):
    post = game.write("ana", "roll 2d6: I jump")
    game.poll()
    board.edit(post, "She runs.\nroll 2d6: I leap")
    game.poll()
    view = game.table.view()
    assert view.words(rolls(game)[0].data.text) == "I leap" and game.story() == ["She runs."]

    game.table.do("edit", event=view.seq, text="She walks.")
    game.poll()
    assert game.story() == ["She walks."]
    for text in ("She flies.", "She runs."):
        board.edit(post, f"{text}\nroll 2d6: I leap")
        game.poll()
        assert game.story() == [text]

    game.table.do("erase", event=view.seq)
    board.edit(post, "She swims.\nroll 2d6: I leap")
    game.poll()
    assert game.story() == ["[erased]"] and len(rolls(game)) == 1


@stand_in_only
def test_a_post_longer_than_an_event_loses_nothing(game, board):
    paragraphs = [f"Verse {number}. " + "The reeds bend. " * 30 + "End." for number in range(110)]
    post = game.write("ana", "\n\n".join(paragraphs))
    game.poll()
    assert len(game.story()) == 3 and "\n\n".join(game.story()) == "\n\n".join(paragraphs)
    board.edit(post, "In short, they bend.")
    game.poll()
    assert game.story() == ["In short, they bend.", "…", "…"]
    board.edit(post, "\n\n".join(paragraphs * 2)[:70_000])
    game.poll()
    assert len(game.story()) == 4


@stand_in_only
def test_a_member_can_say_in_a_post_that_they_are_away(game):
    assert game.say("ana", "Mei nods.\n\nOOC: sorry for the wait!") == ""
    assert "away until" in game.say("ana", "Mei sleeps.\n\nOOC: away until tomorrow")
    assert game.table.state.members[ANA].back_on
    assert game.story() == ["Mei nods.\n\nOOC: sorry for the wait!", "Mei sleeps."]


@stand_in_only
def test_a_post_that_meets_a_bug_holds_up_no_other(game, monkeypatch):
    read = hearing.read_post
    monkeypatch.setattr(hearing, "read_post", lambda *a: 1 / 0 if "odd" in a[0] else read(*a))
    game.write("ana", "Something odd.")
    assert "3d8" in game.say("bo", "roll 3d8")
    game.poll()
    assert [one["what"] for one in game.alerts()] == ["unread"]


@stand_in_only
def test_replies_come_in_the_order_of_their_posts(game):
    posts = [game.write("ana", line) for line in ("roll 2d6", "/help", "/choose 9", "roll 1d4")]
    game.poll()
    assert [int(re.search("#p([0-9]+)", text)[1]) for text in game.replies()[3:]] == posts


@stand_in_only
def test_only_linked_accounts_play_and_a_code_is_for_one_name(game):
    code = game.api("POST", "/codes", "ana", platform="phpbb", username="Heron")["say"]
    assert "for another account" in game.say("stranger", code)
    assert "not linked" in game.say("stranger", "I barge in.\nroll 2d6")
    assert game.say("stranger", "Nice game!") == "" and not game.story()


@stand_in_only
def test_what_a_topic_held_before_it_was_mapped_is_never_played(game, board):
    other = board.new_topic()
    game.write("ana", "Long ago. [roll]2d6[/roll]", other)
    game.api("POST", "/threads", platform="phpbb", thread=other)
    game.say("ana", "Today. [roll]2d6[/roll]")
    game.api("DELETE", f"/threads/phpbb/{game.topic}")
    game.api("POST", "/threads", platform="phpbb", thread=game.topic)
    game.poll(Poller(Sender(game.host)), minutes=6)
    assert game.story() == ["Today."] and len(rolls(game)) == 1


@stand_in_only
@pytest.mark.parametrize("seq", [5, 99])  # play may have gone on since the restore
def test_a_ledger_restored_from_before_a_roll_does_not_roll_it_again(game, board, seq):
    game.write("ana", "I leap.\nroll 3d8")
    link = f"http://testserver/c/{game.table.name}/e/{seq}"
    code = f"pbp-{seq}-{'a' * 20}"
    board.post(game.topic, board.bridge[0], f"Roll receipt: [url={link}]{code}[/url]")
    game.say("bo", "roll 4d8")
    assert [one.data.character for one in rolls(game)] == ["c2"] and game.story() == ["I leap."]


@stand_in_only
def test_a_post_whose_worker_died_is_rolled_once_and_still_follows_edits(game, board, monkeypatch):
    def die(*_):
        raise SystemExit

    post = game.write("ana", "I jump.\nroll 3d8")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(hearing, "close_note", die)
        game.poll()
    board.edit(post, "I leap.\nroll 3d8")
    for _ in range(2):
        game.poll()
    assert game.story() == ["I leap."] and len(rolls(game)) == 1
    assert sum("3d8" in text for text in game.replies()) == 1


@stand_in_only
def test_a_queued_post_is_played_however_many_have_overtaken_it(game, board, monkeypatch):
    monkeypatch.setattr(notes, "_MOST_SEEN", 2)
    board.moderate(NAMES["ana"])
    waiting = game.write("ana", "roll 3d8")
    for _ in range(3):
        game.say("bo", "roll 1d4")
    board.approve(waiting)
    game.poll(minutes=6)
    assert "3d8" in game.replies()[-1]


@stand_in_only
def test_a_new_name_changes_no_post_that_was_read(game):
    for text in ("Aid Mei: I hold the rope", "Aid Wen"):
        game.say("bo", text)
    replies = game.replies()
    renamed = game.table.do("rename", character="Mei", name="Wen")
    game.poll()
    assert (game.table.state.seq, game.replies()) == (renamed.seq, replies)
    assert "Wen already has aid" in game.say("bo", "Aid Wen")


@stand_in_only
def test_a_gm_names_who_makes_a_move_even_with_a_character_of_their_own(game):
    game.table.do("create-character", name="Tal", player=GM)
    assert "as NAME" in game.say("gm", "Roll Go Into Battle") and not rolls(game)
    assert "Tal · Go Into Battle" in game.say("gm", "/as Tal roll go into battle")


@stand_in_only
def test_a_ban_that_is_lifted_needs_nothing_from_the_gm(game, board, monkeypatch):
    def refuse(*_):
        raise Undelivered("Banned.", lasting=True, status=401)

    with monkeypatch.context() as patch:
        patch.setattr(Board, "page", refuse)
        assert game.say("ana", "roll 3d8") == ""
    game.poll()
    assert "3d8" in game.replies()[-1]


@stand_in_only
def test_a_topic_is_read_when_due_with_one_request_and_less_often_when_quiet(game, board):
    def requests(**time):
        before = len(board.asked)
        game.poll(**time)
        return len(board.asked) - before

    requests(seconds=31)
    assert [requests(seconds=10), requests(seconds=21)] == [0, 1]
    requests(days=2)
    assert [requests(seconds=60), requests(seconds=61)] == [0, 1]


@stand_in_only
def test_set_up_names_what_is_wrong_and_no_password_comes_back(game, board):
    name, password = board.bridge
    site = {"url": board.url, "username": name, "password": "not it"}
    assert "password" in game.api("PUT", "/phpbb", expect=409, **site)["detail"]
    elsewhere = site | {"url": "http://127.0.0.1:1/forum"}
    assert "PBP_OUTGOING_HOSTS" in game.api("PUT", "/phpbb", expect=409, **elsewhere)["detail"]
    game.api("PUT", "/phpbb", "ana", expect=403, **site)
    game.api("POST", "/threads", expect=409, platform="phpbb", thread=9999)
    post = f"{board.url}/viewtopic.php?p=5#p5"
    refusal = game.api("POST", "/threads", expect=422, platform="phpBB", thread=post)
    assert "topic's title" in refusal["detail"]
    assert "3d8" in game.say("ana", "roll 3d8")
    told = json.dumps(game.api("GET")) + game.page("/desk/bridges")
    assert password not in told and password.encode() not in export_of(game.table, "gm")
    game.api("DELETE", "/phpbb")
    assert {one.kind for one in game.host.ledger.store.records(game.table.name)} == {"token"}
