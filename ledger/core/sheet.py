"""A character sheet and its entries. Names are hashes of parts, never the words themselves."""

from dataclasses import dataclass, field
from typing import Literal, Self

from ledger.core.fields import FIRST_CREW, Frozen, Sealed, Status, Words
from moves.model import MovePick


class Item(Frozen):
    id: str
    name: Words | None = None
    label: str | None = None  # the pack's own name for starting gear
    max_damage: int | None = None
    tags: tuple[str, ...] = ()
    quantity: int | None = None  # None: one, never counted
    uses: int | None = None
    left: int | None = None  # of those uses
    weight: int | None = None  # of each
    armour: int | None = None
    does: Words | None = None
    does_label: str | None = None  # the pack's own wording


class FieldValue(Frozen):
    """The words in one field of a sheet. In a list, each line is an entry."""

    text: Words
    name: Words | None = None  # None: the pack names it
    list: bool = False
    private: bool = False


class Progress(Frozen):
    """A progress track: a vow, a journey. It stays on the sheet of whoever started it."""

    id: str
    owner: str
    kind: str
    name: Words
    rank: str | None = None
    ticks: int = 0


class Hold(Frozen):
    """Hold, which is known by the roll that gave it."""

    roll: int
    move: str
    until: Literal["spent", "session", "expedition"] = "spent"
    expedition: str | None = None
    region: str | None = None


class OwedDice(Frozen):
    """Dice whose total goes to a `track` of the character `to`, or becomes their `hold`."""

    formula: str
    to: str
    move: str | None = None  # that they come from
    track: str | None = None
    loses: bool = False
    hold: Hold | None = None


class SheetDue(Frozen):
    """Something that is owed, or offered, apart from any roll's choices.

    A `roll` of `move` or of `dice`, the GM's `word` on someone who is down, an `advance` to pick,
    or an `opening` to make `move` against a foe.
    """

    id: str
    kind: Literal["roll", "word", "advance", "opening"]
    origin: int  # the roll or event that it arose from
    move: str | None = None
    against: str | None = None
    track: str | None = None  # it lasts only while this track is at its threshold
    dice: OwedDice | None = None
    pick: MovePick | None = None  # what an advance may be spent on; None: any move


class SheetCondition(Frozen):
    id: str
    name: Words | None = None  # None: the pack names it
    stat: str | None = None
    modifier: int = 0
    taken_by: str | None = None  # the player who took it by hand


class Bonus(Frozen):
    """Forward or ongoing."""

    id: str
    origin: int  # the roll or event that gave it
    lasts: Literal["forward", "ongoing"]
    amount: int = 0
    advantage: bool = False
    claim: str | None = None
    when: Words | None = None
    when_label: str | None = None  # the pack's own wording
    until: Literal["ended", "session", "prepared"] = "ended"
    only: tuple[str, ...] = ()
    move: str | None = None
    aid_from: str | None = None


@dataclass(frozen=True, slots=True)
class HoldLeft:
    hold: Hold
    left: int


def tie_key(tie: str, other: str) -> str:
    return f"{tie}.{other}"


def tie_and_other(key: str) -> tuple[str, str]:
    tie, _, other = key.partition(".")
    return tie, other


@dataclass(slots=True)
class Character:
    id: str
    seq: int
    name: Words
    player: str | None = None
    description: Words | None = None
    playbook: str | None = None
    status: Status = "active"
    stats: dict[str, int] = field(default_factory=dict)
    tracks: dict[str, int] = field(default_factory=dict)
    moves: dict[str, int | None] = field(default_factory=dict)  # to uses left, where counted
    gear: dict[str, Item] = field(default_factory=dict)
    conditions: dict[str, SheetCondition] = field(default_factory=dict)
    bonuses: dict[str, Bonus] = field(default_factory=dict)
    holds: dict[int, HoldLeft] = field(default_factory=dict)
    shared_uses: dict[str, int] = field(default_factory=dict)  # of everyone's moves, or a region's
    fields: dict[str, FieldValue] = field(default_factory=dict)
    dues: dict[str, SheetDue] = field(default_factory=dict)
    progress: dict[str, Progress] = field(default_factory=dict)  # the tracks that are open
    prepared: tuple[str, ...] = ()  # of the moves that must be
    down: bool = False  # by their numbers
    ties: dict[str, int] = field(default_factory=dict)  # what they hold on others, by `tie_key`
    crew: str = FIRST_CREW

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name in self.__dataclass_fields__:
            value = getattr(self, name)
            setattr(twin, name, value.copy() if type(value) is dict else value)
        return twin

    @property
    def standing(self) -> Status:
        """The status to show. Whoever is down is still in play: they can be healed, and speak."""
        return "down" if self.down and self.status == "active" else self.status

    def player_may_clear(self, condition: str) -> bool:
        return self.player is not None and self.conditions[condition].taken_by == self.player


@dataclass(slots=True)
class Crew(Character):
    """The sheet that a party shares. The first has no name until the GM gives it one."""


@dataclass(slots=True)
class Npc(Character):
    """Someone whom the GM plays. Their numbers may be secret, so those stay out of the state."""

    met: int = 0  # the event at which the table learned of them; 0 while they are hidden
    secret_numbers: bool = False
    region: str | None = None
    danger: bool = False  # of that region
    place: Sealed | None = None  # holds those two while they are hidden
    opponents: dict[str, int] = field(default_factory=dict)  # who is fighting them, since when
