"""The GM's commands after the dice: answer a question, and close the roll."""

from collections.abc import Callable
from typing import Any, Literal, Self

from pydantic import Field

from ledger.core.command import ProseCommand
from ledger.core.event import Data
from ledger.core.fields import Ref, RequiredText, Seq, Text, listing
from ledger.core.revisions import revised
from ledger.core.rolls import Owed
from ledger.core.turn import Turn
from ledger.domain.rolls.blows import emit_step
from ledger.domain.rolls.events import QuestionAnswered, RollClosed, RollDebt
from ledger.domain.rolls.outcomes import hold_given
from ledger.domain.rolls.record import RollRecord, record_of
from ledger.errors import Refused

Truth = Literal["must-be-true", "may-be-false", "must-be-false"]


def next_truth(record: RollRecord, unseal: Callable[[str], dict[str, Any] | None]) -> Truth:
    """Of the next rumour given, whichever of the roll's questions it answers."""
    outcome = record.outcome
    if not outcome.false_answer:
        return "must-be-true"
    marks = [unseal(one.data.sealed) for one in record.answers if one.data.sealed]
    if {"mark": "false"} in marks:
        return "must-be-true"
    last = len(marks) + 1 == hold_given(record) + outcome.ask
    # An audit that can't read every mark can't tell that none is false.
    return "must-be-false" if last and None not in marks else "may-be-false"


def _question_in_words(turn: Turn, seq: int) -> str:
    question = turn.state.questions[seq]
    name = turn.name(turn.state.characters[question.character])
    lines = record_of(turn.history, question.roll).listed(question.listing)
    asked = [line.text for line in lines[question.option - 1 : question.option]]
    return f"#{seq} ({': '.join([name, *asked])})"


class Answer(ProseCommand):
    """Answer a question. A rumour gets a sealed mark, true or false, that you open later."""

    NAME = "answer"
    RECORDS = (QuestionAnswered,)
    EXAMPLE = '"A dry path runs along the dyke." --question 42'
    text: RequiredText
    question: Seq | None = Field(None, description="Needed where several questions wait.")
    character: Ref | None = None
    false: bool = Field(False, description="This is the false answer that a miss calls for.")

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        return cls.model_validate({**cls.mirrored(data), "false": sealed == {"mark": "false"}})

    def decide(self, turn: Turn) -> None:
        seq = self._which(turn)
        question = turn.state.questions[seq]
        if question.rumour:
            self._check_mark(turn, record_of(turn.history, question.roll))
        elif self.false:
            raise Refused("That question is answered truly. Only a rumour can be false.")
        region = question.region
        if region is None and question.rumour:
            expedition = turn.state.expedition_of(question.character)
            region = expedition.destination if expedition else None
        turn.emit(
            QuestionAnswered(
                roll=question.roll,
                character=question.character,
                move=question.move,
                listing=question.listing,
                option=question.option,
                question=seq,
                region=region,
                text=turn.words(self.text),
                sealed=turn.seal({"mark": str(not self.false).lower()})
                if question.rumour
                else None,
            )
        )

    def _which(self, turn: Turn) -> int:
        who = self.character and turn.character(self.character).id
        waiting = [seq for seq, one in turn.state.questions.items() if who in (None, one.character)]
        found = [seq for seq in waiting if self.question in (None, seq)]
        if len(found) != 1:
            asked = listing(_question_in_words(turn, seq) for seq in waiting[:10])
            raise Refused(
                f"Name a question that waits for an answer, as in “answer #{waiting[0]}: …”. "
                f"Waiting{' longest' if len(waiting) > 10 else ''}: {asked}."
                if waiting
                else "No question waits for an answer."
            )
        return found[0]

    def _check_mark(self, turn: Turn, record: RollRecord) -> None:
        truth = next_truth(record, turn.history.sealed)
        if self.false and not record.outcome.false_answer:
            raise Refused("That roll earned true answers only.")
        if self.false and truth == "must-be-true":
            raise Refused("One answer is already false. This one must be true.")
        if not self.false and truth == "must-be-false" and not turn.blind:
            raise Refused("The other answers were true, so this one must be false. Mark it so.")


class CloseRoll(ProseCommand):
    """Let go of whatever a roll still waits for: choices, answers, harm or your move."""

    NAME = "close-roll"
    RECORDS = (RollClosed,)
    EXAMPLE = "42"
    roll: Seq
    text: Text = ""
    only: RollDebt | None = Field(None, description="Let go of this alone.")
    question: Seq | None = Field(None, description="Let go of this question's answer alone.")

    def decide(self, turn: Turn) -> None:
        record, state = record_of(turn.history, self.roll), turn.state
        if record.swap_owed:
            raise Refused("Swap or keep for the player first, so that the roll has a result.")
        only = what_is_let_go(turn, self)
        asked = (seq for seq, one in state.questions.items() if one.roll == record.seq)
        questions = tuple(
            seq for seq in asked if only in (None, "answer") and self.question in (None, seq)
        )
        owed = state.rolls[record.seq].owed if record.seq in state.rolls else Owed()
        waits = dict(owed) | {"answer": questions, "gm-move": record.seq in state.gm_moves}
        if only and not waits[only]:
            raise Refused(f"That is not owed on roll #{record.seq}.")
        if not any(waits.values()):
            raise Refused(f"Nothing is owed on roll #{record.seq}.")
        if only in Owed.model_fields:
            owed = Owed(**dict(owed) | {only: 0} | ({"chooser": None} if only == "choose" else {}))
        emit_step(
            turn,
            record,
            RollClosed(
                roll=record.seq,
                character=record.attempt.character,
                move=record.attempt.move,
                only=only,
                question=self.question,
                questions=questions,
                owed=owed if only and owed != Owed() else None,
                gm_move=False if only in (None, "gm-move") else None,
                text=turn.prose(self.text),
            ),
        )


@revised
def what_is_let_go(turn: Turn, command: CloseRoll) -> RollDebt | None:
    """None is all that the roll waits for."""
    if command.question and command.only not in (None, "answer"):
        raise Refused("Name a question or another kind of debt, but not both.")
    return "answer" if command.question else command.only
