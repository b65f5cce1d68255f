"""Whom a debt falls to, and the roll that it arises from."""

from typing import Any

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
    trail, names, view = reading.trail(roll), reading.names, reading.view
    attempt = trail.attempt
    return {
        "seq": roll,
        "roll": roll,
        "character": names.character(attempt.character) if attempt.character else None,
        "move": names.move(attempt.move, trail.rules) if attempt.move else None,
        "region": names.region(attempt.region) if attempt.region else None,
        "words": view.words(attempt.text),
        "dangers": view.words(attempt.dangers),
        "result": result_in_words(trail.result, trail.engine) if trail.result else "",
        "outcome_text": trail.outcome.text,
    }
