"""A recap as a post, in each forum's dialect."""

import re

import pytest

from ledger_app.formats.markup import Format
from ledger_app.formats.markup.dialects import DIALECTS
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


@pytest.mark.parametrize("format", Format)
def test_in_full_a_post_keeps_its_formatting_and_is_cut_to_the_forums_limit(game, format):
    wading = "I wade on through the reeds, and the water is cold. " * 60
    for number in range(24):
        text = f"[i]Heron {number},[/i] I think.\n\n{wading}"
        game.do("narrate", character="Mei", text=text, markup="bbcode")
    _, post = post_of(game, format, length="full")
    limit = DIALECTS[format].limit
    assert len(post.pieces) > 1 if limit else len(post.pieces) == 1
    assert not limit or max(map(len, post.pieces)) <= limit
    pages = "\n".join(page(piece, format) for piece in post.pieces)
    assert Shown(pages).words.count("the water is cold.") == 24 * 60
    if format != Format.TEXT:
        assert len(re.findall(r"<em>Heron \d+,</em>", pages)) == 24
