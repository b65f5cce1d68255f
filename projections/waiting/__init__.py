"""The list of who owes what, and since when."""

from projections.waiting.debts import waiting
from projections.waiting.model import Debt, Waiting
from projections.waiting.patience import Overdue, Quiet, overdue, quiet

__all__ = ["Debt", "Overdue", "Quiet", "Waiting", "overdue", "quiet", "waiting"]
