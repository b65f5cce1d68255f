"""The envelope of every event, and the base classes of its data."""

from collections.abc import Iterable
from typing import ClassVar, Generic, Literal, Self, TypeGuard, TypeVar

from ledger.core import times
from ledger.core.changes import Change
from ledger.core.fields import TABLE, Frozen, Sealed, Words
from ledger.core.state import Leap, State

Group = Literal["rolls", "story", "characters", "world", "rulings", "table"]


def words_tag(part: str) -> str:
    """The tag of later events that reword a part, or open it to the table."""
    return f"words:{part}"


class PartRef(Frozen):
    hash: str
    audience: str


class CommonFields:
    """The fields that mean the same in every event that has them, and are empty in any other."""

    character: str | None = None
    target: str | None = None
    npc: str | None = None
    against: str | None = None  # a foe
    owner: str | None = None  # of a clock
    party: tuple[str, ...] = ()
    region: str | None = None
    destination: str | None = None
    expedition: str | None = None
    clock: str | None = None
    member: str | None = None
    session: int | None = None
    roll: int | None = None
    declared: int | None = None  # the roll whose dice fall
    event: int | None = None  # this and the next three name the earlier event that it is about
    question: int | None = None
    request: int | None = None
    suggestion: int | None = None
    text: Words | None = None
    link: Words | None = None
    sealed: Sealed | None = None

    def __init__(self, data: "Data") -> None:
        self.__dict__ = data.__dict__.copy()


class Data(Frozen):
    """The `data` of one type of event. A field that is None is left out of the bytes."""

    TYPE: ClassVar[str]
    # Its group in the log, which is also its module in `projections.log.sentences`.
    GROUP: ClassVar[Group] = "story"
    # What takes it back: `correct`, a ruling on its roll, or nothing. Either reverses its sheet
    # changes and strikes it from recaps, but leaves whatever else `apply` did.
    UNDO: ClassVar[Literal["correction", "ruling"] | None] = None
    # What a part that is kept from the table hides: the whole event or only that part, until
    # `open-secret`, or else a region, clock or lore, with which it is revealed.
    SECRET: ClassVar[Literal["event", "part", "subject"]] = "event"
    # What a GM can do instead, when a restore has lost its `sealed` part.
    IF_LOST: ClassVar[str] = "leave it sealed"
    # What a GM can do instead of taking it back, where nothing does.
    INSTEAD: ClassVar[str] = "rename, set-role, set-status, change-party or open-session"
    SETS_TIME: ClassVar[bool] = False  # it has the clock's time, even if the last event is later
    OPENS_ROLL: ClassVar[bool] = False
    ONLY_MENTIONS_ROLL: ClassVar[bool] = False  # it may name a roll, but is no step of it
    OF_THE_WORLD: ClassVar[bool] = False  # it is part of what is known of its `region`
    FOR_A_PARTY: ClassVar[bool] = False  # where it names nobody, it is for whoever is in play
    PLAYERS_ACT: ClassVar[bool] = False  # a GM who does it stands in for the character's player
    USES_SHEET: ClassVar[bool] = False  # it rests on the moves, gear and bonuses that it names

    @property
    def common(self) -> CommonFields:
        """Typed fields, for code that handles events of any kind."""
        return CommonFields(self)

    def apply(self, state: State, event: "AnyEvent") -> None:
        """Change the state as this event does. Sheet changes are applied apart from this."""

    def sheet_changes(self) -> tuple[Change, ...]:
        return ()

    def opened(self) -> tuple[str, ...]:
        """The parts that this event opens to the table."""
        return ()

    def erased(self) -> tuple[str, ...]:
        """The parts that this event deletes."""
        return ()

    def forgets(self) -> str | None:
        """The member whose e-mail address goes with this event."""
        return None

    def taken_back(self) -> tuple[int, ...]:
        """The earlier events that this one strikes out."""
        return ()

    def changed_region(self) -> str | None:
        """The region of which this event changes what is known."""
        return self.common.region if self.OF_THE_WORLD else None

    def subjects(self, seq: int) -> set[str]:
        """The tags that follow from the event alone: who and what it is about."""
        of = self.common
        ids = of.character, of.target, of.region, of.expedition, of.clock, of.member
        tags = set(filter(None, (*ids, of.npc, of.against, of.owner)))
        if of.roll:
            tags.add(f"roll:{of.roll}")
        if of.session:
            tags.add(f"session:{of.session}")
        for earlier in filter(None, (of.event, of.question, of.request, of.suggestion)):
            tags.add(f"event:{earlier}")
        for change in self.sheet_changes():
            tags.add(change.character)
            tags.add(change.tag())
        tags.update(map(words_tag, self.opened()))
        return tags


class WithChanges(Data):
    changes: tuple[Change, ...] = ()

    def sheet_changes(self) -> tuple[Change, ...]:
        return self.changes

    def followed_by(self, more: tuple[Change, ...]) -> Self:
        """This event, with the further changes that its own bring about."""
        return self.model_copy(update={"changes": (*self.changes, *more)})


class SheetEvent(WithChanges):
    """A change to the sheet of one character or foe, outside any roll."""

    GROUP = "characters"
    UNDO = "correction"

    character: str
    text: Words | None = None


D = TypeVar("D", bound=Data)
D_co = TypeVar("D_co", bound=Data, covariant=True)


class Event(Frozen, Generic[D_co]):
    seq: int
    type: str
    v: int
    at: str
    actor: str
    data: D_co
    parts: tuple[PartRef, ...]

    @property
    def roll_number(self) -> int | None:
        """The roll that it belongs to or mentions. A roll is known by the event that opened it."""
        if self.data.OPENS_ROLL:
            return self.seq
        common = self.data.common
        return common.roll or common.declared

    @property
    def step_of(self) -> int | None:
        """The roll that it is a step of."""
        return None if self.data.ONLY_MENTIONS_ROLL else self.roll_number

    @property
    def has_secret(self) -> bool:
        """Whether any of its parts was kept from the table when it was written."""
        return any(part.audience != TABLE for part in self.parts)


AnyEvent = Event[Data]


def holds(event: AnyEvent, kind: type[D]) -> TypeGuard[Event[D]]:
    return isinstance(event.data, kind)


def only(kind: type[D], events: Iterable[AnyEvent]) -> list[Event[D]]:
    return [event for event in events if holds(event, kind)]


def data_of(kind: type[D], event: AnyEvent) -> D:
    """The data of an event that is known to be of this kind."""
    assert isinstance(event.data, kind)
    return event.data


def evolve(state: State, event: AnyEvent) -> None:
    """Move the state past one event, in place."""
    data = event.data
    data.apply(state, event)
    for change in data.sheet_changes():
        change.apply(state.sheet(change.character))
    state.seq = event.seq
    # Comparing the months first spares a replay nearly all of the arithmetic.
    if "" < state.at < event.at[:7] and times.is_ahead(event.at, state.at, times.LONG_REST):
        state.leap = Leap(event.seq, state.at, event.at)
    state.at = event.at
    state.last_acted[event.actor] = (event.seq, event.at)
    if state.redated and data.GROUP == "rulings":
        state.bring_back(event.at)  # it may have restored a debt that a wrong clock dated
