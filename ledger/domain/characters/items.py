"""What a piece of gear is, and what it does in a fight."""

import re
from collections.abc import Iterable
from typing import Annotated

from pydantic import BeforeValidator, Field

from ledger.core.fields import Amount, Frozen, Line, Name
from ledger.core.sheet import Character, Item
from ledger.core.turn import Turn
from moves.model import Gear, Slug

THROUGH_ANY_ARMOUR = 10_000
_PIERCING = re.compile(r"(?:(\d{1,3})-?)?piercing(?:-(\d{1,3}))?")
_IGNORING = {"ignores-armour", "ignores-armor", "ignore-armour", "ignore-armor", "ap"}


def _as_keyword(word: object) -> object:
    return re.sub(r"\s+", "-", word.strip().lower()) if isinstance(word, str) else word


Keyword = Annotated[Slug, BeforeValidator(_as_keyword)]
Tags = Annotated[tuple[Keyword, ...], Field(max_length=20)]
Quantity = Annotated[int, Field(ge=1, le=10_000)]


class NewGear(Frozen):
    """A piece of gear. With `max_damage` it is a weapon."""

    name: Name
    max_damage: Amount | None = Field(None, description="For a weapon.")
    tags: Tags = Field((), description="Such as reach, piercing-2 or ignores-armour.")
    quantity: Quantity | None = Field(None, description="How many there are.")
    uses: Quantity | None = Field(None, description="How often it can be used.")
    weight: Amount | None = Field(None, description="The weight of each.")
    armour: Amount | None = Field(None, description="Taken off all harm while it is carried.")
    does: Line = Field("", description="A line on what it does.")

    def unnamed(self, key: str) -> Item:
        numbers = self.model_dump(include=set(NewGear.model_fields) - {"name", "does"})
        return Item(id=key, left=self.uses, **numbers)

    def item(self, turn: Turn, key: str) -> Item:
        words = {"name": turn.write(self.name), "does": turn.label(self.does)}
        return self.unnamed(key).model_copy(update=words)


def pack_item(key: str, gear: Gear) -> Item:
    numbers = gear.model_dump(exclude={"name", "does", "price", "adds"})
    return Item(id=key, label=gear.name, does_label=gear.does or None, left=gear.uses, **numbers)


def are_alike(old: Item, new: Item) -> bool:
    """Whether `new` can be counted with `old`: it says nothing that `old` doesn't."""
    said = new.model_dump(include={"max_damage", "tags", "weight", "armour"}, exclude_defaults=True)
    return not (old.uses or new.uses) and all(getattr(old, key) == said[key] for key in said)


def gear_notes(max_damage: int | None, tags: Iterable[str]) -> str:
    """As in "up to 8 damage, reach"."""
    return ", ".join([*([] if max_damage is None else [f"up to {max_damage} damage"]), *tags])


def armour_of(sheet: Character) -> int:
    """All that is carried adds up, but two of the same count once."""
    return sum(item.armour or 0 for item in sheet.gear.values())


def pierce_of(tags: Iterable[str]) -> int:
    """How much armour a weapon or a foe with these tags passes."""
    pierce = 0
    for tag in tags:
        if tag in _IGNORING:
            return THROUGH_ANY_ARMOUR
        if found := _PIERCING.fullmatch(tag):
            pierce = max(pierce, int(found[1] or found[2] or 1))
    return pierce


def armour_against(armour: int, pierce: int | None) -> int:
    return max(0, armour - (pierce or 0))
