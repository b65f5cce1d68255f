"""A released name: the class that `moves.odds` takes. It lives in `moves.packs.rulebook`."""

from moves.packs.rulebook import Rulebook

__all__ = ["Rulebook"]
