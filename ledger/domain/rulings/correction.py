"""Correcting any slip that isn't the dice themselves."""

from typing import Any

from ledger.core.changes import HoldChange
from ledger.core.event import AnyEvent
from ledger.core.fields import Seq, listing
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.rolls.events import Picked, QuestionAnswered
from ledger.domain.rolls.ruling_events import EventCorrected
from ledger.domain.rolls.trail import OF_THE_DICE, Trail, is_undone, roll_number, trail_of
from ledger.domain.rulings.dependents import CORRECTABLE, resting_on
from ledger.domain.rulings.reversal import take_back
from ledger.domain.rulings.ruling import MakeRuling, Undoing
from ledger.domain.world.clocks import ClockTicked
from ledger.domain.world.lore import LoreRetired
from ledger.errors import Refused


class Correct(Undoing):
    """Take back a slip: a wrong choice, spend, answer, harm, sheet change, tick or narration."""

    NAME = "correct"
    RECORDS = (EventCorrected,)
    event: Seq

    def decide(self, turn: Turn) -> None:
        event = turn.history.event(self.event)
        _check_correctable(turn, event)
        roll = roll_number(event) if event.type != "story.narrated" else None
        trail = trail_of(turn.history, roll) if roll else None
        changes = list(event.data.sheet_changes())
        dependents = resting_on(turn, event.seq, changes, roll)
        if trail:
            dependents |= {one.seq for one in trail.answers if one.data.question == event.seq}
            dependents |= self._sharing_harm(trail, event)
        if self.must_start_again(turn, event.seq, dependents):
            self.model_copy(update={"later": "keep"}).decide(turn)
            return
        fields = {name: event.data.__dict__.get(name) for name in ("character", "region")}
        if trail:
            fields |= _reopen(turn, trail, event)
            if trail.void or trail.lapsed or len(trail.picked("spends")) >= trail.outcome.hold:
                changes = [change for change in changes if not isinstance(change, HoldChange)]
        if isinstance(event.data, ClockTicked):
            fields |= _wind_back(turn, event.seq, event.data)
        if isinstance(event.data, LoreRetired) and event.data.veiled:
            fields |= {"lore": event.data.event, "veiled": event.data.veiled}
        draft = Draft(turn.state, trail.rules if trail else turn.rules)
        fields["recounted"] = take_back(turn, draft, changes, [event.seq])
        turn.emit(
            EventCorrected(
                event=event.seq,
                **self.words_about(turn, event),
                kept=tuple(sorted(dependents)),
                changes=draft.changes,
                **fields,
            )
        )

    def _sharing_harm(self, trail: Trail, event: AnyEvent) -> set[int]:
        """Harm taken is worked out from the GM's entry and the options together."""
        if trail.harm is None:
            return set()
        options = trail.listed("options")
        shares = {trail.harm.seq} | {
            pick.seq
            for pick in trail.picks
            if pick.type == "option.chosen" and pick.data.option <= len(options)
            if options[pick.data.option - 1].taken
        }
        later = {seq for seq in shares if seq > event.seq and event.seq in shares}
        if later and self.later == "keep":
            numbers = listing((f"#{seq}" for seq in sorted(later)), "and")
            raise Refused(
                f"The harm of {numbers} was worked out from #{event.seq}, so it can't be kept. "
                "Use later=undo and enter it again, or change the track by hand."
            )
        return later


def undo(turn: Turn, seq: int, reason: str) -> None:
    """Undo an event, and all that rests on it, by whichever command fits."""
    event = turn.history.event(seq)
    if is_undone(turn, event):
        return
    if event.type in OF_THE_DICE:
        MakeRuling(roll=seq, verdict="void", text=reason, public=True, later="undo").decide(turn)
    else:
        Correct(event=seq, text=reason, public=True, later="undo").decide(turn)


def _check_correctable(turn: Turn, event: AnyEvent) -> None:
    if event.type in OF_THE_DICE:
        raise Refused(f"#{event.seq} is part of a roll. Make a ruling on it instead.")
    if event.type not in CORRECTABLE:
        raise Refused(
            f"#{event.seq} ({event.type}) can't be taken back. Set it right with another "
            "command, such as rename, set-role, set-status, change-party or open-session."
        )
    if is_undone(turn, event):
        raise Refused(f"#{event.seq} has already been taken back.")


def _reopen(turn: Turn, trail: Trail, event: AnyEvent) -> dict[str, Any]:
    trail.strike([event.seq])
    fields: dict[str, Any] = {"roll": trail.seq, "move": trail.attempt.move, "owed": trail.owed()}
    if isinstance(event.data, QuestionAnswered) and event.data.question not in trail.struck:
        asking = turn.history.event(event.data.question)
        assert isinstance(asking.data, Picked)
        fields |= {"question": asking.seq, "reopened": asking.data.question(asking.at)}
    return fields


def _wind_back(turn: Turn, seq: int, tick: ClockTicked) -> dict[str, Any]:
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
