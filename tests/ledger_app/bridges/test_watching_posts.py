"""Results that players paste into a bridged topic, and what becomes of them."""

import re

import pytest

from ledger_app.formats.posts import played

pytestmark = pytest.mark.parametrize("board", ["stand-in"], indirect=True)
MISS = "dice 1, 2, total 3, miss"
UNREADABLE = "a result line that is not as the ledger writes them"


@pytest.fixture
def game(game, board):
    return game.connect_board(board, link=["ana"])


def post_of(written):
    return played(written, format="bbcode", base_url="http://testserver").post


@pytest.fixture
def pasted(game):
    """The post's id and its text."""
    text = post_of(game.table.play("roll go into battle: I leap from the *wall*.", 1, 2))
    post = game.write("ana", text)
    game.poll()
    assert not game.alerts()
    return post, text


@pytest.mark.parametrize(
    ("change", "what", "now"),
    [
        (lambda text: text.replace("total 3", "total 9"), "changed", "dice 1, 2, total 9, miss"),
        (lambda text: text.replace("Go Into Battle", "Parley"), "changed", MISS),
        (lambda text: text.replace("trust: entered", ""), "changed", UNREADABLE),
        (lambda text: re.sub("Mei|[0-9a-f]{20}", "a" * 20, text), "changed", MISS),
        (lambda text: f"[size=1]{text}[/size]", "hidden", None),
        (lambda text: f"[color=transparent]{text}[/color]", "hidden", None),
        (lambda text: "I think better of it.", "removed", None),
        (None, "deleted", None),
    ],
)
def test_the_gm_hears_once_what_a_result_said_before(game, board, pasted, change, what, now):
    post, text = pasted
    board.edit(post, change(text)) if change else board.delete(post)
    for _ in range(2):
        game.poll()
    (alert,) = game.alerts()
    assert (alert["what"], alert["before"], alert["now"]) == (what, MISS, now)
    assert MISS in game.page("/desk") and not game.api("GET", who="ana")["alerts"]

    game.api("POST", "/dismiss", "ana", expect=403, alert=alert["id"])
    game.api("POST", "/dismiss", alert=alert["id"])
    game.poll(minutes=6)
    assert not game.alerts()


def test_a_change_that_is_put_back_leaves_its_trail(game, board, pasted):
    post, text = pasted
    for edited in (text.replace("miss", "full hit"), text):
        board.edit(post, edited)
        game.poll()
    assert [one["now"] for one in game.alerts()] == ["dice 1, 2, total 3, full hit", MISS]


@pytest.mark.parametrize("tag", ["quote", "code"])
def test_a_paste_that_is_set_off_is_watched_and_not_told(game, board, tag):
    text = f"I leap.\n[{tag}]{post_of(game.table.play('roll go into battle', 1, 2))}[/{tag}]"
    post = game.write("ana", text)
    game.poll()
    board.edit(post, text.replace("total 3", "total 9"))
    game.poll()
    assert [one["before"] for one in game.alerts()] == [MISS] and game.story() == ["I leap."]


def test_a_censored_name_in_the_bridges_own_post_raises_nothing(game, board):
    text = post_of(game.table.play("roll go into battle", 1, 2)).replace("Mei", "****")
    board.post(game.topic, board.bridge[0], text)
    game.poll()
    assert not game.alerts()
    board.post(game.topic, board.bridge[0], text.replace("total 3", "total 9"))
    game.poll()
    assert [one["what"] for one in game.alerts()] == ["false"]


def test_many_alerts_are_dismissed_at_once(game, board):
    posts = [game.write("ana", text) for text in ("She waits.", "/say: She sighs.")]
    game.poll()
    for post in posts:
        board.delete(post)
    game.poll()
    assert "Dismiss all 2" in game.page("/desk")
    game.api("POST", "/dismiss", alert="all")
    assert not game.alerts()


@pytest.mark.parametrize(("receipt", "name"), [(True, "Mei"), (False, "Mei"), (False, "Mei Lin")])
def test_a_result_that_is_false_when_first_read_is_caught(game, receipt, name):
    text = post_of(game.table.play("roll go into battle", 1, 2)).replace("1, 2", "6, 6")
    text = text.replace("Mei", name)
    game.say("ana", text if receipt else text.partition("Roll receipt")[0])
    assert [(one["what"], one["ledger"]) for one in game.alerts()] == [("false", MISS)]


def test_honest_edits_quotes_and_other_games_raise_nothing(game, board):
    text = post_of(game.table.play("roll go into battle", 5, 5))
    post = game.write("ana", text)
    quote = game.write("stranger", f'[quote="Heron"]{text}[/quote]Nice.')
    game.write("stranger", re.sub("[0-9a-f]{20}", "a" * 20, text).replace("Mei", "Zed"))
    game.poll()
    board.edit(quote, "Nice.")
    for edited in (f"A word more.\n\n{text}", post_of(game.table.play("choose 1"))):
        board.edit(post, edited)
        game.poll()
    assert not game.alerts()


def test_a_change_far_back_in_a_long_topic_is_found_a_page_at_a_time(game, board, pasted):
    post, text = pasted
    for number in range(45):
        game.write("ana", f"Step {number}.")
    game.poll()
    board.edit(post, text.replace("total 3", "total 9"))
    edges = [one.id for one in board.posts(game.topic)][19:21]
    for one in edges:
        board.delete(one)
    for _ in range(6):
        before = len(board.asked)
        game.poll(minutes=6)
        assert len(board.asked) - before <= 7
    assert sorted(one["what"] for one in game.alerts()) == ["changed", "deleted", "deleted"]


def test_results_from_before_the_bridge_and_its_own_are_watched_too(game, board):
    other = board.new_topic()
    old = game.write("stranger", post_of(game.table.play("roll 2d6", 1, 2)), other)
    game.api("POST", "/threads", platform="phpbb", thread=other)
    for _ in range(2):
        game.poll()
    for post in (old, board.posts(game.topic)[-1].id):
        board.delete(post)
    game.poll()
    assert [one["before"] for one in game.alerts()] == ["dice 1, 2, total 3"] * 2


def test_what_was_pasted_from_the_ledger_is_not_told_twice(game, pasted):
    assert not game.story()
    game.say("ana", "She lands badly.\n\n" + post_of(game.table.play("roll 2d6: I run.", 1, 2)))
    game.say("ana", post_of(game.table.play("say: I bank the fire.")) + "\n\nAnd sleep.")
    assert game.story() == ["She lands badly.", "I bank the fire.", "And sleep."]
    assert len(game.table.campaign.events("rolls")) == 2


def test_a_members_own_words_above_a_pasted_sheet_or_narration_stay(game):
    sheet = game.say("ana", "/sheet").partition("\n\n")[2]
    game.say("ana", f"She counts her things.\n\n{sheet}\n\nAll there.")
    game.say("ana", "She yawns.\n\n" + post_of(game.table.play("say: I bank the fire.")))
    assert game.story() == [
        "She counts her things.\n\nAll there.",
        "I bank the fire.",
        "She yawns.",
    ]


def test_pasted_words_that_are_erased_do_not_come_back_from_the_forum(game, pasted):
    game.table.do("erase", event=game.table.campaign.events("rolls")[0].seq)
    game.poll()
    assert not game.story()


def test_no_record_holds_a_name_or_anyones_words(game, board, pasted):
    board.edit(pasted[0], pasted[1].replace("total 3", "total 9"))
    game.say("ana", "The bell is cracked.\nroll 2d6: I listen")
    kept = repr(game.host.ledger.store.records(game.table.name))
    assert game.alerts() and not re.search("Mei|Ana|Heron|leap|bell|listen", kept)
