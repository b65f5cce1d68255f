"""The parts of a roll's declaration, and the state's records of what rolls wait for."""

from dataclasses import dataclass
from typing import Literal

from ledger.core.fields import Frozen, Trust, Words
from ledger.core.sheet import Progress, SheetDue
from moves.engines import Terms
from moves.model import Edge, Mode

Listing = Literal["options", "questions", "spends"]


class Intent(Frozen):
    """What is to be rolled, and how. All references are ids."""

    character: str | None = None
    move: str | None = None
    formula: str | None = None
    notation: int | None = None  # 2 where the formula's `!!` compounds, or it has a `d66`
    stat: str | None = None
    modifier: int | None = None
    mode: Mode | None = None
    edges: tuple[Edge, ...] | None = None
    using: tuple[str, ...] | None = None  # claims, and moves that alter this one
    weapon: str | None = None
    target: str | None = None
    region: str | None = None
    against: str | None = None  # a foe
    crossed: bool | None = None  # it was said to be against the character, or for the foe
    difficulty: int | None = None  # the number that the total has to reach
    progress: Progress | None = None  # the track that it is made on, as it stood then
    starts: bool | None = None  # that track is new

    @property
    def other(self) -> str | None:
        """The other person in the move."""
        return self.target or self.against

    @property
    def as_said(self) -> tuple[str | None, str | None]:
        """Whom it is for, and whom against."""
        return (self.against, self.target) if self.crossed else (self.target, self.against)


class Modifier(Frozen):
    """One thing that bears on a roll, and where it came from."""

    source: Literal[
        "stat", "player", "request", "forward", "ongoing", "condition", "move", "base", "cap", "tie"
    ]
    id: str | None = None
    amount: int = 0
    edge: Edge | None = None
    origin: int | None = None


class Attempt(Intent):
    """A move or free dice, as the ledger understood it."""

    rules: int
    request: int | None = None
    dangers: Words | None = None  # a part of the event that named them
    pierce: int | None = None  # how much of the foe's armour its weapon passes
    settles: SheetDue | None = None  # the owed dice that these are
    amends: int | None = None  # an event of the roll that it is made to change
    text: Words | None = None


class Declaration(Attempt):
    """Everything that bears on the result, fixed before the dice."""

    trust: Trust
    terms: Terms
    modifiers: tuple[Modifier, ...] = ()
    labelled: Words | None = None  # the formula with its labels, which are prose
    faces: tuple[int, ...] | None = None  # entered dice
    reroll: tuple[int, ...] | None = None  # its dice replace these of that roll, counted from 1
    client_commit: str | None = None
    server_commit: str | None = None


class Owed(Frozen):
    """What a roll still waits for."""

    swap: bool = False
    choose: int = 0
    ask: int = 0
    harm: bool = False
    chooser: str | None = None  # a character, or "gm", where the choice is not the roller's


@dataclass(slots=True)
class Unfinished:
    """A declared roll whose dice have not fallen."""

    declaration: Declaration
    actor: str
    since: str


@dataclass(slots=True)
class OpenRoll:
    character: str
    move: str
    owed: Owed
    since: str


@dataclass(slots=True)
class GmMove:
    """A miss or an enemy's attack that the GM has not yet narrated. It is known by its roll."""

    character: str
    move: str
    since: str


@dataclass(slots=True)
class RollRequest:
    intent: Intent
    actor: str
    since: str
    text: Words | None = None
    dangers: Words | None = None
    needs_dangers: bool = False  # true while it waits on the GM


class Question(Frozen):
    """A question that waits on the GM. It is known by the event that asked it."""

    roll: int
    character: str
    move: str
    listing: Listing
    option: int
    rumour: bool = False
    region: str | None = None
    text: Words | None = None
    since: str
