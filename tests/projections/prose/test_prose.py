"""What people really type, and what it is taken to mean."""

import colorsys
import copy
import pickle
import re

import pytest

from ledger.core.notes import is_only_notes
from projections.model import Shown
from projections.prose import Prose, ProseText, excerpt, joined, unspoiled, without_notes
from projections.prose.document import BulletList, Inset, NumberedList, Paragraph, SceneBreak

either_markup = pytest.mark.parametrize("markup", ["bbcode", "markdown"])


def styled(source, markup, style):
    """The words of the first paragraph that have a style."""
    spans = Prose(source, markup).blocks[0].content
    return "".join(span.text for span in spans if getattr(span.style, style))


def kinds(source, markup):
    return [type(block) for block in Prose(source, markup).blocks]


@pytest.mark.parametrize(
    ("markup", "source", "style", "words"),
    [
        ("bbcode", "a [B]b[/b] c", "bold", "b"),
        ("bbcode", "[i]a [b]b[/i] c[/b] d", "italic", "a b"),
        ("bbcode", "[i]a [b]b[/i] c[/b] d", "bold", "b c"),
        ("bbcode", "a [i]b[i] c", "italic", "b"),
        ("bbcode", "a [u]b c", "underline", "b c"),
        ("bbcode", "sword[s] and [s]shield[/s]", "strike", "shield"),
        ("bbcode", "it's [url=https://a.example/it's]here[/url], isn't it", "url", "here"),
        ("bbcode", "[url]www.a.example[/url].", "url", "www.a.example"),
        ("bbcode", "(see https://a.example/b_(c)).", "url", "https://a.example/b_(c)"),
        ("bbcode", "a [url=https://a.example][/url]", "url", "https://a.example"),
        ("bbcode", '[color="#c00"]a [color=white]b[/color][/color]', "colour", "a "),
        ("bbcode", "It was [spoiler]Wen[/spoiler].", "spoiler", "Wen"),
        ("bbcode", "[ISPOILER]Wen[/ISPOILER]", "spoiler", "Wen"),
        ("markdown", "a *b* _c_ **d**", "italic", "bc"),
        ("bbcode", '[IMG alt="a"]https://a.example/b[/IMG]', "url", "https://a.example/b"),
        ("bbcode", "a ||b|| c", "spoiler", "b"),
        ("markdown", "a || b || c", "spoiler", "b "),
        ("markdown", "_see https://a.example/_b_/c_.", "url", "https://a.example/_b_/c"),
        ("markdown", "_see https://a.example/b_.", "italic", "see https://a.example/b"),
        ("markdown", "un*believ*able, *oh sh*t, no* *I*f", "italic", "believoh sh*t, noI"),
        ("markdown", "彼女は**「行くぞ！」**と言った。**次**は", "bold", "「行くぞ！」次"),
        ("markdown", "~~~ Later ~~~\n*Now.*", "italic", "Now."),
        ("markdown", "# The stair", "bold", "The stair"),
        ("markdown", "a ~~b~~", "strike", "b"),
        ("markdown", "a ||b *c*|| \\|\\|d\\|\\| || e", "spoiler", "b c"),
        ("markdown", "[a](https://a.example) [b](ftp://a.example)", "url", "a"),
    ],
)
def test_style_covers_the_words_that_were_meant(markup, source, style, words):
    assert styled(source, markup, style) == words


def test_closed_tag_crosses_paragraphs_and_an_open_one_ends_with_its_own():
    def italics(source):
        return [spans[0].style.italic for spans in Prose(source, "bbcode").story_spans]

    assert italics("[i]One.\n\nTwo.[/i]\n\nThree.") == [True, True, False]
    assert italics("[i]One.\n\nTwo.") == [True, False]


@pytest.mark.parametrize(
    ("markup", "source"),
    [
        ("bbcode", "[i think so] [table]a[/table] [/b] <b>c</b> **d** &amp;"),
        ("bbcode", "[url=javascript:alert(1)]a[/url] [quote me on that] the [left] one"),
        ("bbcode", "Roll ((2+3)*4) and cry :(( or take OOCH"),
        ("markdown", "<script>a</script> <!-- b --> [b]c[/b] &#64;all snake_case_name 2 * 3 * 4"),
        ("markdown", "[a](javascript:alert(1))\n\n[b]: c"),
        ("bbcode", "He laughed (out of character for him).\nOut of character, he left."),
        ("bbcode", "[b][/b]"),
        ("bbcode", "|| HP 3 || Armour 1 || XP 2 ||"),
        ("bbcode", "Take [a] or [b], or else [i]"),
        ("markdown", "2*3*4, 5*d6 + 2*d4, (1+2)*3*(4), d*mn and h*ll"),
        ("markdown", "^_^ and ^_^ *_* -_- ¯\\_(ツ)_/¯ ~~~so~~~"),
        ("markdown", "3. Ready.\n2. Set.\n1. Go."),
        ("markdown", "- Who goes there?\n- A friend.\n\nHe bows."),
        ("markdown", '* sighs *\n>_<\n\n- "Run," he says'),
        ("markdown", "- Who goes there?\n- A friend."),
        ("markdown", "One line.\nThe next.\n==\n\n1914."),
    ],
)
def test_anything_else_stays_text(markup, source):
    prose = Prose(source, markup)
    assert prose == source
    assert set(kinds(source, markup)) == {Paragraph}


def test_size_and_place_are_dropped_and_code_is_literal():
    source = "[size=1]a[/size] [center][font=Wingdings]b[/font][/center] [code][b]c[/b][/code]"
    assert Prose(source, "bbcode") == "a\nb\n[b]c[/b]"
    assert Prose("[center]Dusk[/center][right]by Mei[/right]So.", "bbcode") == "Dusk\nby Mei\nSo."
    assert Prose("[USER=4]@Ana[/USER], look.", "bbcode") == "@Ana, look."


@pytest.mark.parametrize("source", ["[quote=Wen][/quote]", "[spoiler=Wen] [/spoiler]"])
def test_title_over_no_words_is_kept(source):
    assert "Wen" in Prose(f"I knock. {source}", "bbcode")


@either_markup
@pytest.mark.parametrize(
    ("tag", "name"),
    [
        ("[quote]", ""),
        ("[quote=Old Tom O'Dell post_id=1 time=1700000000 user_id=2]", "Old Tom O'Dell"),
        ('[quote="[GM] Sam" post_id=1]', "[GM] Sam"),
        ('[quote="mei, post:3, topic:9, full:true"]', "mei"),
        ('[QUOTE="Mei Lin, post: 123, member: 4"]', "Mei Lin"),
        ("[QUOTE=Mei;1234]", "Mei"),
        ("[quote author=Mei Lin link=topic=1.msg2 date=3]", "Mei Lin"),
    ],
)
def test_quotation_keeps_its_author_and_is_no_story(markup, tag, name):
    prose = Prose(f'{tag}\nWho\'s there?\n[/quote]\n"A friend," I say.', markup)
    assert (prose.blocks[0].kind, prose.blocks[0].title) == ("quote", name)
    assert "> Who's there?" in prose
    assert prose.story == ['"A friend," I say.']


def test_reply_straight_under_a_quoted_line_is_the_writers_own():
    assert Prose("> Who's there?\nA friend.", "markdown").story == ["A friend."]


def test_line_is_quoted_only_as_deep_as_its_marks():
    assert Prose("> > Who?\n> Wen.\nOh.", "markdown") == "> > Who?\n>\n> Wen.\n\nOh."


@either_markup
@pytest.mark.parametrize(
    "spoiler",
    [
        "[spoiler]Wen[/spoiler]",
        "[spoiler=Mei's guess]\nIt is\n\nWen\n[/spoiler]",
        '[details="A guess"]\nWen\n[/details]',
        "[ispoiler]Wen[/ispoiler]",
        "||It is\n\nWen||",
        "[quote][spoiler]It is[/quote] Wen[/spoiler]",
        "||[quote=Wen]Yes.[/quote]||",
        "[spoiler]It is\n\nWen",
        "[quote]" * 30 + "[spoiler=A guess]Wen[/spoiler]" + "[/quote]" * 30,
    ],
)
def test_spoiler_is_given_away_only_by_the_whole_reading(markup, spoiler):
    prose = Prose(f"I knock.\n\n{spoiler}", markup)
    assert prose.story == ["I knock."]
    assert "Wen" in prose
    assert "Wen" not in excerpt(prose) + unspoiled(prose)


@pytest.mark.parametrize("markup", ["bbcode", "markdown", None])
@pytest.mark.parametrize(
    "source",
    [
        "I knock. [ooc]Away until Monday.[/ooc] I wait.",
        "I knock.\n\n[ooc]OOC: Away until Monday.[/ooc] I wait.",
        "I knock. (Out of character: Away until Monday.) I wait.",
        "I knock. [OOC]Away\n\nuntil Monday.[/OOC] I wait.",
        "I knock. ((Away (sorry :) until Monday.)) I wait.",
        "I knock.\n\n(( Away\n\nuntil Monday. ))\n\nI wait.",
        "I knock.\n\n((Away until Monday.\n\nI wait.",
        "I knock. (OOC: Away (again) until Monday :) ) I wait.",
        "I knock. [ooc: Away\n\nuntil Monday.] I wait.",
        "I knock. ((OOC - Away until Monday.)) I wait.",
        "OOC: Away\nuntil Monday.\n\nI knock. I wait.",
        "ooc: Away until Monday.\nI knock.\nI wait.",
        "OOC: Away until Monday.\nIC: I knock.\n\nI wait.",
        "[OOC] Away until Monday.\n\nI knock. I wait.",
        "(OOC) Away until Monday.\n\nI knock. I wait.",
        "I knock.\n\nI wait.\nOoc: Away until Monday.",
        "I knock. I wait. OOC: Away until Monday.",
        "I knock. I wait.\n\n**OOC:** Away until Monday.",
        "I knock. I wait.\n\n[b]OOC[/b]: Away until Monday.",
        "I knock. I wait.\n\nOOC:\n\nAway until Monday.",
        "I knock. I wait.\n\nOOC; Away until Monday.",
        "I knock. I wait.\n\nOOC：Away until Monday.",
        "I knock. （（Away until Monday.）） I wait.",
        "I knock. I wait.\n\nOOC — Away until Monday.",
        "I knock.\n[spoiler=OOC]\nAway\n\nuntil Monday.\n[/spoiler]\nI wait.",
        'I knock.\n[details="ooc notes"]Away until Monday.[/details]\nI wait.',
    ],
)
def test_note_is_kept_but_is_no_story(markup, source):
    prose = Prose(source, markup)
    assert " ".join(prose.story).split() == ["I", "knock.", "I", "wait."]
    assert "until Monday" in prose
    assert without_notes(prose).split() == " ".join(prose.story).split()
    assert not is_only_notes(source)
    assert is_only_notes(re.sub("I knock|I wait", "", source))
    assert "(OOC: Away" in prose if markup else prose == source


def test_note_ends_with_the_quotation_that_it_is_in():
    assert Prose("[quote]OOC: Away.[/quote]I knock.\n\nSo.", "bbcode").story == ["I knock.", "So."]


@either_markup
@pytest.mark.parametrize("line", ["* * *", "***", "---", "~~~", "───"])
def test_scene_break_is_neither_a_list_nor_a_heading(markup, line):
    assert kinds(f"Dusk.\n{line}\nDawn.", markup) == [Paragraph, SceneBreak, Paragraph]


@either_markup
def test_indents_and_line_ends_change_nothing(markup):
    prose = Prose("\tDusk.\r\n\r\n    Dawn,\r\nand  rain.\r\n", markup)
    assert prose.story == ["Dusk.", "Dawn,\nand rain."]


@pytest.mark.parametrize(
    ("markup", "source"),
    [
        ("bbcode", "[list][*]rope[*]oil[/list][LIST=1]\n[*]north\n\n[*]south\n[/LIST]Then go."),
        ("markdown", "- rope\n- oil\n\n1. north\n\n2. south\nThen go."),
    ],
)
def test_lists(markup, source):
    assert kinds(source, markup) == [BulletList, NumberedList, Paragraph]
    assert Prose(source, markup) == "- rope\n- oil\n\n1. north\n2. south\n\nThen go."


@pytest.mark.parametrize(
    ("markup", "source"),
    [
        ("bbcode", "[list=1][*]rope[list][*]silk[list][*]red[/list][*]hemp[/list][*]oil[/list]"),
        ("markdown", "1. rope\n   - silk\n     - red\n   - hemp\n2. oil"),
    ],
)
def test_list_inside_a_list_stays_under_its_item(markup, source):
    assert Prose(source, markup) == "1. rope\n  – silk\n  –– red\n  – hemp\n2. oil"


@pytest.mark.parametrize(("kind", "marks"), [("a", "a b c d"), ("I", "I II III IV")])
def test_lettered_list_keeps_its_letters(kind, marks):
    prose = Prose(f"[list={kind}]{'[*]go' * 4}[/list]", "bbcode")
    assert prose.split("\n") == [f"{mark}. go" for mark in marks.split()]


def luminance(colour):
    """As WCAG 2 defines it."""
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.03928 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def colour_of(name):
    return Prose(f"[color={name}]a[/color]", "bbcode").story_spans[0][0].style.colour


def test_colour_keeps_its_hue_and_is_legible_on_white_and_black():
    steps = (0, 64, 160, 255)
    for rgb in ((r, g, b) for r in steps for g in steps for b in steps if len({r, g, b}) > 1):
        shown = colour_of("#" + bytes(rgb).hex())
        assert 1.05 / (luminance(shown) + 0.05) >= 4 <= (luminance(shown) + 0.05) / 0.05
        hues = [colorsys.rgb_to_hsv(*one)[0] for one in (rgb, bytes.fromhex(shown[1:]))]
        assert hues[0] == pytest.approx(hues[1], abs=0.01)
    assert colour_of("Red") == colour_of("rgb(255, 0, 0)") == colour_of("FF0000") != ""


@pytest.mark.parametrize(
    "name", ["transparent", "white", "#ECF3F7", "black", "rgba(255,0,0,0)", "red;display:none", ""]
)
def test_colour_that_could_hide_words_is_dropped(name):
    assert colour_of(name) == ""


@either_markup
@pytest.mark.parametrize(
    "unit",
    [
        "[",
        "[quote]",
        "[b][spoiler=a]",
        "> ",
        "- ",
        "((",
        "(OOC: ",
        "[a](",
        "![",
        "*a ",
        "||",
        "[list]a[*]",
    ],
)
def test_longest_post_of_nesting_loses_no_word(markup, unit):
    prose = Prose(unit * (19_990 // len(unit)) + "deed", markup)
    assert "deed" in prose
    depth, blocks = 0, prose.blocks
    while isinstance(blocks[-1], Inset):
        depth, blocks = depth + 1, blocks[-1].blocks
    assert depth <= 7


def test_prose_without_its_notes_keeps_all_else():
    marked = Prose("[i]Now[/i] ((brb)), ||Wen||.\n((a))\nGo.\n\n[quote]OOC: b[/quote]", "bbcode")
    plain = "*Now* ((brb)), I go.\n\nOOC: a\n\n((b)) So."
    left = without_notes(joined([marked, "((c))", plain]))
    assert left == "Now, (Spoiler: Wen).\nGo.\n\n*Now*, I go.\n\nSo."
    assert left.blocks[0].content[0].style.italic
    assert pickle.loads(pickle.dumps(left)).blocks == left.blocks


class Entry(Shown):
    words: ProseText | None = None


@pytest.mark.parametrize(
    "prose", [Prose("[i]Now.[/i]", "bbcode"), joined([Prose("*Now.*", "markdown"), "", "[b]"])]
)
def test_prose_survives_a_model_and_is_a_string_in_json(prose):
    entry = Entry(words=prose)
    for one in (entry, copy.deepcopy(entry), pickle.loads(pickle.dumps(entry))):
        assert (one.words.blocks, one.words.markup) == (prose.blocks, prose.markup)
    assert Entry.model_validate_json(entry.model_dump_json()).words == str(prose)


def test_open_tag_does_not_run_into_the_next_piece():
    prose = joined([Prose("[spoiler]Wen", "bbcode"), None, Prose("*I wait.*", "markdown"), "*So.*"])
    assert prose.story == ["I wait.", "*So.*"]


def test_excerpt_is_one_line_of_the_writers_own_words_and_marks_its_cut():
    prose = Prose("[quote]Well?[/quote]I [b]knock[/b],\n\nand then I wait.", "bbcode")
    assert excerpt(prose) == "I knock, and then I wait."
    assert excerpt(prose, 15) == "I knock, and…"
    assert excerpt("a" * 30, 10) == "a" * 9 + "…"


def test_unknown_markup_is_named():
    with pytest.raises(ValueError, match="“html” is no markup"):
        Prose("a", "html")
