"""The later events that rest on what a roll or a slip gave."""

from collections.abc import Iterable
from typing import Literal

from ledger.core.changes import (
    Change,
    DueChange,
    NpcChange,
    NumberChange,
    PlaybookChange,
    Possession,
    ProgressChange,
    threshold_tag,
)
from ledger.core.event import AnyEvent
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.rolls.record import is_undone

Later = Literal["keep", "undo"]


def resting_on(turn: Turn, after: int, changes: Iterable[Change], roll: int | None) -> set[int]:
    """Events after `after`, outside `roll`, that used or spent what the changes gave."""
    found: list[AnyEvent] = []
    for change in changes:
        if _may_have_felled(turn, change):
            later = turn.history.following(after, threshold_tag(change.character))
            found += [event for event in later if event.data.USES_SHEET]
        if isinstance(change, DueChange) and change.gained and not change.due.track:
            found += turn.history.following(after, change.tag())
        elif isinstance(change, ProgressChange):
            found += turn.history.following(after, change.tag()) if change.step == "started" else ()
        elif isinstance(change, NumberChange):
            if not _can_be_taken_back(turn, change):
                later = turn.history.following(after, change.tag())
                found += [event for event in later if _pulls_against(event, change)]
        elif isinstance(change, PlaybookChange) or (
            isinstance(change, Possession) and change.gained
        ):
            later = turn.history.following(after, change.tag())
            found += [event for event in later if event.data.USES_SHEET]
    return {
        (event.roll_number or 0) if event.data.UNDO == "ruling" else event.seq
        for event in found
        if event.data.UNDO and (roll is None or event.roll_number != roll)
        if not is_undone(turn, event)
    }


def _may_have_felled(turn: Turn, change: Change) -> bool:
    """Any of the blows on someone who is down may be the one without which they would stand."""
    if not turn.state.anyone(change.character).down:
        return False
    if isinstance(change, NumberChange):
        track = turn.rules.tracks.get(change.key) if change.kind == "track" else None
        return bool(track and any(one.down for one in track.thresholds))
    return isinstance(change, NpcChange)


def _can_be_taken_back(turn: Turn, change: NumberChange) -> bool:
    if not change.by or not change.asked or change.put:
        return True  # it did nothing, only followed its ceiling down, or is recounted anyway
    draft, number = Draft(turn.state, turn.rules), (change.kind, change.character, change.key)
    now, (least, most) = draft.value(*number), draft.bounds(*number)
    return now is not None and min(least, now) <= now - change.by <= max(most, now)


def _pulls_against(event: AnyEvent, change: NumberChange) -> bool:
    return any(
        isinstance(other, NumberChange) and other.tag() == change.tag() and other.by * change.by < 0
        for other in event.data.sheet_changes()
    )
