"""Rolls, as a reader sees them: one roll, their history, the moves on offer, and luck."""

from projections.rolls.account import roll, roll_history
from projections.rolls.luck import DiceStats, dice_stats
from projections.rolls.menu import MenuMove, move_menu
from projections.rolls.model import Due, RollView
from projections.rolls.narrative import Story, story
from projections.rolls.play import play_result
from projections.rolls.previews import Preview, preview

__all__ = [
    "DiceStats",
    "Due",
    "MenuMove",
    "Preview",
    "RollView",
    "Story",
    "dice_stats",
    "move_menu",
    "play_result",
    "preview",
    "roll",
    "roll_history",
    "story",
]
