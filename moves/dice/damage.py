"""A foe's damage, which is a number or dice that read no sheet."""

from moves.dice.expression import CURRENT
from moves.dice.parser import parse
from moves.errors import RulesError, quoted


def damage_formula(typed: int | str) -> str:
    """The damage as it is stored: "3" or "1d8+2". Raises `RulesError`."""
    expression = parse(str(typed), CURRENT)
    if expression.names or (not expression.has_dice and expression.constant({}) < 0):
        raise RulesError(f"{quoted(str(typed))} is no damage. Write it like 3 or d8+1.")
    return expression.bare if expression.has_dice else str(expression.constant({}))


def most_damage(formula: str) -> int:
    """What the damage comes to with each die at its best, and none exploding."""
    return max(0, parse(formula, CURRENT).span(exploding=False)[1])
