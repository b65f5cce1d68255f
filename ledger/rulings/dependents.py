"""Finds the later events that rest on what a roll or a slip gave."""

from collections.abc import Iterable
from typing import Literal

from ledger.characters.changes import Change, NumberChange
from ledger.characters.draft import Draft
from ledger.event import AnyEvent
from ledger.history import History
from ledger.rolls.events import event_tag
from ledger.rolls.trail import roll_number, trail_of
from ledger.turn import Turn

Later = Literal["keep", "undo"]

# Undone by a ruling on their roll.
OF_THE_DICE = ("roll.declared", "roll.resolved", "roll.swap_decided", "move.used", "ruling.made")
# Undone by a correction.
CORRECTABLE = (
    *("stat.changed", "track.changed", "condition.gained", "condition.cleared"),
    *("move.gained", "move.lost", "move.restored", "playbook.changed", "character.status_changed"),
    *("gear.gained", "gear.lost", "item.handed_over", "bonus.granted", "bonus.ended", "aid.given"),
    *("option.chosen", "question.asked", "hold.spent", "question.answered", "harm.entered"),
    *("story.narrated", "lore.added", "lore.retired", "suggestion.reviewed", "clock.ticked"),
)
_DRAWS_ON_THINGS = ("roll.declared", "move.used", "item.handed_over", "playbook.changed")


def is_undone(turn: Turn, event: AnyEvent) -> bool:
    if event.type in OF_THE_DICE:
        return trail_of(turn.history, event.seq).void
    return was_struck(turn.history, event.seq)


def was_struck(history: History, seq: int) -> bool:
    """Whether the event was corrected, or fell with a ruling."""
    return any(
        later.data.__dict__.get("event") == seq
        if later.type == "event.corrected"
        else seq in later.data.__dict__.get("struck", ())
        for later in history.following(seq, event_tag(seq))
    )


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
