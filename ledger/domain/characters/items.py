"""What a piece of gear is, and what it does in a fight."""

import re
from collections.abc import Iterable
from typing import Annotated

from pydantic import BeforeValidator, Field

from ledger.core.fields import Amount, Frozen, Line, Name
from ledger.core.sheet import Character, Item
from ledger.core.turn import Turn
from ledger.domain.characters.draft import Draft
from moves.model import Gear, Move, Slug
from moves.packs.rulebook import Rulebook

THROUGH_ANY_ARMOUR = 10_000
_PIERCING = re.compile(r"(?:(\d{1,3})-?)?piercing(?:-(\d{1,3}))?")
_MORE_DAMAGE = re.compile(r"(?:(plus|minus)-)?(\d{1,3})-damage")
_IGNORING = {"ignores-armour", "ignores-armor", "ignore-armour", "ignore-armor", "ap"}


def _as_keyword(word: object) -> object:
    if not isinstance(word, str):
        return word
    return re.sub(r"\s+", "-", re.sub(r"^\+\s*(?=\d)", "plus ", word.strip().lower()))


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


def give_gear(draft: Draft, who: str, gear: Gear) -> None:
    """A pack's starting gear."""
    numbers = gear.model_dump(exclude={"name", "does", "price", "adds"})
    words = {"label": gear.name, "does_label": gear.does or None}
    draft.gear(who, Item(id=draft.new_id("g"), left=gear.uses, **words | numbers), True)
    stock_up(draft, who, gear, gear.quantity)


def stock_up(draft: Draft, who: str, gear: Gear, quantity: int | None) -> None:
    """What a pack's gear adds to tracks."""
    for track in sorted(gear.adds):
        draft.track(who, track, gear.adds[track] * (quantity or 1))


def are_alike(old: Item, new: Item) -> bool:
    """Whether `new` can be counted with `old`: it says nothing that `old` doesn't."""
    said = new.model_dump(include={"max_damage", "tags", "weight", "armour"}, exclude_defaults=True)
    return not (old.uses or new.uses) and all(getattr(old, key) == said[key] for key in said)


def gear_notes(max_damage: int | None, tags: Iterable[str]) -> str:
    """As in "up to 8 damage, reach"."""
    return ", ".join([*([] if max_damage is None else [f"up to {max_damage} damage"]), *tags])


def armour_of(sheet: Character, rules: Rulebook) -> int:
    """Gear and moves add up, but two of the same count once, and of what is worn only the best."""
    moves = (rules.moves[key].move for key in sheet.moves if key in rules.moves)
    worn = max((one.armour or 0 for one in sheet.gear.values() if "worn" in one.tags), default=0)
    rest = sum(one.armour or 0 for one in sheet.gear.values() if "worn" not in one.tags)
    return worn + rest + sum(one.armour for one in moves)


def weapons_for(sheet: Character, move: Move) -> list[str]:
    """The gear that the move could be made with, the most harmful first."""

    def strength(key: str) -> tuple[int, int]:
        item = sheet.gear[key]
        if not move.weapon_tags:
            return item.max_damage or 0, 0
        return more_damage_of(item.tags), pierce_of(item.tags)

    fitting = (
        key
        for key, item in sorted(sheet.gear.items())
        if item.max_damage is not None or set(item.tags) & set(move.weapon_tags)
    )
    return sorted(fitting, key=strength, reverse=True)


def more_damage_of(tags: Iterable[str]) -> int:
    """What a weapon with these tags adds to a damage die."""
    found = filter(None, map(_MORE_DAMAGE.fullmatch, tags))
    return sum(int(one[2]) * (-1 if one[1] == "minus" else 1) for one in found)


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
