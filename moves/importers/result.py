"""What every converter gives."""

from dataclasses import dataclass

from moves.model import Pack


@dataclass(frozen=True)
class Imported:
    pack: Pack
    notes: list[str]  # what needs a person's eye, one line each
    recognised: str  # what the files were taken for: "Foundry VTT's Dungeon World"
