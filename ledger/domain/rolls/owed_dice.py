"""The roll of dice that an amount made owed, and what their total gives."""

from ledger.core.rolls import Attempt, Intent
from ledger.core.sheet import OwedDice, SheetDue
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.rolls.record import RollRecord, record_of
from ledger.errors import Refused

MOST_HOLD = 100


def dice_of(intent: Intent) -> OwedDice | None:
    return intent.settles.dice if isinstance(intent, Attempt) and intent.settles else None


def settle_dice(turn: Turn, draft: Draft, intent: Intent, named: str | None) -> SheetDue | None:
    """Free dice are the oldest owed that have their formula, unless another is named."""
    sheet = turn.state.characters.get(intent.character or "")
    free = intent.formula and not (intent.against or intent.edges or intent.difficulty is not None)
    for due in sheet.dues.values() if sheet and free else ():
        if due.dice and due.dice.formula == intent.formula and named in (None, due.id):
            draft.due(intent.character or "", due, False)
            return due
    if named:
        raise Refused("Those dice are not owed now: they were rolled, waived or taken back.")
    return None


def amount_of(dice: OwedDice, total: int) -> int:
    """A total below 0 neither heals nor hurts."""
    return max(0, total) * (-1 if dice.loses else 1)


def count_hold(turn: Turn, draft: Draft, record: RollRecord) -> None:
    """Put the hold that these dice give at their total, less what was spent of it.

    It belongs to the roll that made them owed, which has the list to spend it on.
    """
    if (dice := dice_of(record.attempt)) and (hold := dice.hold):
        source, held = record_of(turn.history, hold.roll), draft.sheet(dice.to).holds.get(hold.roll)
        stands = record.result if not (record.void or source.void or source.lapsed) else None
        due = min(amount_of(dice, stands.total), MOST_HOLD) if stands else 0
        left = held.left if held else 0
        draft.hold(dice.to, hold, due - len(source.picked("spends")) - left)
