"""Game sessions. Play by post has no evenings, so the GM opens and closes them."""

from typing import Annotated

from pydantic import Field

from ledger.core.changes import cause_tag
from ledger.core.command import ProseCommand
from ledger.core.event import AnyEvent, Data, WithChanges
from ledger.core.fields import MAX_LIST, Amount, OptionalName, Ref, Refs, Seq, Text, Words, listing
from ledger.core.revisions import revised
from ledger.core.state import Session, State
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft, track_ceiling, track_value
from ledger.domain.characters.numbers import AdjustTrack
from ledger.domain.rolls.outcomes import lapse_hold
from ledger.errors import NotFound, Refused

XP = "xp"
HIGHEST_NUMBER = 10_000  # that a GM can give a session


def open_session(turn: Turn, number: int | None) -> Session:
    found = [one for one in turn.state.sessions.values() if number in (None, one.number)]
    if len(found) != 1:
        raise Refused(f"Name a session that is open. Open now: {listing(turn.state.sessions)}.")
    return found[0]


def check_is_a_session(state: State, number: int) -> None:
    """Refuses a number that no session has had."""
    firsts = (1, *(last + 1 for last in state.sessions_skipped.values()))
    lasts = (*(first - 1 for first in state.sessions_skipped), state.sessions_opened)
    runs = [(first, last) for first, last in zip(firsts, lasts, strict=True) if first <= last]
    if not any(first <= number <= last for first, last in runs):
        spans = listing((f"from {first} to {last}" for first, last in runs), "and")
        there_are = f"They run {spans}." if runs else "None has been opened yet."
        raise NotFound(f"There is no session {number}. {there_are}")


class SessionEvent(Data):
    session: int
    party: tuple[str, ...]
    text: Words | None = None


class SessionOpened(SessionEvent):
    TYPE = "session.opened"
    title: Words | None = None
    expedition: str | None = None
    number: int | None = None  # where the GM gave one that skips others

    def apply(self, state: State, event: AnyEvent) -> None:
        if self.number:
            state.sessions_skipped[state.sessions_opened + 1] = self.number - 1
        state.sessions_opened = self.session
        with state.regrouping(event.seq):
            state.sessions[self.session] = Session(
                self.session, event.seq, self.title, self.party, self.expedition, not self.party
            )


class OpenSession(ProseCommand):
    """Open a session for a party, an expedition or, with neither, everyone not in another."""

    NAME = "open-session"
    RECORDS = (SessionOpened,)
    ARGUMENTS = ("title",)
    EXAMPLE = '"The Salt Stair"'
    title: OptionalName = ""
    party: Refs = ()
    expedition: Ref | None = Field(None, description="The session follows this party.")
    text: Text = ""
    number: Annotated[int, Field(ge=1, le=HIGHEST_NUMBER)] | None = Field(
        None, description="For a game that began elsewhere. Later sessions count on from it."
    )

    def decide(self, turn: Turn) -> None:
        state = turn.state
        following = state.sessions_opened + 1
        if (number := self.number or following) < following:
            raise Refused(f"Sessions' numbers only go up. The next is {following} or more.")
        party = tuple(dict.fromkeys(turn.character(ref).id for ref in self.party))
        out = turn.expedition(self.expedition) if self.expedition else None
        if out and party and set(party) != set(out.party):
            raise Refused("A session that follows an expedition has its party. Name one or other.")
        party = out.party if out else party
        for other in state.sessions.values():
            theirs = state.party_of(other)
            if both := [turn.name(state.characters[who]) for who in party if who in theirs]:
                names = listing(both, "and")
                raise Refused(f"Session {other.number} is still open for {names}. Close it first.")
            if not party and other.for_everyone:
                raise Refused(f"Session {other.number} is still open. Close it, or name a party.")
        turn.emit(
            SessionOpened(
                session=number,
                number=number if number > following else None,
                title=turn.label(self.title),
                party=party,
                expedition=out and out.id,
                text=turn.prose(self.text),
            )
        )


class SessionClosed(SessionEvent, WithChanges):
    TYPE = "session.closed"
    left: tuple[tuple[str, int], ...] | None = None  # who left it earlier, and at which event

    def apply(self, state: State, event: AnyEvent) -> None:
        end_session(state, self)

    def subjects(self, seq: int) -> set[str]:
        everyone = (*self.party, *dict(self.left or ()))
        return {*super().subjects(seq), *(cause_tag(who, "session") for who in everyone)}


@revised
def end_session(state: State, closed: SessionClosed) -> None:
    del state.sessions[closed.session]


@revised
def who_left(turn: Turn, session: Session) -> dict[str, int]:
    """The characters who were in a session and are not now, and when each left."""
    left = session.left.items()
    return {who: seq for who, seq in left if turn.state.session_of(who) is not session}


class CloseSession(ProseCommand):
    """Close a session. Bonuses and hold that last for a session end with it. Debts stay."""

    NAME = "close-session"
    RECORDS = (SessionClosed,)
    ARGUMENTS = ("session",)
    EXAMPLE = "3"
    session: Seq | None = Field(None, description="Needed where several are open.")
    text: Text = ""
    xp: Amount = Field(0, description="XP for each of its party.")
    awards: Annotated[dict[Ref, Amount], Field(max_length=MAX_LIST)] = Field(
        default_factory=dict, description='XP for some, in place of that: {"Mei": 3}.'
    )

    def _award(self, turn: Turn, session: int, party: tuple[str, ...]) -> None:
        """Each award is an event of its own, so that each can be corrected."""
        sheets = turn.state.characters
        awards = {who: self.xp for who in party if sheets[who].status == "active"}
        awards |= {turn.character(ref).id: xp for ref, xp in self.awards.items()}
        if any(awards.values()) and XP not in turn.rules.tracks:
            raise Refused("These rules count no XP. Close the session without an award.")
        for who, xp in awards.items():
            most = track_ceiling(sheets[who], turn.rules, XP) if xp else None
            if xp and most != track_value(sheets[who], turn.rules, XP):
                turn.run(
                    AdjustTrack(character=who, track=XP, by=xp, text=f"For session {session}.")
                )

    def decide(self, turn: Turn) -> None:
        state, session = turn.state, open_session(turn, self.session)
        party = tuple(who for who in state.characters if state.session_of(who) is session)
        self._award(turn, session.number, party)
        left, draft = who_left(turn, session), Draft(state, turn.rules)
        stayed_until = dict.fromkeys(party, turn.seq) | left
        for who, when in stayed_until.items():
            for bonus in state.characters[who].bonuses.values():
                if bonus.until == "session" and bonus.origin < when:
                    draft.bonus(who, bonus, False)
        turn.emit(
            SessionClosed(
                session=session.number,
                party=party,
                left=tuple(left.items()) or None,
                text=turn.prose(self.text),
                changes=draft.changes,
            )
        )
        lapse_hold(turn, stayed_until, session=session.number)
