"""Every kind of change to a character sheet.

Events list their changes in full. So replay needs no rules, each number traces to its causes
through `tag`, and a ruling can reverse whatever an event did.
"""

from typing import Annotated, Literal

from pydantic import Field

from ledger.core.fields import Frozen, Status
from ledger.core.sheet import Bonus, Character, Hold, HoldLeft, Item, SheetCondition


def cause_tag(character: str, kind: str, key: object = "") -> str:
    """The tag of every event that changed or drew on one entry of a sheet."""
    return f"{character}/{kind}/{key}"


NumberKind = Literal["stat", "track", "uses"]


class NumberChange(Frozen):
    """A change to a number. Where a bound stopped it, `wanted` is what `by` would have been."""

    kind: NumberKind
    character: str
    key: str
    by: int
    to: int
    wanted: int | None = None

    @property
    def asked(self) -> int:
        return self.by if self.wanted is None else self.wanted

    def apply(self, sheet: Character) -> None:
        if self.kind == "track":
            sheet.tracks[self.key] = self.to
        elif self.kind == "stat":
            sheet.stats[self.key] = self.to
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
    """Hold gained or spent. `by` is 0 when it is only tied to an expedition."""

    kind: Literal["hold"] = "hold"
    character: str
    hold: Hold
    by: int
    to: int

    def apply(self, sheet: Character) -> None:
        if self.to:
            sheet.holds[self.hold.roll] = HoldLeft(self.hold, self.to)
        else:
            sheet.holds.pop(self.hold.roll, None)

    def tag(self) -> str:
        return cause_tag(self.character, "hold", self.hold.roll)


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


# A change that gives or takes one thing.
Possession = MoveChange | GearChange | ConditionChange | BonusChange

Change = Annotated[
    NumberChange | Possession | HoldChange | PlaybookChange | StatusChange,
    Field(discriminator="kind"),
]
