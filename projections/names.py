"""The names of things as one reader sees them, and the lookup of things by name."""

from collections.abc import Mapping
from typing import Any

from ledger.core.sheet import Item, SheetCondition
from ledger.core.turn import pick
from moves.packs.rulebook import Rulebook
from projections.model import Named
from projections.view import View

UNKNOWN_REGION = "an unknown region"


def called(member: str, opening: bool = False) -> str:
    """A member's name inside a sentence, or `opening` one. A GM with no other name is “the GM”."""
    return member if member != "GM" else "The GM" if opening else "the GM"


def byline(actor: Named, player: Named | None) -> str:
    """Who did something: “Ana”, or “GM, for Ana” where a GM acted in her place."""
    return f"{actor.name}, for {player.name}" if player else actor.name


class Names:
    """Names as of the view. An erased name gives way to a label that still tells people apart."""

    def __init__(self, view: View) -> None:
        self._view, self._state = view, view.state

    def member(self, key: str) -> Named:
        name = self._view.as_written(self._state.members[key].name)
        return Named(id=key, name=name or f"Member {key[1:]}")

    def character(self, key: str) -> Named:
        name = self._view.as_written(self._state.characters[key].name)
        return Named(id=key, name=name or f"Character {key[1:]}")

    def knows(self, region: str) -> bool:
        return self._view.is_gm or self._state.regions[region].known

    def region(self, key: str) -> Named:
        if not self.knows(key):
            return Named(id=key, name=UNKNOWN_REGION)
        return Named(
            id=key, name=self._view.as_written(self._state.regions[key].name) or f"Region {key[1:]}"
        )

    def move(self, key: str, rules: Rulebook | None = None) -> Named:
        """A move that later rules dropped goes by its id."""
        rule = (rules or self._view.rules).moves.get(key)
        return Named(id=key, name=rule.move.name if rule else key)

    def item(self, item: Item) -> Named:
        return Named(id=item.id, name=item.label or self._view.words(item.name))

    def condition(self, condition: SheetCondition) -> Named:
        defined = self._view.rules.conditions.get(condition.id)
        name = self._view.words(condition.name) or (defined.name if defined else condition.id)
        return Named(id=condition.id, name=name)

    def title(self) -> str:
        return self._view.as_written(self._state.settings.title) or self._view.campaign

    def find_character(self, ref: str) -> str:
        return self._find(ref, self._state.characters, "character")

    def find_member(self, ref: str) -> str:
        return self._find(ref, self._state.members, "member")

    def find_region(self, ref: str) -> str:
        known = {key: one for key, one in self._state.regions.items() if self.knows(key)}
        return self._find(ref, known, "region")

    def _find(self, ref: str, among: Mapping[str, Any], what: str) -> str:
        if ref in among:
            return ref
        names = self._view.names([one.name for one in among.values()])
        return pick(ref, {key: names.get(one.name, key) for key, one in among.items()}, what)
