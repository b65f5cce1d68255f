"""The id, class, kind and prerequisites of each imported move."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from moves.errors import quoted
from moves.importers.foundry.items import FoundryItem
from moves.importers.foundry.markup import one_line
from moves.importers.ids import slug, unused
from moves.model import Move, MoveKind, Requirements
from moves.names import fold

_KINDS: dict[str, MoveKind] = {
    "basic": "basic",
    "special": "special",
    "starting": "playbook",
    "advanced": "advance",
}
_CLASS_PACK = re.compile(r"(the[-_ ].+)[-_ ](?:moves|spells)", re.IGNORECASE)


@dataclass
class PlacedMove:
    item: FoundryItem
    kind: MoveKind
    class_name: str
    id: str = ""
    notes: list[str] = field(default_factory=list)

    @property
    def playbook(self) -> str | None:
        return (slug(self.class_name) or "class") if self.class_name else None

    @property
    def starts(self) -> bool:
        return self.kind == "playbook" and self.item.text("moveType").lower() == "starting"


ByName = Mapping[str, list[PlacedMove]]


def by_name(placed: list[PlacedMove]) -> ByName:
    named: dict[str, list[PlacedMove]] = {}
    for entry in placed:
        named.setdefault(slug(entry.item.name) or fold(entry.item.name), []).append(entry)
    return named


def place(
    items: list[FoundryItem], built_in: Collection[str], notes: list[str]
) -> list[PlacedMove]:
    placed = [_classified(item, notes) for item in items]
    names = Counter(slug(entry.item.name) for entry in placed)
    taken: set[str] = set()
    for entry in placed:
        name = key = slug(entry.item.name) or "move"
        common = entry.kind in ("basic", "special")
        if not common and (names[name] > 1 or name in built_in):
            key += "-" + (entry.playbook or entry.kind).removeprefix("the-")[:16].strip("-")
        entry.id = unused(key, taken)
        taken.add(entry.id)
        if entry.id != slug(entry.item.name):
            why = "another move has its name" if slug(entry.item.name) else "ids are in a to z"
            entry.notes.append(f"its id differs from its name, as {why}.")
    return placed


def _classified(item: FoundryItem, notes: list[str]) -> PlacedMove:
    typed = item.text("moveType").lower()
    kind = "spell" if item.kind == "spell" else _KINDS.get(typed, "playbook")
    entry = PlacedMove(item, kind, one_line(item.text("class"))[:200])
    if item.kind == "move" and typed not in _KINDS:
        entry.notes.append(
            "it is not marked basic, special, starting or advanced. The GM grants it."
        )
    if kind in ("basic", "special"):
        if entry.class_name:
            entry.kind = "playbook"
            entry.notes.append(f"it is marked {kind} but has a class, so the GM grants it.")
    elif not entry.class_name:
        holders = (item.path.stem, Path(item.path).absolute().parent.name)
        if found := next(filter(None, map(_CLASS_PACK.fullmatch, holders)), None):
            entry.class_name = fold(found[1]).title()
            notes.append(f"Moves with no class in {quoted(found[0])} go to {entry.class_name}.")
        else:
            entry.notes.append("it has no class, so the GM grants it.")
    return entry


def with_placement(
    entry: PlacedMove, move: Move, named: ByName, built_in: Mapping[str, Move]
) -> Move:
    """The move with its kind, playbook and prerequisites."""
    item, lines = entry.item, [move.text]
    level_field = "spellLevel" if item.kind == "spell" else "requiresLevel"
    typed = item.text(level_field) or "0"
    level = int(number[1]) if (number := re.fullmatch(r"([0-9]{1,2})(\.0)?", typed)) else 0
    if not number:
        entry.notes.append(f"its level {quoted(typed)} is not a number, and is left out.")
    elif item.kind == "spell":
        lines.insert(0, f"Level {level} spell.")
    needs: tuple[str, ...] = ()
    if wanted := one_line(item.text("requiresMove"))[:200]:
        needs = _required(entry, wanted, named, built_in)
        if not needs:
            lines.append(f"Requires: {wanted}")
            entry.notes.append(f"it requires {quoted(wanted)}, which is not here. Kept as text.")
    if (group := item.text("moveGroup")) and not (entry.starts and entry.playbook):
        entry.notes.append(f"it is one choice of the group {quoted(group)}, so the GM grants it.")
    changes: dict[str, Any] = {
        "kind": entry.kind,
        "playbook": entry.playbook,
        "text": "\n".join(lines).strip(),
        "requires": Requirements(min_level=level or None, moves=needs),
    }
    return move.model_copy(update=changes)


def _required(
    entry: PlacedMove, wanted: str, named: ByName, built_in: Mapping[str, Move]
) -> tuple[str, ...]:
    name = slug(wanted) or fold(wanted)
    found = [other for other in named.get(name, ()) if other is not entry]
    found = [other for other in found if other.playbook == entry.playbook] or found
    if len(found) == 1:
        return (found[0].id,)
    return (name,) if not found and name in built_in and name != entry.id else ()
