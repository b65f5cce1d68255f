"""Readers of what a caller names: rule packs, a post's format, and a step of an address."""

import os
from base64 import b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias
from urllib.parse import quote

from ledger.core.fields import listing
from ledger.errors import Unusable
from ledger_app.formats.markup import Format
from ledger_app.service.rule_imports import GameFile
from moves.model import Pack
from moves.packs.loader import load

PackName: TypeAlias = str | os.PathLike[str]


def read_packs(names: PackName | Sequence[PackName], known: Sequence[Pack] = ()) -> list[Pack]:
    """Built-in packs and files on this machine, each after those that it extends."""
    packs: dict[str, Pack] = {}
    for name in [names] if isinstance(names, str | os.PathLike) else names:
        so_far = {pack.id: pack for pack in known} | packs
        packs |= {pack.id: pack for pack in load(name, list(so_far.values()))}
    return list(packs.values())


def game_files(given: str | os.PathLike[str]) -> tuple[str, tuple[GameFile, ...]]:
    """The name of a folder, file or zip, and its files of data by their paths from there."""
    from moves.importers.files import from_path, name_of

    path = Path(given).absolute()
    files = (
        GameFile(name=one.path.relative_to(path.parent).as_posix(), content=b64encode(one.data))
        for one in from_path(path)
    )
    return name_of(path), tuple(files)


def format_named(name: str) -> Format:
    try:
        return Format(name.strip().lower())
    except ValueError:
        raise Unusable(f"There is no format “{name[:40]}”. Use {listing(Format)}.") from None


def segment(name: str | int) -> str:
    """A name as one step of an address."""
    if not (words := str(name).strip(" .")):
        raise Unusable("A name is missing. Give a name, or the start of one.")
    return quote(words, safe="", errors="replace")
