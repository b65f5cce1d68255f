"""Who owes what, and since when."""

from projections.waiting.debts import waiting
from projections.waiting.patience import Overdue, Quiet, overdue, quiet
from projections.waiting.shapes import Debt, Waiting

__all__ = ["Debt", "Overdue", "Quiet", "Waiting", "overdue", "quiet", "waiting"]
