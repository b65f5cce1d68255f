"""Forums turn smileys into pictures and bare addresses into links, unless they are broken."""

import pytest

from ledger_app.formats.markup import Format, Link, Paragraph, render
from tests.support.posts import Shown, page

FORUMS = [Format.BBCODE, Format.XENFORO, Format.DISCOURSE, Format.DISCORD, Format.MARKDOWN]
TRIGGERS = ":P :-) ;) :D :? :| :lol: :!: :game_die: 8-) o_O (y) (c) www. https:// WWW."


@pytest.mark.parametrize("format", FORUMS)
def test_smileys_and_addresses_stay_as_typed(format):
    for trigger in TRIGGERS.split():
        typed = f"Orrin {trigger}{'example.org' if trigger[-1] in './' else ''} waves from the dyke"
        shown = Shown(page(render([Paragraph(typed)], format)[0], format))
        assert trigger not in shown.text
        assert (shown.words, shown.links) == (typed, [])


def test_discourse_is_given_no_bare_domain():
    assert "example.org" not in render([Paragraph("see example.org")], "discourse")[0]


@pytest.mark.parametrize("format", FORUMS)
def test_punctuation_and_real_links_are_left_alone(format):
    words = Paragraph("Next: at 12:30:45; go (total 8) ", Link("here", "https://www.example.org/"))
    (text,) = render([words], format)
    assert "\u200b" not in text and "https://www.example.org/" in text
