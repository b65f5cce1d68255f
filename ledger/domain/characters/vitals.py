"""A foe's numbers as they stand, counted from every blow and change that does."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from ledger.core.changes import Blow, Change, NpcChange, NpcNumbers, cause_tag
from ledger.core.sheet import Npc
from ledger.core.turn import History
from ledger.domain.characters.items import armour_against

Unseal = Callable[[str], dict[str, Any] | None]


@dataclass(frozen=True, slots=True)
class Vitals:
    """In a group, `count` is how many still stand, and `hp` is that of the one in front."""

    hp: int | None = None
    max_hp: int | None = None
    armour: int = 0
    damage: str | None = None
    max_damage: int | None = None
    count: int | None = None
    tags: tuple[str, ...] = ()

    @property
    def fallen(self) -> bool:
        return self.hp == 0

    def given(self, numbers: NpcNumbers) -> "Vitals":
        plain = numbers.model_dump(exclude_none=True, exclude={"hp", "max_hp", "heal"})
        hp, most = self.hp, numbers.max_hp or self.max_hp
        if numbers.hp is not None:
            hp, most = numbers.hp, numbers.max_hp or max(most or 1, numbers.hp)
        elif hp is None or (numbers.count and not hp):
            hp = most
        if hp is None or most is None:
            return replace(self, **plain)
        hp = min(hp + (numbers.heal or 0), most)
        now = replace(self, hp=hp, max_hp=most, **plain)
        if now.count is None:
            return now
        return replace(now, count=max(now.count, 1)) if hp else replace(now, count=0)

    def struck(self, blow: Blow) -> "Vitals":
        """What is left of a blow after it fells one of a group is lost."""
        if not (self.hp and self.max_hp):
            return self
        harm, standing = self.harm_from(blow), self.count or 1
        reached = min(blow.times or 1, standing)
        felled = (harm >= self.hp) + (reached - 1) * (harm >= self.max_hp)
        if felled == standing:
            hp = 0
        elif harm < self.hp:
            hp = self.hp - harm
        else:
            hp = self.max_hp - harm if felled < reached else self.max_hp
        return replace(self, hp=hp, count=self.count and standing - felled)

    def harm_from(self, blow: Blow) -> int:
        return max(0, blow.amount - armour_against(self.armour, blow.pierce))


def numbers_tag(npc: str) -> str:
    return cause_tag(npc, "numbers")


def changes_to(history: History, npc: Npc) -> Iterator[NpcChange]:
    for event in history.following(npc.seq - 1, numbers_tag(npc.id)):
        yield from own_changes(npc.id, event.data.sheet_changes())


def own_changes(npc: str, changes: Iterable[Change]) -> list[NpcChange]:
    return [one for one in changes if isinstance(one, NpcChange) and one.character == npc]


def count_up(changes: Iterable[NpcChange], unseal: Unseal) -> Vitals | None:
    """None where any of the numbers is sealed from the reader."""
    vitals = Vitals()
    for change in {one.source: one for one in changes}.values():
        if change.sealed:
            if (numbers := unseal(change.sealed)) is None:
                return None
            vitals = vitals.given(NpcNumbers.model_validate(numbers))
        elif change.numbers:
            vitals = vitals.given(change.numbers)
        elif change.blow:
            vitals = vitals.struck(change.blow)
    return vitals


def vitals_of(history: History, npc: Npc) -> Vitals | None:
    return count_up(changes_to(history, npc), history.sealed)
