"""Narration: the story in the members' own words."""

from typing import Annotated, Any, Self

from pydantic import Field, StringConstraints

from ledger.core.command import ProseCommand
from ledger.core.event import AnyEvent, Data
from ledger.core.fields import GM, TABLE, Ref, RequiredText, Seq, Words
from ledger.core.notes import is_only_notes
from ledger.core.revisions import revised
from ledger.core.state import State
from ledger.core.tags import roll_tag, type_tag
from ledger.core.turn import Turn
from ledger.core.wordings import Summary, sum_up
from ledger.domain.characters.lookup import foe_met, own_or_npc
from ledger.domain.rolls.events import gm_move_tag
from ledger.domain.rolls.record import opening_of
from ledger.domain.story.sessions import open_session
from ledger.errors import Forbidden, Refused


class Narrated(Data):
    TYPE = "story.narrated"
    UNDO = "correction"
    ONLY_MENTIONS_ROLL = True
    FOR_A_PARTY = True
    PLAYERS_ACT = True
    text: Words
    link: Words | None = None
    character: str | None = None
    npc: str | None = None  # the foe whose words or deeds these are
    session: int | None = None
    expedition: str | None = None
    region: str | None = None
    roll: int | None = None
    secret: bool = False
    to: str | None = None
    responds_to: tuple[str, ...] = ()  # characters whose misses this is the GM's move for
    settles: tuple[int, ...] | None = None  # those rolls; None is all of theirs

    def apply(self, state: State, event: AnyEvent) -> None:
        for roll, owed in list(state.gm_moves.items()) if self.responds_to else ():
            if owed.character in self.responds_to and roll in (self.settles or [roll]):
                del state.gm_moves[roll]

    def subjects(self, seq: int) -> set[str]:
        answered = *map(gm_move_tag, self.responds_to), *map(roll_tag, self.settles or ())
        return {*super().subjects(seq), *answered, type_tag(Narrated)}


class Narrate(ProseCommand):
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
    expedition: Ref | None = Field(None, description="The party that it is for.")
    hard_move: bool = Field(True, description="False leaves the moves that you owe still owed.")
    summary: Summary = ""
    npc: Ref | None = Field(None, description="The foe, or anyone the GM plays, who speaks.")

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        assert isinstance(data, Narrated)
        fields = cls.mirrored(data) | {"hard_move": bool(data.responds_to)}
        # In the event, a whisper is `secret` too.
        return cls.model_validate(fields | ({"secret": False} if "to" in fields else {}))

    def decide(self, turn: Turn) -> None:
        state = turn.state
        who, npc = self._speaker(turn)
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
        is_move = turn.is_gm and who is None and audience == TABLE
        roller, roll = (opening.data.common.character, opening.seq) if opening else (None, None)
        heard = self._as_the_gms(turn, npc) if npc else self
        addressed = whom_it_is_for(turn, heard, who or roller, roll, is_move)
        narrated = turn.emit(
            Narrated(
                text=turn.words(self.text, audience),
                link=turn.label(self.link, audience),
                character=who,
                npc=npc,
                region=self.region and turn.known_region(self.region).id,
                roll=roll,
                secret=audience != TABLE,
                to=to,
                **addressed,
            )
        )
        sum_up(turn, narrated.seq, self.summary)

    def _speaker(self, turn: Turn) -> tuple[str | None, str | None]:
        """The character or the foe. Last words are allowed, so the foe may be dead."""
        if self.npc:
            if self.character or not turn.is_gm:
                raise Forbidden("Only a GM speaks as a foe, and then as nobody else.")
            return None, foe_met(turn, self.npc).id
        key = self.character and own_or_npc(turn, self.character, hidden_too=False).id
        return (None, key) if key in turn.state.npcs else (key, None)

    def _as_the_gms(self, turn: Turn, npc: str) -> "Narrate":
        """A foe's words are for whoever fights it, unless the GM says otherwise."""
        state, told = turn.state, {"character": None}
        if not (self.session or self.expedition or self.roll or self.region):
            opponents = state.npcs[npc].opponents
            out = {one.id if (one := state.expedition_of(who)) else None for who in opponents}
            sessions = set(map(state.session_number, opponents))
            if len(out) == len(sessions) == 1:
                return self.model_copy(
                    update=told | {"expedition": out.pop(), "session": sessions.pop()}
                )
        return self.model_copy(update=told)


@revised
def whom_it_is_for(
    turn: Turn, command: Narrate, character: str | None, roll: int | None, is_move: bool
) -> dict[str, Any]:
    """The fields that say which party narration is for, and which owed moves it makes."""
    state = turn.state
    out = turn.expedition(command.expedition) if command.expedition else None
    if roll and not (out or command.character or command.session):
        out = state.expedition_of(character)
    region = command.region and turn.known_region(command.region).id
    party = out.party if out else state.meant_by(turn.actor, region)
    theirs = {state.session_number(who) for who in party}
    if not (command.session or character or party) and has_several_parties(state):
        away = filter(state.expedition_of, state.characters)
        theirs = {*state.sessions, *map(state.session_number, away)}
    if theirs and not (command.session or character):
        session = next(iter(theirs)) if len(theirs) == 1 else None
    else:
        session = session_for(turn, command, character)
    if out and session and session not in theirs:
        raise Refused(f"{turn.name(out)} is not in session {session}. Name one or the other.")
    expedition, settles = out.id if out else None, []
    # An audit reads no words, but takes `hard_move` from what the event settled.
    if is_move and command.hard_move and not is_table_talk(command.text):
        if roll:
            settles = [roll] if roll in state.gm_moves else []
        elif out or command.session or not has_several_parties(state):
            settles = moves_owed_to(state, session, expedition)
    return {
        "session": session,
        "expedition": expedition,
        "responds_to": tuple(dict.fromkeys(state.gm_moves[one].character for one in settles)),
        "settles": tuple(settles) or None,
    }


def is_table_talk(typed: str) -> bool:
    """Whether narration is nothing but out-of-character notes. A lone “…” is a move like any."""
    return is_only_notes(typed) and any(map(str.isalnum, typed))


def has_several_parties(state: State) -> bool:
    """Whether narration could be for either of two parties, unless the GM says which."""
    apart = (not state.session_of(who) for out in state.expeditions.values() for who in out.party)
    return len(state.sessions) + any(apart) > 1 or len(state.expeditions) > 1


def moves_owed_to(state: State, session: int | None, expedition: str | None) -> list[int]:
    """The rolls that wait for a GM move, of characters in play in that session and expedition."""
    party = state.expeditions[expedition].party if expedition else state.characters
    return [
        roll
        for roll, owed in state.gm_moves.items()
        if owed.character in party and state.characters[owed.character].status == "active"
        if session in (None, state.session_number(owed.character))
    ]


def session_for(turn: Turn, command: Narrate, character: str | None) -> int | None:
    if command.session or (character is None and len(turn.state.sessions) == 1):
        return open_session(turn, command.session).number
    return turn.state.session_number(character) if character else None
