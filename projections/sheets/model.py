"""Models of a sheet and its entries."""

from typing import Literal

from ledger.core.fields import Status
from ledger.domain.characters.items import gear_notes
from moves.english import plural
from projections.clocks import OwnedClock
from projections.model import Edited, Named, Shown
from projections.progress import ProgressFace
from projections.prose import ProseText
from projections.table.move_texts import Choice, MoveInfo
from projections.table.rulebook import NumberName


class Cause(Shown):
    """An event that changed an entry. `change` is what it did; `text` is the event in words.

    `value` is the number after it. `undone_by` is the correction or ruling that took it back.
    """

    seq: int
    type: str
    at: str
    by: str
    change: str
    value: int | None
    text: str
    words: ProseText
    roll: int | None
    undone_by: int | None
    rulings: list[int]


class Traced(Shown):
    """An entry of a sheet with its latest causes, newest first. `causes` takes its `key`."""

    key: str
    causes: list[Cause]
    more_causes: bool


class NumberEntry(Traced, NumberName):
    """A stat or a track. `max` is its ceiling as it now stands, if it has one.

    `is_ceiling` marks a track, such as Max HP, whose value is another track's `max`. Here and in
    other entries, `shared` marks what a character has from their crew's sheet.
    """

    value: int
    min: int
    max: int | None
    gm_only: bool
    is_ceiling: bool = False
    is_die: bool = False  # its value is the sides of a damage die
    money: bool = False
    shared: bool = False

    @property
    def fills_up(self) -> bool:
        """Whether it is read against its ceiling, as HP is. A score's is only a bound."""
        return not (self.is_die or (self.gm_only and (self.max or 0) > 10))


class TieEntry(Traced):
    """What `holder` holds on `other`. Its `key` is an entry of the holder's sheet."""

    id: str
    name: str
    holder: Named
    other: Named
    value: int
    min: int
    max: int | None

    @property
    def label(self) -> str:
        return f"{self.name} with {self.other.name}"


class ConditionEntry(Traced):
    id: str
    name: str
    text: str
    stat: str | None
    modifier: int
    player_may_clear: bool
    shared: bool = False


class GearEntry(Traced):
    id: str
    name: str
    max_damage: int | None
    tags: list[str]
    quantity: int = 1
    uses: int | None = None
    uses_left: int | None = None
    weight: int | None = None  # of each
    armour: int | None = None
    does: str = ""

    @property
    def notes(self) -> str:
        """As in "up to 8 damage, reach, armour 1, 2 of 3 uses, weight 1"."""
        counted = [
            f"armour {self.armour}" * bool(self.armour),
            f"{self.uses_left} of {plural(self.uses or 0, 'use')}" * bool(self.uses),
            f"weight {self.weight}" * (self.weight is not None),
        ]
        return gear_notes(self.max_damage, [*self.tags, *filter(None, counted)])

    @property
    def label(self) -> str:
        name = self.name + f" ×{self.quantity}" * (self.quantity > 1)
        return f"{name} ({self.notes})" if self.notes else name


class FieldEntry(Traced):
    """A field of words, filled in or not. In a list, each line of `text` is an entry.

    `prompt` is the pack's word on what to write. `seq` is the event that wrote it.
    """

    id: str
    name: str
    text: ProseText
    prompt: str
    is_list: bool
    private: bool
    seq: int | None
    edited: Edited | None = None

    @property
    def lines(self) -> list[str]:
        return [line for line in map(str.strip, self.text.splitlines()) if line]


class ProgressEntry(Traced, ProgressFace):
    """An open track of theirs or a comrade's, with the `moves` that they can make on it."""

    moves: list[Named]


class DueEntry(Shown):
    """What is owed or offered apart from any roll's choices: see `ledger.core.sheet.SheetDue`."""

    id: str
    kind: Literal["roll", "word", "advance", "opening"]
    origin: int
    text: str


class MoveEntry(Traced, MoveInfo):
    uses_left: int | None
    prepared: bool | None = None  # None: it needs no preparing
    shared: bool = False


class BonusEntry(Traced):
    """Forward or ongoing. With a `claim` it counts only on a roll made `with` that word."""

    id: str
    lasts: Literal["forward", "ongoing"]
    amount: int
    advantage: bool
    claim: str | None
    only: list[Named]
    origin: int
    text: str


class HoldInfo(Shown):
    """The hold of one roll. `move` is the move's id and `name` its name."""

    move: str
    left: int
    roll: int
    name: str
    character: Named
    until: Literal["spent", "session", "expedition"]
    region: Named | None
    buys: list[Choice]
    text: str
    line: str


class HoldEntry(Traced, HoldInfo):
    pass


class CharacterSummary(Shown):
    """`player` is whom they were given to. While that member can't play, the GM runs them."""

    id: str
    name: str
    player: Named | None
    player_away: bool = False  # has left, or only watches
    playbook: Named | None
    status: Status
    expedition: Named | None
    session: int | None
    region: Named | None

    @property
    def played_by(self) -> Named | None:
        return None if self.player_away else self.player

    @property
    def in_play(self) -> bool:
        return self.status in ("active", "down")


class CrewSummary(Shown):
    """`members` are those in play. The first crew is “The crew” until the GM names it."""

    id: str
    name: str
    playbook: Named | None
    members: list[Named]


class Sheet(CharacterSummary):
    """`moves` are the character's own; `other_moves` are everyone's, and those of the region.

    One of the latter whose uses are counted stands among `moves`.

    `fields` has the words of those `field_entries` that are filled in: the pack's by id, and
    made-up ones by name. A private one is there only for its player and the GM.

    `seq` is the event that the sheet is as of, `created` its first and `head` the latest of all.

    Where the rules share anything, `crew` is the character's crew. A crew's own sheet has itself
    there. `ties` has both what they hold and what is held on them.
    """

    description: ProseText
    edited: Edited | None = None  # of `description`
    seq: int
    created: int
    head: int
    may_act: bool
    stats: dict[str, int]
    stat_entries: list[NumberEntry]
    tracks: list[NumberEntry]
    conditions: list[ConditionEntry]
    gear: list[GearEntry]
    moves: list[MoveEntry]
    other_moves: list[MoveInfo]
    bonuses: list[BonusEntry]
    hold: list[HoldEntry]
    playbook_entry: Traced
    status_entry: Traced
    description_entry: Traced
    fields: dict[str, str]
    field_entries: list[FieldEntry]
    armour: int
    load: int  # the weight of all gear
    dues: list[DueEntry]
    clocks: list[OwnedClock]
    progress: list[ProgressEntry]
    crew: CrewSummary | None = None
    ties: list[TieEntry] = []  # noqa: RUF012 (pydantic copies it)

    @property
    def is_a_crew(self) -> bool:
        return self.crew is not None and self.crew.id == self.id
