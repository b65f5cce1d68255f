"""The values that pass between an engine and the rest. Events store `Terms` and `Result`."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from moves.fields import Edge, Mode, PackModel

EnemyAttack = Literal["none", "normal", "severe"]
Throw = tuple[tuple[int, int], ...]  # each die's sides and face, in the order drawn


class Setup(NamedTuple):
    """A roll as the move, the sheet and the player set it up, before an engine reads it."""

    values: Mapping[str, int]  # the character's stats and tracks
    move: str = ""  # its name, for refusals
    roll: str | None = None  # a formula in place of the pack's dice
    stat: str | None = None
    second_stat: str | None = None
    modifier: int = 0  # with the stat, if the engine `adds`
    mode: Mode | None = None
    imposed: bool = False
    edge: Edge | None = None
    max_damage: int | None = None
    difficulty: int | None = None
    notation: int | None = None


class Terms(PackModel):
    """Everything but the faces and the system that bears on a result."""

    formula: str | None = None  # the sum engine and free dice; may read `values`
    notation: int | None = None  # free dice: 2 where the formula has `!!` or `d66` in that sense
    values: dict[str, int] = {}  # noqa: RUF012 (pydantic copies it)
    modifier: int = 0  # the stat and all modifiers, added to the formula
    white: int | None = None  # roll-under: what each die is tested against
    red: int | None = None
    mode: Mode | None = None
    imposed: bool = False  # the move set the mode, not the player
    edge: Edge | None = None
    max_damage: int | None = None  # set for an attack
    difficulty: int | None = None  # the number that the total has to reach
    beyond: int | None = None  # what the pack's bounds cut off `modifier`
    pool: int | None = None  # how many dice a pool has
    score: int | None = None  # action: it stands in place of the die, the stat and all modifiers
    cancels: int | None = None  # action: the face on which the action die counts for nothing

    def __hash__(self) -> int:
        return hash(self.model_dump_json())  # pydantic's own can't hash `values`


class Result(PackModel):
    total: int  # roll-under: White as it counts
    outcome: str | None = None  # None for free dice with no number to reach
    complication: bool | None = None
    white: int | None = None  # as they count, after the mode and any swap
    red: int | None = None
    swapped: bool | None = None
    damage: int | None = None
    enemy_attack: EnemyAttack | None = None
    twist: str | None = None  # one of the engine's `twists`
    totals: tuple[int, ...] | None = None  # of several results; `total` is the first
    outcomes: tuple[str, ...] | None = None  # where several were rolled against the number


class OutcomeKind(NamedTuple):
    """One of the outcomes that an engine can give."""

    name: str = ""  # by default, its id in words
    hit: bool = False
    partial: bool = False  # a hit at a cost
    complicated: bool = False  # always has a complication, which then goes unsaid
    least: int | None = None  # the totals that give it, where totals decide
    most: int | None = None


class Distribution(NamedTuple):
    """How many of a roll's equally likely throws give each result."""

    ways: Mapping[Result, int]
    depth: int | None = None  # if not exact: how many explosions of each die were followed


class RollDie(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    sides: int
    face: int  # as rolled
    value: int  # what it counts as: after a swap or a mode, or -1 to 1 on a Fudge die
    name: str | None = None  # where the engine names its dice: White, Red
    against: int | None = None  # the number to roll under
    counts: bool = True  # false once dropped or rerolled
    fudge: bool = False
