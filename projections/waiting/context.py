"""The fields that debts share: who owes, and the roll or request that they arise from."""

from typing import Any

from ledger.core.rolls import Intent
from moves.packs.rulebook import Rulebook
from projections.log.context import LogContext
from projections.model import Named
from projections.records import prose_of
from projections.standing import result_of
from projections.view import View


def in_play(view: View, character: str | None) -> bool:
    return character is None or view.state.anyone(character).status == "active"


def seated(view: View, member: str | None) -> str | None:
    """The member, if they can still act."""
    seat = view.state.members.get(member or "")
    return member if seat and seat.active and seat.role != "spectator" else None


def acting_for(view: View, character: str | None) -> str | None:
    """The member who acts for a character, None being the GM."""
    return seated(view, view.state.characters[character].player) if character else None


def debtor(context: LogContext, character: str | None) -> tuple[Named | None, str]:
    """Who acts for a character, None being the GM, and the subject of a sentence about it."""
    if character is None:
        return None, "The GM"
    name = context.names.character(character).name
    if player := acting_for(context.view, character):
        return context.names.member(player), name
    return None, f"The GM, for {name},"


def about_roll(context: LogContext, roll: int) -> dict[str, Any]:
    """The fields of a `Debt` that say which roll it is and how that stands."""
    record = context.record(roll)
    attempt, result = record.attempt, result_of(record)
    return about_intent(context, attempt, record.rules) | {
        "seq": roll,
        "roll": roll,
        "words": prose_of(context.view, record),
        "dangers": context.view.words(attempt.dangers),
        "result": result.reading + result.prospect if result else "",
        "outcome_text": record.outcome.text,
    }


def about_intent(context: LogContext, intent: Intent, rules: Rulebook) -> dict[str, Any]:
    return {
        "character": intent.character and context.names.character(intent.character),
        "move": intent.move and context.names.move(intent.move, rules),
        "region": intent.region and context.names.region(intent.region),
        "npc": intent.against and context.names.npc(intent.against),
    }
