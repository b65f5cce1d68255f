"""The two roll engines: `sum` (dice plus a stat, read against tiers) and `roll-under` (2d20)."""

from moves.engines.outcomes import is_hit, outcome_ids, outcome_name
from moves.engines.results import Result, Terms, option_damage
from moves.engines.roll_under import rank
from moves.engines.rolling import judge, shifted, swap_offer, throw

__all__ = [
    "Result",
    "Terms",
    "is_hit",
    "judge",
    "option_damage",
    "outcome_ids",
    "outcome_name",
    "rank",
    "shifted",
    "swap_offer",
    "throw",
]
