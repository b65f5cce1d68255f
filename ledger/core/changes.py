"""Every kind of change to the sheet of a character, a foe or a crew.

Events list their changes in full. So replay needs no rules, each number traces to its causes
through `tag`, and a ruling can reverse whatever an event did.
"""

from typing import Annotated, Literal

from pydantic import Field

from ledger.core.fields import Frozen, Sealed, Status
from ledger.core.sheet import (
    Bonus,
    Character,
    FieldValue,
    Hold,
    HoldLeft,
    Item,
    Npc,
    Progress,
    SheetCondition,
    SheetDue,
)


def cause_tag(character: str, kind: str, key: object = "") -> str:
    """The tag of every event that changed or drew on one entry of a sheet."""
    return f"{character}/{kind}/{key}"


NumberKind = Literal["stat", "track", "uses", "tie"]
Put = Literal["set", "follows"]


class NumberChange(Frozen):
    """A change to a number. Where a bound stopped it, `wanted` is what `by` would have been."""

    kind: NumberKind
    character: str
    key: str
    by: int
    to: int
    wanted: int | None = None
    put: Put | None = None  # it went to `to` from wherever it stood: by a move, or by its formula
    blocked: str | None = None  # the condition that kept it from rising

    @property
    def asked(self) -> int:
        return self.by if self.wanted is None else self.wanted

    def apply(self, sheet: Character) -> None:
        if self.kind == "track":
            sheet.tracks[self.key] = self.to
        elif self.kind == "stat":
            sheet.stats[self.key] = self.to
        elif self.kind == "tie":
            sheet.ties[self.key] = self.to
        elif self.key in sheet.moves:
            sheet.moves[self.key] = self.to
        else:
            sheet.shared_uses[self.key] = self.to

    def tag(self) -> str:
        return cause_tag(self.character, "move" if self.kind == "uses" else self.kind, self.key)


class MoveChange(Frozen):
    kind: Literal["move"] = "move"
    character: str
    gained: bool
    move: str
    uses: int | None = None

    def apply(self, sheet: Character) -> None:
        if self.gained:
            sheet.moves[self.move] = self.uses
        else:
            sheet.moves.pop(self.move, None)

    def tag(self) -> str:
        return cause_tag(self.character, "move", self.move)


class PreparedChange(Frozen):
    """A move, such as a spell, is prepared or no longer is."""

    kind: Literal["prepared"] = "prepared"
    character: str
    gained: bool
    move: str

    def apply(self, sheet: Character) -> None:
        others = {*sheet.prepared} - {self.move}
        sheet.prepared = tuple(sorted([*others, self.move] if self.gained else others))

    def tag(self) -> str:
        return cause_tag(self.character, "prepared", self.move)


class GearChange(Frozen):
    kind: Literal["gear"] = "gear"
    character: str
    gained: bool
    item: Item

    def apply(self, sheet: Character) -> None:
        if self.gained:
            sheet.gear[self.item.id] = self.item
        else:
            sheet.gear.pop(self.item.id, None)

    def tag(self) -> str:
        return cause_tag(self.character, "gear", self.item.id)


class CountChange(Frozen):
    """A change to how many there are of a piece of gear, or to the uses that it has left."""

    kind: Literal["count"] = "count"
    character: str
    item: str
    of: Literal["quantity", "left"]
    by: int
    to: int

    def apply(self, sheet: Character) -> None:
        sheet.gear[self.item] = sheet.gear[self.item].model_copy(update={self.of: self.to})

    def tag(self) -> str:
        return cause_tag(self.character, "gear", self.item)


class ConditionChange(Frozen):
    kind: Literal["condition"] = "condition"
    character: str
    gained: bool
    condition: SheetCondition

    def apply(self, sheet: Character) -> None:
        if self.gained:
            sheet.conditions[self.condition.id] = self.condition
        else:
            sheet.conditions.pop(self.condition.id, None)

    def tag(self) -> str:
        return cause_tag(self.character, "condition", self.condition.id)


class BonusChange(Frozen):
    kind: Literal["bonus"] = "bonus"
    character: str
    gained: bool
    bonus: Bonus

    def apply(self, sheet: Character) -> None:
        if self.gained:
            sheet.bonuses[self.bonus.id] = self.bonus
        else:
            sheet.bonuses.pop(self.bonus.id, None)

    def tag(self) -> str:
        return cause_tag(self.character, "bonus", self.bonus.id)


class HoldChange(Frozen):
    """Hold gained or spent. `by` is 0 when it is only tied to an expedition, or only granted."""

    kind: Literal["hold"] = "hold"
    character: str
    hold: Hold
    by: int
    to: int
    granted: int | None = None  # all that its roll now gives, where a formula says how much

    def apply(self, sheet: Character) -> None:
        if self.to:
            sheet.holds[self.hold.roll] = HoldLeft(self.hold, self.to)
        else:
            sheet.holds.pop(self.hold.roll, None)

    def tag(self) -> str:
        return cause_tag(self.character, "hold", self.hold.roll)


class ProgressChange(Frozen):
    """A step of a progress track, which then stands as `track`.

    `marks` and `ticks` are what was asked for, and `by` the ticks that came of it. Only taking
    something back leaves a track `struck`, `reopened` or `recounted`.
    """

    kind: Literal["progress"] = "progress"
    character: str
    step: Literal["started", "marked", "ranked", "ended", "struck", "reopened", "recounted"]
    track: Progress
    by: int = 0
    marks: int | None = None
    ticks: int | None = None

    def apply(self, sheet: Character) -> None:
        if self.step in ("ended", "struck"):
            sheet.progress.pop(self.track.id, None)
        else:
            sheet.progress[self.track.id] = self.track

    def tag(self) -> str:
        return cause_tag(self.character, "progress", self.track.id)


class PlaybookChange(Frozen):
    kind: Literal["playbook"] = "playbook"
    character: str
    before: str | None = None
    after: str | None = None

    def apply(self, sheet: Character) -> None:
        sheet.playbook = self.after

    def tag(self) -> str:
        return cause_tag(self.character, "playbook")


class StatusChange(Frozen):
    kind: Literal["status"] = "status"
    character: str
    before: Status
    after: Status

    def apply(self, sheet: Character) -> None:
        sheet.status = self.after

    def tag(self) -> str:
        return cause_tag(self.character, "status")


class CrewChange(Frozen):
    kind: Literal["crew"] = "crew"
    character: str
    before: str
    after: str

    def apply(self, sheet: Character) -> None:
        sheet.crew = self.after

    def tag(self) -> str:
        return cause_tag(self.character, "crew")


class FieldChange(Frozen):
    kind: Literal["field"] = "field"
    character: str
    field: str
    value: FieldValue | None = None

    def apply(self, sheet: Character) -> None:
        if self.value:
            sheet.fields[self.field] = self.value
        else:
            sheet.fields.pop(self.field, None)

    def tag(self) -> str:
        return cause_tag(self.character, "field", self.field)


class DueChange(Frozen):
    kind: Literal["due"] = "due"
    character: str
    gained: bool
    due: SheetDue

    def apply(self, sheet: Character) -> None:
        if self.gained:
            sheet.dues[self.due.id] = self.due
        else:
            sheet.dues.pop(self.due.id, None)

    def tag(self) -> str:
        return cause_tag(self.character, "due", "" if self.due.track else self.due.id)


def threshold_tag(character: str) -> str:
    """The tag of events that raised or settled what is owed at any of a sheet's thresholds."""
    return cause_tag(character, "due")


class DownChange(Frozen):
    """A fall, or a recovery. It follows from the numbers, so nothing reverses it but they."""

    kind: Literal["down"] = "down"
    character: str
    down: bool

    def apply(self, sheet: Character) -> None:
        sheet.down = self.down

    def tag(self) -> str:
        return cause_tag(self.character, "status")


class NpcNumbers(Frozen):
    """Those of a foe's numbers that an event sets. In a group, `hp` is that of each."""

    hp: int | None = None
    max_hp: int | None = None
    heal: int | None = None
    armour: int | None = None
    damage: str | None = None
    max_damage: int | None = None
    count: int | None = None
    tags: tuple[str, ...] | None = None


class Blow(Frozen):
    """Harm or damage before the foe's armour. It reaches up to `times` members of a group."""

    amount: int
    pierce: int | None = None
    times: int | None = None


class NpcChange(Frozen):
    """What the roll or event `source` does to a foe's numbers, as of the event `seq`.

    With no `blow`, `numbers` or `sealed` numbers, it no longer does anything. HP is never
    stored, but counted from these changes, so that they tell nothing of secret numbers.
    """

    kind: Literal["npc"] = "npc"
    character: str
    seq: int
    source: int
    blow: Blow | None = None
    numbers: NpcNumbers | None = None
    sealed: Sealed | None = None

    def apply(self, sheet: Character) -> None:
        pass

    def tag(self) -> str:
        return cause_tag(self.character, "numbers")


class FightChange(Frozen):
    """A character comes to blows with a foe or, with no `since`, no longer fights it."""

    kind: Literal["fight"] = "fight"
    character: str
    opponent: str
    since: int | None = None

    def apply(self, sheet: Character) -> None:
        assert isinstance(sheet, Npc)
        if self.since:
            sheet.opponents[self.opponent] = self.since
        else:
            sheet.opponents.pop(self.opponent, None)

    def tag(self) -> str:
        return cause_tag(self.character, "fight")


# A change that gives or takes one thing.
Possession = MoveChange | PreparedChange | GearChange | ConditionChange | BonusChange | DueChange
# A change that puts one value in another's place.
Replacement = PlaybookChange | StatusChange | CrewChange | FieldChange

Change = Annotated[
    NumberChange
    | CountChange
    | Possession
    | HoldChange
    | ProgressChange
    | Replacement
    | DownChange
    | NpcChange
    | FightChange,
    Field(discriminator="kind"),
]
