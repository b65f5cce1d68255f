"""Finds a roll's trail for one reader, hidden rolls included."""

from collections.abc import Sequence
from typing import Any

from ledger.core.event import AnyEvent
from ledger.core.tags import roll_tag
from ledger.domain.rolls.events import RollDeclared, RollResolved
from ledger.domain.rolls.trail import Trail, opening_of
from projections.view import View

HIDDEN = "hidden_roll.declared"


def events_of(view: View, seq: int) -> list[AnyEvent]:
    """All the events of the roll that this event belongs to, its opening first."""
    return with_sequel(view, opening_of(view, seq))


def with_sequel(view: View, opening: AnyEvent) -> list[AnyEvent]:
    return [opening, *view.following(opening.seq, roll_tag(opening.seq))]


def fold(view: View, events: Sequence[AnyEvent]) -> Trail | None:
    """None for a hidden roll that the reader may not read."""
    opening, *later = events
    if opening.type != HIDDEN:
        return Trail.fold(opening, view.rulebook(opening.data.__dict__["rules"]), later)
    details = view.sealed(opening.data.__dict__["sealed"])
    if not details:
        return None
    declared = RollDeclared.model_validate(details | {"text": opening.data.__dict__["text"]})
    trail = Trail.fold(
        opening.model_copy(update={"data": declared}),
        view.rulebook(declared.rules),
        (_unsealed(view, event) for event in later),
    )
    trail.closed = True  # nothing is ever owed on a hidden roll
    return trail


def is_hidden(trail: Trail) -> bool:
    return trail.opening.type == HIDDEN


def _unsealed(view: View, event: AnyEvent) -> AnyEvent:
    fields: dict[str, Any] = event.data.__dict__
    if event.type != "hidden_roll.resolved" or not (fallen := view.sealed(fields["sealed"])):
        return event
    resolved = RollResolved.model_validate(fallen | {"declared": fields["declared"]})
    return event.model_copy(update={"type": RollResolved.TYPE, "data": resolved})
