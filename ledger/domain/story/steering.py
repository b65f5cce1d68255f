"""The GM's steering of recaps. A recap's line is known by the event that it cites."""

from typing import Any, Literal, Self

from pydantic import Field

from ledger.core.command import ProseCommand
from ledger.core.event import AnyEvent, Data, data_of, holds, only
from ledger.core.fields import TABLE, Line, RequiredText, Seq, Words
from ledger.core.state import State
from ledger.core.tags import event_tag
from ledger.core.turn import Turn, was_struck
from ledger.core.wordings import Rewording, readers_of
from ledger.domain.story.edits import check_it_differs, check_it_is_told
from ledger.domain.story.passages import post_of
from ledger.domain.story.secrets import SecretOpened, keepers_of
from ledger.domain.story.sessions import check_is_a_session
from ledger.domain.world.clocks import ClockRemoved, ClockRevealed
from ledger.domain.world.lore import LoreAdded
from ledger.errors import Refused, Unusable

Steer = Literal["pin", "omit", "reword"]


def steering_tag(seq: int) -> str:
    return f"steered:{seq}"


def introduction_tag(session: int) -> str:
    return f"introduced:{session}"


def _last_standing(turn: Turn, tag: str) -> AnyEvent | None:
    found = reversed(turn.history.following(0, tag))
    return next((one for one in found if not was_struck(turn.history, one.seq)), None)


def _is_about_a_secret(turn: Turn, event: AnyEvent) -> bool:
    if holds(event, ClockRemoved):
        story = turn.history.following(0, event.data.clock)
        return bool(story[0].data.common.sealed) and not only(ClockRevealed, story)
    return keepers_of(turn, event) != TABLE


def _cited(turn: Turn, seq: int) -> AnyEvent:
    """Secret lore is told where it comes out."""
    event = post_of(turn.history, seq)
    later = turn.history.following(event.seq, event_tag(event.seq))
    return next(iter(only(SecretOpened, later)), event) if holds(event, LoreAdded) else event


class RecapSteered(Rewording):
    TYPE = "recap.steered"
    how: Steer

    def subjects(self, seq: int) -> set[str]:
        return {*super().subjects(seq), steering_tag(self.event)}


class SteerRecap(ProseCommand):
    """Pin an event's line in recaps, omit it, or reword it. `correct` takes that back."""

    NAME = "steer-recap"
    RECORDS = (RecapSteered,)
    EXAMPLE = '42 reword "Orrin holds the gap."'
    event: Seq = Field(description="The event that the line cites.")
    how: Steer
    text: Line = Field("", description="To reword: the new line.")

    def decide(self, turn: Turn) -> None:
        if (self.how == "reword") != bool(self.text):
            raise Unusable("To reword a line, give its new words. Pin and omit take none.")
        history, event = turn.history, _cited(turn, self.event)
        check_it_is_told(event)
        if was_struck(history, event.seq):
            raise Refused(f"#{event.seq} was taken back, so recaps have no line for it.")
        last = _last_standing(turn, steering_tag(event.seq))
        if self.text:
            check_it_differs(turn, last, self.text, self.markup)
        elif last and data_of(RecapSteered, last).how == self.how:
            raise Refused(f"#{last.seq} already did that. Nothing was changed.")
        if self.text and not event.parts and _is_about_a_secret(turn, event):
            raise Refused(f"#{event.seq} is about a secret, so recaps have no line for it.")
        # The first part is what a line tells: a clock's name, and not its secret consequence.
        original = event.parts[0].hash if event.parts and self.text else None
        text = turn.prose(self.text, readers_of(history, event, original) if original else TABLE)
        turn.emit(RecapSteered(event=event.seq, how=self.how, original=original, text=text))


class RecapIntroduced(Data):
    TYPE = "recap.introduced"
    UNDO = "correction"
    of_session: int  # not `session`, which would make it a part of that session's play
    text: Words

    def apply(self, state: State, event: AnyEvent) -> None:
        state.rewordings += 1

    def subjects(self, seq: int) -> set[str]:
        return {introduction_tag(self.of_session)}


class IntroduceRecap(ProseCommand):
    """Give a session's recap an opening in your own words, or a new one."""

    NAME = "introduce-recap"
    RECORDS = (RecapIntroduced,)
    EXAMPLE = '3 "The marsh had been waiting for them."'
    session: Seq = Field(description="The session's number.")
    text: RequiredText

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        assert isinstance(data, RecapIntroduced)
        return cls(session=data.of_session, text=data.text)

    def decide(self, turn: Turn) -> None:
        check_is_a_session(turn.state, self.session)
        turn.emit(RecapIntroduced(of_session=self.session, text=turn.words(self.text)))
