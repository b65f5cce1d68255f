"""A foe's damage, which is a number or dice that read no sheet."""

from moves.dice.expression import Pool
from moves.dice.parser import parse
from moves.errors import RulesError, quoted


def damage_formula(typed: int | str) -> str:
    """The damage as it is stored: "3" or "1d8+2". Raises `RulesError`."""
    expression = parse(str(typed))
    if expression.names or (not expression.has_dice and expression.constant({}) < 0):
        raise RulesError(f"{quoted(str(typed))} is no damage. Write it like 3 or d8+1.")
    return expression.bare if expression.has_dice else str(expression.constant({}))


def most_damage(formula: str) -> int:
    """What the damage comes to with each die at its best, and none exploding."""
    expression = parse(formula)
    total = expression.constant({})
    for term in expression.terms:
        if isinstance(pool := term.atom, Pool):
            kept = pool.selected if pool.select.startswith("k") else pool.count - pool.selected
            total += kept * (pool.sides if term.sign > 0 else -1)
    return max(0, total)
