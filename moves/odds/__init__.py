"""Exact odds, counted with the engines that resolve real rolls."""

from moves.odds.counts import Odds, OutcomeWays, TotalWays, odds
from moves.odds.moves import across, assumed, find_rule, move_odds

__all__ = [
    "Odds",
    "OutcomeWays",
    "TotalWays",
    "across",
    "assumed",
    "find_rule",
    "move_odds",
    "odds",
]
