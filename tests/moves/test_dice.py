import random
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moves.dice import amount, breakdown, evaluate, parse, replay
from moves.dice.expression import CURRENT, MAX_DICE
from moves.dice.phrase import read_phrase
from moves.errors import RulesError

PAGE = (Path(__file__).parents[2] / "docs/dice.md").read_text(encoding="utf-8")
DOCUMENTED = re.findall(r"^\| `(.+?)` \|.*\| ([\d, ]+) \| (\d+) \|$", PAGE, re.MULTILINE)


def test_every_row_of_the_manual_is_tried():
    assert len(DOCUMENTED) == PAGE.count("\n| `") - PAGE.count("\n| `roll ") > 0


@pytest.mark.parametrize(("text", "faces", "total"), DOCUMENTED)
def test_notation_gives_the_total_in_the_manual(text, faces, total):
    faces = [int(face) for face in faces.split(",")]
    assert replay(parse(text, CURRENT), {"force": 2}, faces).total == int(total)


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        (" 2 D 6\u00a0+ Force ", "2d6+force"),
        ("2d6−1", "2d6-1"),
        ("2d6 – 1", "2d6-1"),
        ("2d6 + -1", "2d6-1"),
        ("２ｄ６＋１", "2d6+1"),
        ("2d\u200b6", "2d6"),
        ("4d6 K3", "4d6kh3"),
        ("d20kh", "1d20kh1"),
        ("4df", "4dF"),
        ("B [2d10 + 2]", "b[2d10]+2"),
        ("-(d4-1)[ice]", "-1d4[ice]+1[ice]"),
        ("d6rr=1", "1d6r1"),
        ("3d6! + 1", "3d6!+1"),
        ("4d6 d1", "4d6dl1"),
        ("6d6 t6", "6d6>=6"),
        ("5d10! t8 f1", "5d10>=8f1!"),
        ("2 × (d6 ÷ 2)", "2*(1d6/2)"),
    ],
)
def test_ways_of_typing_come_to_one_formula(typed, tidy):
    assert parse(typed).text == tidy


@pytest.mark.parametrize("stat", ["dex", "d", "bond", "wis", "b", "w", "dfence", "kh", "dread"])
def test_a_stat_may_start_like_dice(stat):
    expression = parse(f"{stat}+2d6+{stat}[why]")
    assert expression.names == {stat}
    assert replay(expression, {stat: 3}, [1, 1]).total == 8


def test_labels_stay_out_of_the_bare_formula():
    assert parse("1d8[for Orrin +3]+force[rage]").bare == "1d8+force"


def test_an_underscore_stands_for_the_hyphen_in_an_id():
    assert amount("max_hp-level", {"max-hp": 12, "level": 2}) == 10


@pytest.mark.parametrize(
    ("formula", "value"),
    [
        ("max_hp/2", 8),
        ("1+level*2", 7),
        ("(1+level)*2", 8),
        ("-7/2", -4),
        ("0-7/2", -3),
        ("max_hp/2*2", 16),
        ("max_hp/max(1, level-3)", 17),
        ("min(level, 2, 5) + MAX(level, -1)", 5),
        ("steps(max_hp,4,6,9,13,16,18)-3", 2),
        ("steps(level,4,6,9,13,16,18)-3", -3),
    ],
)
def test_arithmetic_rounds_each_quotient_down(formula, value):
    assert amount(formula, {"max-hp": 17, "level": 3}) == value


def test_a_packs_formula_keeps_the_meaning_that_it_was_released_with():
    assert replay(parse("3d6!!kh1"), {}, [6, 4, 2, 3]).total == 6
    assert replay(parse("d66"), {}, [60]).total == 60


def test_an_amount_has_no_dice():
    with pytest.raises(RulesError, match="has dice"):
        amount("1d4", {})


def test_an_unknown_stat_is_refused_before_any_die_is_drawn():
    with pytest.raises(RulesError, match=r'"luck".*force'):
        evaluate(parse("2d6+luck"), {"force": 1}, lambda sides: pytest.fail("drew a die"))


def test_each_die_is_finished_before_the_next_is_drawn():
    rolled = replay(parse("2d6r1!kh2+d4+dF"), {}, [1, 6, 2, 2, 4, 1])
    assert rolled.dice == [(6, 1), (6, 6), (6, 2), (6, 2), (4, 4), (3, 1)]
    assert breakdown(rolled) == "2d6r1!kh2 (1 rerolled, 6!, 2, 2 dropped) + 1d4 (4) + 1dF (-1)"
    assert rolled.total == 11


@pytest.mark.parametrize("text", ["2d6!+3d4", "2d6r6+3d4", "997d6!+3d4"])
def test_a_roll_ends_at_the_thousandth_die_with_every_pool_rolled(text):
    rolled = evaluate(parse(text), {}, lambda sides: sides)
    assert rolled.dice == [(6, 6)] * 997 + [(4, 4)] * 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "nothing to roll"),
        ("d1!", "for ever"),
        ("d6!>0", "for ever"),
        ("d2r1!", "for ever"),
        ("d6r<7", "every face"),
        ("d2r1r2", "every face"),
        ("d6r7", "No face"),
        ("1001d6", "1,001 dice"),
        ("600d6+600d6", "1,200 dice"),
        ("0d6", "0 dice"),
        ("d0", "0 sides"),
        ("d1000001", "sides"),
        ("9999999", "too large"),
        ("2d6kh3", "keep 3 of 2"),
        ("2d6dl2", "drop 2 of 2"),
        ("b[3d6kh2]", "twice"),
        ("b[d6+d8]", "one kind"),
        ("4dF!", "Fudge"),
        ("(" * 11 + "1" + ")" * 11, "nest"),
        ("1+" * 250 + "1", "too long"),
        ("2d6+", "at the end"),
        ("2d6^2", r'at "\^2"'),
        ("2d6/0", "divides by zero"),
        ("2d6/(1d4-1)", "could divide by zero"),
        ("hp/level", r"Divide by max\(1,level\)"),
        ("1000000*1000000*1d100", "too much"),
        ("1" + "*1" * 10, "too often"),
        ("max(1d6)", "a comma"),
        ("2d6 3", r'at "3"'),
        ("d6x", "expected dice"),
        pytest.param("d6" + "r 1" * 160 + "x", "expected", id="many spaced rerolls"),
        ("(2d6", "closing"),
        ("(b+dex)[d6]", "a label"),
    ],
)
def test_what_cannot_be_rolled_is_refused_with_its_cause(text, cause):
    with pytest.raises(RulesError, match=cause):
        parse(text)


PIECES = [*"0126dDfF%+-−()[]bwkr!<>= _é²٣\x1b", "kh", "dl", "ro", "2d6", "d4", "dex", "b["]
POOLS = st.from_regex(
    r"[1-5]?d[2-8](r[12]|ro<3)?(!|!>4)?(k[hl][12]?|d[hl])?(t2|<2f>3)?|[bw]\[2d6!?\]|\dd[F%]|\d|dex|b",
    fullmatch=True,
    alphabet=st.characters(max_codepoint=127),
)
SHAPES = ["{}+{}", "{} - ({})[x]", "({})[d6 ]+{}", "-{}/({})", "-({}*{})[y]", "max({},-{})"]
FORMULAS = st.recursive(
    POOLS,
    lambda inner: st.builds(str.format, st.sampled_from(SHAPES), inner, inner),
    max_leaves=5,
)


@settings(max_examples=600, derandomize=True, deadline=None)
@given(FORMULAS | st.lists(st.sampled_from(PIECES), max_size=8).map("".join) | st.text())
def test_any_text_is_refused_or_reads_back_and_rolls_to_the_end(text):
    try:
        expression = parse(text)
    except RulesError as refusal:
        assert str(refusal).isprintable()
        return
    assert parse(expression.text) == expression
    values = dict.fromkeys(expression.names, 1)
    dice = random.Random(0)
    rolled = evaluate(expression, values, lambda sides: dice.randint(1, sides))
    assert expression.dice_count <= len(rolled.dice) <= MAX_DICE
    faces = [face for _, face in rolled.dice]
    assert replay(parse(expression.bare), values, faces).total == rolled.total


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.sampled_from(["{}, ({})", "2x({}); 3#{} # why", "{} vs 9, ({})"]), FORMULAS, FORMULAS)
def test_several_results_read_back_as_they_are_stored(shape, first, second):
    try:
        phrase = read_phrase(shape.format(first, second))
    except RulesError:
        return
    assert read_phrase(phrase.text).parts == phrase.parts
    assert read_phrase(phrase.bare).bare == phrase.bare
