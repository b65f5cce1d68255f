"""Whom an event's words mention, found without the cost of parsing them."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from ledger.core.event import AnyEvent
from projections.recap.foe_names import foe_name
from projections.recap.lexicon import TITLES
from projections.view import View

_WORD = re.compile(r"[^\W_]+")
_EPITHETS = TITLES | {"little", "big"}  # which many share, and sentences start with


class CallNames:
    """The words by which the characters are called, given each one's id and name."""

    def __init__(self, names: tuple[tuple[str, str], ...]) -> None:
        self.names = tuple(name for _, name in names)
        self.taken = frozenset(_WORD.findall(" ".join(self.names)))
        self.bearers: dict[str, list[str]] = {}  # by the likeliest word
        for who, name in names:
            for word in _words_of(name)[:1]:
                self.bearers.setdefault(word, []).append(who)


_call_names = lru_cache(maxsize=32)(CallNames)


def call_names(view: View) -> CallNames:
    cast = view.state.characters
    names = view.names([one.name for one in cast.values()])
    return _call_names(tuple([(who, names.get(one.name, "")) for who, one in cast.items()]))


def name_words(view: View, who: str) -> Sequence[str]:
    """The words by which a character or a foe may be called, the likeliest first."""
    name = view.name(view.state.anyone(who).name) or ""
    return foe_words([name], call_names(view)) if who in view.state.npcs else _words_of(name)


def foe_words(names: Iterable[str], cast: CallNames) -> list[str]:
    """The Salt Boar is “the boar”, and isn't meant by all that is salt, nor Mei’s Double by Mei."""
    found: list[str] = []
    for name in names:
        noun = _noun_of(name)
        found += (noun, noun.lower()) if noun and noun not in cast.taken else _words_of(name)
    return [word for word in found if word not in cast.taken and len(word) > 1]


@lru_cache(maxsize=4096)
def _words_of(name: str) -> tuple[str, ...]:
    words = [word for word in _WORD.findall(name) if word.lower() not in ("the", "of")]
    return tuple([word for word in words if word.lower() not in _EPITHETS] or words)


@lru_cache(maxsize=4096)
def _noun_of(name: str) -> str:
    return foe_name(name, lambda: False).noun


def words_by_event(view: View, events: Iterable[AnyEvent]) -> dict[int, set[str]]:
    """Of each event's text as last edited, as far as the reader may read it."""
    parts = {one.seq: text for one in events if (text := one.data.common.text)}
    view.prefetch(parts.values())
    values = {seq: view.sealed(view.current(part)) or {} for seq, part in parts.items()}
    return {seq: set(_WORD.findall(value.get("text", ""))) for seq, value in values.items()}


def mentioning(view: View, events: Iterable[AnyEvent], name: Sequence[str]) -> set[int]:
    """The events whose text has any of those words. It is far quicker than `words_by_event`."""
    parts = {one.seq: text for one in events if (text := one.data.common.text)}
    view.prefetch(parts.values())
    texts = (
        (seq, (view.sealed(view.current(p)) or {}).get("text", "")) for seq, p in parts.items()
    )
    whole = [re.compile(rf"{word}(?<![^\W_]{word})(?![^\W_])") for word in name if word.isalnum()]
    return {seq for seq, text in texts if any(one.search(text) for one in whole)}
