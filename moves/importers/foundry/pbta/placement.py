"""Whose each move is: everyone's, one playbook's, or for the GM to grant."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from moves.importers.foundry.items import FoundryItem, dig, text_of
from moves.importers.foundry.pbta.sheet import GameSheet
from moves.importers.foundry.pbta.values import entries
from moves.importers.ids import slug, unused

_DEEPEST_FOLDER = 4


@dataclass
class PlacedItem:
    item: FoundryItem
    id: str = ""
    playbook: str = ""
    kind: str = "playbook"


def foundry_id(choice: object) -> str:
    return text_of(choice, "uuid").rpartition(".")[2]


def playbooks_in(items: list[FoundryItem]) -> dict[str, FoundryItem]:
    """The playbooks by id, with an empty one for each that moves name but no file holds."""
    playbooks: dict[str, FoundryItem] = {}
    for item in items:
        if item.kind == "playbook" and not (item.owner and slug(item.name) in playbooks):
            playbooks[unused(slug(item.name) or "playbook", playbooks)] = item
    for item in items:
        name = item.text("playbook")[:200]
        if item.kind == "move" and any(map(str.isalpha, name)) and not _playbook(name, playbooks):
            playbooks[slug(name) or "playbook"] = FoundryItem(name, "playbook", {}, item.path, {})
    return playbooks


def _playbook(name: str, playbooks: dict[str, FoundryItem]) -> str:
    return next((key for key in (slug(name), f"the-{slug(name)}") if key in playbooks), "")


class Placement:
    """The moves, each once, and the way to each from the ids that Foundry gave its copies."""

    def __init__(
        self, items: list[FoundryItem], playbooks: dict[str, FoundryItem], sheet: GameSheet
    ) -> None:
        self.sheet = sheet
        self._parents = {text_of(one.record, "_id"): text_of(one.record, "folder") for one in items}
        offered = {
            foundry_id(choice): key
            for key, playbook in reversed(playbooks.items())
            for choices in entries(playbook.fields.get("choiceSets"))
            for choice in entries(dig(choices, "choices"))
            if foundry_id(choice)
        }
        self.by_foundry_id: dict[str, PlacedItem] = {}
        distinct: dict[object, PlacedItem] = {}
        moves = [item for item in items if item.kind == "move"]
        loose = {item.name for item in moves if not item.owner}
        # An actor holds its own copies of moves.
        for item in (item for item in moves if not (item.owner and item.name in loose)):
            own_id = text_of(item.record, "_id")
            whose = offered.get(own_id) or _playbook(item.text("playbook"), playbooks)
            content = item.name, whose, json.dumps(item.fields, default=str, skipkeys=True)
            placed = distinct.setdefault(content, PlacedItem(item, playbook=whose))
            self.by_foundry_id[own_id] = placed
        self.moves = list(distinct.values())

    def settle(self, granted_types: tuple[str, ...], taken: set[str]) -> None:
        """Give each move its kind, and an id that isn't `taken`."""
        beside: dict[object, set[str]] = {}
        for one in (one for one in self.moves if one.playbook):
            for place in self._places(one.item):
                beside.setdefault(place, set()).add(one.playbook)
        personal = {one.item.text("moveType") for one in self.moves if one.playbook} - {""}
        types = self.sheet.move_types
        at_creation = {key for key, one in types.items() if dig(one, "creation") is True}
        for one in (one for one in self.moves if not one.playbook):
            kind = one.item.text("moveType")
            neighbours = next((beside[at] for at in self._places(one.item) if at in beside), set())
            if kind.lower() == "basic" or kind in at_creation:
                one.kind = "basic"
            elif len(neighbours) == 1 and kind in {*personal, ""}:
                [one.playbook] = neighbours
            elif kind in (*personal, *granted_types) or (at_creation and kind in types):
                one.kind = "advance"
                self.sheet.doubts.add(
                    "These belong to no playbook, and must be gained", one.item.name
                )
            else:
                one.kind = "special"
        names = Counter(slug(one.item.name) for one in self.moves)
        for one in sorted(self.moves, key=lambda one: bool(one.playbook)):
            key = slug(one.item.name) or "move"
            if one.playbook and (names[key] > 1 or key in taken):
                key += "-" + one.playbook.removeprefix("the-")[:16].strip("-")
            one.id = unused(key, taken)
            taken.add(one.id)

    def _places(self, item: FoundryItem) -> Iterator[object]:
        """Foundry's folders around the item, from the nearest outwards, and then its compendium."""
        compendium = item.path if item.path.suffix in ("", ".db") else item.path.parent
        folder = text_of(item.record, "folder")
        for _ in range(_DEEPEST_FOLDER):
            if folder:
                yield compendium, folder
                folder = self._parents.get(folder, "")
        yield compendium
