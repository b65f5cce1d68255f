"""Whom an event's words mention, found without the cost of parsing them."""

import re
from collections.abc import Iterable

from ledger.core.event import AnyEvent
from projections.recap.lexicon import TITLES
from projections.view import View

_WORD = re.compile(r"[^\W_]+")
_EPITHETS = TITLES | {"little", "big"}  # which many share, and sentences start with


def name_words(view: View, who: str) -> list[str]:
    """The words by which a character may be called, the likeliest first."""
    name = view.as_written(view.state.characters[who].name) or ""
    words = [word for word in _WORD.findall(name) if word.lower() not in ("the", "of")]
    return [word for word in words if word.lower() not in _EPITHETS] or words


def words_by_event(view: View, events: Iterable[AnyEvent]) -> dict[int, set[str]]:
    """Of each event's text as last edited, as far as the reader may read it."""
    parts = {one.seq: text for one in events if (text := one.data.common.text)}
    view.prefetch(parts.values())
    values = {seq: view.sealed(view.current(part)) or {} for seq, part in parts.items()}
    return {seq: set(_WORD.findall(value.get("text", ""))) for seq, value in values.items()}
