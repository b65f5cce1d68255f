"""Whom an event's words mention, found without the cost of parsing them."""

import re
from collections.abc import Iterable

from ledger.core.event import AnyEvent
from projections.recap.foe_names import foe_name
from projections.recap.lexicon import TITLES
from projections.view import View

_WORD = re.compile(r"[^\W_]+")
_EPITHETS = TITLES | {"little", "big"}  # which many share, and sentences start with


def name_words(view: View, who: str) -> list[str]:
    """The words by which a character or a foe may be called, the likeliest first."""
    name = view.as_written(view.state.anyone(who).name) or ""
    words = [word for word in _WORD.findall(name) if word.lower() not in ("the", "of")]
    words = [word for word in words if word.lower() not in _EPITHETS] or words
    if who not in view.state.npcs:
        return words
    # The Salt Boar is “the boar”, and is not meant by all that is salt, nor Mei’s Double by “Mei”.
    theirs = view.names([one.name for one in view.state.characters.values()])
    taken = set(_WORD.findall(" ".join(theirs.values())))
    noun = foe_name(name, lambda: False).noun
    words = [noun, noun.lower()] if noun and noun not in taken else words
    return [word for word in words if word not in taken and len(word) > 1]


def words_by_event(view: View, events: Iterable[AnyEvent]) -> dict[int, set[str]]:
    """Of each event's text as last edited, as far as the reader may read it."""
    parts = {one.seq: text for one in events if (text := one.data.common.text)}
    view.prefetch(parts.values())
    values = {seq: view.sealed(view.current(part)) or {} for seq, part in parts.items()}
    return {seq: set(_WORD.findall(value.get("text", ""))) for seq, value in values.items()}
