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
from ledger.domain.rolls.requests import RollProposed
from projections.prose import Prose, joined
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


def as_of(record: RollRecord, seq: int) -> RollRecord:
    """The roll just after an event."""
    if seq >= record.events[-1].seq:
        return record
    earlier = (event for event in record.events[1:] if event.seq <= seq)
    return RollRecord.fold(record.opening, record.rules, earlier)


def words_of(view: View, record: RollRecord) -> list[str]:
    """The parts that say what the roller does: first the proposal's, if the roll waited."""
    own, request = record.attempt.text, record.attempt.request
    asked = view.event(request).data if request else None
    proposed = asked.text if isinstance(asked, RollProposed) else None
    if own and (not view.text(proposed) or _repeats(view, own, proposed)):
        return [own]
    return [part for part in (proposed, own) if part]


def _repeats(view: View, own: str, proposed: str | None) -> bool:
    """As first written or as they stand, so that editing one doesn't bring the other back."""
    ours, theirs = ([view.as_written(part), view.text(part)] for part in (own, proposed))
    return any(said in words for said in filter(None, theirs) for words in filter(None, ours))


def rewritten_parts(view: View, record: RollRecord) -> list[str]:
    """Those of a roll's words and dangers that no longer read as when it was declared."""
    if not view.state.rewordings:
        return []
    then = view.worded_as_at(record.seq)
    parts = filter(None, (*words_of(then, record), record.attempt.dangers))
    return [part for part in parts if view.current(part) != then.current(part)]


def prose_of(view: View, record: RollRecord) -> Prose:
    return joined(map(view.words, words_of(view, record)))


def is_hidden(record: RollRecord) -> bool:
    return record.opening.type == HiddenRollDeclared.TYPE


def _unsealed(view: View, event: AnyEvent) -> AnyEvent:
    data = event.data
    if not isinstance(data, HiddenRollResolved) or not (fallen := view.sealed(data.sealed)):
        return event
    resolved = RollResolved.model_validate(fallen | {"declared": data.declared})
    return event.model_copy(update={"type": RollResolved.TYPE, "data": resolved})
