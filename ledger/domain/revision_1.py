"""What revision 1 of the rules did otherwise than the next. It is released, so never change it."""

from collections.abc import Collection

from ledger.core.event import AnyEvent
from ledger.core.turn import Turn
from ledger.domain.rolls.record import RollRecord
from ledger.domain.rulings import ruling
from ledger.domain.story import passages, secrets


@ruling.corrections_to_reroll_with.until(1)
def _corrections_to_reroll_with(turn: Turn, record: RollRecord) -> int:
    """A roll under a stat of 0 kept its corrections, though no such reroll could be made."""
    if record.declared and record.declared.terms.white:
        return 0
    return sum(one.data.modifier or 0 for one in record.rulings)


@secrets.passages_to_erase.until(1)
def _passages_to_erase(
    turn: Turn, event: AnyEvent, picks: Collection[str]
) -> list[passages.Passage]:
    """Only the words of the very event that was named went."""
    passages.check_may_erase(turn.state, turn.actor, event.actor)
    return passages.unerased(turn.history, event)
