"""Released names: the readers of packs for `moves.odds`. They live in `moves.packs.loader`."""

from moves.packs.loader import load, loads

__all__ = ["load", "loads"]
