"""The dice of a random table: a sum whose tiers are the table's rows."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from moves.engines.dice_sum import DiceSum
from moves.engines.results import OutcomeKind, Result


@dataclass(frozen=True)
class TableDice(DiceSum):
    """Its tiers run from the lowest up. No pack names it: the rulebook makes one for each table."""

    graded = False

    @cached_property
    def outcomes(self) -> Mapping[str, OutcomeKind]:
        ends = [*((tier.at_least or 0) - 1 for tier in self.tiers[1:]), None]
        return {
            tier.id: OutcomeKind(tier.name, least=tier.at_least, most=most)
            for tier, most in zip(self.tiers, ends, strict=True)
        }

    def _result(self, total: int) -> Result:
        rows = (key for key, row in self.outcomes.items() if row.most is None or total <= row.most)
        return Result(total=total, outcome=next(rows))
