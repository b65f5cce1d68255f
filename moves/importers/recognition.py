"""Which program and game a source's files were made for."""

import re
from enum import Enum
from pathlib import PurePath

from moves.errors import RulesError, quoted
from moves.importers.documents import ImportSource
from moves.importers.files import shown
from moves.importers.foundry.items import FoundryItem, read_items, text_of


class Origin(Enum):
    DUNGEON_WORLD = "Foundry VTT's Dungeon World"
    PBTA = "a game for Foundry VTT's PbtA system"
    DATASWORN = "Datasworn"


_SYSTEMS = {"dungeonworld": Origin.DUNGEON_WORLD, "pbta": Origin.PBTA}
_RULES = ("move", "spell", "class", "playbook", "npcmove", "equipment", "npc")
_DUNGEON_WORLD_ROLL = re.compile(r"|str|dex|con|int|wis|cha|bond|ask|formula|.*d\d.*", re.I)
_READABLE = (
    "The importer reads Foundry VTT's Dungeon World, games for Foundry's PbtA system, and "
    "Datasworn, as .json, .yml or .db files, or a folder or zip of them."
)


def recognise(source: ImportSource) -> Origin:
    found: dict[Origin, PurePath] = {}
    for document in source.documents:
        if any("datasworn_version" in table for table in document.tables):
            found.setdefault(Origin.DATASWORN, document.path)
    items = read_items(source, [])
    rules = [item for item in items if item.kind in _RULES and not _foreign_system(item)]
    for item in rules:
        if origin := _origin(item):
            found.setdefault(origin, item.path)
    if len(found) > 1:
        kinds = ", and ".join(f"{shown(path)} is {one.value}" for one, path in found.items())
        raise RulesError(f"These files are of different kinds: {kinds}. Import each by itself.")
    if found:
        return next(iter(found))
    if any(item.kind in ("move", "spell") for item in rules):
        return Origin.DUNGEON_WORLD  # its files are the only ones that may bear no mark
    raise RulesError(f"{_what_else(source, items)} {_READABLE}")


def _system(item: FoundryItem) -> str:
    exported = text_of(item.record, "flags", "exportSource", "system")
    return text_of(item.record, "_stats", "systemId") or exported


def _foreign_system(item: FoundryItem) -> str:
    return "" if _system(item) in _SYSTEMS else _system(item)


def _origin(item: FoundryItem) -> Origin | None:
    fields = item.fields.keys()
    if _system(item):
        return _SYSTEMS[_system(item)]
    if item.kind == "npcmove" and item.owner and (origin := _origin(item.owner)):
        return origin  # both systems have this type
    if item.kind in ("playbook", "npcmove") or fields & {"playbook", "actorType", "attrTop"}:
        return Origin.PBTA
    if (
        fields & {"class", "spellLevel", "alignments"}
        or text_of(item.record, "img").startswith("systems/dungeonworld/")
        or (item.kind == "npc" and item.text("attributes", "ac"))
        or (item.kind == "equipment" and "itemType" in fields)
    ):
        return Origin.DUNGEON_WORLD
    if item.kind == "move" and not _DUNGEON_WORLD_ROLL.fullmatch(item.text("rollType")[:100]):
        return Origin.PBTA
    return None


def _what_else(source: ImportSource, items: list[FoundryItem]) -> str:
    for item in items:
        where = shown(item.path)
        if system := _foreign_system(item):
            return f"{where} was made for Foundry's {quoted(system)} system."
        if {"Source", "Name"} <= item.record.keys() or "Move Categories" in item.record:
            return f"{where} is in Dataforged's layout, which Datasworn replaced."
    if [one.path.suffix.lower() for one in source.documents] == [".toml"]:
        return f"If {shown(source.documents[0].path)} is a rule pack already, load it as it is."
    return f"There are no moves or spells in {quoted(source.name, 300)}."
