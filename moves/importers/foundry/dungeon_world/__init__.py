"""A rule pack from the files of Foundry VTT's Dungeon World system."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from pydantic import ValidationError

from moves.errors import RulesError, quoted
from moves.importers.documents import ImportSource
from moves.importers.foundry.dungeon_world.classes import to_playbook
from moves.importers.foundry.dungeon_world.entries import EntryNotes
from moves.importers.foundry.dungeon_world.equipment import to_gear
from moves.importers.foundry.dungeon_world.monsters import to_npc
from moves.importers.foundry.dungeon_world.repertoire import Repertoire
from moves.importers.foundry.items import MOVE_KINDS, FoundryItem, read_items, text_of
from moves.importers.ids import slug, unused
from moves.importers.result import Imported
from moves.model import Gear, NpcTemplate, Pack
from moves.packs.loader import load

Listed = TypeVar("Listed", Gear, NpcTemplate)

_KINDS = (*MOVE_KINDS, "class", "equipment", "npc")
_MOST = {"class": 200, "equipment": 2_000, "npc": 2_000}
_CREDIT = (
    "Imported from files for Foundry VTT's Dungeon World system. Dungeon World is by Sage LaTorra "
    "and Adam Koebel, licensed CC BY 3.0. Anything else here belongs to its own authors."
)
_LICENCE = (
    "CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/). The system's LICENSE-COMPENDIUM.txt "
    "names the monsters and spells that are also Open Game Content."
)


def convert(source: ImportSource) -> Imported:
    notes: list[str] = []
    items = read_items(source, notes)
    carried: dict[int, list[FoundryItem]] = {}
    for item in items:
        if item.owner and item.owner.kind == "npc":
            carried.setdefault(id(item.owner), []).append(item)
    items = [item for item in items if id(item.owner) not in carried]
    _count(items, notes)
    try:
        pack = _pack(source.name, items, carried, notes)
    except ValidationError:
        raise RulesError("An entry has too much text, or too many parts. Shorten it.") from None
    return Imported(pack, notes, "Foundry VTT's Dungeon World")


def _count(items: list[FoundryItem], notes: list[str]) -> None:
    kinds = Counter(item.kind or "no type" for item in items)
    for kind, most in _MOST.items():
        if kinds[kind] > most:
            raise RulesError(f"That is over {most:,} of the type {kind}. Import a part of it.")
    for item in items:
        if item.kind in _MOST and not text_of(item.record, "name"):
            notes.append(f"{quoted(item.path.name)}: an entry has no name, and is called Unnamed.")
    others = [f"{quoted(kind, 20)} ({n})" for kind, n in kinds.most_common() if kind not in _KINDS]
    if others:
        notes.append(f"Left out, as a pack has no place for their type: {', '.join(others[:12])}.")


def _pack(
    source: str, items: list[FoundryItem], carried: dict[int, list[FoundryItem]], notes: list[str]
) -> Pack:
    doubts = EntryNotes()
    classes = {slug(item.name) or "class": item for item in items if item.kind == "class"}
    if len(classes) < sum(item.kind == "class" for item in items):
        notes.append("Two classes have the same name, and only the later is kept.")
    base = load("dungeon-world-scores" if classes else "dungeon-world")
    built_in = {key: move for pack in base for key, move in pack.moves.items()}
    made = [item for item in items if item.kind in MOVE_KINDS]
    repertoire = Repertoire(made, built_in, tuple(base[0].stats), frozenset(classes), notes)
    equipment = [(item, to_gear(item, doubts)) for item in items if item.kind == "equipment"]
    by_id = {text_of(item.record, "_id"): gear for item, gear in equipment}
    playbooks = repertoire.playbooks(
        {
            key: to_playbook(item, by_id, repertoire.races_of(key, item.name), doubts)
            for key, item in classes.items()
        }
    )
    monsters = (item for item in items if item.kind == "npc")
    npcs = _by_id((to_npc(one, carried.get(id(one), []), doubts) for one in monsters), doubts)
    gear = _by_id((one for _, one in equipment), doubts)
    repertoire.note_doubts(doubts)
    notes += doubts.lines()
    name = slug(source).removeprefix("foundry-")
    return Pack(
        id=f"foundry-{name or 'import'}",
        name=f"Foundry: {name.replace('-', ' ') or 'import'}",
        credit=_CREDIT,
        licence=_LICENCE,
        extends=(base[-1].id,),
        moves=repertoire.moves,
        playbooks=playbooks,
        # A campaign may hold the built-in pack as it was before it had bonds.
        ties=base[0].ties if any(one.stat == "bond" for one in repertoire.moves.values()) else {},
        npcs=npcs,
        gear=gear,
    )


def _by_id(entries: Iterable[Listed], doubts: EntryNotes) -> dict[str, Listed]:
    found: dict[str, Listed] = {}
    for entry in entries:
        key = slug(entry.name) or "unnamed"
        if found.get(key) != entry:
            if key in found:
                doubts.add(entry.name, "another has its name, so its id is numbered.")
            found[unused(key, found)] = entry
    return found
