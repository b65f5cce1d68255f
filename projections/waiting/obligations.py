"""A debt as the state alone knows it: enough to count, filter and sort, before any is told."""

from collections.abc import Callable
from typing import NamedTuple

from projections.waiting.model import Debt, DebtKind


class Obligation(NamedTuple):
    """`member` owes it, None being the GM. `about` are the sheets that the state names for it.

    One that stands on a sheet has no `since`, which is the time of the event `seq`.
    """

    kind: DebtKind
    seq: int
    since: str | None
    member: str | None
    about: tuple[str | None, ...]
    tell: Callable[[], Debt]
