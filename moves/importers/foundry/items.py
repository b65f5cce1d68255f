"""The items and actors in Foundry's files."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from moves.errors import RulesError, quoted
from moves.importers.documents import Document, ImportSource
from moves.importers.foundry.markup import one_line
from moves.names import fold

MAX_ITEMS = 2_000  # moves and spells
MOVE_KINDS = ("move", "spell")


def dig(value: Any, *keys: str) -> Any:
    """What is under these keys, or None."""
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def text_of(value: Any, *keys: str) -> str:
    """A field as text. Foundry keeps some as `{value: ...}`, and leaves others out."""
    value = dig(value, *keys)
    if isinstance(value, dict):
        value = value.get("value")
    return str(value).strip() if isinstance(value, str | int | float) else ""


@dataclass(frozen=True)
class FoundryItem:
    """A move, a piece of equipment, an actor or the like, as Foundry stored it."""

    name: str
    kind: str  # its `type` in lower case, or ""
    fields: dict[str, Any]  # Foundry's `system`, once called `data`
    path: PurePath
    record: dict[str, Any]  # all of it
    owner: "FoundryItem | None" = None  # the actor among whose `items` it is

    def text(self, *keys: str) -> str:
        return text_of(self.fields, *keys)


def read_items(source: ImportSource, notes: list[str]) -> list[FoundryItem]:
    items = [item for document in source.documents for item in _items(document, notes)]
    if sum(item.kind in MOVE_KINDS for item in items) > MAX_ITEMS:
        raise RulesError(f"That is over {MAX_ITEMS:,} moves. Import a smaller part of it.")
    return items


def _items(document: Document, notes: list[str]) -> Iterator[FoundryItem]:
    for record in _current(document.tables):
        yield (outer := _item(record, document.path, None, notes))
        # An exported character or compendium carries its items inside it.
        if isinstance(inside := record.get("items"), list):
            for inner in _current([one for one in inside if isinstance(one, dict)]):
                yield _item(inner, document.path, outer, notes)


def _item(
    record: dict[str, Any], path: PurePath, owner: FoundryItem | None, notes: list[str]
) -> FoundryItem:
    kind = fold(text_of(record, "type")[:100])
    layouts = [record.get("system"), record.get("data")]
    fields = next((x for x in layouts if isinstance(x, dict) and x), {})
    if not (name := one_line(text_of(record, "name"))) and kind in MOVE_KINDS:
        name = "Unnamed move"
        notes.append(f"{quoted(path.name)}: a {kind} has no name, and is called {name}.")
    return FoundryItem(name or "Unnamed", kind, fields, path, record, owner)


def _current(records: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """The records that no later one with the same `_id` replaces or deletes, as in a .db."""
    if len(records) > MAX_ITEMS * 10:
        raise RulesError("A file holds too many items. Import a smaller part of it.")
    latest: dict[object, dict[str, Any]] = {}
    for number, record in enumerate(records):
        key = record.get("_id")
        latest[key if key and isinstance(key, str) else number] = record
    return [
        record
        for record in latest.values()
        if not (record.get("$$deleted") or "$$indexCreated" in record)
    ]
