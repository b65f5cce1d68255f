"""Disputes, rulings and corrections, which may undo later events through each other."""

from typing import Any, Self

from pydantic import Field

from ledger.core.changes import HoldChange, NpcChange
from ledger.core.command import ProseCommand
from ledger.core.event import AnyEvent, Data, holds
from ledger.core.fields import GM, TABLE, Number, Ref, RequiredText, Seq, listing
from ledger.core.turn import Turn, was_struck
from ledger.domain.characters.aftermath import emit_with_aftermath
from ledger.domain.characters.draft import Draft
from ledger.domain.rolls.amendment_events import RollAmended
from ledger.domain.rolls.blows import blows_due, blows_landed
from ledger.domain.rolls.events import HiddenRollDeclared, OptionChosen
from ledger.domain.rolls.outcomes import hold_given
from ledger.domain.rolls.record import RollRecord, is_undone, opening_of, record_of, rulings_on
from ledger.domain.rolls.ruling_events import (
    DisputeOpened,
    EventCorrected,
    RulingMade,
    UndoEvent,
    Verdict,
)
from ledger.domain.rulings.amending import Amendments, resting_on_amendments
from ledger.domain.rulings.correction import check_correctable, reopen, wind_back
from ledger.domain.rulings.debts import owed_again
from ledger.domain.rulings.dependents import Later, resting_on
from ledger.domain.rulings.reversal import take_back
from ledger.domain.rulings.ruling import (
    bonuses_of_both,
    corrected,
    dependents_of,
    falling_with_outcome,
    replace_outcome,
    reroll_fields,
    shift,
    standing,
)
from ledger.domain.story.secrets import keepers_of
from ledger.domain.world.clocks import ClockTicked
from ledger.domain.world.lore import LoreRetired
from ledger.errors import LaterEventsRestOnIt, Refused
from moves.model import Edge


class UndoCommand(ProseCommand):
    """A command that takes something back, and so may find later events resting on it."""

    text: RequiredText = Field(description="The reason.")
    public: bool | None = Field(
        None,
        description="Whether the table reads the reason. It does, unless it is about a secret.",
    )
    later: Later | None = Field(
        None, description="What becomes of later events that rest on it. Left out, you are shown."
    )

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        # Whatever was undone with it has events of its own, just before this one.
        fields = cls.mirrored(data) | {"later": "keep"}
        assert isinstance(data, UndoEvent)
        reason = {"text": data.reason or data.text, "public": not data.reason}
        return cls.model_validate(fields | reason)

    def words_about(self, turn: Turn, event: AnyEvent) -> dict[str, Any]:
        """The fields `text` and `reason`."""
        audience = TABLE if self.public else keepers_of(turn, event)
        if audience == TABLE and self.public is not False:
            return {"text": turn.words(self.text)}
        notice = turn.aside("text", "The reason is secret.")
        reason = turn.words(self.text, GM if audience == TABLE else audience)
        return {"text": notice, "reason": reason}

    def must_start_again(self, turn: Turn, seq: int, dependents: set[int]) -> bool:
        """Deal with the dependents as the GM chose. True if that has changed the state."""
        if dependents and self.later is None:
            raise LaterEventsRestOnIt(seq, sorted(dependents))
        if not dependents or self.later == "keep":
            return False
        for dependent in sorted(dependents, reverse=True):
            # A copy of the GM's reason would outlast its erasure.
            undo(turn, dependent, f"It rested on #{seq}.")
        return True


class MakeRuling(UndoCommand):
    """Rule on a roll: uphold it, correct a modifier, shift its outcome, grant a reroll, void it."""

    NAME = "ruling"
    RECORDS = (RulingMade,)
    EXAMPLE = '42 correct "So it was." --modifier +1'
    roll: Seq
    verdict: Verdict
    modifier: Number = Field(0, description="To correct: what was forgotten.")
    edge: Edge | None = Field(None, description="To correct a roll-under roll.")
    outcome: Ref | None = Field(None, description="To shift: the new outcome.")
    complication: bool | None = Field(None, description="To shift a roll-under roll.")

    def decide(self, turn: Turn) -> None:
        if (self.modifier or self.edge) and self.verdict != "correct":
            raise Refused("Only the verdict “correct” takes a modifier.")
        if (self.outcome or self.complication is not None) and self.verdict != "shift":
            raise Refused("Only the verdict “shift” takes an outcome.")
        opening = opening_of(turn.history, self.roll)
        if holds(opening, HiddenRollDeclared):
            if self.verdict not in ("uphold", "void"):
                raise Refused("A hidden roll changes no sheet. Uphold it or void it.")
            verdicts = (one.data.verdict for one in rulings_on(turn.history, opening.seq))
            if self.verdict == "void" and "void" in verdicts:
                raise Refused(f"Roll #{opening.seq} is already void.")
            turn.emit(self._ruling(turn, opening, {}))
            return
        record = record_of(turn.history, opening.seq)
        if record.void and self.verdict != "uphold":
            raise Refused(f"Roll #{record.seq} is already void.")
        before = record.outcome
        fields, outcome_falls = self._judge(turn, record)
        if outcome_falls:
            staying = bonuses_of_both(record, before)
            dependents = dependents_of(turn, record, staying)
            dependents |= resting_on_amendments(turn, record, before, falling_with_outcome(record))
            if self.must_start_again(turn, record.seq, dependents):
                self.model_copy(update={"later": "keep"}).decide(turn)
                return
            fields |= replace_outcome(turn, record, staying) | {"kept": tuple(sorted(dependents))}
        if self.verdict == "void":
            fields["restores"] = owed_again(turn, opening)
        fields |= {"character": record.attempt.character, "move": record.attempt.move}
        ruling = self._ruling(turn, opening, fields | {"owed": record.owed()})
        Amendments.rules.emit(turn, record, ruling)

    def _judge(self, turn: Turn, record: RollRecord) -> tuple[dict[str, Any], bool]:
        """Bring the record to the ruled result. Also says whether the old outcome falls."""
        before = standing(record)
        fields: dict[str, Any] = {}
        if self.verdict == "correct":
            record.terms, record.result, record.swap_owed = corrected(
                record, self.modifier, self.edge
            )
            fields = {"modifier": self.modifier or None, "edge": self.edge, "terms": record.terms}
        elif self.verdict == "shift":
            outcome, record.result = shift(record, self.outcome, self.complication)
            record.swap_owed = False
            fields = {"outcome": outcome, "complication": self.complication}
        elif self.verdict != "uphold":
            record.void = True
            return reroll_fields(turn, record) if self.verdict == "reroll" else {}, True
        else:
            return {}, False
        return fields | {"result": record.result}, standing(record) != before

    def _ruling(self, turn: Turn, opening: AnyEvent, fields: dict[str, Any]) -> RulingMade:
        disputes = turn.state.disputes.items()
        return RulingMade(
            roll=opening.seq,
            verdict=self.verdict,
            **self.words_about(turn, opening),
            settles=tuple(seq for seq, one in disputes if one.about == str(opening.seq)),
            **fields,
        )


class Correct(UndoCommand):
    """Take back a slip: a wrong choice, spend, answer, harm, sheet change, tick or narration."""

    NAME = "correct"
    RECORDS = (EventCorrected,)
    EXAMPLE = '42 "That was the wrong character."'
    event: Seq

    def decide(self, turn: Turn) -> None:
        event = turn.history.event(self.event)
        if holds(event, RollAmended):
            self._take_back_its_price(turn, event.seq, event.data)
            return
        check_correctable(turn, event)
        roll = event.step_of
        record = record_of(turn.history, roll) if roll else None
        changes = list(event.data.sheet_changes())
        at_stake = _blows_at_stake(record, event) if record else []
        dependents = resting_on(turn, event.seq, [*changes, *at_stake], roll)
        if record:
            dependents |= {one.seq for one in record.answers if one.data.question == event.seq}
            dependents |= self._sharing_harm(record, event)
            dependents |= resting_on_amendments(turn, record, record.outcome, [event.seq])
        if self.must_start_again(turn, event.seq, dependents):
            self.model_copy(update={"later": "keep"}).decide(turn)
            return
        common = event.data.common
        fields: dict[str, Any] = {"character": common.character, "region": common.region}
        if record:
            fields |= reopen(turn, record, event)
            if record.void or record.lapsed or len(record.picked("spends")) >= hold_given(record):
                changes = [change for change in changes if not isinstance(change, HoldChange)]
        if isinstance(event.data, ClockTicked):
            fields |= wind_back(turn, event.seq, event.data)
        if isinstance(event.data, LoreRetired) and event.data.veiled:
            fields |= {"lore": event.data.event, "veiled": event.data.veiled}
        draft = Draft(turn.state, record.rules if record else turn.rules)
        fields["recounted"] = take_back(turn, draft, changes, [event.seq])
        for change in changes:
            if isinstance(change, NpcChange) and change.source == event.seq:
                draft.add(NpcChange(character=change.character, seq=turn.seq, source=event.seq))
        correction = EventCorrected(
            event=event.seq,
            restores=owed_again(turn, event),
            **self.words_about(turn, event),
            kept=tuple(sorted(dependents)),
            changes=draft.changes,
            **fields,
        )
        if record:
            Amendments.rules.emit(turn, record, correction)
        else:
            emit_with_aftermath(turn, correction)

    def _take_back_its_price(self, turn: Turn, seq: int, amended: RollAmended) -> None:
        """An amendment goes with the pick or the move that made it."""
        if was_struck(turn.history, seq):
            raise Refused(f"#{seq} has already been taken back.")
        said = self.model_dump(exclude={"event"})
        if amended.pick:
            turn.run(Correct(event=amended.pick, **said))
        elif record_of(turn.history, amended.by_roll).declared:
            raise Refused(f"#{seq} came of roll #{amended.by_roll}. Make a ruling on that instead.")
        else:
            turn.run(MakeRuling(roll=amended.by_roll, verdict="void", **said))

    def _sharing_harm(self, record: RollRecord, event: AnyEvent) -> set[int]:
        """Harm taken is worked out from the GM's entry and the options together."""
        if record.harm is None:
            return set()
        options = record.listed("options")
        shares = {record.harm.seq} | {
            pick.seq
            for pick in record.picks
            if holds(pick, OptionChosen) and pick.data.option <= len(options)
            if options[pick.data.option - 1].taken
        }
        later = {seq for seq in shares if seq > event.seq and event.seq in shares}
        if later and self.later == "keep":
            numbers = listing((f"#{seq}" for seq in sorted(later)), "and")
            raise Refused(
                f"The harm of {numbers} was worked out from #{event.seq}, so it can't be kept. "
                "Undo the later events too and enter it again, or change the track by hand."
            )
        return later


def _blows_at_stake(record: RollRecord, event: AnyEvent) -> list[NpcChange]:
    """Those of the roll's blows that would not stand as they are without the event."""
    without = RollRecord.fold(record.opening, record.rules, record.events[1:])
    without.strike([event.seq])
    due = blows_due(without)
    return [one for foe, one in blows_landed(record).items() if one.blow != due.get(foe)]


def undo(turn: Turn, seq: int, reason: str) -> None:
    """Undo an event, and all that rests on it, by whichever command fits."""
    event = turn.history.event(seq)
    if is_undone(turn, event):
        return
    if event.data.UNDO == "ruling":
        turn.run(MakeRuling(roll=seq, verdict="void", text=reason, public=True, later="undo"))
    else:
        turn.run(Correct(event=seq, text=reason, public=True, later="undo"))


class Dispute(ProseCommand):
    """Dispute a roll. It stands, and play goes on, until the GM rules."""

    NAME = "dispute"
    WHO = "member"
    RECORDS = (DisputeOpened,)
    EXAMPLE = '42 "The +1 was forgotten."'
    roll: Seq
    text: RequiredText

    def decide(self, turn: Turn) -> None:
        opening = opening_of(turn.history, self.roll)
        for seq, dispute in turn.state.disputes.items():
            if (dispute.about, dispute.actor) == (str(opening.seq), turn.actor):
                raise Refused(f"Your dispute of that roll (#{seq}) still waits for the GM.")
        character = opening.data.common.character
        turn.emit(DisputeOpened(roll=opening.seq, character=character, text=turn.words(self.text)))
