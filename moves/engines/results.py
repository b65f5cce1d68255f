"""What goes into a roll, and what comes out. Both are stored in events."""

from typing import Literal

from moves.model import Edge, Mode, Option, PackModel

EnemyAttack = Literal["none", "normal", "severe"]


class Terms(PackModel):
    """Everything but the faces and the system that bears on a result."""

    formula: str | None = None  # the sum engine and free dice; may read `values`
    values: dict[str, int] = {}  # noqa: RUF012 (pydantic copies it)
    modifier: int = 0  # the stat and all modifiers, added to the formula
    white: int | None = None  # roll-under: what each die is tested against
    red: int | None = None
    mode: Mode | None = None
    imposed: bool = False  # the move set the mode, not the player
    edge: Edge | None = None
    max_damage: int | None = None  # set for an attack


class Result(PackModel):
    total: int  # roll-under: White as it counts
    outcome: str | None = None  # None for free dice
    complication: bool | None = None
    white: int | None = None  # as they count, after the mode and any swap
    red: int | None = None
    swapped: bool | None = None
    damage: int | None = None
    enemy_attack: EnemyAttack | None = None


def option_damage(option: Option, result: Result) -> int:
    """How much picking this option changes the harm or damage dealt."""
    if option.dealt_per_point_over is None:
        return option.dealt
    return option.dealt + max(0, result.total - option.dealt_per_point_over)
