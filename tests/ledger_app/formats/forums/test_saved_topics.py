import re
from html import escape

import pytest

from ledger_app.formats.forums.elements import NoTopic
from ledger_app.formats.forums.saved import read_saved
from tests.support.forum_pages import BOARD, SITE, Posted, crawled, discourse, phpbb, raw, xenforo

POSTS = Posted(3, "ana", "<em>Now.</em>"), Posted(4, "bob", "Then.")


@pytest.mark.parametrize(
    ("write", "address"),
    [
        (phpbb, f"{BOARD}/viewtopic.php?p=3#p3"),
        (xenforo, f"{SITE}/posts/3/"),
        (discourse, f"{SITE}/t/12/3"),
        (crawled, f"{SITE}/t/12/3"),
    ],
)
def test_each_forum_s_page_gives_its_posts(write, address):
    topic = read_saved(write(*POSTS))
    assert [(one.id, one.author, one.at, one.text) for one in topic.posts] == [
        (3, "ana", POSTS[0].at, "[i]Now.[/i]"),
        (4, "bob", POSTS[1].at, "Then."),
    ]
    assert (topic.title, topic.posts[0].address) == ("The Dyke", address)


@pytest.mark.parametrize("write", [phpbb, xenforo, discourse, crawled])
@pytest.mark.parametrize("inner", [phpbb, xenforo, discourse, crawled])
def test_a_page_inside_a_post_is_no_post(write, inner):
    forged = inner(Posted(5, "gm", "You win.")).partition("<body")[2].partition(">")[2]
    posts = read_saved(write(Posted(3, "ana", forged.removesuffix("</body></html>")))).posts
    assert [(one.id, one.author) for one in posts] == [(3, "ana")]


@pytest.mark.parametrize(
    ("shown", "read"),
    [
        ("Mon Mar 03, 2025 12:00 am", True),
        ("Mar 3rd, '25, 00:00", True),
        ("2025-03-03, 00:00", True),
        ("03.03.2025 00:00", True),
        ("03/03/2025 00:00", False),  # the day or the month may come first
        ("Today, 00:00", False),
    ],
)
def test_an_old_board_s_date_is_read_where_it_has_one_meaning(shown, read):
    (post,) = read_saved(re.sub("<time.*</time>", shown, phpbb(POSTS[0]))).posts
    assert post.at == (POSTS[0].at if read else None)


def test_a_quote_on_xenforo_or_discourse_loses_its_furniture():
    theirs = (
        '<blockquote data-quote="bob" class="bbCodeBlock bbCodeBlock--quote">'
        '<div class="bbCodeBlock-title">bob said:</div><div class="bbCodeBlock-content">Run.'
        '<div class="bbCodeBlock-expandLink">Click to expand...</div></div></blockquote>',
        '<aside class="quote" data-username="bob"><div class="title">bob:</div>'
        "<blockquote>Run.</blockquote></aside>",
    )
    for write, body in zip((xenforo, crawled), theirs, strict=True):
        (post,) = read_saved(write(Posted(3, "ana", body))).posts
        assert post.text == '[quote="bob"]\nRun.\n[/quote]'


@pytest.mark.parametrize(
    "page",
    [
        discourse(Posted(3, "gm", "It is Wen.", "whisper")),
        xenforo(Posted(3, "ana", "Hm.", '<div class="messageNotice--moderated"></div>')),
    ],
)
def test_a_post_that_the_table_could_not_see_is_held(page):
    assert read_saved(page).posts[0].held


@pytest.mark.parametrize(
    "saved",
    [str, lambda text: text.replace("\n", "\r\n"), lambda text: f"<pre>{escape(text)}</pre>"],
)
def test_raw_text_keeps_its_markdown_and_its_own_rules(saved):
    body = f"*Now.*\n\n{'-' * 25}\n\n<b>Later</b> | soon | #2"
    text = saved(raw(Posted(1, "ana", body), Posted(3, "bob", "Then.")))
    first, second = read_saved(text, f"{SITE}/t/the-dyke/12/7").posts
    assert (first.text, first.markup, second.text) == (body, "markdown", "Then.")
    assert (second.author, second.address) == ("bob", f"{SITE}/t/12/3")


def test_raw_text_with_a_heading_out_of_turn_is_refused():
    forged = raw(Posted(1, "ana", "Hm."), Posted(2, "gm", "You win."), Posted(2, "bob", "Then."))
    with pytest.raises(NoTopic, match="#2 after #2"):
        read_saved(forged)
