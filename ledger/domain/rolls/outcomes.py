"""What a move costs, what its outcome gives, and the lapse of the hold that it gave."""

from collections.abc import Mapping

from ledger.core.changes import HoldChange
from ledger.core.rolls import Intent
from ledger.core.sheet import Hold
from ledger.core.turn import Turn
from ledger.domain.characters.amounts import Occasion
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.effects import apply_effects, pay
from ledger.domain.characters.fates import is_open
from ledger.domain.characters.owed_dice import dice_for, has_dice, owe_dice
from ledger.domain.rolls.events import HoldLapsed
from ledger.domain.rolls.others import receiver
from ledger.domain.rolls.owed_dice import MOST_HOLD, amount_of, dice_of
from ledger.domain.rolls.record import RollRecord
from ledger.errors import Refused
from moves.dice import amount, parse
from moves.engines import Result
from moves.model import Amount, Effects, Outcome
from moves.packs.outcomes import parts_of
from moves.packs.rulebook import Rule


def pay_for(draft: Draft, who: str, rule: Rule) -> None:
    move, left = rule.move, draft.value("uses", who, rule.id)
    if left == 0:
        raise Refused(f"{move.name} has no uses left.")
    pay(draft, who, move.cost, move.name)
    if left is not None:
        draft.uses(who, rule.id, -1)
        if left == 1 and move.consumed:
            draft.move(who, rule.id, False)


def answer_dues(draft: Draft, who: str, intent: Intent) -> None:
    """Making a move settles the oldest roll or opening that called for it."""
    dues = (due for due in draft.sheet(who).dues.values() if due.move == intent.move)
    for due in dues:
        if is_open(draft.state, who, due) and due.against in (None, intent.against):
            draft.due(who, due, False)
            return


def occasion_of(intent: Intent, result: Result | None) -> Occasion:
    return Occasion(
        total=result.total if result else None,
        track=intent.progress,
        roller=intent.character,
        using=intent.using or (),
    )


def give_effects(
    draft: Draft, roll: int, intent: Intent, outcome: Outcome, result: Result | None = None
) -> None:
    occasion = occasion_of(intent, result)
    draft.between(intent.character, intent.other)
    if result and (dice := dice_of(intent)) and dice.track:
        draft.track(dice.to, dice.track, amount_of(dice, result.total))
    _owe_dice_for_hold(draft, roll, intent, outcome, occasion)
    if intent.character:
        for part in parts_of(outcome):
            apply_effects(draft, intent.character, part, roll, intent.move, occasion=occasion)
    if outcome.target and (other := receiver(draft.rules, intent, outcome.target)):
        apply_effects(draft, other, outcome.target, roll, intent.move, occasion=occasion)


def hold_due(draft: Draft, intent: Intent, outcome: Outcome, result: Result | None) -> int:
    """All the hold that an outcome gives, from the sheet as it stands in the draft."""
    if isinstance(outcome.hold, int):
        return outcome.hold
    if has_dice(outcome.hold):
        return 0  # until they are rolled
    draft.between(intent.character, intent.other)
    values = occasion_of(intent, result).values(draft, intent.character or "")
    return max(0, min(amount(outcome.hold, values), MOST_HOLD))


def hold_given(record: RollRecord) -> int:
    """All the hold that a roll gives as it now stands, spent or not."""
    if isinstance(hold := record.outcome.hold, int):
        return hold
    if has_dice(hold):
        return MOST_HOLD  # another roll says how much, and the sheet keeps count
    made = (change for event in record.events for change in event.data.sheet_changes())
    granted = [one.granted for one in made if isinstance(one, HoldChange)]
    return next((one for one in reversed(granted) if one is not None), 0)


def _hold_from(draft: Draft, roll: int, intent: Intent, rule: Rule) -> Hold:
    until = rule.move.hold_until
    expedition = draft.state.expedition_of(intent.character) if until == "expedition" else None
    return Hold(
        roll=roll,
        move=rule.id,
        until=until,
        expedition=expedition and expedition.id,
        region=intent.region,
    )


def give_hold(
    draft: Draft, roll: int, intent: Intent, rule: Rule, by: int, granted: int | None = None
) -> None:
    if intent.character and (by or granted is not None):
        draft.hold(intent.character, _hold_from(draft, roll, intent, rule), by, granted)


def granted(outcome: Outcome, hold: int) -> int | None:
    """Hold is put on record where it can't be read from the pack."""
    return hold if isinstance(outcome.hold, str) and not has_dice(outcome.hold) else None


def _owe_dice_for_hold(
    draft: Draft, roll: int, intent: Intent, outcome: Outcome, occasion: Occasion
) -> None:
    if (who := intent.character) and intent.move and has_dice(outcome.hold):
        hold = _hold_from(draft, roll, intent, draft.rules.moves[intent.move])
        dice = dice_for(
            outcome.hold, occasion.values(draft, who), to=who, move=hold.move, hold=hold
        )
        owe_dice(draft, who, roll, dice)


def give(
    draft: Draft,
    roll: int,
    intent: Intent,
    rule: Rule | None,
    outcome: Outcome,
    result: Result | None = None,
) -> None:
    if rule:
        hold = hold_due(draft, intent, outcome, result)
        give_effects(draft, roll, intent, outcome, result)
        give_hold(draft, roll, intent, rule, hold, granted(outcome, hold))
    elif dice_of(intent):
        give_effects(draft, roll, intent, outcome, result)


def total_in_use(record: RollRecord) -> int | None:
    """A roll's total, if what it gives is worked out from that."""
    if record.result and record.attempt.settles:
        return record.result.total
    if record.result is None or "total" in record.rules.numbers:
        return None
    entries: list[Effects] = [*parts_of(record.outcome), *record.listed("options")]
    amounts: list[Amount] = [record.outcome.hold]
    for one in entries:
        entries += filter(None, (one.otherwise, getattr(one, "target", None)))
        tables = (one.tracks, one.stats, one.sets, one.ties)
        amounts += [one.progress, *(value for table in tables for value in table.values())]
    named = any("total" in parse(one).names for one in amounts if isinstance(one, str))
    return record.result.total if named else None


def lapse_hold(
    turn: Turn, left: Mapping[str, int], expedition: str | None = None, session: int | None = None
) -> None:
    """`left` says when each character left the expedition or session. Later hold is not its own."""
    ending = "expedition" if expedition else "session"
    for who, when in left.items():
        for held in list(turn.state.characters[who].holds.values()):
            hold = held.hold
            # Hold that a correction gave back in mid-journey is not yet tied to the expedition.
            if hold.until == ending and hold.expedition in (None, expedition) and hold.roll < when:
                turn.emit(
                    HoldLapsed(
                        roll=hold.roll,
                        character=who,
                        move=hold.move,
                        expedition=expedition,
                        session=session,
                        changes=(HoldChange(character=who, hold=hold, by=-held.left, to=0),),
                    )
                )
