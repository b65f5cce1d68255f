"""A rule pack from the moves and spells of Foundry VTT's Dungeon World system."""

import os
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from moves.english import listed
from moves.errors import PackError, RulesError, printable, quoted
from moves.importers.foundry.converter import convert
from moves.importers.foundry.files import read_items
from moves.importers.foundry.placement import PlacedMove, place, slug, with_placement
from moves.model import Move, Pack, Playbook
from moves.packs.loader import dumps, load, loads

_BASE = "dungeon-world"
_CREDIT = (
    "Imported from files for Foundry VTT's Dungeon World system. Dungeon World is by Sage LaTorra "
    "and Adam Koebel, licensed CC BY 3.0. Anything else here belongs to its own authors."
)


@dataclass(frozen=True)
class Imported:
    pack: Pack
    notes: list[str]  # what needs a person's eye, one line each


def import_path(path: str | os.PathLike[str]) -> Imported:
    """Read a folder, a YAML or JSON file, or a .db of JSON lines. The pack passes the check."""
    base = load(_BASE)[-1]
    source = Path(path)
    notes: list[str] = []
    placed = place(read_items(source, notes), base.moves, notes)
    moves = {}
    for entry in placed:
        try:
            move = convert(entry.item, tuple(base.stats), entry.notes)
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
    name = slug(source.resolve().name if source.is_dir() else source.stem).removeprefix("foundry-")
    pack = Pack(
        id=f"foundry-{name or 'import'}",
        name=f"Foundry: {name.replace('-', ' ') or 'import'}",
        credit=_CREDIT,
        extends=(_BASE,),
        moves=moves,
        playbooks=_playbooks(placed),
    )
    try:
        loads(dumps(pack))
    except PackError as error:
        raise RulesError(f"These moves don't make a usable pack.\n{error}") from None
    return Imported(pack, [printable(note) for note in dict.fromkeys(notes)])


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
