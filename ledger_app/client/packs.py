"""Reading the rule packs that a caller names."""

import os
from collections.abc import Sequence
from typing import TypeAlias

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
