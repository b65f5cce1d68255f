"""Whom a debt falls to, and the roll that it arises from."""

from typing import Any

from ledger.core.rolls import Intent, RollRequest
from moves.packs.rulebook import Rulebook
from projections.log.context import LogContext
from projections.log.dice import result_in_words
from projections.model import Named
from projections.view import View


def in_play(view: View, character: str | None) -> bool:
    return character is None or view.state.characters[character].status == "active"


def seated(view: View, member: str | None) -> str | None:
    """The member, if they can still act."""
    seat = view.state.members.get(member or "")
    return member if seat and seat.active and seat.role != "spectator" else None


def debtor(reading: LogContext, character: str | None) -> tuple[Named | None, str]:
    """Who acts for a character, None being the GM, and the subject of a sentence about it."""
    if character is None:
        return None, "The GM"
    name = reading.names.character(character).name
    if player := seated(reading.view, reading.view.state.characters[character].player):
        return reading.names.member(player), name
    return None, f"The GM, for {name},"


def about_roll(reading: LogContext, roll: int) -> dict[str, Any]:
    """The fields of a `Debt` that say which roll it is and how that stands."""
    trail = reading.trail(roll)
    attempt = trail.attempt
    return _about(reading, attempt, trail.rules) | {
        "seq": roll,
        "roll": roll,
        "words": reading.view.words(attempt.text),
        "dangers": reading.view.words(attempt.dangers),
        "result": result_in_words(trail.result, trail.engine) if trail.result else "",
        "outcome_text": trail.outcome.text,
    }


def about_request(reading: LogContext, seq: int, request: RollRequest) -> dict[str, Any]:
    """The fields of a `Debt` that say which request for a roll it is."""
    return _about(reading, request.intent, reading.view.rules) | {
        "seq": seq,
        "since": request.since,
        "fields": {"request": seq},
        "raised_by": reading.names.member(request.actor),
        "words": reading.view.words(request.text),
        "dangers": reading.view.words(request.dangers),
        "intent": request.intent,
    }


def _about(reading: LogContext, intent: Intent, rules: Rulebook) -> dict[str, Any]:
    return {
        "character": intent.character and reading.names.character(intent.character),
        "move": intent.move and reading.names.move(intent.move, rules),
        "region": intent.region and reading.names.region(intent.region),
    }
