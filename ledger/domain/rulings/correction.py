"""The checks and the fields of a correction, which takes back any slip but the dice."""

from typing import Any

from ledger.core.event import AnyEvent, data_of
from ledger.core.revisions import revised
from ledger.core.turn import Turn
from ledger.domain.rolls.events import Picked, QuestionAnswered
from ledger.domain.rolls.record import RollRecord, is_undone
from ledger.domain.world.clocks import ClockTicked
from ledger.errors import Refused


@revised
def can_be_corrected(turn: Turn, event: AnyEvent) -> bool:
    return event.data.UNDO == "correction"


def check_correctable(turn: Turn, event: AnyEvent) -> None:
    if event.data.UNDO == "ruling":
        raise Refused(f"#{event.seq} is part of a roll. Make a ruling on it instead.")
    if not can_be_corrected(turn, event):
        raise Refused(
            f"#{event.seq} ({event.type}) can't be taken back. Set it right with another "
            f"command, such as {event.data.INSTEAD}."
        )
    if is_undone(turn, event):
        raise Refused(f"#{event.seq} has already been taken back.")


def reopen(turn: Turn, record: RollRecord, event: AnyEvent) -> dict[str, Any]:
    record.strike([event.seq])
    fields: dict[str, Any] = {
        "roll": record.seq,
        "move": record.attempt.move,
        "owed": record.owed(),
    }
    if isinstance(event.data, QuestionAnswered) and event.data.question not in record.struck:
        asking = turn.history.event(event.data.question)
        fields |= {"question": asking.seq, "reopened": data_of(Picked, asking).question(asking.at)}
    return fields


def wind_back(turn: Turn, seq: int, tick: ClockTicked) -> dict[str, Any]:
    clock = turn.state.clocks.get(tick.clock)
    if clock is None or clock.size is None or clock.filled is None or tick.by is None:
        raise Refused("That clock is hidden or gone. Wind a hidden one back with tick-clock.")
    # The other ticks are played over, so that the order of corrections makes no difference.
    filled = None
    for event in turn.history.following(clock.seq, clock.id):
        other = event.data
        if isinstance(other, ClockTicked) and other.by is not None and other.filled is not None:
            filled = other.filled - other.by if filled is None else filled
            if event.seq != seq and not is_undone(turn, event):
                filled = max(0, min(clock.size, filled + other.by))
    return {"clock": clock.id, "filled": filled}
