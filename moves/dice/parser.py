"""The grammar of a formula.

sum     = product {sign product}
product = factor {("*" | "/") factor}
factor  = {sign} atom ["[" label "]"]
atom    = pool | number | stat | "(" sum ")" [pool] | function "(" sum "," sum {"," sum} ")"
        | ("b" | "w") "[" pool {sign product} "]"
"""

import re
import unicodedata
from dataclasses import replace
from functools import lru_cache

from moves.dice.arithmetic import FUNCTIONS
from moves.dice.expression import (
    MAX_DICE,
    MAX_NUMBER,
    RELEASED,
    Calculation,
    Expression,
    Pool,
    Term,
)
from moves.dice.hints import TOTAL_AGAINST, USUAL, nearest
from moves.dice.pools import POOL, read_pool
from moves.errors import RulesError, printable, quoted
from moves.names import fold, visible

MAX_LENGTH = 500
MAX_DEPTH = 10
MAX_FACTORS = 10
MAX_RESULT = 10**13  # so that any sum of such results is exact in JSON and in a browser

_SIGN = re.compile(r"[+\-\u2010-\u2015−]")
_NUMBER = re.compile(r"[0-9]+(?!\w)")
_NAME = re.compile(r"[^\W\d_]\w*")
_BEST_OR_WORST = re.compile(r"([bw]) ?\[(?= ?[0-9]* ?d ?[0-9%f])", re.IGNORECASE | re.ASCII)
_TIMES = re.compile(r"[*×/÷]")
_FUNCTION = re.compile(rf"({'|'.join(FUNCTIONS)}) ?\(", re.IGNORECASE | re.ASCII)
_NO_COUNT = re.compile(r"d[0-9%f]", re.IGNORECASE)
_COMMA = re.compile(",")
_LABEL = re.compile(r"\[([^\[\]]*)\]")
_OPEN, _CLOSE, _CLOSE_BRACKET = re.compile(r"\("), re.compile(r"\)"), re.compile(r"\]")


@lru_cache(maxsize=2048)
def parse(text: str, notation: int = RELEASED) -> Expression:
    """Read a formula, by default as a pack's. Whatever this accepts can be rolled to the end."""
    refuse_long(text)
    expression, rest = parse_start(text := tidied(text), notation)
    if rest:
        raise unread(text, rest, "+, -, * or /")
    return expression


def tidied(text: str) -> str:
    return " ".join(printable(unicodedata.normalize("NFKC", visible(text))).split())


def parse_start(text: str, notation: int) -> tuple[Expression, str]:
    """The formula that a tidied text starts with, and the rest."""
    if not text:
        raise RulesError("There is nothing to roll. Write dice such as 2d6+1.")
    reader = _Parser(text, notation)
    expression = Expression.of(reader.sum(depth=0))
    refuse_long(text[: reader.at])
    refuse_long(expression.text)
    if expression.dice_count > MAX_DICE:
        raise RulesError(f"That is {expression.dice_count:,} dice. Roll at most {MAX_DICE:,}.")
    return expression, text[reader.at :]


def unread(text: str, rest: str, wanted: str) -> RulesError:
    where = f"at {quoted(rest.strip(), 20)}" if rest.strip() else "at the end"
    return RulesError(
        f"Can't read the dice {quoted(text)}: expected {wanted} {where}. {nearest(text) or USUAL}"
    )


def refuse_long(text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise RulesError(f"That formula is too long. Keep it within {MAX_LENGTH} characters.")


def _refuse_compared_sum(terms: list[Term]) -> None:
    """Some rollers test the whole of `5+1d20>=15`, and others only its last dice."""
    counts = [isinstance(term.atom, Pool) and bool(term.atom.successes) for term in terms]
    if counts != sorted(counts, reverse=True):
        raise RulesError(
            f"Does {quoted(Expression.of(terms).bare)} count successes? If so, put those dice "
            f"first, as in 5d10>=8+1. For a total that has to reach a number, {TOTAL_AGAINST}."
        )


def _worked(name: str, terms: list[list[Term]]) -> Term:
    """Refuses whatever could go wrong on any sheet, since that might be after the dice fall."""
    operands = tuple(map(Expression.of, terms))
    term = Term(1, Calculation(name, operands))
    least, most = operands[1].span()
    if name == "/" and least == most == 0:
        raise RulesError(f"{quoted(term.bare)} divides by zero. Divide by another number.")
    if name == "/" and least <= 0 <= most:
        remedy = f"Divide by max(1,{operands[1].bare})."
        raise RulesError(f"{quoted(term.bare)} could divide by zero. {remedy}")
    if max(map(abs, Expression.of([term]).span())) > MAX_RESULT:
        raise RulesError(f"{quoted(term.bare)} could come to too much. Multiply less.")
    return term


class _Parser:
    def __init__(self, text: str, notation: int) -> None:
        self.text = text
        self.notation = notation
        self.at = 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self.at + self.text.startswith(" ", self.at))
        if found:
            self.at = found.end()
        return found

    def need(self, pattern: re.Pattern[str], wanted: str) -> re.Match[str]:
        if found := self.take(pattern):
            return found
        raise self.stuck(wanted)

    def stuck(self, wanted: str) -> RulesError:
        return unread(self.text, self.text[self.at :], wanted)

    def sign(self) -> int:
        """1 or -1; 0 if there is none."""
        found = self.take(_SIGN)
        return 0 if not found else 1 if found[0] == "+" else -1

    def sum(self, depth: int) -> list[Term]:
        terms = self.product(depth) + self.further_terms(depth)
        _refuse_compared_sum(terms)
        return terms

    def further_terms(self, depth: int) -> list[Term]:
        terms: list[Term] = []
        while sign := self.sign():
            terms += [replace(term, sign=term.sign * sign) for term in self.product(depth)]
        return terms

    def product(self, depth: int) -> list[Term]:
        terms = self.factor(depth)
        for _ in range(MAX_FACTORS):
            if not (found := self.take(_TIMES)):
                return terms
            terms = [_worked("*" if found[0] in "*×" else "/", [terms, self.factor(depth)])]
        raise RulesError(f"That multiplies too often. Use at most {MAX_FACTORS} factors.")

    def factor(self, depth: int) -> list[Term]:
        sign = 1
        while another := self.sign():
            sign *= another
        if depth > MAX_DEPTH:
            raise RulesError(f"Those brackets nest too deeply. Use at most {MAX_DEPTH} levels.")
        terms = self.atom(depth)
        label = found[1].strip() if (found := self.take(_LABEL)) else ""
        if _BEST_OR_WORST.match(f"b[{label}") and any(term.atom in ("b", "w") for term in terms):
            raise self.stuck("a label that isn't dice")  # it would read back as best or worst of
        return [replace(term, sign=term.sign * sign, label=term.label or label) for term in terms]

    def atom(self, depth: int) -> list[Term]:
        if self.take(_OPEN):
            terms = self.sum(depth + 1)
            self.need(_CLOSE, "a closing )")
            return self.counted(terms) if _NO_COUNT.match(self.text, self.at) else terms
        if found := self.take(_FUNCTION):
            operands = [self.sum(depth + 1)]
            self.need(_COMMA, "a comma")
            operands.append(self.sum(depth + 1))
            while self.take(_COMMA):
                operands.append(self.sum(depth + 1))
            self.need(_CLOSE, "a closing )")
            return [_worked(found[1].lower(), operands)]
        if found := self.take(_BEST_OR_WORST):
            pool = read_pool(
                self.need(POOL, "dice"), self.notation, "kh" if found[1] in "bB" else "kl"
            )
            added = self.further_terms(depth + 1)
            if any(term.has_dice for term in added):
                raise RulesError("Best or worst of takes one kind of dice, as in b[2d10]+1d4.")
            self.need(_CLOSE_BRACKET, "a closing ]")
            return [Term(1, pool), *added]
        if found := self.take(POOL):
            return [Term(1, read_pool(found, self.notation))]
        if found := self.take(_NUMBER):
            if int(found[0]) > MAX_NUMBER:
                raise RulesError(f"{quoted(found[0])} is too large. Use at most {MAX_NUMBER:,}.")
            return [Term(1, int(found[0]))]
        return [Term(1, self.name())]

    def counted(self, terms: list[Term]) -> list[Term]:
        """The dice of `(4-1)d10`."""
        count = Expression.of(terms)
        if count.has_dice or count.names or count.constant({}) < 1:
            raise self.stuck("a fixed number of dice, from 1 up,")
        found = self.need(POOL, "dice")
        return [Term(1, read_pool(found, self.notation, count=count.constant({})))]

    def name(self) -> str:
        start = self.at
        name = fold(self.need(_NAME, "dice, a number or a stat")[0]).replace(" ", "_")
        # `d6x` is mistyped dice rather than a stat.
        if re.match(r"d[0-9]", name) or POOL.match(name) or not _NAME.fullmatch(name):
            self.at = start
            raise self.stuck("dice, a number or a stat")
        return name.replace("_", "-")
