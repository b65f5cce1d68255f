"""The GM's ruling on a roll."""

from typing import Any, Self

from pydantic import Field

from ledger.core.changes import BonusChange, Change, HoldChange
from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import GM, TABLE, Number, Ref, RequiredText, Seq
from ledger.core.rolls import Intent
from ledger.core.tags import roll_tag
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from ledger.domain.rolls.events import RollDeclared
from ledger.domain.rolls.outcomes import give_effects, give_hold
from ledger.domain.rolls.ruling_events import RulingMade, Verdict
from ledger.domain.rolls.trail import Trail, opening_of, trail_of
from ledger.domain.rulings.dependents import Later, resting_on
from ledger.domain.rulings.judgement import corrected, shift
from ledger.domain.rulings.reversal import has_run_out, take_back
from ledger.domain.story.secrets import keepers_of
from ledger.errors import LaterEventsRestOnIt, Refused
from moves.model import Edge, Outcome


class Undoing(Command):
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
        reason = data.__dict__["reason"]
        return cls.model_validate(fields | {"text": reason or fields["text"], "public": not reason})

    def words_about(self, turn: Turn, event: AnyEvent) -> dict[str, Any]:
        """The fields `text` and `reason`."""
        audience = TABLE if self.public else keepers_of(turn, event)
        if audience == TABLE and self.public is not False:
            return {"text": turn.words(self.text)}
        notice = turn.aside("text", "The reason is secret.")
        return {
            "text": notice,
            "reason": turn.words(self.text, GM if audience == TABLE else audience),
        }

    def must_start_again(self, turn: Turn, seq: int, dependents: set[int]) -> bool:
        """Deal with the dependents as the GM chose. True if that has changed the state."""
        from ledger.domain.rulings.correction import (
            undo,  # the two commands undo through each other
        )

        if dependents and self.later is None:
            raise LaterEventsRestOnIt(seq, sorted(dependents))
        if not dependents or self.later == "keep":
            return False
        for dependent in sorted(dependents, reverse=True):
            # A copy of the GM's reason would outlast its erasure.
            undo(turn, dependent, f"It rested on #{seq}.")
        return True


class MakeRuling(Undoing):
    """Rule on a roll: uphold it, correct a modifier, shift its outcome, grant a reroll, void it."""

    NAME = "ruling"
    RECORDS = (RulingMade,)
    roll: Seq
    verdict: Verdict
    modifier: Number = Field(0, description="To correct: what was forgotten.")
    edge: Edge | None = Field(None, description="To correct a roll-under roll.")
    outcome: Ref | None = Field(None, description="To shift: the new outcome.")
    complication: bool | None = Field(None, description="To shift a roll-under roll.")

    def decide(self, turn: Turn) -> None:
        if (self.modifier or self.edge) and self.verdict != "correct":
            raise Refused("Only the verdict `correct` takes a modifier.")
        if (self.outcome or self.complication is not None) and self.verdict != "shift":
            raise Refused("Only the verdict `shift` takes an outcome.")
        opening = opening_of(turn.history, self.roll)
        if opening.type == "hidden_roll.declared":
            if self.verdict not in ("uphold", "void"):
                raise Refused("A hidden roll changes no sheet. Uphold it or void it.")
            later = turn.history.following(opening.seq, roll_tag(opening.seq))
            if self.verdict == "void" and "void" in (e.data.__dict__.get("verdict") for e in later):
                raise Refused(f"Roll #{opening.seq} is already void.")
            self._emit(turn, opening, {})
            return
        trail = trail_of(turn.history, opening.seq)
        if trail.void and self.verdict != "uphold":
            raise Refused(f"Roll #{trail.seq} is already void.")
        before = trail.outcome
        fields, outcome_falls = self._judge(trail)
        if outcome_falls:
            staying = _bonuses_of_both(trail, before)
            dependents = _dependents(turn, trail, staying)
            if self.must_start_again(turn, trail.seq, dependents):
                self.model_copy(update={"later": "keep"}).decide(turn)
                return
            fields |= _take_back(turn, trail, staying) | {"kept": tuple(sorted(dependents))}
        fields |= {"character": trail.attempt.character, "move": trail.attempt.move}
        self._emit(turn, opening, fields | {"owed": trail.owed()})

    def _judge(self, trail: Trail) -> tuple[dict[str, Any], bool]:
        """Bring the trail to the ruled result. Also says whether the old outcome falls."""
        before = _standing(trail)
        fields: dict[str, Any] = {}
        if self.verdict == "correct":
            trail.terms, trail.result, trail.swap_owed = corrected(trail, self.modifier, self.edge)
            fields = {"modifier": self.modifier or None, "edge": self.edge, "terms": trail.terms}
        elif self.verdict == "shift":
            outcome, trail.result = shift(trail, self.outcome, self.complication)
            trail.swap_owed = False
            fields = {"outcome": outcome, "complication": self.complication}
        elif self.verdict != "uphold":
            trail.void = True
            return _reroll(trail) if self.verdict == "reroll" else {}, True
        else:
            return {}, False
        return fields | {"result": trail.result}, _standing(trail) != before

    def _emit(self, turn: Turn, opening: AnyEvent, fields: dict[str, Any]) -> None:
        disputes = turn.state.disputes.items()
        turn.emit(
            RulingMade(
                roll=opening.seq,
                verdict=self.verdict,
                **self.words_about(turn, opening),
                settles=tuple(seq for seq, one in disputes if one.about == str(opening.seq)),
                **fields,
            )
        )


def _standing(trail: Trail) -> tuple[object, ...]:
    result = trail.result
    return trail.swap_owed, result and result.outcome, result and result.complication


def _reroll(trail: Trail) -> dict[str, Any]:
    declared = trail.attempt
    if not isinstance(declared, RollDeclared):
        raise Refused("That move has no dice to roll again. Void it instead.")
    asked = sum(one.amount for one in declared.modifiers if one.source in ("player", "request"))
    if trail.engine.rerolls_with_corrections(declared.terms):
        asked += sum(ruling.data.modifier or 0 for ruling in trail.rulings)
    # Claims are made afresh, since what was claimed may be gone by then.
    fields = declared.model_dump(include=set(Intent.model_fields) - {"using", "weapon", "modifier"})
    altering = {one.id for one in declared.modifiers if one.source == "move"}
    using = tuple(word for word in declared.using or () if word in altering)
    again = Intent(**fields, modifier=asked or None, using=using or None)
    return {"reroll": again, "dangers": declared.dangers}


def _part_of_the_outcome(trail: Trail) -> list[AnyEvent]:
    """Choices and harm fall with the outcome. Questions and hold spends are the GM's to decide."""
    answered = {answer.data.question for answer in trail.answers}
    events: list[AnyEvent] = [
        pick for pick in trail.picks if pick.type == "option.chosen" and pick.seq not in answered
    ]
    return sorted([*events, *([trail.harm] if trail.harm else [])], key=lambda event: event.seq)


_BONUS_TERMS = ("forward", "ongoing", "advantage", "claim", "when", "until", "only")
_NO_BONUS = {"forward": 0, "ongoing": 0, "advantage": False}


def _bonuses_of_both(trail: Trail, before: Outcome) -> list[Change]:
    """A bonus that the new outcome gives too stays as it is, used or not."""
    after = trail.outcome
    same = all(
        getattr(old, term, None) == getattr(new, term, None)
        for old, new in ((before, after), (before.target, after.target))
        for term in _BONUS_TERMS
    )
    return [one for one in trail.gave if isinstance(one, BonusChange) and same and not trail.void]


def _without_bonuses(outcome: Outcome) -> Outcome:
    target = outcome.target and outcome.target.model_copy(update=_NO_BONUS)
    return outcome.model_copy(update={**_NO_BONUS, "target": target})


def _given(trail: Trail, staying: list[Change]) -> list[Change]:
    later = [change for one in _part_of_the_outcome(trail) for change in one.data.sheet_changes()]
    given = (change for change in (*trail.gave, *later) if change not in staying)
    return [change for change in given if not isinstance(change, HoldChange)]


def _dependents(turn: Turn, trail: Trail, staying: list[Change]) -> set[int]:
    falling = {event.seq for event in _part_of_the_outcome(trail)}
    own = {event.seq for event in trail.picks} | {event.seq for event in trail.answers}
    return (own - falling) | resting_on(turn, trail.seq, _given(trail, staying), trail.seq)


def _take_back(turn: Turn, trail: Trail, staying: list[Change]) -> dict[str, Any]:
    """Undo the old outcome and give the new one, which the trail already holds."""
    draft, who = Draft(turn.state, trail.rules), trail.attempt.character
    falling = [*(trail.used if trail.void else ()), *_given(trail, staying)]
    recounted = take_back(turn, draft, falling, [event.seq for event in trail.events])
    struck = tuple(event.seq for event in _part_of_the_outcome(trail))
    trail.strike(struck)
    trail.closed = False
    taken_back = len(draft.changes)
    if not trail.void:
        outcome = _without_bonuses(trail.outcome) if staying else trail.outcome
        give_effects(draft, trail.seq, trail.attempt, outcome)
    gives = (*staying, *draft.changes[taken_back:])
    if who and trail.rule:
        held = draft.sheet(who).holds.get(trail.seq)
        made = (change for event in trail.events for change in event.data.sheet_changes())
        holds = [change.hold for change in made if isinstance(change, HoldChange)]
        over = trail.void or trail.lapsed or (holds and has_run_out(turn, who, holds[-1]))
        due = 0 if over else trail.outcome.hold - len(trail.picked("spends"))
        give_hold(draft, trail.seq, trail.attempt, trail.rule, due - (held.left if held else 0))
    gm_move = trail.calls_for_gm_move()
    return {
        "changes": draft.changes,
        "gives": gives,
        "struck": struck,
        "gm_move": gm_move,
        "recounted": recounted,
    }
