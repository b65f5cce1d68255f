"""Dice notation: `parse` reads it and `evaluate` rolls it with the faces that it is handed."""

from moves.dice.evaluation import Draw, amount, evaluate, replay
from moves.dice.expression import Expression, Pool
from moves.dice.parser import parse
from moves.dice.text import breakdown

__all__ = ["Draw", "Expression", "Pool", "amount", "breakdown", "evaluate", "parse", "replay"]
