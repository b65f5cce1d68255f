"""Finds the later events that rest on what a roll or a slip gave."""

from collections.abc import Iterable
from typing import Literal

from ledger.core.changes import Change, NumberChange
from ledger.core.event import AnyEvent
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.rolls.trail import OF_THE_DICE, is_undone, roll_number

Later = Literal["keep", "undo"]

# Undone by a correction.
CORRECTABLE = (
    *("stat.changed", "track.changed", "condition.gained", "condition.cleared"),
    *("move.gained", "move.lost", "move.restored", "playbook.changed", "character.status_changed"),
    *("gear.gained", "gear.lost", "item.handed_over", "bonus.granted", "bonus.ended", "aid.given"),
    *("option.chosen", "question.asked", "hold.spent", "question.answered", "harm.entered"),
    *("story.narrated", "lore.added", "lore.retired", "suggestion.reviewed", "clock.ticked"),
)
_DRAWS_ON_THINGS = ("roll.declared", "move.used", "item.handed_over", "playbook.changed")


def resting_on(turn: Turn, after: int, changes: Iterable[Change], roll: int | None) -> set[int]:
    """Events after `after`, outside `roll`, that used or spent what the changes gave."""
    found: list[AnyEvent] = []
    for change in changes:
        if isinstance(change, NumberChange):
            if not _can_be_taken_back(turn, change):
                later = turn.history.following(after, change.tag())
                found += [event for event in later if _pulls_against(event, change)]
        elif change.__dict__.get("gained") or change.kind == "playbook":
            later = turn.history.following(after, change.tag())
            found += [event for event in later if event.type in _DRAWS_ON_THINGS]
    return {
        (roll_number(event) or 0) if event.type in OF_THE_DICE else event.seq
        for event in found
        if event.type in OF_THE_DICE or event.type in CORRECTABLE
        if (roll is None or roll_number(event) != roll) and not is_undone(turn, event)
    }


def _can_be_taken_back(turn: Turn, change: NumberChange) -> bool:
    if not change.by or not change.asked:
        return True  # it did nothing, or only followed its ceiling down
    draft, number = Draft(turn.state, turn.rules), (change.kind, change.character, change.key)
    now, (least, most) = draft.value(*number), draft.bounds(*number)
    return now is not None and min(least, now) <= now - change.by <= max(most, now)


def _pulls_against(event: AnyEvent, change: NumberChange) -> bool:
    return any(
        isinstance(other, NumberChange) and other.tag() == change.tag() and other.by * change.by < 0
        for other in event.data.sheet_changes()
    )
