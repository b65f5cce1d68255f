"""The list of who owes what, and since when."""

from projections.waiting.absences import absences
from projections.waiting.debts import Owings, owed, waiting
from projections.waiting.model import Absence, Debt, Waiting
from projections.waiting.patience import Overdue, Quiet, overdue, quiet

__all__ = [
    "Absence",
    "Debt",
    "Overdue",
    "Owings",
    "Quiet",
    "Waiting",
    "absences",
    "overdue",
    "owed",
    "quiet",
    "waiting",
]
