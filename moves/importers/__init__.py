"""Rule packs made from other programs' data."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from moves.english import listed
from moves.errors import PackError, RulesError, printable
from moves.importers import datasworn
from moves.importers.documents import ImportSource, read_source
from moves.importers.files import SourceFile, from_path, from_uploads, name_of
from moves.importers.foundry import dungeon_world, pbta
from moves.importers.recognition import Origin, recognise
from moves.importers.result import Imported
from moves.packs.loader import dumps, loads

__all__ = ["Imported", "SourceFile", "import_files", "import_path"]

_CONVERTERS: dict[Origin, Callable[[ImportSource], Imported]] = {
    Origin.DUNGEON_WORLD: dungeon_world.convert,
    Origin.PBTA: pbta.convert,
    Origin.DATASWORN: datasworn.convert,
}


def import_path(path: str | os.PathLike[str], *, credit: str = "", licence: str = "") -> Imported:
    """Import a folder, a file or a zip. `credit` and `licence` stand in place of the source's."""
    return import_files(
        from_path(path := Path(path)), name_of(path), credit=credit, licence=licence
    )


def import_files(
    files: Sequence[SourceFile], name: str = "", *, credit: str = "", licence: str = ""
) -> Imported:
    """As `import_path`, for files that were uploaded. The pack passes the check."""
    name = name or (files[0].path.stem if len(files) == 1 else "import")
    source = read_source(name, from_uploads(files))
    convert = _CONVERTERS[recognise(source)]
    try:
        imported = convert(source)
        given = {"credit": credit.strip(), "licence": licence.strip()}
        pack = imported.pack.model_copy(update={key: one for key, one in given.items() if one})
        loads(dumps(pack))
    except PackError as error:
        raise RulesError(f"These files don't make a usable pack.\n{error}") from None
    notes = [printable(note) for note in dict.fromkeys(imported.notes)]
    missing = [key for key in given if not getattr(pack, key)]
    if missing and not pack.extends:  # or else the game that it builds on has its own
        notes.insert(
            0, f"The files give no {listed(missing)}. Add what the game's authors ask for."
        )
    return replace(imported, pack=pack, notes=notes)
