"""A recap as a post, in each forum's dialect."""

import pytest

from ledger_app.formats.markup import Format
from ledger_app.formats.posts import posted, recap_post
from projections.recap import recap
from tests.support.posts import Shown, page

BASE = "https://ledger.example"


@pytest.fixture
def game(marches):
    marches.do("open-session", title="The Salt Stair")
    marches.do("narrate", text="The reeds ring all night. Mei hears the bell among them.")
    marches.play("roll go into battle: I leap from the wall", 3, 3)
    marches.do("gain-gear", character="Mei", name="Bell")
    return marches


def post_of(game, format, **scope):
    told = recap(game.view(), session=1, **scope)
    return told, posted(game.campaign, recap_post(told, BASE), format, BASE)


@pytest.mark.parametrize("format", Format)
def test_a_post_has_every_line_and_one_link_a_scene(game, format):
    told, post = post_of(game, format)
    (chapter,) = told.chapters
    shown = Shown(page(post.post, format))
    assert f"Session 1: The Salt Stair ({chapter.dates})." in shown.words.replace("**", "")
    assert shown.words.count("(#") == len(chapter.scenes) > 0
    for line in (*(one for scene in chapter.scenes for one in scene.sentences), *told.still_open):
        assert line.text.replace("'", "’") in shown.words.replace("'", "’")
    assert "Changed:" in shown.words and "Still open:" in shown.words
    links = [one for one in shown.links if "?cp=" not in one]
    assert len(links) == (0 if format == Format.TEXT else len(chapter.scenes))
    for link, scene in zip(links, chapter.scenes, strict=False):
        assert link in {f"{BASE}/c/game/e/{one.seq}" for one in scene.sentences}
