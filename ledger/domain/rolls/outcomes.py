"""What a move costs, what its outcome gives, and the lapse of the hold that it gave."""

from collections.abc import Mapping

from ledger.core.changes import HoldChange
from ledger.core.rolls import Intent
from ledger.core.sheet import Hold
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.effects import apply_effects, pay
from ledger.domain.characters.fates import is_open
from ledger.domain.rolls.events import HoldLapsed
from ledger.domain.rolls.others import receiver
from ledger.errors import Refused
from moves.model import Outcome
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


def give_effects(draft: Draft, roll: int, intent: Intent, outcome: Outcome) -> None:
    draft.between(intent.character, intent.other)
    if intent.character:
        apply_effects(draft, intent.character, outcome, roll, intent.move)
    if outcome.target and (other := receiver(draft.rules, intent, outcome.target)):
        apply_effects(draft, other, outcome.target, roll, intent.move)


def give_hold(draft: Draft, roll: int, intent: Intent, rule: Rule, amount: int) -> None:
    if amount and intent.character:
        until = rule.move.hold_until
        expedition = draft.state.expedition_of(intent.character) if until == "expedition" else None
        hold = Hold(
            roll=roll,
            move=rule.id,
            until=until,
            expedition=expedition and expedition.id,
            region=intent.region,
        )
        draft.hold(intent.character, hold, amount)


def give(draft: Draft, roll: int, intent: Intent, rule: Rule | None, outcome: Outcome) -> None:
    if rule:
        give_effects(draft, roll, intent, outcome)
        give_hold(draft, roll, intent, rule, outcome.hold)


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
