"""Narration: the story in the members' own words."""

from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints

from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import GM, TABLE, Ref, RequiredText, Seq, Words
from ledger.core.state import State
from ledger.core.turn import Turn
from ledger.domain.rolls.record import opening_of
from ledger.domain.story.sessions import open_session
from ledger.errors import Forbidden, Refused


class Narrated(Data):
    TYPE = "story.narrated"
    UNDO = "correction"
    ONLY_MENTIONS_ROLL = True
    PLAYERS_ACT = True
    text: Words
    link: Words | None = None
    character: str | None = None
    session: int | None = None
    region: str | None = None
    roll: int | None = None
    secret: bool = False
    to: str | None = None
    responds_to: tuple[str, ...] = ()  # characters whose misses this is the GM's move for

    def apply(self, state: State, event: AnyEvent) -> None:
        for who in self.responds_to:
            del state.gm_moves[who]


class Narrate(Command):
    """Add to the story. The GM's narration is also the move that a miss was waiting for."""

    NAME = "narrate"
    WHO = "player"
    RECORDS = (Narrated,)
    EXAMPLE = '"The tide turns."'
    text: RequiredText
    character: Ref | None = Field(None, description="Whose words or deeds these are.")
    session: Seq | None = Field(None, description="Needed where several are open.")
    region: Ref | None = None
    roll: Seq | None = Field(None, description="The roll that this follows from.")
    secret: bool = Field(False, description="For the GM's eyes, and your own.")
    to: Ref | None = Field(None, description="A GM's whisper to this member.")
    link: Annotated[str, StringConstraints(max_length=2000)] = Field(
        "", description="The address of the post that these words come from."
    )

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        # In the event, a whisper is `secret` too.
        fields = cls.mirrored(data)
        return cls.model_validate(fields | ({"secret": False} if "to" in fields else {}))

    def decide(self, turn: Turn) -> None:
        state = turn.state
        who = self.character and turn.own(self.character).id
        opening = opening_of(turn.history, self.roll) if self.roll else None
        to = self.to and turn.member(self.to).id
        if to and not turn.is_gm:
            raise Forbidden("Only a GM whispers. A secret note of yours goes to the GM.")
        if to and self.secret and not state.is_gm(to):
            raise Refused(
                f"A note for GMs only can't also be whispered to {turn.name(state.members[to])}, "
                "who would read it. Choose one or the other."
            )
        audience = to or ((GM if turn.is_gm else turn.actor) if self.secret else TABLE)
        roller = opening.data.common.character if opening else None
        session = self._session(turn, who or roller)
        responds_to = tuple(
            character
            for character, owed in state.gm_moves.items()
            if turn.is_gm and who is None and audience == TABLE
            if (
                owed.roll == opening.seq
                if opening
                else _session_number(state, character) == session
            )
        )
        turn.emit(
            Narrated(
                text=turn.words(self.text, audience),
                link=turn.prose(self.link, audience),
                character=who,
                session=session,
                region=self.region and turn.known_region(self.region).id,
                roll=opening and opening.seq,
                secret=audience != TABLE,
                to=to,
                responds_to=responds_to,
            )
        )

    def _session(self, turn: Turn, character: str | None) -> int | None:
        if self.session or (character is None and len(turn.state.sessions) == 1):
            return open_session(turn, self.session).number
        return _session_number(turn.state, character) if character else None


def _session_number(state: State, character: str) -> int | None:
    session = state.session_of(character)
    return session.number if session else None
