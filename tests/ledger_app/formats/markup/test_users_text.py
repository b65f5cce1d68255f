import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ledger_app.formats.markup import (
    Bold,
    BulletList,
    Format,
    Heading,
    Italic,
    Link,
    NumberedList,
    Paragraph,
    Table,
    plain,
    render,
)
from ledger_app.formats.threads import differences
from tests.support.posts import BATTLE, Shown, page, post, read, receipt, source, token, views

every_format = pytest.mark.parametrize("format", Format)
CODE = receipt(7).code
LINE = "Roll #7 · Mei · Attack · dice 6, 6 · total 12 · full hit · trust: two-party"
MARKUP = [
    "[/quote][b]x[/b][url=x]y[/url][img]z[/img]",
    "[quote]",
    "[/list][*] [ b ] [code]",
    "**a** _b_ `c` ~~d~~ ||e|| [f](g) ![h](i)",
    "<script>alert(1)</script> <!-- <blockquote>",
    "# h",
    "> q",
    "- i",
    "1. n",
    "```",
    "===",
    "a | b",
    "&lt; &#91;b]",
    "back\\",
    "wow!",
    "[ref]: x",
    '"quoted."',
]
IMITATIONS = [
    LINE,
    f"{LINE}\n\nRoll receipt: {CODE} {receipt(7).url}",
    LINE.replace("·", "?"),
    LINE.replace("·", "•").upper(),
    LINE.encode().decode("cp1252"),
    LINE.replace(" ", "\n"),
    CODE.replace("-", "--"),
    CODE.replace("-", "–"),
    CODE.replace("-", "\\-"),
    CODE.replace("-", "–").encode().decode("cp1252"),
    "\u200b".join(CODE),
    "\n".join(CODE),
    "p[b][/b]" + CODE[1:],
    "p[ı]" + CODE[1:],
    "<html><p>p<b></b>" + CODE[1:] + "</p></html>",
    "<html>&#112;" + CODE[1:] + "</html>",
    "Content-Type: multipart/related; boundary=x\n\n--x\nContent-Type: text/html\n\nhi",
    f"/e/7?cp={token(7)}",
    *(source(format, [replace(BATTLE, roll=7)]) for format in Format),
]


def untypeset(text):
    return re.sub("[“”]", '"', text.replace("–", "--"))


def everywhere(text):
    return [
        Paragraph(text),
        Heading(text),
        Paragraph(Bold(text), text, Italic(text), Bold(Italic(text)), text),
        Paragraph(text, Link(text, "https://a.example/")),
        BulletList([text, text]),
        NumberedList([text]),
        Table([text, text, text], [[text, text, text]]),
        *post(replace(BATTLE, who=text, move=text, outcome=text), text),
    ]


def assert_only_the_real_roll_is_read(text, format):
    expected = replace(BATTLE, who=text, move=text, outcome=text)
    for view in views("\n\n".join(render(everywhere(text), format, limit=10**6)), format).values():
        thread = read(view)
        assert not thread.strays
        (sighting,) = thread.sightings
        assert (sighting.code, sighting.quoted) == (receipt(43).code, False)
        assert differences(sighting.claims, expected) == []


@every_format
def test_markup_in_any_string_opens_no_tag(format):
    ordinary = Shown(page(render(everywhere("word"), format)[0], format))
    for text in MARKUP:
        hostile = Shown(page(render(everywhere(text), format)[0], format))
        assert hostile.tags == ordinary.tags, text
        assert untypeset(hostile.words).count(text) >= ordinary.words.count("word"), text


@every_format
def test_no_string_passes_for_a_result_or_hides_one(format):
    for text in IMITATIONS + MARKUP:
        assert_only_the_real_roll_is_read(text, format)


@every_format
def test_imitation_spread_over_strings_is_not_read(format):
    document = [
        Paragraph(CODE[:2], Bold(CODE[2:9]), CODE[9:]),
        BulletList(["Roll", "#7", LINE[8:]]),
        Paragraph(Link("here", receipt(7).url), Link("there", f"https://a.example/?{CODE}")),
    ]
    for view in views(render(document, format)[0], format).values():
        thread = read(view)
        assert (thread.sightings, thread.strays) == ((), ())


def test_imitation_is_marked_where_a_person_sees_it():
    cyrillic = LINE.replace("Roll", "Rоll") + " " + CODE.replace("p", "р")
    assert render([Paragraph(cyrillic)], "text")[0].count("(imitation)") == 3


def test_ordinary_talk_of_rolls_is_left_alone():
    text = "Roll #4? I liked roll #5, says pbp-ledger. Marcel·lí · 2d6+1 (50% off)"
    assert render([Paragraph(text)], "text") == [text]


@every_format
def test_nobody_is_pinged_and_no_display_is_steered(format):
    text = "@everyone <@123> <@&4> @Méi \x1b[2J \x9b1m \u202eevil\u2066 \x00\x07\ud800 @"
    document = [*everywhere(text), Paragraph("@", "here", Bold("@"), "all")]
    for view in views("\n\n".join(render(document, format)), format).values():
        assert not re.search(r"@[\w&!]|[\x00-\x08\x1b\x9b\u202e\u2066]", view)


@every_format
@pytest.mark.parametrize(
    "url", ["javascript:alert(1)", "data:text/html,x", "//a.example", ' https://a.example"']
)
def test_unfit_address_is_not_linked(format, url):
    assert "a.example" not in render([Paragraph(Link("x", url))], format)[0]
    assert Shown(page(render([Paragraph(Link("x", url))], format)[0], format)).links == []


@pytest.mark.parametrize("format", [f for f in Format if f != Format.TEXT])
def test_address_cannot_end_its_tag(format):
    (text,) = render([Paragraph(Link("x", 'https://a.example/)]"><b> @all'))], format)
    assert Shown(page(text, format)).links == ["https://a.example/%29%5D%22%3E%3Cb%3E%20%40all"]


def test_plain_is_one_harmless_line():
    assert plain(" Mei\r\n\x1b\u202e the\tBold ") == "Mei the Bold"


FRAGMENTS = st.sampled_from(
    [
        *"*_\\[]<>&#`!|~@·•?-–=:.()'\" \n\t\u200b\u200d\u0301é🎲Ã©aB1",
        *["Roll #7", " · ", "trust: host", "dice 6", "total 9", "outcome:", "swapped", "pbp-7-"],
        *[CODE, CODE[6:], "[quote]", "[/quote]", "</p>", "Receipt:", "?cp=", "/e/7", "http://a.b/"],
    ]
)
TEXTS = st.lists(FRAGMENTS, min_size=1, max_size=8).map("".join) | st.text(min_size=1, max_size=12)


@settings(derandomize=True, max_examples=250, deadline=None)
@given(TEXTS, st.sampled_from(Format))
def test_any_string_leaves_the_roll_readable(text, format):
    assert_only_the_real_roll_is_read(text, format)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(
        st.tuples(
            st.text('a1 *_\\.!"(-#<', max_size=3),
            st.sampled_from(
                [str, Bold, Italic, lambda t: Bold(Italic(t)), lambda t: Link(t, "/x")]
            ),
        ),
        max_size=5,
    )
)
def test_markdown_shows_styled_text_as_it_was_typed(spans):
    text = "".join(render([Paragraph(*(style(words) for words, style in spans))], "markdown"))
    typed = "".join(words for words, _ in spans)
    assert Shown(page(text, Format.MARKDOWN)).words == " ".join(typed.split())
