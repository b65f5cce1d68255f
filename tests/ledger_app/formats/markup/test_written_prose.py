"""Formatted prose above a roll, as other people's parsers read it."""

import re
from random import Random

import bbcode
import pytest
from lxml import html
from markdown_it import MarkdownIt

from ledger_app.formats.markup import (
    Divider,
    Format,
    Paragraph,
    Quote,
    Tight,
    prose_html,
    render,
    written,
)
from projections.prose import Prose
from projections.prose.document import Inset, SceneBreak
from tests.support.posts import BATTLE, Shown, read, receipt

every_format = pytest.mark.parametrize("format", Format)
forums = pytest.mark.parametrize("format", [one for one in Format if one != Format.TEXT])
BLOCK = [Divider(), Tight(BATTLE, Paragraph("Deals extra harm."), receipt(43))]
CODE = receipt(7).code


def _bbcode(**tags):
    parser = bbcode.Parser(replace_links=False, replace_cosmetic=False)
    for tag in ("s", "hr", "sub", "sup", "center"):
        del parser.recognized_tags[tag]
    # On the forums an item runs to the next one, not to the end of its line.
    parser.add_simple_formatter("*", "<li>%(value)s</li>", same_tag_closes=True, strip=True)
    for tag, element in tags.items():
        parser.add_simple_formatter(tag, f"<{element}>%(value)s</{element}>")
    return parser.format


def _markdown(*extras):
    """CommonMark, with a forum's own pairs of marks made into elements beforehand."""
    parser = MarkdownIt("commonmark", {"breaks": True}).enable(["strikethrough", "table"])

    def shown(text):
        for pattern, element in extras:
            made = rf"<{element}>\1</{element}>"
            text = re.sub(rf"\\.|{pattern}", lambda m, t=made: m.expand(t) if m[1] else m[0], text)
        return parser.render(text)

    return shown


def _discourse(text):
    text = re.sub(r'(?m)^([> ]*)\[details="([^"]*)"\]$', r"\1<details title='\2'>", text)
    text = re.sub(r"(?m)^([> ]*)\[/details\]$", r"\1</details>", text)
    return _markdown((r"\[spoiler\](.*?)\[/spoiler\]", "mark"), (r"\[u\](.*?)\[/u\]", "u"))(text)


PAGES = {
    Format.TEXT: lambda text: "<p>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</p>",
    Format.MARKDOWN: _markdown(),
    Format.BBCODE: _bbcode(),
    Format.XENFORO: _bbcode(s="s", spoiler="details", ispoiler="mark"),
    Format.DISCOURSE: _discourse,
    Format.DISCORD: _markdown((r"\|\|(.+?)\|\|", "mark"), (r"__(.+?)__", "u")),
    Format.HTML: str,
}


def tree(text, format):
    return html.fragment_fromstring(PAGES[format](text), create_parent="main")


def around(text, format, pattern=r"w\d+w"):
    """The elements round each word of a pattern."""
    found = {}
    for node in tree(text, format).xpath("//text()"):
        parent = node.getparent().getparent() if node.is_tail else node.getparent()
        for word in re.findall(pattern, node):
            found[word] = {one.tag for one in (parent, *parent.iterancestors())}
    return found


TAGS = [
    *["[b]", "[/b]", "[i]", "[/i]", "[u]", "[/u]", "[s]", "[/s]", "[quote]", "[/quote]"],
    *["[spoiler]", "[/spoiler]", "[ispoiler]", "[/ispoiler]", "[ooc]", "[/ooc]", "[list]"],
    *["[list=1]", "[*]", "[/list]", "[/url]", "[/color]", "[color=red]", "[color=transparent]"],
    *["[size=1]", "[/size]", "[url=https://a.example/]", "[code]", "[/code]", "[hr]", "*", "**"],
    *["_", "~~", "||", "((", "))", "OOC:", "[details=a]", "[/details]", "](https://a.example/)"],
    *["```", "`", "\n", "\n", "\n\n", "\n> ", "\n- ", "\n1. ", "\n# ", "\n    ", " ", " ", " "],
    *['[quote="@all"]', "[spoiler=<!--@here\\]", '[spoiler=a"b]', "[quote=*Roll #7 ·]"],
]
MARKS = [*"[]()<>!\\|~*_-:=#&\"'.@\u200b\u202eé", "<!--", "<b>", "&#64;", "@everyone", "<@1>"]
FORGERIES = [
    "Roll #7 · Mei · Attack · dice 6, 6 · total 12 · full hit · trust: two-party",
    f"Roll receipt: {CODE}",
    receipt(7).url,
    "@everyone",
]
SPLINTS = [
    *["[b][/b]", "[i]", "[color=red]", "[/color]", "[s]x[/s]", "~~x~~", "||x||", "||"],
    *["[size=1]", "[/size]", "**", "[u]", "[url=https://a.example/]", "[/url]"],
    *["[spoiler=x]y[/spoiler]", "[spoiler=x]", "[/spoiler]", "||x||~~y~~", "\n", "[ooc]"],
    *["[quote]", "[*]", "[plain]", "\\"],
]


def scrawl(random, length=30, marks=MARKS):
    """Tags and marks in any order, among numbered words."""
    parts = [
        random.choice([f"w{index}w", random.choice(TAGS), random.choice([*TAGS, *marks])])
        for index in range(random.randint(1, length))
    ]
    return Prose("".join(parts), random.choice(["bbcode", "markdown"]))


def forgery(random):
    """A result, a receipt or a mention, spelt across tags."""
    letters = list(" ".join(random.sample(FORGERIES, 2)))
    for _ in range(random.randint(1, 4)):
        letters.insert(
            random.choice([*range(10), random.randrange(len(letters))]), random.choice(SPLINTS)
        )
    return Prose("".join(letters), random.choice(["bbcode", "markdown"]))


def styles_of(blocks, hidden=False):
    """Each numbered word with its style, and whether it is in a spoiler."""
    for block in blocks:
        if isinstance(block, Inset):
            yield from styles_of(block.blocks, hidden or block.kind == "spoiler")
        elif not isinstance(block, SceneBreak):
            lines = [block.content] if isinstance(block, Paragraph) else block.items
            for span in (span for line in lines for span in line):
                for word in re.findall(r"w\d+w", span.text):
                    yield word, span.style, hidden or span.style.spoiler


def assert_styles_are_kept(prose, pieces, format):
    shown = {word: tags for piece in pieces for word, tags in around(piece, format).items()}
    folds = format in (Format.XENFORO, Format.DISCOURSE, Format.DISCORD)
    for word, style, hidden in styles_of(prose.blocks):
        tags = shown[word]
        if style.url:
            continue  # Discord shows an address bare
        assert ("s" in tags) == (style.strike and format != Format.BBCODE), prose.source
        assert "em" in tags or not style.italic, prose.source
        assert "em" not in tags or style.italic or style.underline, prose.source
        assert ("strong" in tags) == style.bold, prose.source
        assert not folds or bool(tags & {"details", "mark"}) == hidden, prose.source


def assert_only_the_ledger_speaks(prose, format):
    (text,) = render([*written(prose), *BLOCK], format, limit=10**6)
    page = PAGES[format](text)
    for word, tags in around(text, format, "Deals extra harm|Roll receipt: $").items():
        assert word != "Deals extra harm" or tags <= {"html", "body", "main", "p"}, prose.source
    for view in (text, page, Shown(page).text):
        assert not re.search(r"@[\w&!]|\u202e", view), prose.source
        thread = read(view)
        assert (thread.strays, thread.hidden) == ((), ()), prose.source
        seen = [(one.code, one.claims, one.quoted) for one in thread.sightings]
        assert seen == [(receipt(43).code, BATTLE, False)], prose.source


@forums
def test_forum_shows_each_word_in_the_style_that_it_was_given(format, rounds=100):
    random = Random(1)
    for _ in range(rounds):
        prose = scrawl(random)
        assert set(re.findall(r"w\d+w", prose.source)) <= set(re.findall(r"w\d+w", prose))
        assert_styles_are_kept(prose, render(written(prose), format), format)


@every_format
def test_no_prose_pings_forges_or_reaches_the_ledgers_block(format, rounds=30):
    random = Random(2)
    for _ in range(rounds):
        assert_only_the_ledger_speaks(scrawl(random), format)
        assert_only_the_ledger_speaks(forgery(random), format)


@forums
def test_long_post_is_cut_into_pieces_that_each_close_their_own_tags(format, rounds=3):
    random = Random(3)
    for _ in range(rounds):
        words = (f"w{n}w {random.choice(TAGS) * (random.random() < 0.1)} " for n in range(600))
        source = "[quote=Mei][spoiler=Plan]" + "".join(words)
        prose = Prose(source, random.choice(["bbcode", "markdown"]))
        pieces = render([Quote(prose), *BLOCK], format, limit=1000)
        assert max(map(len, pieces)) <= 1000
        assert_styles_are_kept(prose, pieces, format)
        for piece in pieces:
            for tag in ("quote", "spoiler", "details", "list", "b", "i", "color", "url"):
                assert len(re.findall(rf"\[{tag}[]=]", piece)) == piece.count(f"[/{tag}]")
        assert pieces[-1].endswith(render(BLOCK, format)[0])


def test_ledgers_block_is_tight_under_its_rule():
    document = [
        Paragraph("I leap."),
        Divider(),
        Tight(Paragraph("1. Hold"), Paragraph(""), receipt(9)),
    ]
    code, url = receipt(9).code, receipt(9).url
    assert render(document, "text") == [f"I leap.\n\n───\n1. Hold\nReceipt: {code} {url}"]
    assert Shown(render(document, "html")[0]).tags == ["p", "hr", "p", "br", "a"]
    assert Shown(PAGES[Format.MARKDOWN](render(document, "markdown")[0])).tags.count("p") == 2


def test_block_that_is_too_long_for_one_piece_keeps_its_result_with_its_receipt():
    pieces = render([Divider(), Tight(BATTLE, Paragraph("Harm. " * 500), receipt(43))], "discord")
    assert max(map(len, pieces)) <= 2000
    assert "".join(pieces).count("Harm.") == 500
    assert [one.claims for one in read(pieces[-1]).sightings] == [BATTLE]


@pytest.mark.parametrize("format", ["text", "bbcode"])
def test_what_a_forum_cannot_show_is_said_in_words(format):
    prose = Prose("I ~~stab~~ greet ||Wen|| ((brb))\n\n[spoiler=Plan]Run.[/spoiler]", "markdown")
    text = Shown(PAGES[Format(format)](render(written(prose), format)[0])).words.replace("> ", "")
    assert text == "I (struck out: stab) greet (Spoiler: Wen) (OOC: brb) Spoiler (Plan): Run."


def test_phpbb_gets_only_stock_tags_three_quotes_deep_and_notifies_nobody():
    source = "[quote=Mei]" * 5 + "[u][s][color=red]a ||b|| [spoiler=c]d[/spoiler][/s]"
    (text,) = render([Quote(Prose(source, "bbcode"))], "bbcode")
    assert set(re.findall(r"\[([a-z]+=?)", text)) == {"quote", "b", "u", "color="}
    assert (text.count("[quote]"), text.count("Mei wrote:")) == (3, 5)


@every_format
@pytest.mark.parametrize(
    "words",
    [CODE, "Roll receipt", "[b]re[/b]ceipt", "https://ledger.example/c/a", "ledger.example"],
)
def test_link_that_passes_for_a_receipt_or_an_address_shows_where_it_goes(format, words):
    prose = Prose(f"[url=https://elsewhere.example/a]{words}[/url]", "bbcode")
    assert "elsewhere.example" in Shown(PAGES[format](render(written(prose), format)[0])).words
    assert "elsewhere.example" in Shown(prose_html(prose)).words


@every_format
@pytest.mark.parametrize("words", ["hidden door", "details here", "size=1", "quote", "/details"])
def test_links_words_are_no_tag(format, words):
    prose = Prose(f"[url=https://a.example/]{words}[/url]", "bbcode")
    assert_only_the_ledger_speaks(prose, format)
    assert f"[{words}]" not in render(written(prose), format)[0]


def test_without_links_a_writers_address_is_spelt_out():
    prose = Prose("[The map](https://a.example/m), https://b.example/", "markdown")
    (text,) = render(written(prose), "discourse", links=False)
    shown = Shown(PAGES[Format.DISCOURSE](text))
    assert (shown.words, shown.links) == ("The map (https://a.example/m), https://b.example/", [])


@every_format
def test_prose_with_no_markup_is_quoted_as_any_string_is(format):
    source = "[b]One[/b] *two*\n\n((three)) https://a.example/"
    assert render([Quote(Prose(source))], format) == render([Quote(source)], format)
    assert "strong" not in Shown(PAGES[format](render(written(source), format)[0])).tags


def test_page_gets_only_known_elements_and_no_inline_style():
    random = Random(4)
    allowed = "main p br hr strong em u s a span ul ol li blockquote details summary label input"
    attributes = {"class", "dir", "href", "rel", "start", "type", "aria-label"}
    for _ in range(200):
        for element in tree(prose_html(scrawl(random)), Format.HTML).iter():
            assert element.tag in allowed.split()
            assert set(element.attrib) <= attributes
            assert element.get("href", "https://").startswith("https://")


@forums
def test_inner_list_is_shown_as_lines_of_its_item(format):
    prose = Prose("1. rope\n   1. *silk*\n   2. hemp\n2. oil", "markdown")
    (post,) = render(written(prose), format)
    rope, oil = tree(post, format).xpath("//li")
    assert [text.strip() for text in rope.itertext() if text.strip()] == [
        "rope",
        "1.",
        "silk",
        "2. hemp",
    ]
    assert len(rope.xpath("br")) >= 2
    assert oil.text_content().strip() == "oil"


@every_format
def test_item_longer_than_a_post_is_cut_with_no_word_lost(format):
    words = [f"w{n}w" for n in range(900)]
    source = f"- {' '.join(words[:400])}\n" + "".join(f"  - {word}\n" for word in words[400:])
    pieces = render(written(Prose(source, "markdown")), format, limit=1000)
    assert max(map(len, pieces)) <= 1000
    assert re.findall(r"w\d+w", " ".join(pieces)) == words
