"""Every event in a plain sentence, for one reader, with filters and search."""

from projections.log.entries import Entry, describe, entry
from projections.log.search import KINDS, log

__all__ = ["KINDS", "Entry", "describe", "entry", "log"]
