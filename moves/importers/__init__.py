"""Rule packs made from other programs' data."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from moves.errors import PackError, RulesError, printable
from moves.importers import datasworn
from moves.importers.documents import Source, read_source
from moves.importers.files import SourceFile, from_path, from_uploads
from moves.importers.foundry import dungeon_world, pbta
from moves.importers.recognition import Origin, recognise
from moves.importers.result import Imported
from moves.packs.loader import dumps, loads

__all__ = ["Imported", "SourceFile", "import_files", "import_path"]

_CONVERTERS: dict[Origin, Callable[[Source], Imported]] = {
    Origin.DUNGEON_WORLD: dungeon_world.convert,
    Origin.PBTA: pbta.convert,
    Origin.DATASWORN: datasworn.convert,
}


def import_path(path: str | os.PathLike[str]) -> Imported:
    """Import a folder, a file or a zip. The pack passes the check."""
    files = from_path(path := Path(path))
    return _imported(path.resolve().name if path.is_dir() else path.stem, files)


def import_files(files: Sequence[SourceFile]) -> Imported:
    """As `import_path`, for files that were uploaded."""
    return _imported(files[0].path.stem if len(files) == 1 else "import", from_uploads(files))


def _imported(name: str, files: list[SourceFile]) -> Imported:
    source = read_source(name, files)
    imported = _CONVERTERS[recognise(source)](source)
    try:
        loads(dumps(imported.pack))
    except PackError as error:
        raise RulesError(f"These files don't make a usable pack.\n{error}") from None
    return replace(imported, notes=[printable(note) for note in dict.fromkeys(imported.notes)])
