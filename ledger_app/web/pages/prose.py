"""Prose on a page: in full, as one line, or by its two ends."""

import re

from markupsafe import Markup

from ledger_app.formats.markup import prose_html
from projections.prose import as_prose, excerpt

_FOLDED_FROM = 500  # characters: about half of a phone's screen
_FOLDED_FROM_LINES = 12
_OPENING, _ENDING = 70, 140


def prose(text: str | None) -> Markup:
    """Someone's words with their formatting, which `static/prose.css` styles."""
    return Markup('<div class="prose">{}</div>').format(Markup(prose_html(text)) if text else "")


def gist(text: str | None, most: int = 160) -> str:
    """One plain line, which gives away no spoiler."""
    return excerpt(text or "", most)


def folded(text: str) -> str:
    """What stands for a long post in a list, or "" for a short one. The deed is often last."""
    if len(text) < _FOLDED_FROM and text.count("\n") < _FOLDED_FROM_LINES:
        return ""
    story = " ".join(" ".join(as_prose(text).story).split())
    if len(story) <= _OPENING + _ENDING:
        return excerpt(text, _OPENING + _ENDING)
    end = story[-_ENDING:]
    start = re.search(r"[.!?][\"”’]? (?=.{40})", end) or re.search(" ", end)
    return f"{excerpt(story, _OPENING)} {end[start.end() if start else 0 :]}"
