"""A character sheet and its entries. Names are hashes of parts, never the words themselves."""

from dataclasses import dataclass, field
from typing import Literal

from ledger.core.fields import Frozen, Status, Words


class Item(Frozen):
    id: str
    name: Words | None = None
    label: str | None = None  # the pack's own name for starting gear
    max_damage: int | None = None
    tags: tuple[str, ...] = ()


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
    until: Literal["ended", "session"] = "ended"
    only: tuple[str, ...] = ()
    move: str | None = None
    aid_from: str | None = None


class Hold(Frozen):
    """Hold, which is known by the roll that gave it."""

    roll: int
    move: str
    until: Literal["spent", "session", "expedition"] = "spent"
    expedition: str | None = None
    region: str | None = None


@dataclass(frozen=True, slots=True)
class HoldLeft:
    hold: Hold
    left: int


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

    def copy(self) -> "Character":
        return Character(
            self.id,
            self.seq,
            self.name,
            self.player,
            self.description,
            self.playbook,
            self.status,
            self.stats.copy(),
            self.tracks.copy(),
            self.moves.copy(),
            self.gear.copy(),
            self.conditions.copy(),
            self.bonuses.copy(),
            self.holds.copy(),
            self.shared_uses.copy(),
        )

    def player_may_clear(self, condition: str) -> bool:
        return self.player is not None and self.conditions[condition].taken_by == self.player
