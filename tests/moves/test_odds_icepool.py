"""icepool, and the rules written out afresh, as an oracle for the odds."""

import re
from fractions import Fraction
from itertools import product

import icepool
import pytest
from icepool import d

from moves.engines import FREE_DICE, Terms
from moves.errors import RulesError
from moves.odds import across, move_odds, odds
from moves.packs.loader import load
from moves.packs.rulebook import Rulebook

# The other engines are in test_engines.py.
BOOKS = {
    name: Rulebook(load(name)) for name in ("dungeon-world", "hope-and-shadow", "west-marches")
}
ROLLED = [(name, key) for name, book in BOOKS.items() for key, r in book.moves.items() if r.rolled]


def chances(die):
    return {key: Fraction(ways, die.denominator()) for key, ways in die.items() if ways}


def outcomes(counted):
    rows = (row for row in counted.outcomes if row.ways)
    return {(row.outcome, row.complication): Fraction(row.ways, counted.of) for row in rows}


def totals(formula):
    counted = odds(Terms(formula=formula, notation=2), None)
    return {row.total: Fraction(row.ways, counted.of) for row in counted.totals}


def summed(rule, bonus, defaults):
    """Reads only as much notation as the built-in packs use."""
    die = icepool.Die([bonus])
    for sign, part in re.findall(r"([-+]?)\s*(\w+)", rule.move.roll or rule.system.roll):
        if pool := re.fullmatch(r"(\d*)d(\d+)(?:k([hl])(\d+))?", part):
            count, one = int(pool[1] or 1), d(int(pool[2]))
            pick = one.lowest if pool[3] == "l" else one.highest
            value = pick(count, int(pool[4] or count))
        else:
            value = int(part) if part.isdigit() else defaults[part.replace("_", "-")]
        die = die - value if sign == "-" else die + value
    bands = [(t.at_least, t.id) for t in rule.system.tiers if t.at_least is not None]
    (lowest,) = (t.id for t in rule.system.tiers if t.at_least is None)
    return die.map(lambda n: (max((b for b in bands if n >= b[0]), default=(0, lowest))[1], False))


def under(white_stat, red_stat, mode=None, imposed=False, edge=None):
    def read(white, red):
        if 20 in (white, red):
            return (False, False, 0), ("catastrophe" if white == red else "fumble", True)
        if mode:
            white = red = {"controlled": min, "risky": max}[mode](white, red)
        won = white <= white_stat
        trouble = red > red_stat or (mode == "controlled" and not imposed)
        name = "failure" if not won else "critical" if white > 10 else "success"
        return (won, not trouble, white * won), (name, trouble)

    def result(white, red):
        orders = [read(white, red), read(red, white)]
        return {"advantage": max(orders), "disadvantage": min(orders), None: orders[0]}[edge][1]

    return icepool.map(result, d(20), d(20))


@pytest.mark.parametrize(("pack", "move"), ROLLED)
def test_every_built_in_move_agrees_across_its_stats_range(pack, move):
    book = BOOKS[pack]
    rule = book.moves[move]
    defaults = {key: number.default for key, number in (book.stats | book.tracks).items()}
    stats = [rule.move.stat] if rule.move.stat else rule.move.stats
    for stat in stats:
        rows = across(book, move, stat)
        assert [n for n, _ in rows] == list(
            range(book.numbers[stat].min, book.numbers[stat].max + 1)
        )
        for value, counted in rows:
            if rule.system.engine == "sum":
                expected = summed(rule, value, defaults | {stat: value})
            else:
                expected = under(value, value, rule.move.mode, imposed=True)
            assert outcomes(counted) == chances(expected)
    for bonus in () if stats else range(-3, 5):
        counted = move_odds(book, move, {}, modifier=bonus)
        assert outcomes(counted) == chances(summed(rule, bonus, defaults))


@pytest.mark.parametrize("mode", [None, "controlled", "risky"])
@pytest.mark.parametrize("edge", [None, "advantage", "disadvantage"])
def test_finesse_agrees_in_every_mode_and_edge(mode, edge):
    words = [word for word in ("finesse", mode, edge) if word]
    for value, counted in across(
        BOOKS["hope-and-shadow"], "attack", "dexterity", {"strength": 12}, words, max_damage=6
    ):
        assert outcomes(counted) == chances(under(value, 12, mode, edge=edge))


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("10d10kh3", d(10).highest(10, 3)),
        ("12d8kl5", d(8).lowest(12, 5)),
        ("4d6dl1", d(6).highest(4, 3)),
        ("5d6dh2", d(6).lowest(5, 3)),
        ("b[2d10]+2", d(10).highest(2) + 2),
        ("w[2d8]-1d4", d(8).lowest(2) - d(4)),
        ("4dF", 4 @ (d(3) - 2)),
        ("4dFkh2", (d(3) - 2).highest(4, 2)),
        ("d%", d(100)),
        ("30d6", 30 @ d(6)),
        ("4d6r1kh3", d(6).reroll([1], depth="inf").highest(4, 3)),
        ("2d6ro<3", 2 @ d(6).reroll([1, 2], depth=1)),
        ("5d10>=8", 5 @ (d(10) >= 8)),
        ("5d10>=8f1", 5 @ d(10).map(lambda face: (face >= 8) - (face == 1))),
        ("4d6kl2>=4", ((d(6) >= 4) + 0).lowest(4, 2)),
        ("3d6!!kh1", d(6).explode(depth=8).highest(3)),
        ("3d6>=8!!", 3 @ (d(6).explode(depth=8) >= 8)),
        ("d66", d(6) * 10 + d(6)),
        ("2d6*10-1d6/2", (2 @ d(6)) * 10 - d(6) // 2),
        ("(1d4-3)/2", (d(4) - 3) // 2),
        ("max(1d8,2d4)", icepool.highest(d(8), 2 @ d(4))),
        ("3d6!", 3 @ d(6).explode(depth=8)),
        ("2d10!>8", 2 @ d(10).explode([9, 10], depth=9)),
    ],
)
def test_free_dice_agree(formula, expected):
    assert totals(formula) == chances(expected)


def test_free_dice_against_a_number_agree():
    counted = odds(Terms(formula="2d20kh1+5, 1d8", modifier=1, difficulty=18), None)
    assert counted.chance("success") == (d(20).highest(2) + 6).probability(">=", 18)


def thrown(formula, sides, most):
    """The real engine's totals, over every throw of up to `most` dice."""
    found = {}
    pending = [()]
    for _ in range(most):
        longer, pending = product(pending, range(1, sides + 1)), []
        for faces, face in longer:
            try:
                total = FREE_DICE.judge(Terms(formula=formula), (*faces, face)).total
            except RulesError:
                pending.append((*faces, face))
            else:
                found[total] = found.get(total, 0) + sides ** -(len(faces) + 1)
    return found


@pytest.mark.parametrize(
    "formula",
    [
        *("2d4!kh1", "2d4!kh2", "2d4!dl1", "2d4!dh1", "2d4!1kl2", "1d4r1!", "1d4ro1!", "1d4r1ro2"),
        *("2d4!t3", "2d4!dh1>=3"),
    ],
)
def test_rules_in_combination_agree_with_real_throws(formula):
    real, counted = thrown(formula, sides=4, most=10), totals(formula)
    unfinished = 1 - sum(real.values())
    assert unfinished < 0.002
    for total in real.keys() | counted.keys():
        assert counted.get(total, 0) == pytest.approx(real.get(total, 0), abs=unfinished + 1e-5)


def test_only_exploding_dice_are_flagged_as_not_exact():
    exploding, rerolled = (odds(Terms(formula=dice), None) for dice in ("3d6!", "3d6r1"))
    assert (exploding.exact, exploding.depth) == (False, 8)
    assert (rerolled.exact, rerolled.depth) == (True, None)


@pytest.mark.parametrize(
    "formula", ["1000d6", "1000d1000kh1", "d1000000", "100d100", "10d10!kh5", "d1000r<1000"]
)
def test_too_much_to_count_is_refused(formula):
    with pytest.raises(RulesError, match="too large to count"):
        odds(Terms(formula=formula), None)
