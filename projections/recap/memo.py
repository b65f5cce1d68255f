"""Short stories that have been told, kept until their campaign's next event.

A recap holds only what the whole table knows, so its readers share it. An edit or an erasure is an
event too, after which nothing from before is asked for again.
"""

from collections.abc import Hashable
from threading import Lock

from cachetools import LRUCache, cached

from projections.recap.model import Chapter
from projections.recap.scope import last_chapters, recap
from projections.view import View

_KEPT = 128  # of each kind: a few hundred words apiece


def _key(view: View, asked: Hashable) -> Hashable:
    return view.moment, asked


@cached(LRUCache(_KEPT), _key, Lock())
def lately(view: View, subject: str) -> list[Chapter]:
    """The last chapters of the story of a character, a foe or a region (by id), in short."""
    return last_chapters(view, subject)


@cached(LRUCache(_KEPT), _key, Lock())
def news_since(view: View, seq: int) -> list[Chapter]:
    """The chapters that follow a recent event."""
    return recap(view, since=seq, loose_ends=False).chapters
