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
    Quote,
    Receipt,
    Table,
    render,
)
from tests.support.posts import ATTACK, BATTLE, FREE, Shown, claims, page, post, read, receipt

every_format = pytest.mark.parametrize("format", Format)
SHEET = [
    Heading("Mei"),
    Paragraph(
        "A ", Bold("bold"), " and ", Italic("sly"), " ", Link("pilgrim", "https://a.example/")
    ),
    Table(["Weapon", "Max", "Tags"], [["Spear", "6", "reach"], ["Knife", "3"]]),
    BulletList(["rope", "lantern"]),
    NumberedList(["north", "south"]),
    Quote("I hold\nthe gap"),
    receipt(9),
]
COMMON = {"a", "strong", "em", "ul", "ol", "li", "blockquote"}
TABLE = {"table", "tr", "th", "td"}


def shown(document, format, **options):
    return Shown(page("\n\n".join(render(document, format, **options)), format))


@pytest.mark.parametrize(
    ("line", "text"),
    [
        (
            BATTLE,
            "Roll #42 · Méi · Go into battle · dice 3, 4 · modifier +1 · total 8 · partial hit"
            " · chose 1, 3 · trust: two-party",
        ),
        (
            ATTACK,
            "Roll #50 · Orrin O’Dell · Attack · White 14, Red 11 · swapped · critical"
            " · with a complication · damage 6 · trust: host",
        ),
        (
            FREE,
            "Roll #57 · Tal · b[2d10]-12 · dice 9, 2 · modifier -12 · total -3 · trust: entered",
        ),
    ],
)
def test_result_line_reads_as_words(line, text):
    closing = receipt(60)
    assert render([line, closing], "text") == [
        f"{text}\n\nRoll receipt: {closing.code} {closing.url}"
    ]


@pytest.mark.parametrize(
    ("format", "tags"),
    [
        (Format.MARKDOWN, {"h2"}),
        (Format.DISCORD, {"h2"}),
        (Format.DISCOURSE, {"h2"} | TABLE),
        (Format.BBCODE, {"big"}),
        (Format.XENFORO, {"big"} | TABLE),
        (Format.HTML, {"h2"} | TABLE),
    ],
)
def test_forum_shows_every_block_and_no_leftover_markup(format, tags):
    result = shown(SHEET, format)
    assert set(result.tags) - {"p", "br", "thead", "tbody"} == COMMON | tags
    assert not re.search(r"[\[\]*#|\\]", result.text)
    assert result.links == ["https://a.example/", receipt(9).url]


def test_phpbb_gets_only_stock_tags():
    used = set(re.findall(r"\[/?([a-z*]+)", render(SHEET, "bbcode")[0]))
    assert used == {"b", "i", "size", "url", "list", "*", "quote"}


def test_table_without_tables_keeps_its_labels():
    assert "- Spear: Max 6, Tags reach\n- Knife: Max 3" in render(SHEET, "text")[0]
    assert render([Table(["Stat", "Value"], [["Force", "+1"]])], "text") == ["- Force: +1"]


def test_without_links_only_the_receipt_is_linked():
    document = [Paragraph("See https://b.example/map and www.c.example"), *SHEET]
    assert shown(document, Format.BBCODE, links=False).links == [receipt(9).url]


def test_empty_blocks_are_left_out():
    assert render([Paragraph(" \n"), BulletList([]), Table(["a"], []), Quote("")], "bbcode") == []


def test_short_discourse_post_reaches_the_minimum():
    assert len(render([Paragraph("Done.")], "discourse")[0]) >= 20


@pytest.mark.parametrize("document", [[BATTLE], [BATTLE, ATTACK, receipt(51)]])
def test_result_line_needs_its_own_receipt(document):
    with pytest.raises(ValueError, match="receipt of its own"):
        render(document, "text")


def test_receipt_takes_only_a_real_code():
    with pytest.raises(ValueError, match="20 hex"):
        Receipt("pbp-1-[/url]")


def test_long_run_of_dice_is_cut_and_counted():
    line = replace(FREE, faces=(100,) * 1000, total=100_000)
    (text,) = render(post(line), "discord")
    assert "100, 100 and 960 more" in text
    assert claims(read(text)) == [line.as_posted()]


@every_format
def test_long_prose_is_cut_between_sentences_and_the_roll_stays_whole(format):
    words = " ".join(f"Step {n} is wet." for n in range(400))
    pieces = render([Heading("The flood"), *post(BATTLE, words)], format, limit=1000)
    assert all(len(piece) <= 1000 for piece in pieces)
    texts = [Shown(page(piece, format)).words for piece in pieces]
    assert re.findall(r"Step (\d+) is wet\.", "|".join(texts)) == [str(n) for n in range(400)]
    assert claims(read(pieces[-1])) == [BATTLE]


def test_discord_limit_counts_emoji_twice():
    pieces = render([Paragraph(Bold("🎲" * 3000))], "discord")
    assert all(len(piece.encode("utf-16-le")) <= 4000 for piece in pieces)
    assert sum(piece.count("🎲") for piece in pieces) == 3000


def test_cut_list_keeps_counting_and_cut_table_repeats_its_header():
    items = [f"item {n}" for n in range(1, 401)]
    text = "\n".join(render([NumberedList(items)], "discord"))
    assert text.split("\n") == [f"{n}. item {n}" for n in range(1, 401)]
    pieces = render([Table(["Name"], [[item] for item in items])], "xenforo", limit=2000)
    assert len(pieces) > 1
    assert all(p.startswith("[table]\n[tr][th]Name") and p.endswith("[/table]") for p in pieces)


def test_heading_does_not_end_a_piece():
    pieces = render([Paragraph("a " * 980), Heading("Next"), Paragraph("b " * 1500)], "discord")
    assert pieces[1].startswith("## Next\n\nb b")


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.sampled_from(Format), st.lists(st.integers(0, 1500), min_size=5, max_size=5))
def test_no_piece_is_over_the_limit_and_nothing_is_lost(format, sizes):
    a, b, c, d, e = ("ж[&" * (size // 3) for size in sizes)
    link = Link(Bold(d), "https://a.example/" + "x" * 500)
    document = [Heading(a), Table(["-", "-"], [[b, c]]), BulletList([link]), *post(BATTLE, e)]
    pieces = render(document, format, limit=1000)
    assert max(map(len, pieces)) <= 1000
    assert "".join(pieces).count("ж") == sum(size // 3 for size in sizes)
    assert claims(read(pieces[-1])) == [BATTLE]
