"""A campaign's state: what the rules need to know now. It doesn't grow with the history."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import filterfalse
from typing import Any, TypeVar

from ledger.core.fields import FIRST_CREW, Role, Sealed, Words
from ledger.core.revisions import FIRST, revised
from ledger.core.rolls import GmMove, OpenRoll, Question, RollRequest, Unfinished
from ledger.core.sheet import Character, Crew, Npc

_Sheet = TypeVar("_Sheet", bound=Character)


@dataclass(frozen=True, slots=True)
class Member:
    id: str
    name: Words
    role: Role
    active: bool = True
    names: tuple[Words, ...] = ()  # every name they have had, until those are erased
    left: int = 0  # when they last left: tokens from before then stay dead if they return
    back_on: str = ""  # the day on which their last absence ends, or ended

    def is_away(self, today: date) -> bool:
        return self.active and today.isoformat() < self.back_on


@dataclass(frozen=True, slots=True)
class CampaignSettings:
    title: Words | None = None
    public: bool = False
    players_enter_dice: bool = False
    patience_days: int = 3
    open_receipts: bool = True


@dataclass(frozen=True, slots=True)
class Region:
    id: str
    seq: int
    name: Words
    known: bool
    description: Words | None = None
    moves: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Clock:
    """A clock of a region, or else of an `owner`. A hidden one has these in the part `sealed`."""

    id: str
    seq: int
    region: str
    name: Words
    consequence: Words | None = None
    size: int | None = None
    filled: int | None = None
    sealed: Sealed | None = None
    owner: str | None = None  # the campaign, an expedition, a character or a foe


@dataclass(frozen=True, slots=True)
class Expedition:
    id: str
    seq: int
    name: Words | None
    party: tuple[str, ...]
    destination: str | None = None
    location: str | None = None


@dataclass(frozen=True, slots=True)
class Session:
    number: int
    seq: int
    title: Words | None
    party: tuple[str, ...]
    expedition: str | None = None
    for_everyone: bool = False  # who is in no other open session
    left: dict[str, int] = field(default_factory=dict)  # characters, and when each last left it


@dataclass(frozen=True, slots=True)
class Pending:
    """A dispute about a roll, or a suggestion about a region, that waits on the GM."""

    about: str
    actor: str
    text: Words
    since: str


@dataclass(frozen=True, slots=True)
class Leap:
    """An event that is dated long after the one before: the table rested, or the clock jumped."""

    seq: int
    before: str
    at: str


@dataclass(slots=True)
class State:
    """A campaign at one moment. Entries are replaced, but characters change through `sheet`."""

    seq: int = 0
    at: str = ""
    origin: str = ""
    key: str = ""
    settings: CampaignSettings = CampaignSettings()
    rules: int = 0  # the event that made the rules in force
    erasures: int = 0
    rewordings: int = 0  # edits, summaries and steerings: while it is 0, none is looked for
    expeditions_started: int = 0
    sessions_opened: int = 0  # the latest one's number
    sessions_skipped: dict[int, int] = field(default_factory=dict)  # numbers, first to last
    imports: dict[int, int] = field(default_factory=dict)  # imported posts' events, first to last
    revisions: dict[int, int] = field(default_factory=dict)  # by the event that brought each in
    redated: dict[int, str] = field(default_factory=dict)  # corrections of dates: seq, time
    leap: Leap | None = None  # the latest
    packs: dict[str, int] = field(default_factory=dict)
    members: dict[str, Member] = field(default_factory=dict)
    last_acted: dict[str, tuple[int, str]] = field(default_factory=dict)  # member: seq, time
    characters: dict[str, Character] = field(default_factory=dict)
    npcs: dict[str, Npc] = field(default_factory=dict)
    crews: dict[str, Crew] = field(default_factory=lambda: {FIRST_CREW: Crew(FIRST_CREW, 0, "")})
    regions: dict[str, Region] = field(default_factory=dict)
    clocks: dict[str, Clock] = field(default_factory=dict)
    expeditions: dict[str, Expedition] = field(default_factory=dict)  # those still out
    sessions: dict[int, Session] = field(default_factory=dict)  # those still open
    requests: dict[int, RollRequest] = field(default_factory=dict)
    unfinished: dict[int, Unfinished] = field(default_factory=dict)
    rolls: dict[int, OpenRoll] = field(default_factory=dict)  # those with something owed
    gm_moves: dict[int, GmMove] = field(default_factory=dict)
    questions: dict[int, Question] = field(default_factory=dict)
    unplaced: dict[int, str] = field(default_factory=dict)  # rumours with no region: who heard
    veiled: dict[int, Sealed] = field(default_factory=dict)  # lore that the table has not seen
    suggestions: dict[int, Pending] = field(default_factory=dict)
    disputes: dict[int, Pending] = field(default_factory=dict)
    copied: set[str] = field(default_factory=set, compare=False, repr=False)

    def fork(self) -> "State":
        """A state that can be evolved while readers keep this one."""
        fork = State.__new__(State)
        for name in State.__slots__:
            value = getattr(self, name)
            setattr(fork, name, value.copy() if type(value) is dict else value)
        fork.copied = set()
        return fork

    def sheet(self, character: str) -> Character:
        """The character, foe or crew, safe to change: a fork copies each one the first time."""
        if character in self.npcs:
            return self.npc(character)
        if character in self.crews:
            return self._own_copy(self.crews, character)
        return self._own_copy(self.characters, character)

    def npc(self, key: str) -> Npc:
        """The foe, safe to change."""
        return self._own_copy(self.npcs, key)

    def _own_copy(self, sheets: dict[str, _Sheet], key: str) -> _Sheet:
        if key not in self.copied:
            sheets[key] = sheets[key].copy()
            self.copied.add(key)
        return sheets[key]

    def anyone(self, key: str) -> Character:
        """The character, foe or crew, to read."""
        return self.characters.get(key) or self.crews.get(key) or self.npcs[key]

    def members_of(self, crew: str) -> list[Character]:
        """Those of a crew who are in play."""
        return [c for c in self.characters.values() if c.crew == crew and c.status == "active"]

    @property
    def revision(self) -> int:
        """The revision of the rules that is in force."""
        return max(self.revisions.values(), default=FIRST)

    def revision_at(self, seq: int) -> int:
        """The revision that an event was decided under, and is to be read under."""
        return max((one for since, one in self.revisions.items() if since <= seq), default=FIRST)

    def is_gm(self, member: str | None) -> bool:
        found = self.members.get(member or "")
        return found is not None and found.active and found.role == "gm"

    def expedition_of(self, character: str | None) -> Expedition | None:
        for expedition in self.expeditions.values():
            if character in expedition.party:
                return expedition
        return None

    def region_of(self, character: str | None) -> str | None:
        expedition = self.expedition_of(character)
        return (expedition.location or expedition.destination) if expedition else None

    def party_of(self, session: Session) -> tuple[str, ...]:
        """A session that follows an expedition has whoever is on it now."""
        expedition = self.expeditions.get(session.expedition or "")
        return expedition.party if expedition else session.party

    def session_of(self, character: str | None) -> Session | None:
        everyone = None
        for session in self.sessions.values():
            if character in self.party_of(session):
                return session
            if session.for_everyone:
                everyone = session
        return everyone

    def comrades_of(self, character: str) -> tuple[str, ...]:
        """The party that a character is in: an expedition, or all at home in the same session."""
        if expedition := self.expedition_of(character):
            return expedition.party
        session = self.session_of(character)
        # Only those whom some session names need asking: all the rest are in the same one, or none.
        named = {who for one in self.sessions.values() for who in self.party_of(one)}
        home = filterfalse(self._out().__contains__, self.characters)
        theirs = {who for who in named if self.session_of(who) is session}
        if self.session_of(None) is session:
            return tuple(filterfalse((named - theirs).__contains__, home))
        return tuple(filter(theirs.__contains__, home))

    def _out(self) -> set[str]:
        return {who for one in self.expeditions.values() for who in one.party}

    def session_number(self, character: str) -> int | None:
        session = self.session_of(character)
        return session.number if session else None

    def meant_by(self, member: str | None, region: str | None) -> list[str]:
        """The characters that words are about if they name none: those there, or a player's own."""
        if region:
            there = {who for who in self._out() if self.region_of(who) == region}
            return list(filter(there.__contains__, self.characters))
        own = [] if self.is_gm(member) else self.characters.values()
        return [one.id for one in own if one.player == member and one.status == "active"]

    def bring_back(self, at: str) -> None:
        """Leave no time here that is later than `at`."""
        self.at = min(self.at, at)
        self.last_acted = {who: (seq, min(was, at)) for who, (seq, was) in self.last_acted.items()}
        if self.leap and self.leap.at > at:
            self.leap = None
        debts: list[dict[int, Any]] = [self.requests, self.unfinished, self.rolls, self.gm_moves]
        for owed in (*debts, self.suggestions, self.disputes):
            owed.update(
                {key: replace(one, since=at) for key, one in owed.items() if one.since > at}
            )
        for key, asked in self.questions.items():
            self.questions[key] = asked.model_copy(update={"since": min(asked.since, at)})

    @contextmanager
    def regrouping(self, seq: int) -> Iterator[None]:
        """Wrap a change that may move characters between sessions, to note who left which."""
        before = {who: one.number for who in self.characters if (one := self.session_of(who))}
        yield
        keep_to_one_session(self)
        for who, number in before.items():
            if (session := self.sessions[number]) is not self.session_of(who):
                self.sessions[number] = replace(session, left=session.left | {who: seq})


@revised
def keep_to_one_session(state: State) -> None:
    """A character belongs to the session that follows their expedition, and to no other."""
    placed: set[str] = set()
    for session in sorted(
        state.sessions.values(),
        key=lambda one: (one.expedition not in state.expeditions, one.expedition is None),
    ):
        party = tuple(who for who in state.party_of(session) if who not in placed)
        state.sessions[session.number] = replace(session, party=party)
        placed.update(party)
