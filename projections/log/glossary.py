"""The words that a campaign's rules can put in the log, and the entries that each comes from."""

from collections import defaultdict
from collections.abc import Iterable
from weakref import WeakKeyDictionary

import orjson

from ledger.domain.campaign.rules import RulesLoaded
from ledger.persistence.fragments import strings_in, words_in
from moves.model import Pack
from moves.names import fold
from moves.packs.rulebook import Rulebook
from projections.view import View

_NEVER_TOLD = ("text", "trigger", "recap", "description")  # of an entry itself
_ONLY_WHEN_LOADED = ("id", "name", "version", "credit", "licence", "extends")


class Glossary:
    def __init__(self, packs: Iterable[Pack]) -> None:
        sources: defaultdict[str, set[str]] = defaultdict(set)
        everywhere, anywhere = set(), set()
        for pack in packs:
            data = pack.model_dump(mode="json")
            anywhere |= _words(orjson.dumps(data).decode())  # a change of rules tells of any of it
            everywhere |= _words([data.pop("dice"), data.pop("every"), data.pop("aid")])
            data["choices"] = {one["id"]: one for one in data["choices"]}
            for section in (data[name] for name in data if name not in _ONLY_WHEN_LOADED):
                for key, entry in section.items() if isinstance(section, dict) else ():
                    for word in _words([key, _told(entry)]):
                        sources[word].add(key)
        self._sources = sources
        self._everywhere = " ".join(everywhere)
        self._anywhere = " ".join(anywhere | sources.keys())

    def is_in_any_roll(self, word: str) -> bool:
        """As the name of an outcome is."""
        return word in self._everywhere

    def has(self, word: str) -> bool:
        return word in self._anywhere

    def entries_with(self, word: str) -> set[str]:
        """The ids of the moves, tracks, gear and so on whose told words hold this one."""
        if not self.has(word):
            return set()
        return {key for whole, keys in self._sources.items() if word in whole for key in keys}


_known: WeakKeyDictionary[Rulebook, tuple[str, Glossary]] = WeakKeyDictionary()


def glossary_of(view: View) -> Glossary:
    """Of every version of the rules so far, since an event is told under those of its time."""
    loaded = view.leaf(view.state.rules or 1).hex()  # campaigns may share a rulebook
    known = _known.get(view.rules)
    if known is None or known[0] != loaded:
        packs = (event.data.loaded() for event in view.of_type(RulesLoaded))
        known = _known[view.rules] = (loaded, Glossary(packs))
    return known[1]


def _told(entry: object) -> object:
    if not isinstance(entry, dict):
        return entry
    return [value for name, value in entry.items() if name not in _NEVER_TOLD]


def _words(value: object) -> set[str]:
    return {word for text in set(strings_in(value)) for word in words_in(fold(text))}
