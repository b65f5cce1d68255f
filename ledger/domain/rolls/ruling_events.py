"""The events that settle a dispute or mend a slip. The original always stays in the stream."""

from dataclasses import replace
from typing import Literal, Self

from ledger.core.changes import Change
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import Frozen, Words
from ledger.core.rolls import GmMove, Intent, Question, RollRequest
from ledger.core.state import Pending, State
from ledger.core.tags import event_tag
from ledger.domain.rolls.events import WithOwed
from moves.engines import Result, Terms
from moves.model import Edge

Verdict = Literal["uphold", "correct", "shift", "reroll", "void"]


def recount_tag(cause: str) -> str:
    """The tag of events that took back a change to a number, whether or not that moved it."""
    return f"{cause}/recounted"


class DisputeOpened(Data):
    TYPE = "dispute.opened"
    GROUP = "rulings"
    roll: int
    character: str | None = None
    text: Words

    def apply(self, state: State, event: AnyEvent) -> None:
        state.disputes[event.seq] = Pending(str(self.roll), event.actor, self.text, event.at)


class Debts(Frozen):
    """Entries of the state's lists of debts, each with the event that it is known by."""

    gm_moves: tuple[tuple[int, GmMove], ...]
    questions: tuple[tuple[int, Question], ...]
    requests: tuple[tuple[int, RollRequest], ...]
    suggestions: tuple[tuple[int, Pending], ...]


class Reversing(WithOwed):
    """An event that takes back what earlier ones did."""

    kept: tuple[int, ...] = ()  # later events that rest on what it undoes, and stand all the same
    recounted: tuple[str, ...] | None = None  # cause tags

    def subjects(self, seq: int) -> set[str]:
        struck, recounted = self.taken_back(), self.recounted or ()
        return {*super().subjects(seq), *map(event_tag, struck), *map(recount_tag, recounted)}

    def followed_by(self, more: tuple[Change, ...]) -> Self:
        followed, gives = super().followed_by(more), self.__dict__.get("gives")
        return followed if gives is None else followed.model_copy(update={"gives": (*gives, *more)})


class UndoEvent(Reversing):
    """A ruling or a correction."""

    GROUP = "rulings"
    SECRET = "part"

    text: Words
    reason: Words | None = None  # a secret one, in which case `text` only says so
    restores: Debts | None = None  # what is owed again

    def apply(self, state: State, event: AnyEvent) -> None:
        if debts := self.restores:
            state.gm_moves.update(debts.gm_moves)
            state.questions.update(debts.questions)
            state.requests.update(debts.requests)
            state.suggestions.update(debts.suggestions)


class RulingMade(UndoEvent):
    TYPE = "ruling.made"
    UNDO = "ruling"
    roll: int
    verdict: Verdict
    modifier: int | None = None
    edge: Edge | None = None
    outcome: str | None = None
    complication: bool | None = None
    terms: Terms | None = None  # as corrected
    result: Result | None = None  # as it now stands
    gives: tuple[Change, ...] | None = None  # all that a new outcome gives
    struck: tuple[int, ...] = ()  # choices and harm that fell with the old outcome
    settles: tuple[int, ...] = ()  # disputes
    reroll: Intent | None = None
    dangers: Words | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        super().apply(state, event)
        self.owe(state, self.roll, event.at)
        for dispute in self.settles:
            state.disputes.pop(dispute, None)
        for seq in self.struck:
            state.questions.pop(seq, None)
        if self.verdict in ("void", "reroll"):
            state.unfinished.pop(self.roll, None)
        if self.reroll:
            request = RollRequest(self.reroll, event.actor, event.at, self.text, self.dangers)
            state.requests[event.seq] = request

    def taken_back(self) -> tuple[int, ...]:
        return self.struck


class EventCorrected(UndoEvent):
    TYPE = "event.corrected"
    event: int
    roll: int | None = None
    region: str | None = None
    question: int | None = None  # waits for an answer again, as `reopened`
    reopened: Question | None = None
    clock: str | None = None
    filled: int | None = None
    lore: int | None = None  # no longer retired, and so a secret again, behind `veiled`
    veiled: str | None = None

    def taken_back(self) -> tuple[int, ...]:
        return (self.event,)

    def changed_region(self) -> str | None:
        return self.region

    def apply(self, state: State, event: AnyEvent) -> None:
        super().apply(state, event)
        if self.roll:
            self.owe(state, self.roll, event.at)
        for waiting in (state.questions, state.unplaced, state.veiled):
            waiting.pop(self.event, None)
        if self.question and self.reopened:
            state.questions[self.question] = self.reopened
        if self.lore and self.veiled:
            state.veiled[self.lore] = self.veiled
        if self.clock:
            state.clocks[self.clock] = replace(state.clocks[self.clock], filled=self.filled)
