"""What revision 1 of the rules did otherwise than the next. It is released, so never change it."""

from ledger.core.turn import Turn
from ledger.domain.rolls.record import RollRecord
from ledger.domain.rulings import ruling


@ruling.corrections_to_reroll_with.until(1)
def _corrections_to_reroll_with(turn: Turn, record: RollRecord) -> int:
    """A roll under a stat of 0 kept its corrections, though no such reroll could be made."""
    if record.declared and record.declared.terms.white:
        return 0
    return sum(one.data.modifier or 0 for one in record.rulings)
