"""The reader of free dice as people type them: `1d20+5 vs 15, 1d8+3 # at the troll`.

phrase = part {("," | ";") part} ["#" words]
part   = [number ("#" | "x")] formula {clause} [words]
clause = ("vs" | "dc") number | "(" sign number ")" | ["with"] ("advantage" | "disadvantage")
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from moves.dice.expression import CURRENT, MAX_DICE, RELEASED, Expression, Pool, Term
from moves.dice.hints import nearest
from moves.dice.parser import parse, parse_start, refuse_long, tidied, unread
from moves.errors import RulesError, quoted
from moves.fields import Edge
from moves.names import fold

MAX_RESULTS = 20

EDGES: dict[str, Edge] = {
    **dict.fromkeys(("advantage", "adv"), "advantage"),
    **dict.fromkeys(("disadvantage", "disadv", "dis"), "disadvantage"),
}
DIFFICULTY = (
    r"(?:(?:vs\.?|versus|against) ?|(?=dc|ac|tn|difficulty))"
    r"(?P<kind>(?:dc|ac|tn|difficulty) ?=? ?)?(?P<number>[0-9]{1,4})"
)
STARTS_AS_DICE = re.compile(
    r"[\s({+-]*(?:\d|d(?:\d|%|f(?:[kd][hl]?)?(?![a-z])|\()|[bw]\s*\[|(?:min|max|steps)\s*\()",
    re.IGNORECASE,
)

_REPEAT = re.compile(
    r"([0-9]{1,4})(?: ?# ?|(?:x ?| x)(?=[(0-9]|d[0-9%f]|[bw]\[|m[ia][nx]\())", re.I
)
_CLAUSE = re.compile(
    rf"[ ,]*(?:(?P<open>\( ?)?(?:{DIFFICULTY}|(?:with |w/ ?)?(?P<edge>{'|'.join(EDGES)}))"
    r"(?(open) ?\))|\( ?(?P<modifier>[+−–-] ?[0-9]{1,4}) ?\))(?![^ ,;(])",
    re.IGNORECASE,
)
_LAST_CLAUSE = re.compile(rf",? (?P<open>\()?{DIFFICULTY}(?(open)\))$", re.IGNORECASE)
# A comma that dice follow, before any space that parts two words.
_NEXT_PART = re.compile(
    r" ?[,;] ?+(?=(?:\[[^\]]*\]|(?!(?<![-+*/#x]) (?![-+*/#]))[^\[])*?"
    r"(?:[0-9]df|(?<![a-wyz_])(?:d(?:[0-9%]|f\b)|[bw]\[)))",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"\[[^\[\]]*\]|(?:^|[,;]) ?[0-9]+ ?#|(?P<mark>#)")
_SIGNED_DIE = re.compile(r"([+−–-]) ?(d(?:[0-9]++|%))(?![kdr!])", re.IGNORECASE)
_SIGNED_SETS = re.compile(r"([0-9]+) ([+-])(d20\b|d%)", re.IGNORECASE)
_WORD = re.compile(r"(?:[^\W_]|['’])+")
_SYMBOL = re.compile(r"[0-9](?![0-9]*(?:st|nd|rd|th)\b)|[+×÷^%<>={}]|^[ (]*[!/]|\* |\*$", re.I)
_CHANGES_A_ROLL = frozenset(
    """plus minus times add subtract multiply divide divided half halve halved double doubled triple
    tripled twice thrice reroll rerolls rerolling explode explodes exploding keep keeping drop
    dropping highest lowest best worst successes bonus penalty crit critical max maximum maximised
    maximized min minimum sum vs versus dc tn inspiration risky controlled hidden secret secretly
    private privately""".split()  # noqa: SIM905
) | {*EDGES}
_SWITCHES = ("alien", "fudge", "i", "msa", "plot", "wit")  # of Dice Maiden, where they stand alone
_SHORT_WORDS = frozenset(
    """a i am an as at be by do go he hp if in is it me my no of oh ok on or so to up us we xp gp
    dmg for try dry fly cry pry sky spy sly shy why""".split()  # noqa: SIM905
)


class Repeat(NamedTuple):
    times: int
    formula: Expression


@dataclass(frozen=True, slots=True)
class Phrase:
    """Dice declared at once. The clauses bear on the first formula, each time it is rolled."""

    parts: tuple[Repeat, ...]
    difficulty: int | None = None
    modifier: int = 0
    edges: frozenset[Edge] = frozenset()
    words: str = ""  # what follows the dice with nothing to say that it is prose
    prose: str = ""  # those words and the comment

    @property
    def formulas(self) -> list[Expression]:
        """One for each result."""
        return [formula for times, formula in self.parts for _ in range(times)]

    @property
    def text(self) -> str:
        """The dice, normalised, without clauses or words."""
        return ", ".join(f"{n}#{one.text}" if n > 1 else one.text for n, one in self.parts)

    @property
    def bare(self) -> str:
        """The same without labels."""
        return ", ".join(f"{n}#{one.bare}" if n > 1 else one.bare for n, one in self.parts)

    @property
    def notation(self) -> int | None:
        """None where every notation reads it alike."""
        pools = (pool for _, one in self.parts for pool in one.pools)
        return CURRENT if any(pool.compounds or pool.digits for pool in pools) else None

    def with_edge(self, edge: Edge) -> "Phrase":
        """One more die in the first pool, and as many kept as before: 2d20kh1, or 3d6kh2."""
        (times, formula), *others = self.parts
        first, *added = formula.terms
        pool = first.atom
        if not (
            first.sign > 0 and isinstance(pool, Pool) and re.fullmatch(r"\d+d\w?\d*%?", pool.text)
        ):
            raise RulesError(
                f"There is no one way to roll {quoted(formula.bare)} with {edge}. "
                "Write out the dice, as in 2d20kh1 or 3d6kl2."
            )
        keep = f"{'kh' if edge == 'advantage' else 'kl'}{pool.count}"
        edged = parse(f"{pool.count + 1}d{pool.text.partition('d')[2]}{keep}").pools[0]
        formula = Expression.of([Term(1, edged, first.label), *added])
        return read_phrase(replace(self, parts=(Repeat(times, formula), *others)).text)

    def check_words(self, stats: Collection[str] = ()) -> None:
        """Ask about any word after the dice that might have been meant to change them."""
        words = _WORD.findall(self.words.lower())
        if self.words.lower() in _SWITCHES:
            raise _in_doubt(self.words, None)
        named = {fold(stat) for stat in stats}
        for index, word in enumerate(words):
            # Other rollers take letters here as switches: `p` for private, `cpr` for a game.
            switch = not index and word.isascii() and re.fullmatch(r"..?|[^aeiou']{3}", word)
            if word not in _SHORT_WORDS and fold(word) in named:
                raise _in_doubt(word, f"To add it, write {self.parts[0].formula.bare}+{word}.")
            if word in EDGES:
                raise _in_doubt(
                    word, f"If so, put “with {EDGES[word]}” right after the first dice."
                )
            if word in _CHANGES_A_ROLL or (switch and word not in _SHORT_WORDS):
                raise _in_doubt(word, nearest(f"{self.bare} {self.words}"))


def _in_doubt(word: str, remedy: str | None) -> RulesError:
    remedy = remedy or "If so, write it into the dice, as in 2d6+1, 2d6*2 or 4d6kh3."
    return RulesError(
        f"Should {quoted(word)} change the roll? {remedy} If it is only prose, put a # before it."
    )


@lru_cache(maxsize=2048)
def read_phrase(typed: str, notation: int = CURRENT) -> Phrase:
    """Whatever this accepts can be rolled to the end. Raises `RulesError`."""
    dice, comment = split_comment(typed)
    text = rest = tidied(dice)
    parts: list[Repeat] = []
    clauses: list[re.Match[str]] = []
    words: list[str] = []
    while True:
        times = _REPEAT.match(rest)
        start = rest[times.end() if times else 0 :]
        formula, rest = parse_start(start, notation)
        _check_part(start, formula, notation)
        parts.append(Repeat(int(times[1]) if times else 1, formula))
        gap = _NEXT_PART.search(rest)
        found, said = _read_tail(rest[: gap.start()] if gap else rest, text)
        if found and len(parts) > 1:
            clause = quoted(found[0][0].strip(" ,"))
            raise RulesError(f"Only the first dice take {clause}, as in 1d20+5 vs 15, 1d8+3.")
        clauses, words = clauses + found, [*words, said]
        if gap is None:
            break
        rest = rest[gap.end() :]
    numbers = {int(one["number"]) for one in clauses if one["number"]}
    if len(numbers) > 1:
        raise RulesError("A roll has one number to reach. Give one, as in “vs 15”.")
    named = [one.groupdict() for one in clauses]
    # Words between the dice say which is which, so they are kept together with them.
    prose = text if any(words[:-1]) else words[-1]
    phrase = Phrase(
        tuple(parts),
        difficulty=min(numbers, default=None),
        modifier=sum(_signed(by) for one in named if (by := one.get("modifier"))),
        edges=frozenset(EDGES[edge.lower()] for one in named if (edge := one.get("edge"))),
        words=" ".join(filter(None, words)),
        prose=" ".join(filter(None, (prose, comment))),
    )
    _check_size(phrase)
    return phrase


def _signed(number: str) -> int:
    return int(number[1:]) * (1 if number[0] == "+" else -1)


def split_comment(typed: str) -> tuple[str, str]:
    """The dice, and what follows their #. The mark in `6#4d6` or in a label starts no comment."""
    mark = next((one for one in _COMMENT.finditer(typed) if one["mark"]), None)
    return (typed[: mark.start()], typed[mark.end() :].strip()) if mark else (typed, "")


def _read_tail(tail: str, whole: str) -> tuple[list[re.Match[str]], str]:
    """The clauses and the words that follow a formula."""
    clauses = []
    while found := _CLAUSE.match(tail):
        counts_foes = found["number"] and found[0].lower().lstrip(" ,(")[:2] in ("vs", "ve", "ag")
        if counts_foes and not found["kind"] and re.match(r" \w+s\b", tail[found.end() :]):
            break  # “vs 3 goblins”
        clauses.append(found)
        tail = tail[found.end() :]
    if found := _LAST_CLAUSE.search(tail):
        clauses.append(found)
        tail = tail[: found.start()]
    words = tail.lstrip(" ,;")
    if words and not (tail[0] in " ,;(" and _WORD.search(words) and words[0] not in "[])"):
        raise unread(whole, tail, "+, -, * or /")
    if symbol := _SYMBOL.search(re.sub(r"\*\w[^*]*\*?", "", words)):
        start = words.rfind(" ", 0, words.find(symbol[0].strip())) + 1
        raise _in_doubt(words[start:], nearest(whole))
    return clauses, words


def _check_part(typed: str, formula: Expression, notation: int) -> None:
    if not formula.has_dice:
        hint = nearest(typed) or "Try something like 2d6+1."
        raise RulesError(f"There are no dice in “{typed}”. {hint}")
    if notation == RELEASED:
        return
    signed = _SIGNED_DIE.match(typed)
    if signed and (len(formula.pools) == 1 or formula.pools[0].sides in (20, 100)):
        edge, sign = "advantage" if signed[1] == "+" else "disadvantage", signed[1].strip("+")
        raise RulesError(
            f"Does {signed[0]} mean {edge}? If so, write “{signed[2]} with {edge}”. "
            f"If it is one die{sign and ' taken away'}, write {sign}1{signed[2]}."
        )
    if sets := _SIGNED_SETS.match(typed):
        raise RulesError(
            f"Does {sets[0]} mean {sets[1]} rolls? If so, write it like “{sets[1]}#{sets[3]} with "
            f"advantage”. If it is a sum, write {sets[1]}{sets[2]}1{sets[3]}."
        )
    if re.search(r"[0-9%] ! ?[^\W\d]{3}", re.sub(r"\[[^\]]*\]", "", typed)):
        raise _in_doubt("!", "To explode the dice, write it with no space, as in 2d6!.")


def _check_size(phrase: Phrase) -> None:
    refuse_long(phrase.text)
    if not all(times for times, _ in phrase.parts):
        raise RulesError("Dice can't be rolled 0 times. Write it like 6#4d6kh3.")
    if (results := sum(times for times, _ in phrase.parts)) > MAX_RESULTS:
        raise RulesError(f"That is {results:,} results. Roll at most {MAX_RESULTS} at once.")
    if (count := sum(one.dice_count for one in phrase.formulas)) > MAX_DICE:
        raise RulesError(f"That is {count:,} dice. Roll at most {MAX_DICE:,}.")
