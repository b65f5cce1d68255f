"""A roll's events and record for one reader, hidden rolls included."""

from collections.abc import Sequence

from ledger.core.event import AnyEvent, data_of
from ledger.core.rolls import Attempt
from ledger.core.tags import roll_tag
from ledger.domain.rolls.events import (
    HiddenRollDeclared,
    HiddenRollResolved,
    RollDeclared,
    RollResolved,
)
from ledger.domain.rolls.record import RollRecord, opening_of
from projections.view import View


def events_of(view: View, seq: int) -> list[AnyEvent]:
    """All the events of the roll that this event belongs to, its opening first."""
    return events_from(view, opening_of(view, seq))


def events_from(view: View, opening: AnyEvent) -> list[AnyEvent]:
    return [opening, *view.following(opening.seq, roll_tag(opening.seq))]


def fold(view: View, events: Sequence[AnyEvent]) -> RollRecord | None:
    """None for a hidden roll that the reader may not read."""
    opening, *later = events
    if isinstance(opening.data, Attempt):
        return RollRecord.fold(opening, view.rulebook(opening.data.rules), later)
    hidden = data_of(HiddenRollDeclared, opening)
    if not (details := view.sealed(hidden.sealed)):
        return None
    declared = RollDeclared.model_validate(details | {"text": hidden.text})
    record = RollRecord.fold(
        opening.model_copy(update={"data": declared}),
        view.rulebook(declared.rules),
        (_unsealed(view, event) for event in later),
    )
    record.closed = True  # nothing is ever owed on a hidden roll
    return record


def is_hidden(record: RollRecord) -> bool:
    return record.opening.type == HiddenRollDeclared.TYPE


def _unsealed(view: View, event: AnyEvent) -> AnyEvent:
    data = event.data
    if not isinstance(data, HiddenRollResolved) or not (fallen := view.sealed(data.sealed)):
        return event
    resolved = RollResolved.model_validate(fallen | {"declared": data.declared})
    return event.model_copy(update={"type": RollResolved.TYPE, "data": resolved})
