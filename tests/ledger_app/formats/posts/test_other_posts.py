from xml.etree import ElementTree

import pytest

from ledger.errors import NotFound
from ledger_app.formats.feeds import campaign_feed, waiting_feed
from ledger_app.formats.markup import Format
from ledger_app.formats.posts import (
    posted,
    recap_post,
    region_post,
    sheet_post,
    story_post,
    waiting_post,
)
from projections.recap import recap_pages
from tests.support.posts import Shown, page, read, views

BASE = "https://ledger.example"
ATOM = {"": "http://www.w3.org/2005/Atom"}


@pytest.fixture
def game(marches):
    do = marches.do
    do("add-region", name="Glass Marsh")
    do("add-region", name="Psst Vale", hidden=True)
    do("add-lore", region="r1", kind="site", name="Salt Stair", text="It climbs.")
    do("add-lore", region="r1", kind="secret", text="Psst")
    do("add-clock", region="r1", name="Waters", filled=4, consequence="Psst")
    do("add-clock", region="r1", name="Psst", hidden=True)
    do("start-expedition", party=["Mei"], destination="r1")
    do("roll-hidden", formula="1d6", text="Psst")
    marches.play("roll ask around", 1, 2)
    marches.play("spend 1")
    marches.play("answer false: Along the dyke")
    marches.play("roll go into battle: <b>I</b> leap & \ufffe land ]]>", 3, 3)
    return marches


def documents(view):
    return {
        "1 from Ask Around": sheet_post(view, "Mei"),
        "Along the dyke (may be false": region_post(view, "glass", BASE),
        "Mei has 2 options to choose": waiting_post(view, None, BASE),
        "Mei went into battle": recap_post(recap_pages(view), BASE),
        "The result was 7, partial hit.": story_post(view, view.seq),
    }


@pytest.mark.parametrize("format", Format)
def test_each_post_reads_back_and_holds_no_secret_even_for_the_gm(game, format):
    assert documents(game.view("gm")) == documents(game.view())
    for words, document in documents(game.view("gm")).items():
        post = posted(game.campaign, document, format, BASE)
        assert words in Shown(page(post.post, format)).words and "Psst" not in post.post
        for text in views(post.post, format).values():
            thread = read(text)
            assert [(one.seq, one.status) for one in thread.sightings] == [
                (game.state.seq, "alone")
            ]
            assert not thread.strays


def test_a_hidden_region_has_no_post(game):
    with pytest.raises(NotFound):
        region_post(game.view("gm"), "Psst Vale")


def entries(feed):
    root = ElementTree.fromstring(feed)
    found = root.findall("entry", ATOM)
    for element in (root, *found):
        for required in ("id", "title", "updated", "author/name", "link"):
            assert len(element.findall(required, ATOM)) == 1
    by_id = {one.findtext("id", None, ATOM): one.findtext("content", None, ATOM) for one in found}
    assert len(by_id) == len(found)
    return by_id


def test_a_feed_keeps_text_as_text_and_secrets_out(game):
    feed = campaign_feed(game.view("gm"), BASE)
    assert "<b>I</b> leap & land ]]>" in next(iter(entries(feed).values()))
    assert b"Psst" not in feed


def test_entries_keep_their_ids_through_play_and_a_change_of_address(game):
    before = entries(campaign_feed(game.view(), BASE))
    game.play("choose 1")
    after = entries(campaign_feed(game.view(), "https://moved.example"))
    assert list(after)[1:] == list(before)


def test_a_debt_leaves_the_feed_once_it_is_settled(game):
    (owed,) = entries(waiting_feed(game.view(), "Ana", BASE)).values()
    assert "1. Deal extra harm" in owed
    game.play("choose 1 2")
    assert entries(waiting_feed(game.view(), "Ana", BASE)) == {}
