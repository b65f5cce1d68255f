"""Prose on a page: in full, as one line, by its two ends, or by what an edit changed."""

import re
from difflib import SequenceMatcher
from threading import Lock

from cachetools import LRUCache, cached
from markupsafe import Markup

from ledger_app.formats.markup import prose_html
from ledger_app.formats.markup.disarm import with_imitations_marked
from projections.prose import Prose, as_prose, excerpt, unspoiled

_HTML_KEPT = 2_000_000  # characters
_FOLDED_FROM = 500  # characters: about half of a phone's screen
_FOLDED_FROM_LINES = 12
_OPENING, _ENDING = 70, 140
_MOST_COMPARED, _MOST_CHANGED, _CONTEXT = 1500, 40, 4  # words


def prose(text: str | None) -> Markup:
    """Someone's words with their formatting, which `static/prose.css` styles."""
    return Markup(f'<div class="prose">{_html(as_prose(text)) if text else ""}</div>')


@cached(LRUCache(_HTML_KEPT, lambda html: len(html) + 200), lambda text: text.digest, Lock())
def _html(text: Prose) -> str:
    return prose_html(text)


def gist(text: str | None, most: int = 160) -> str:
    """One plain line, which gives away no spoiler."""
    return with_imitations_marked(excerpt(text or "", most))


def folded(text: str) -> str:
    """What stands for a long post in a list, or "" for a short one. The deed is often last."""
    if len(text) < _FOLDED_FROM and text.count("\n") < _FOLDED_FROM_LINES:
        return ""
    story = " ".join(" ".join(as_prose(text).story).split())
    if len(story) <= _OPENING + _ENDING:
        return gist(text, _OPENING + _ENDING)
    end = story[-_ENDING:]
    start = re.search(r"[.!?][\"”’]? (?=.{40})", end) or re.search(" ", end)
    return with_imitations_marked(
        f"{excerpt(story, _OPENING)} {end[start.end() if start else 0 :]}"
    )


def differences(old: str, new: str) -> list[Markup]:
    """Each small change among its neighbours. A rewriting has none, as it is better read whole."""
    was, now = unspoiled(old).split(), unspoiled(new).split()
    if len(was) + len(now) > 2 * _MOST_COMPARED:
        return []
    lines, changed = [], 0
    for group in SequenceMatcher(None, was, now).get_grouped_opcodes(_CONTEXT):
        parts = []
        for kind, *bounds in group:
            gone, come = was[bounds[0] : bounds[1]], now[bounds[2] : bounds[3]]
            changed += 0 if kind == "equal" else max(len(gone), len(come))
            marked = (("span", gone),) if kind == "equal" else (("del", gone), ("ins", come))
            parts += [Markup("<{0}>{1}</{0}>").format(tag, " ".join(w)) for tag, w in marked if w]
        lines.append(Markup(" ").join(parts))
    return lines if changed <= _MOST_CHANGED else []
