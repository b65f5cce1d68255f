from datetime import UTC, datetime
from pathlib import Path

import pytest

from ledger_app.formats.forums.elements import NoTopic
from ledger_app.formats.forums.phpbb import read_page
from tests.support.forum_pages import BOARD, Posted, phpbb

REAL = Path(__file__).parents[5] / "shared" / "data" / "phpbb"


def test_a_post_has_its_author_time_and_address_and_no_signature():
    posted = Posted(4, "Ana & Co", "<em>Now.</em>")
    page = read_page(phpbb(posted))
    (post,) = page.posts
    assert (post.id, post.author, post.user, post.at) == (4, "Ana & Co", 7, posted.at)
    assert (post.text, post.html, post.held) == ("[i]Now.[/i]", "<em>Now.</em>", False)
    assert post.address == f"{BOARD}/viewtopic.php?p=4#p4"
    assert (page.number, page.is_last) == (1, True)


@pytest.mark.parametrize("given", ["", "/", "/viewtopic.php?t=2&sid=abc#p3"])
def test_the_address_that_is_given_names_the_board(given):
    (post,) = read_page(phpbb(Posted(4, "ana", "Hm.")), f"https://b.example/v3.3{given}").posts
    assert post.address == "https://b.example/v3.3/viewtopic.php?p=4#p4"


def test_markup_in_a_body_passes_for_no_post_notice_or_page():
    inner = phpbb(Posted(5, "gm", "You win.", '<p class="post-notice unapproved">Wait</p>'))
    body = inner[inner.index('<div id="p5"') : inner.index("</body>")]
    body += '<div class="pagination"><li class="active">9</li><a rel="next">Next</a></div>'
    page = read_page(phpbb(Posted(4, "ana", body)))
    assert [(post.id, post.author, post.held) for post in page.posts] == [(4, "ana", False)]
    assert (page.number, page.is_last) == (1, True)


@pytest.mark.parametrize("why", ["unapproved", "deleted"])
def test_a_post_that_only_moderators_see_is_held(why):
    notice = f'<p class="post-notice {why}">Not yet.</p>'
    assert read_page(phpbb(Posted(4, "ana", "Hm.", notice))).posts[0].held


def test_an_older_board_s_date_is_read_from_its_words():
    posted = Posted(4, "ana", "Hm.")
    time = f'<time datetime="{posted.at.isoformat()}">then</time>'
    (post,) = read_page(phpbb(posted).replace(time, "Fri Dec 25, 2015 5:08 pm")).posts
    assert post.at == datetime(2015, 12, 25, 17, 8, tzinfo=UTC)


@pytest.mark.parametrize("html", ["", "<p>Hello", '<div id="message"><p>No such topic.</p></div>'])
def test_a_page_that_is_no_topic_is_refused_with_what_it_says(html):
    with pytest.raises(NoTopic, match="no posts of a phpBB topic") as refusal:
        read_page(html)
    assert ("No such topic." in str(refusal.value)) == ("message" in html)


@pytest.mark.skipif(not REAL.exists(), reason="needs ../shared/data/phpbb")
def test_a_real_board_s_pages_are_read():
    first, second = (read_page((REAL / f"topic-page-{n}.html").read_text("utf-8")) for n in (1, 2))
    assert [(page.number, page.is_last) for page in (first, second)] == [(1, False), (2, True)]
    assert [post.id for post in first.posts + second.posts] == list(range(2, 16))
    edited = first.posts[1]
    assert (edited.author, edited.user) == ("ana", 58)
    assert edited.text.startswith('[color=#800000]"Hold my lantern,"[/color] Mei says.\n\n')
    assert edited.text.endswith("Edit: typo.")
