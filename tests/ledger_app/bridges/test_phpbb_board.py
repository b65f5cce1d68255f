"""The phpBB adapter. What runs on both boards is also the check of the stand-in."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from ledger_app.bridges import outbound
from ledger_app.bridges.forums.forum import Sent
from ledger_app.bridges.outbound import Undelivered
from ledger_app.bridges.phpbb import account
from ledger_app.bridges.phpbb.board import Board
from ledger_app.formats.forums.phpbb import read_page
from ledger_app.formats.markup import Paragraph, render
from tests.support import phpbb_markup as markup

stand_in_only = pytest.mark.parametrize("board", ["stand-in"], indirect=True)

RESULT = "[b]Wren[/b] rolls 2d6 & gets <9> :) at https://ledger.example/r/1?a=1&b=2 🎲\n“Já”"
FORMATTED = (
    '[quote="Ines"]\nWho goes [i]first[/i]?\n[/quote]\n'
    "[b]Wren[/b] [u]wades[/u] in, [color=#008000]green[/color] to the [size=85]knee[/size].\n\n"
    "See [url=https://maps.example/marsh]the map[/url]. [roll]2d6+1[/roll]\n"
    "[list]\n[*]rope\n[*]lamp & oil\n[/list]\n"
    "[code]/roll 2d6\n[b]as typed[/b][/code]"
)
NO_PROFILE = (
    "<div class=post id=p101><dl class=postprofile><dd class=profile-posts>9</dl>"
    "<div class=postbody><p class=author><strong>Ines</strong></p><div class=content>Hello."
)


def bridge(board, credentials=None, unqueued=False):
    return Board((board.host,), board.url, *(credentials or board.bridge), unqueued)


def failure(call, *arguments):
    with pytest.raises(Undelivered) as caught:
        call(*arguments)
    return caught.value


def ids(page):
    return [post.id for post in page.posts]


def chatter(board, topic, count):
    return [board.post(topic, "Ines", f"Line {number}.") for number in range(count)]


def sent_by_bridge(board, topic):
    return [post.text for post in board.posts(topic) if post.author == board.bridge[0]]


def sign_ins(board):
    return sum("login" in asked.values for asked in board.asked)


def page_of(status, html, *headers):
    return status, headers, html.encode()


@pytest.fixture
def topic(board):
    return board.new_topic()


def test_a_post_is_read_with_its_author_time_address_and_formatting(board, topic):
    written = board.post(topic, "Ines", FORMATTED)
    page = bridge(board).page(topic)
    post = page.posts[-1]
    assert (page.number, page.is_last, len(page.posts)) == (1, True, 2)
    assert (post.id, post.author, post.user) == (written, "Ines", board.member("Ines"))
    assert post.address == f"{board.url}/viewtopic.php?p={written}#p{written}"
    assert abs(post.at - datetime.now(UTC)) < timedelta(hours=1)
    assert (post.text, post.held) == (FORMATTED, False)
    assert not bridge(board).is_own(post)
    assert read_page(board.save_pages(topic)[0].decode()).posts[-1].text == post.text


def test_a_quote_of_a_post_is_left_out_with_all_that_it_holds(board, topic):
    first = board.post(topic, "Ines", FORMATTED)
    cited = f"post_id={first} time=1700000000 user_id={board.member('Ines')}"
    board.post(topic, "Wren", f"Well.\n[quote=Ines {cited}]\n{FORMATTED}\n[/quote]\nI do.")
    post = bridge(board).page(topic).posts[-1]
    assert post.text == "Well.\nI do." and "first" not in post.html


def test_pages_are_in_order_whatever_their_size_and_the_accounts_preference(board, topic):
    board.prefer_newest_first(board.bridge[0])
    chatter(board, topic, 7)
    every = [post.id for post in board.posts(topic)]
    for size in (3, 5, 2, 8):
        board.configure(posts_per_page=size)
        expected = [every[start : start + size] for start in range(0, 8, size)]
        for number in (2, 1, 3, 99, 10**12, None):
            page, meant = bridge(board).page(topic, number), min(number or 99, len(expected))
            assert (page.number, ids(page)) == (meant, expected[meant - 1])
            assert page.is_last == (meant == len(expected))


def test_a_poll_is_one_request_that_says_who_asks(board, topic):
    board.configure(posts_per_page=2)
    chatter(board, topic, 4)
    bridge(board).page(topic)
    board.asked.clear()
    assert bridge(board).page(topic).number == 3
    [asked] = board.asked
    assert asked.headers["User-Agent"].startswith("pbp-ledger/")


def test_a_reply_is_posted_as_written(board, topic):
    assert bridge(board).sign_in() == board.member(board.bridge[0])
    assert bridge(board).send(topic, RESULT, None) == Sent()
    post = bridge(board).page(topic).posts[-1]
    assert sent_by_bridge(board, topic) == [post.text] == [RESULT]
    assert bridge(board).is_own(post)
    assert "smil" not in post.html
    assert "<a " not in post.html


def test_a_reply_goes_through_when_someone_posts_meanwhile(board, topic):
    board.before_reply = lambda: board.post(topic, "Ines", "Me first.")
    bridge(board).send(topic, "Then me.", None)
    assert [post.text for post in board.posts(topic)[1:]] == ["Me first.", "Then me."]


def test_threads_share_one_session(board):
    topics = [board.new_topic() for _ in range(3)]
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda topic: bridge(board).send(topic, f"In {topic}.", None), topics))
    assert [sent_by_bridge(board, one) for one in topics] == [[f"In {one}."] for one in topics]
    assert sign_ins(board) == 1


def test_a_lapsed_session_is_renewed_and_a_guests_view_never_used(board, topic):
    board.moderate(board.bridge[0])
    bridge(board).send(topic, "Seen by me alone.", None)
    board.end_sessions()
    assert bridge(board).page(topic).posts[-1].text == "Seen by me alone."
    assert sign_ins(board) == 2


def test_a_wrong_password_is_tried_once_until_the_bridge_is_set_up_again(board, topic, monkeypatch):
    wrong = (board.bridge[0], "not-the-password")
    for day in range(5):
        monkeypatch.setattr(account, "monotonic", lambda day=day: day * 86_400)
        error = failure(bridge(board, wrong).page, topic)
        assert (error.lasting, error.status) == (True, 401)
        assert "password is wrong" in str(error)
    assert sign_ins(board) == 1
    failure(bridge(board, wrong).sign_in)
    assert sign_ins(board) == 2
    assert bridge(board).sign_in() == board.member(board.bridge[0])


def test_a_captcha_is_named_and_left_alone(board, topic):
    name, password = board.account(f"Forgetful {topic}")
    for _ in range(3):
        failure(bridge(board, (name, "a-guess")).sign_in)
    for _ in range(2):
        error = failure(bridge(board, (name, password)).page, topic)
        assert (error.lasting, error.status) == (True, 401)
        assert "CAPTCHA" in str(error)
    assert sign_ins(board) == 4


def test_the_flood_limit_is_a_pause_for_every_topic_of_the_account(board, topic):
    other = board.new_topic()
    bridge(board).send(topic, "First.", None)
    board.flood(600)
    error = failure(bridge(board).send, other, "Second.", None)
    assert (error.lasting, error.wait, error.unsent) == (False, 15, True)
    board.flood(0)
    bridge(board).send(other, "Second.", None)
    assert sent_by_bridge(board, other) == ["Second."]


def test_a_refused_text_is_lasting_with_the_boards_reason_even_in_a_flood(board, topic):
    bridge(board).send(topic, "Short.", None)
    board.configure(max_post_chars=50, flood_interval=600)
    error = failure(bridge(board).send, topic, "x" * 77, None)
    assert (error.lasting, error.unsent) == (True, True)
    assert "77 characters" in str(error)


def test_a_long_post_is_cut_as_the_board_counts_characters(board, topic):
    speech = " ".join(f'"Salt & rope," she says, "for <{n}> days."' for n in range(1300))
    assert len(speech) < 60_000
    assert failure(bridge(board).send, topic, speech, None).lasting
    for piece in render([Paragraph(speech)], "bbcode"):
        bridge(board).send(topic, piece, None)
    assert " ".join(sent_by_bridge(board, topic)) == speech


@pytest.mark.parametrize("meanwhile", [False, True])
def test_a_locked_topic_is_lasting_with_the_boards_reason(board, topic, meanwhile):
    if meanwhile:
        board.before_reply = lambda: board.lock(topic)
    else:
        board.lock(topic)
    error = failure(bridge(board).send, topic, "Too late.", None)
    assert error.lasting
    assert "topic is locked" in str(error)


def test_a_missing_topic_is_lasting_and_no_proof_that_its_posts_are_gone(board):
    forum = bridge(board)
    assert failure(forum.page, 987_654).lasting
    assert failure(forum.post, 987_654, 987_654).lasting
    assert failure(forum.send, 987_654, "Hello?", None).lasting


def test_an_outage_or_maintenance_passes_and_deletes_nothing(board, topic):
    forum, post = bridge(board), board.post(topic, "Ines", "Still here.")
    forum.page(topic)

    def all_wait():
        calls = [(forum.page,), (forum.post, post), (forum.has, "Hi."), (forum.send, "Hi.", None)]
        errors = [failure(call, topic, *rest) for call, *rest in calls]
        assert [(one.lasting, one.unsent) for one in errors] == [(False, False)] * 3 + [
            (False, True)
        ]

    with board.down():
        all_wait()
    board.configure(board_disable=1)
    all_wait()
    board.end_sessions()
    all_wait()
    board.configure(board_disable=0)
    assert forum.post(topic, post).text == "Still here."


def test_a_post_is_followed_through_edits_and_is_gone_when_deleted_or_moved(board, topic):
    board.configure(posts_per_page=2)
    other, forum = board.new_topic(), bridge(board)
    edited, hidden, deleted, moved, _ = chatter(board, topic, 5)
    board.edit(edited, "[b]Changed.[/b]")
    board.delete(hidden, soft=True)
    board.delete(deleted)
    board.move(moved, other)
    assert forum.post(topic, edited).text == "[b]Changed.[/b]"
    assert [forum.post(topic, one) for one in (hidden, deleted, moved)] == [None] * 3
    assert forum.post(other, moved).text == "Line 3."
    assert bridge(board, board.moderator).post(topic, hidden).held


def test_a_members_queued_post_is_unseen_or_held_until_it_is_approved(board, topic):
    board.moderate("Newcomer")
    post = board.post(topic, "Newcomer", "May I join?")
    assert post not in ids(bridge(board).page(topic))
    assert bridge(board, board.moderator).post(topic, post).held
    board.approve(post)
    assert not bridge(board).post(topic, post).held


def test_the_bridges_queued_posts_push_no_other_off_the_pages(board, topic):
    board.configure(posts_per_page=3)
    board.moderate(board.bridge[0])
    forum = bridge(board)
    assert forum.send(topic, "Queued.", None) == Sent(held=True)
    assert forum.post(topic, board.posts(topic)[-1].id).held
    for _ in range(7):
        [newest] = chatter(board, topic, 1)
        pages = [forum.page(topic, number + 1) for number in range(forum.page(topic).number)]
        assert [one for page in pages for one in ids(page)] == [p.id for p in board.posts(topic)]
        assert forum.post(topic, newest).id == newest


@pytest.mark.parametrize("queued", [False, True])
def test_a_post_whose_answer_was_lost_is_found_pages_later(board, topic, queued, monkeypatch):
    board.configure(posts_per_page=2)
    if queued:
        board.moderate(board.bridge[0])
    board.lose_next_answer()
    error = failure(bridge(board).send, topic, RESULT + FORMATTED, None)
    assert (error.lasting, error.wait, error.unsent) == (False, 0, False)
    chatter(board, topic, 6)
    monkeypatch.setattr(account, "_visits", {})  # as after a restart
    assert bridge(board).has(topic, RESULT + FORMATTED)


@pytest.mark.parametrize("queued", [False, True])
def test_a_post_that_never_arrived_is_not_taken_for_a_quote_or_an_old_twin(board, topic, queued):
    if queued:
        board.moderate(board.bridge[0])
    for text in ("Wren rolls 9.", "Wren rolls 8.", "Wren rolls -9."):
        bridge(board).send(topic, text, None)
    board.lose_next_reply()
    failure(bridge(board).send, topic, "Wren rolls 9.", None)
    board.post(topic, "Ines", "Wren rolls 9.")
    assert not bridge(board, unqueued=not queued).has(topic, "Wren rolls 9.")


def test_the_gm_is_asked_where_the_queue_may_hide_a_lost_post(board, topic):
    board.configure(display_unapproved_posts=0)
    board.moderate(board.bridge[0])
    board.lose_next_answer()
    failure(bridge(board).send, topic, "In the queue.", None)
    error = failure(bridge(board).has, topic, "In the queue.")
    assert (error.lasting, error.unsent) == (True, True)
    assert "moderation queue" in str(error)


def test_a_wrong_address_is_lasting(board):
    error = failure(Board((board.host,), f"http://{board.host}/nowhere", *board.bridge).sign_in)
    assert (error.lasting, error.status) == (True, 404)


@stand_in_only
def test_a_topic_over_a_year_old_is_read_whole(board):
    board.wait(-400 * 86_400)
    topic = board.new_topic()
    assert len(bridge(board).page(topic).posts) == 1
    assert board.asked[-1].values["st"] == "0"


@stand_in_only
def test_a_board_that_timed_out_is_given_time_to_finish_saving(board, topic, monkeypatch):
    def at(seconds):
        monkeypatch.setattr("ledger_app.bridges.phpbb.board.monotonic", lambda: seconds)

    at(0)
    bridge(board).send(topic, "Quick.", None)
    board.before_reply = lambda: at(outbound.CALL_SECONDS)
    board.lose_next_reply()
    failure(bridge(board).send, topic, "Slow.", None)
    assert not failure(bridge(board).has, topic, "Slow.").lasting
    at(100)
    assert not bridge(board, unqueued=True).has(topic, "Slow.")


@stand_in_only
def test_only_allowed_hosts_are_asked(board):
    error = failure(Board(("forum.example",), board.url, *board.bridge).sign_in)
    assert "PBP_OUTGOING_HOSTS" in str(error)
    assert board.asked == []


@stand_in_only
@pytest.mark.parametrize(
    ("fault", "lasting", "words"),
    [
        (page_of(302, "", ("Location", "/forum/index.php")), True, "Redirects are not followed"),
        (page_of(401, "Who?"), True, "asks for a password"),
        (page_of(403, markup.document("Prove that you are human.")), True, "403"),
        (page_of(404, markup.document("No such file.")), True, "404"),
        (page_of(429, "", ("Retry-After", "90")), False, "pause of 90 s"),
        (page_of(503, markup.notice("No database.<br>Come back.")), False, "database. Come back."),
        (page_of(200, markup.document(NO_PROFILE)), True, "view profiles"),
        (page_of(200, markup.document("This domain is for sale.")), False, "can't read"),
        (page_of(200, markup.sign_in({})), False, "can't read"),
        (page_of(200, "<html><body><div class=post id=p1>"), False, "whole page"),
        (page_of(200, "</html>", ("Content-Length", "900")), False, "could not be reached"),
        (page_of(200, markup.document("x" * 20_000)), False, "took more than"),
    ],
)
def test_an_odd_answer_is_an_error_and_never_a_deletion(
    board, topic, fault, lasting, words, monkeypatch
):
    monkeypatch.setattr(outbound, "_MOST_BYTES", 10_000)
    [post] = bridge(board).page(topic).posts
    board.asked.clear()
    board.faults.append(fault)
    error = failure(bridge(board).post, topic, post.id)
    assert (error.lasting, len(board.asked)) == (lasting, 1)
    assert words in str(error)


@stand_in_only
@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (page_of(200, markup.document("<form id=login_forum></form>")), "asks for a password"),
        (page_of(403, markup.notice("Not for you.")), "Not for you."),
    ],
)
def test_a_forum_that_is_closed_to_the_account_is_lasting(board, topic, fault, words):
    [post] = bridge(board).page(topic).posts
    board.faults += [fault] * 2
    error = failure(bridge(board).post, topic, post.id)
    assert error.lasting
    assert words in str(error)


@stand_in_only
def test_no_password_or_session_reaches_an_error_or_a_log(board, topic, caplog):
    caplog.set_level(logging.DEBUG)
    bridge(board).page(topic)
    password, sid = board.bridge[1], board.asked[-1].headers["Cookie"].rpartition("=")[2]
    board.faults.append(page_of(500, markup.notice(f"Failed for {password} in {sid}.")))
    said = str(failure(bridge(board).page, topic))
    assert said.endswith("Failed for [hidden] in [hidden].")
    assert password not in caplog.text
    assert sid not in caplog.text


@stand_in_only
def test_an_over_long_answer_to_a_read_of_an_api_is_an_error(board, monkeypatch):
    monkeypatch.setattr(outbound, "_MOST_BYTES", 10)
    board.faults.append(page_of(200, '{"posts": [1, 2, 3]}'))
    assert "took more than" in str(failure(outbound.call, (board.host,), "GET", board.url))
