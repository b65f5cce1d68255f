"""A roll's working, as plain text."""

import re

from moves.dice.evaluation import Die, Rolled, RolledTerm, scores
from moves.dice.expression import Calculation, Pool, summed

_GAP = re.compile(r"\[[^\[\]]*\]|, ")  # a label, or the gap between two formulas
_MARKS = {1: " success", 0: "", -1: " failure"}


def breakdown(rolled: Rolled) -> str:
    """`4d6kh3 (6, 4, 3, 1 dropped) + force (2)`. Labels are unescaped prose."""
    return summed([part.term for part in rolled.terms], map(_term, rolled.terms), " ")


def with_clause(dice: str, clause: str) -> str:
    """Free dice with a clause after the formula that it bears on: `1d20+5 vs 15, 1d8`."""
    end = next((found.start() for found in _GAP.finditer(dice) if found[0] == ", "), len(dice))
    return f"{dice[:end]} {clause}{dice[end:]}" if clause else dice


def _term(part: RolledTerm) -> str:
    term = part.term
    text = term.bare
    if isinstance(term.atom, Calculation):
        text = term.atom.written([breakdown(operand) for operand in part.operands], " ")
    elif isinstance(term.atom, Pool):
        scored = scores(term.atom, part.dice) if term.atom.successes else {}
        dice = (_die(die) + _MARKS[scored.get(at, 0)] for at, die in enumerate(part.dice))
        text += f" ({', '.join(dice)})"
    elif isinstance(term.atom, str):
        text += f" ({part.value})"
    return f"{text} [{term.label}]" if term.label else text


def _die(die: Die) -> str:
    fate = " rerolled" if die.rerolled else " dropped" if die.dropped else ""
    return f"{die.value}{'!' if die.exploded else ''}{fate}"
