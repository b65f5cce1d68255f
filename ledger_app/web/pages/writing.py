"""The markups that a writer can choose between, and the preview of what they have typed."""

import re
from dataclasses import dataclass

from pydantic import BaseModel

from ledger.core.fields import Markup, Text
from ledger.domain.lines.words import split_line
from ledger_app.web.pages.submission import Submission
from projections.prose import Prose, joined


@dataclass(frozen=True, slots=True)
class MarkupChoice:
    """`sign` finds text that looks written in it. `static/writing.js` runs the same pattern."""

    name: str
    sign: str = ""

    def shows_in(self, text: str) -> bool:
        return bool(self.sign and re.search(self.sign, text, re.IGNORECASE))


MARKUPS = {
    "": MarkupChoice("Plain text"),
    "bbcode": MarkupChoice("BBCode", r"\[/(b|i|u|s|quote|url|color|spoiler|list)\]"),
    "markdown": MarkupChoice("Markdown", r"(^|\s)\*\*?[^\s*][^*\n]*\*|\]\(https?:|\|\|\S"),
}


def looks_like(text: str, markup: str | None) -> str:
    """The name of another markup that the writer may have meant, or "". It is only offered."""
    found = [key for key, choice in MARKUPS.items() if choice.shows_in(text)]
    return MARKUPS[found[0]].name if found and markup not in found else ""


class _Typed(BaseModel):
    text: Text
    markup: Markup | None = None


def previewed(sent: Submission) -> Prose:
    """What the form's boxes of prose hold, tidied and bounded as a command would have it."""
    pieces = []
    for name in dict.fromkeys(sent.all("_prose")):
        text = sent.get(name)
        if name == "line" and text.strip():
            text = split_line(text).prose
        typed = sent.command(_Typed, text=text)
        pieces.append(Prose(typed.text, typed.markup))
    return joined(pieces)
