"""The ids that a source's entries get in the pack, to be looked up by the source's own."""

import re
from fnmatch import fnmatchcase

from moves.importers.datasworn.schema import SwornEntry
from moves.importers.ids import slug

_OF_ONE_VERSION = ("moves", "oracles", "assets", "abilities")


def path_of(reference: str) -> str:
    """The same for `move:classic/fate/x` and for the older `classic/moves/fate/x`."""
    steps = re.split("[/.]", reference.rpartition(":")[2])
    return "/".join(step for step in steps if step not in _OF_ONE_VERSION)


def key_of(entry: SwornEntry) -> str:
    """The last step of its id."""
    return slug(path_of(entry.id).rpartition("/")[2]) or slug(entry.name) or "entry"


class SwornIndex:
    """The ids of one kind of entry."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}

    def add(self, entry: SwornEntry, key: str) -> None:
        self._ids[path_of(entry.id)] = key

    def get(self, reference: str) -> str | None:
        return self._ids.get(path_of(reference))

    def matching(self, *references: str) -> list[str]:
        """A reference may have wildcards."""
        found: list[str | None] = []
        for pattern in map(path_of, references):
            if "*" in pattern:
                found += (key for path, key in self._ids.items() if fnmatchcase(path, pattern))
            else:
                found.append(self._ids.get(pattern))
        return list(dict.fromkeys(filter(None, found)))

    def replaced_by(self, entry: SwornEntry) -> str | None:
        """The id of the entry of another package whose place this one takes."""
        named = [entry.replaces] if isinstance(entry.replaces, str) else entry.replaces
        package = path_of(entry.id).partition("/")[0]
        others = (one for one in named if path_of(one).partition("/")[0] != package)
        return next(iter(self.matching(*others)), None)
