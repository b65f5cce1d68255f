"""Every event in a plain sentence, for one reader, with filters and search."""

from projections.log.dice import Dice
from projections.log.entries import Entry, describe, entry
from projections.log.groups import KINDS
from projections.log.search import log

__all__ = ["KINDS", "Dice", "Entry", "describe", "entry", "log"]
