"""One game, saved from each kind of forum in each way, honest and then tampered with."""

import re
from functools import cache
from io import BytesIO

import pytest

from ledger_app.formats.posts import played
from ledger_app.service.verify import report_text, verify
from tests.support.exports import export_of
from tests.support.posts import Shown, page
from tests.support.table import Table

# The format that is pasted there, and the markup around a post and around a repeat of one.
FORUMS = {
    "phpBB": (
        "bbcode",
        '<div class="post bg2"><div class="postbody"><div class="content">{}</div></div></div>',
        '<div id="sig9" class="signature">{}</div>',
    ),
    "XenForo": (
        "xenforo",
        '<article class="message message--post"><div class="bbWrapper">{}</div></article>',
        '<aside class="message-signature"><div class="bbWrapper">{}</div></aside>',
    ),
    "Discourse": (
        "discourse",
        '<article class="boxed onscreen-post"><div class="cooked">{}</div></article>',
        '<section class="embedded-posts bottom"><div class="cooked">{}</div></section>',
    ),
    "Discord": (
        "discord",
        '<li class="messageListItem_5126c"><div class="markup_75297">{}</div></li>',
        '<div class="repliedTextContent_c19a55 markup_75297">{}</div>',
    ),
}
SMILEY = '<img class="smilies" src="./images/smilies/icon_e_smile.gif" alt=":)" title="Smile">'
BATTLE = "roll go into battle: I hold the gap :)"
HIT, MISS, LAST = 0, 3, 5


class Saved:
    def __init__(self, game, forum, way):
        self.export, self.written, posts = game
        self.format, self._around_a_post, self._around_a_repeat = FORUMS[forum]
        self.posts, self.way = list(posts(self.format)), way

    def quote(self, text):
        if self.format in ("bbcode", "xenforo"):
            return f"[quote]{text}[/quote]"
        return re.sub("(?m)^", "> ", text)

    def file(self, posts, repeat=""):
        if self.way == "source":
            return "\n\n".join(posts)
        shown = [self._around_a_post.format(page(post, self.format)) for post in posts]
        shown.append(self._around_a_repeat.format(page(repeat, self.format)))
        html = "<!DOCTYPE html><html><body>" + "\n".join(shown) + "</body></html>"
        return html.replace(":\u200b)", SMILEY) if self.way == "page" else Shown(html).text

    def check(self, *pages, roll=None, repeat=""):
        files = [
            (f"page{number}", self.file(posts, repeat).encode())
            for number, posts in enumerate(pages or [self.posts], 1)
        ]
        return verify(BytesIO(self.export), files, roll)

    def seq(self, index):
        return self.written[index].seq


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    with Table(str(tmp_path_factory.mktemp("forums") / "ledger.db")) as table:
        written = [
            table.play(BATTLE, 6, 6),
            table.play("choose 1 2 3"),
            table.play("roll 2d8+1", 3, 5, who="Orrin"),
            table.play("roll read the lay of the land", 1, 2),
            table.play(BATTLE, 4, 4, who="Orrin"),
            table.play("roll 1d20", 1),
        ]

        @cache
        def posts(format):
            return [played(one, "table", format, "https://dice.example").post for one in written]

        yield export_of(table), written, posts


@pytest.fixture(
    params=[f"{forum} page" for forum in FORUMS]
    + ["phpBB source", "Discourse source", "XenForo copy"]
)
def saved(game, request):
    return Saved(game, *request.param.split())


def found(report):
    return [(one.kind, one.seq) for one in report.thread.findings], report.unposted


def test_an_honest_thread_with_quotes_and_overlapping_pages_gives_no_warning(saved):
    posts = saved.posts
    nested = saved.quote(saved.quote(posts[0]) + "\n\n" + posts[2]) + "\n\nNice!"
    trimmed = saved.quote(posts[MISS].split(" · trust")[0]) + "\n\nOuch."
    report = saved.check([*posts[2:4], nested, trimmed, *posts[4:]], posts[:3], repeat=posts[HIT])
    assert found(report) == ([], [])
    assert report_text(report).split("\n")[0].endswith("The thread agrees with them.")


def test_a_swapped_receipt_is_named_as_such(saved):
    posts, label = saved.posts, "Roll receipt:"
    posts[MISS] = posts[MISS].split(label)[0] + label + posts[HIT].split(label)[1]
    report = saved.check()
    assert found(report) == ([("altered", saved.seq(HIT))], [])
    assert f"its receipt is that of roll #{saved.seq(HIT) - 1}." in report.faults[0].reason


def test_an_old_roll_posted_again_is_noticed(saved):
    posts = saved.posts
    report = saved.check([*posts[3:], posts[HIT].replace("I hold the gap", "Again!")], posts[:3])
    if saved.way == "copy":
        assert f"posted again (#{saved.seq(HIT) - 1})" in report.notes[0]
    else:
        assert found(report) == ([("posted-again", saved.seq(HIT))], [])
        assert report.thread.findings[0].place.startswith("page1")


def test_deleted_posts_are_noticed_and_so_is_the_last(saved):
    del saved.posts[LAST], saved.posts[MISS]
    report = saved.check(roll=saved.seq(LAST))
    assert found(report) == ([], [saved.seq(MISS)])
    assert [one.seq for group in report.thread.later for one in group.tries] == [saved.seq(LAST)]
    assert report.notes == [f"Roll #{saved.seq(LAST) - 1} is not posted in these files."]


@pytest.mark.parametrize("way", ["page", "source"])
def test_a_table_that_boxes_its_rolls_in_quotes_is_checked_too(game, way):
    saved = Saved(game, "phpBB", way)
    boxed = [saved.quote(post) for post in saved.posts]
    assert found(saved.check(boxed)) == ([], [])
    boxed[MISS] = boxed[MISS].replace("dice 1, 2", "dice: 6 and 6")
    assert found(saved.check(boxed)) == ([("no-receipt", saved.seq(MISS) - 1)], [saved.seq(MISS)])


def test_a_result_without_its_receipt_is_not_called_unposted(game):
    saved = Saved(game, "phpBB", "page")
    saved.posts[MISS] = saved.posts[MISS].split("Roll receipt:")[0]
    assert found(saved.check()) == ([("no-receipt", saved.seq(MISS) - 1)], [])
