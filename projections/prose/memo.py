"""Parsed prose, kept by its source, as parsing a long post costs more than all else about it.

Only a reader who holds the very words can ask for them, so nothing sealed or erased comes back.
"""

from threading import Lock

from cachetools import LRUCache, cached

from projections.prose.text import Prose

_CHARACTERS_KEPT = 1_200_000  # about 15 MB, once parsed and read
_OVERHEAD = 100


@cached(LRUCache(_CHARACTERS_KEPT, lambda prose: len(prose.source) + _OVERHEAD), lock=Lock())
def parsed(source: str, markup: str | None) -> Prose:
    return Prose(source, markup)
