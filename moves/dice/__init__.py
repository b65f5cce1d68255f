"""Dice notation: `parse` reads it and `evaluate` rolls it with the faces that it is handed."""

from moves.dice.evaluation import Die, Draw, Rolled, RolledTerm, amount, evaluate, replay
from moves.dice.expression import MAX_DICE, Expression, Pool, Term
from moves.dice.parser import parse
from moves.dice.text import breakdown

__all__ = [
    "MAX_DICE",
    "Die",
    "Draw",
    "Expression",
    "Pool",
    "Rolled",
    "RolledTerm",
    "Term",
    "amount",
    "breakdown",
    "evaluate",
    "parse",
    "replay",
]
