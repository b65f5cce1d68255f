"""The names of things as one reader sees them, and the lookup of things by name."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ledger.core.fields import FIRST_CREW
from ledger.core.sheet import FieldValue, Item, SheetCondition
from ledger.core.turn import pick
from ledger.domain.characters.lookup import find_npc, sheet_or_crew
from ledger.domain.characters.sheet_fields import defined_fields
from ledger.domain.story.imports import PostImported
from ledger.errors import NotFound
from moves.packs.rulebook import Rulebook
from projections.model import Named, PostOrigin
from projections.view import View

UNKNOWN_REGION = "an unknown region"
UNNAMED_CREW = "The crew"
UNKNOWN_NPC = "someone unknown"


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
        name = self._view.name(self._state.members[key].name)
        return Named(id=key, name=name or f"Member {key[1:]}")

    def character(self, key: str) -> Named:
        """A character, a foe or a crew."""
        if crew := self._state.crews.get(key):
            unnamed = UNNAMED_CREW if key == FIRST_CREW else f"Crew {key[1:]}"
            return Named(id=key, name=self._view.name(crew.name or None) or unnamed)
        if key in self._state.npcs:
            return self.npc(key)
        name = self._view.name(self._state.characters[key].name)
        return Named(id=key, name=name or f"Character {key[1:]}")

    def of_all(self, keys: Sequence[str]) -> list[Named]:
        """Members, regions, characters, foes or crews, whose names are read in one query."""
        state = self._state
        things = (
            state.members.get(key) or state.regions.get(key) or state.anyone(key) for key in keys
        )
        self._view.names([one.name for one in things])
        naming = {"m": self.member, "r": self.region}
        return [naming.get(key[0], self.character)(key) for key in keys]

    def origin(self, post: PostImported) -> PostOrigin:
        return PostOrigin(author=self._view.name(post.author) or UNKNOWN_NPC, at=post.posted)

    def has_met(self, npc: str) -> bool:
        return self._view.is_gm or bool(self._state.npcs[npc].met)

    def npc(self, key: str) -> Named:
        if not self.has_met(key):
            return Named(id=key, name=UNKNOWN_NPC)
        return Named(id=key, name=self._view.name(self._state.npcs[key].name) or f"Foe {key[1:]}")

    def field(self, character: str, key: str, value: FieldValue | None) -> Named:
        """A made-up name is as private as its words."""
        defined = defined_fields(self._view.rules, self._state.anyone(character)).get(key)
        name = defined.name if defined else self._view.name(value.name if value else None)
        return Named(id=key, name=name or "a field")

    def knows(self, region: str) -> bool:
        return self._view.is_gm or self._state.regions[region].known

    def region(self, key: str) -> Named:
        if not self.knows(key):
            return Named(id=key, name=UNKNOWN_REGION)
        return Named(
            id=key, name=self._view.name(self._state.regions[key].name) or f"Region {key[1:]}"
        )

    def move(self, key: str, rules: Rulebook | None = None) -> Named:
        """A move that later rules dropped goes by its id."""
        rule = (rules or self._view.rules).playable.get(key)
        return Named(id=key, name=rule.move.name if rule else key)

    def item(self, item: Item) -> Named:
        return Named(id=item.id, name=item.label or self._view.words(item.name))

    def condition(self, condition: SheetCondition) -> Named:
        defined = self._view.rules.conditions.get(condition.id)
        name = self._view.words(condition.name) or (defined.name if defined else condition.id)
        return Named(id=condition.id, name=name)

    def title(self) -> str:
        return self._view.name(self._state.settings.title) or self._view.campaign

    def find_character(self, ref: str) -> str:
        return self._find(ref, self._state.characters, "character")

    def find_npc(self, ref: str) -> str:
        return find_npc(self._view, self._state, ref, hidden_too=self._view.is_gm).id

    def find_sheet(self, ref: str) -> str:
        """A character or a crew."""
        return self._or_crew(ref, self.find_character)

    def find_anyone(self, ref: str) -> str:
        """A character or, failing that, a foe or a crew."""
        return self._or_crew(ref, self._find_person)

    def _or_crew(self, ref: str, find: Callable[[str], str]) -> str:
        view, state = self._view, self._state
        if ref in state.characters or not view.rules.has_crews:
            return find(ref)
        return sheet_or_crew(view, state, ref, view.member, lambda one: state.anyone(find(one))).id

    def _find_person(self, ref: str) -> str:
        try:
            return self.find_character(ref)
        except NotFound as no_character:
            try:
                return self.find_npc(ref)
            except NotFound:
                raise no_character from None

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
