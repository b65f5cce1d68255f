"""Models of foes and fights."""

from typing import Literal

from projections.clocks import OwnedClock
from projections.log import Entry
from projections.model import Edited, Named, Shown
from projections.prose import ProseText
from projections.sheets.model import ConditionEntry, FieldEntry, TieEntry, Traced

NpcStatus = Literal["active", "down", "dead", "gone"]


class NpcSummary(Shown):
    """Someone whom the GM plays. `hidden` is true only for a GM.

    Where `numbers_hidden`, only a GM is given them. Others have `hit_for`, which is all the harm
    that the table saw aimed at it, before armour. In a group, `count` is how many still stand.
    `health` says how hurt it is, and `numbers` says all of them, as far as the reader knows.
    """

    id: str
    name: str
    description: ProseText
    status: NpcStatus
    hidden: bool
    numbers_hidden: bool
    met: int | None  # the event at which the table learned of it
    region: Named | None
    danger: bool
    hp: int | None = None
    max_hp: int | None = None
    armour: int | None = None
    damage: str | None = None
    max_damage: int | None = None
    count: int | None = None
    tags: list[str] = []  # noqa: RUF012 (pydantic copies it)
    hit_for: int
    health: str
    numbers: str
    conditions: list[Named]
    opponents: list[Named]

    @property
    def around(self) -> bool:
        return self.status not in ("dead", "gone")


class NpcSheet(NpcSummary):
    """`history` is its latest events, newest first. The log's filter `character` has them all."""

    edited: Edited | None  # of `description`
    seq: int
    created: int
    may_act: bool
    fields: dict[str, str]
    field_entries: list[FieldEntry]
    condition_entries: list[ConditionEntry]
    numbers_entry: Traced
    status_entry: Traced
    clocks: list[OwnedClock]
    history: list[Entry]
    ties: list[TieEntry]


class Fighter(Shown):
    """A character in a fight. `health` is as in "9 of 12 HP" or "2 harm"."""

    id: str
    name: str
    player: Named | None
    status: Literal["active", "down", "dead", "retired"]
    health: str
    hp: int | None  # where harm counts down from a maximum
    max_hp: int | None
    armour: int
    conditions: list[Named]
    has_acted: bool


class Fight(Shown):
    """One party's fight, which began at the event `since`. `text` says all of it in a line.

    A round is over when all who stand have made a move or given aid, or when one goes again.
    """

    since: int
    round: int
    expedition: Named | None
    session: int | None
    foes: list[NpcSummary]
    fighters: list[Fighter]
    yet_to_act: list[Named]
    text: str
