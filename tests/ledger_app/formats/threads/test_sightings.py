import re
from dataclasses import replace
from pathlib import Path

import pytest

from ledger_app.formats.markup import Format, Paragraph, Receipt, render
from ledger_app.formats.threads import differences
from ledger_app.formats.threads.reader import read_thread
from tests.support.posts import (
    ATTACK,
    BATTLE,
    ROLLS,
    claims,
    page,
    post,
    read,
    receipt,
    source,
    token,
    views,
)

every_format = pytest.mark.parametrize("format", Format)
RELEASED = Path(__file__).parents[3] / "fixtures" / "format-1" / "posts"


@every_format
def test_rolls_read_back_as_source_page_and_copy(format):
    for name, view in views(source(format), format).items():
        thread = read(view)
        assert claims(thread) == ROLLS
        assert [s.code for s in thread.sightings] == [receipt(n).code for n in (43, 51, 58)]
        linked = name != "copy" or format == Format.TEXT
        assert [s.token for s in thread.sightings] == [
            token(n) if linked else None for n in (43, 51, 58)
        ]
        assert not any(s.quoted for s in thread.sightings)


@every_format
def test_posts_of_format_1_stay_readable(format):
    assert claims(read((RELEASED / f"{format}.txt").read_bytes())) == ROLLS


@pytest.mark.parametrize("outcome", ["total 9", "swapped", "trust: host", "7-9", "outcome: x", "✓"])
def test_any_outcome_name_reads_back(outcome):
    line = replace(BATTLE, outcome=outcome, asked=(2,), bought=(4, 4))
    assert claims(read(source("markdown", [line]))) == [line]


@every_format
@pytest.mark.parametrize(
    ("old", "new", "said", "true"),
    [
        ("dice 3, 4", "dice 6,4", "dice 6, 4", "dice 3, 4"),
        ("total 8", "total 11", "total 11", "total 8"),
        ("+1", "−2", "modifier -2", "modifier +1"),
        ("partial hit", "full hit", 'outcome "full hit"', 'outcome "partial hit"'),
        ("chose 1, 3", "chose 1, 2, 3", "chose 1, 2, 3", "chose 1, 3"),
        ("two-party", "entered", "trust label entered", "trust label two-party"),
        ("Méi", "Tal", 'character "Tal"', 'character "Méi"'),
        ("#42", "#40", "roll #40", "roll #42"),
    ],
)
def test_retyped_claim_is_named(format, old, new, said, true):
    for view in views(source(format, [BATTLE]).replace(old, new), format).values():
        (posted,) = claims(read(view))
        assert differences(posted, BATTLE) == [f"The post says {said}, but the ledger has {true}."]


def test_dropped_complication_and_raised_damage_are_named():
    text = source("text", [ATTACK]).replace(" · with a complication", "").replace("ge 6", "ge 9")
    assert differences(claims(read(text))[0], ATTACK) == [
        "The post says no complication, but the ledger has a complication.",
        "The post says damage 9, but the ledger has damage 6.",
    ]


@pytest.mark.parametrize(
    ("posted", "true", "same"),
    [
        ("O’Dell – the Bold…", "O'Dell -- the Bold...", True),
        ("Mei :game_die:", "Mei 🎲", True),
        ("?? M?i", "美玲 Méi", True),
        ("✓", "✗", False),
        ("成功", "失败", False),
        ("成功?", "失败", False),
        ("success", "success+", False),
        ("failure :success:", "success", False),
    ],
)
def test_words_are_compared_as_forums_restyle_them(posted, true, same):
    found = differences(replace(BATTLE, outcome=posted), replace(BATTLE, outcome=true))
    assert (found == []) == same


def test_a_word_filter_may_blank_a_name_but_not_an_outcome():
    true = replace(BATTLE, who="Dick Turpin", move="Assess")
    assert differences(replace(true, who="**** Turpin", move="■■■ess"), true) == []
    assert differences(replace(true, who="**** Tal"), true)
    assert differences(replace(true, outcome="*** hit"), true)


@every_format
def test_prose_edited_beside_a_roll_changes_nothing(format):
    text = source(format).replace("I leap", "I rolled 6, 6 · total 12, a full hit, and leap")
    text = text.replace("trust: host", "trust: host (ouch · that hurt)")
    assert claims(read("Roll #3 ? who knows. See pbp-2-players.\n\n" + text)) == ROLLS


def test_deleted_and_damaged_parts_are_told_apart():
    first, second, third = (source("text", [line]) for line in ROLLS)
    sheet = render([Paragraph("Force +1"), receipt(60)], "text")[0]
    parts = [
        first.split("\n", 1)[1],
        second.replace("White 14", "White 14 or so"),
        third.split("Roll receipt")[0],
        sheet,
    ]
    thread = read("\n".join(parts))
    assert [s.status for s in thread.sightings] == ["missing", "unreadable", "alone"]
    assert "White 14 or so" in thread.sightings[1].excerpt
    assert [(s.kind, s.claims) for s in thread.strays] == [("no-receipt", ROLLS[2])]


@every_format
@pytest.mark.parametrize("damage", [lambda c: c[:-3], lambda c: c + "0", lambda c: c[:-1] + "z"])
def test_mangled_code_is_reported_and_its_link_still_counts(format, damage):
    code = receipt(43).code
    thread = read(source(format, [BATTLE]).replace(code, damage(code)))
    assert [(s.kind, s.number) for s in thread.strays] == [("mangled-receipt", 43)]
    assert [(s.root, s.token, s.claims) for s in thread.sightings] == [(None, token(43), BATTLE)]


def test_receipt_needs_no_link_and_no_label():
    (text,) = render([BATTLE, Receipt(receipt(43).code)], "bbcode")
    assert claims(read(text.replace("Roll receipt:", ""))) == [BATTLE]


def test_campaign_named_like_a_code_is_not_one():
    closing = replace(receipt(43), url=receipt(43).url.replace("wastes", receipt(7).code))
    assert claims(read(render([BATTLE, closing], "text")[0])) == [BATTLE]


def quoted(text, format):
    if format in (Format.BBCODE, Format.XENFORO):
        return f'[QUOTE="Mei [GM], post: 3, member: 9"]{text}[/QUOTE]'
    if format == Format.HTML:
        return f"<blockquote><div><cite>Mei wrote:</cite>{text}</div></blockquote>"
    return re.sub("(?m)^", "> ", text)


@every_format
def test_quotes_are_marked_at_any_depth(format):
    first, second, third = (source(format, [line]) for line in ROLLS)
    text = quoted(quoted(first, format) + "\n\n" + second, format) + "\n\n" + third
    for view in (text, page(text, format)):
        thread = read(view)
        assert claims(thread) == ROLLS
        assert [s.quote_depth for s in thread.sightings] == [2, 1, 0]


def test_trimmed_quote_takes_no_receipt_from_the_post_around_it():
    trimmed = quoted(source("bbcode", [ATTACK]).split("\n")[0], Format.BBCODE)
    thread = read(source("bbcode", [BATTLE]).replace("[quote]", trimmed + "[quote]"))
    assert [s.claims for s in thread.sightings] == [BATTLE]
    assert [(s.number, s.quoted) for s in thread.strays] == [(50, True)]


def test_lone_quote_tag_quotes_nothing():
    assert not any(s.quoted for s in read("[quote] oops\n" + source("bbcode")).sightings)


def test_places_name_the_file_and_line():
    html = "<html>\n<script>\n\n</script>\n" + render(post(ATTACK), "html")[0]
    thread = read_thread(
        [
            ("one.txt", source("text", [BATTLE]).encode()),
            ("chat.txt", b"No rolls today."),
            ("two.html", html.encode()),
        ]
    )
    assert [str(s.place) for s in thread.sightings] == ["one.txt, line 5", "two.html, line 9"]
    assert thread.empty_files == ("chat.txt",)
