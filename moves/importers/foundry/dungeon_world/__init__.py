"""A rule pack from the moves and spells of Foundry VTT's Dungeon World system."""

from collections import Counter

from pydantic import ValidationError

from moves.english import listed
from moves.errors import RulesError, quoted
from moves.importers.documents import Source
from moves.importers.foundry.dungeon_world.converter import to_move
from moves.importers.foundry.dungeon_world.placement import PlacedMove, place, with_placement
from moves.importers.foundry.items import MOVE_KINDS, read_items
from moves.importers.ids import slug
from moves.importers.result import Imported
from moves.model import Move, Pack, Playbook
from moves.packs.loader import load

_BASE = "dungeon-world"
_CREDIT = (
    "Imported from files for Foundry VTT's Dungeon World system. Dungeon World is by Sage LaTorra "
    "and Adam Koebel, licensed CC BY 3.0. Anything else here belongs to its own authors."
)


def convert(source: Source) -> Imported:
    base = load(_BASE)[-1]
    notes: list[str] = []
    items = read_items(source, notes)
    others = Counter(item.kind or "no type" for item in items if item.kind not in MOVE_KINDS)
    if others:
        counts = ", ".join(f"{quoted(kind, 20)} ({n})" for kind, n in others.most_common(12))
        notes.append(f"Left out, as they are neither moves nor spells: {counts}.")
    placed = place([item for item in items if item.kind in MOVE_KINDS], base.moves, notes)
    moves = {}
    for entry in placed:
        try:
            move = to_move(entry.item, tuple(base.stats), entry.notes)
        except ValidationError:
            raise RulesError(f"{quoted(entry.item.name)} has too much text. Shorten it.") from None
        if entry.id in base.moves:
            move = _with_recaps(base.moves[entry.id], move)
        moves[entry.id] = with_placement(entry, move, placed, base.moves)
    if replaced := [key for key in moves if key in base.moves]:
        notes.append(
            f"These take the place of built-in moves, and of what those do to a sheet: "
            f"{listed(replaced, 'and')}. Delete one from the pack to keep the built-in move."
        )
    if building := [key for key, move in moves.items() if move.requires.moves]:
        notes.append(
            "Foundry has one field for both requires and replaces, read here as requires. Add "
            f"`replaces` where one of these takes the earlier move away: {listed(building, 'and')}."
        )
    notes += [_note(entry) for entry in placed if entry.notes]
    name = slug(source.name).removeprefix("foundry-")
    pack = Pack(
        id=f"foundry-{name or 'import'}",
        name=f"Foundry: {name.replace('-', ' ') or 'import'}",
        credit=_CREDIT,
        extends=(_BASE,),
        moves=moves,
        playbooks=_playbooks(placed),
    )
    return Imported(pack, notes, "Foundry VTT's Dungeon World")


def _with_recaps(built_in: Move, move: Move) -> Move:
    """The move with the recap phrases of the one that it replaces, since Foundry has none."""
    on = {
        key: outcome.model_copy(update={"recap": built_in.on.get(key, outcome).recap})
        for key, outcome in move.on.items()
    }
    return move.model_copy(update={"recap": built_in.recap, "on": on})


def _note(entry: PlacedMove) -> str:
    points = (point[0].upper() + point[1:] for point in dict.fromkeys(entry.notes))
    return f"{entry.item.name[:80]} ({entry.id}): {' '.join(points)}"


def _playbooks(placed: list[PlacedMove]) -> dict[str, Playbook]:
    names = {entry.playbook: entry.class_name for entry in placed if entry.playbook}
    starting = [entry for entry in placed if entry.starts and not entry.item.text("moveGroup")]
    return {
        key: Playbook(name=name, moves=tuple(e.id for e in starting if e.playbook == key))
        for key, name in names.items()
    }
