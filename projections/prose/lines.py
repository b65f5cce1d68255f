"""Tokens as lines of styled spans, each of which knows the insets and the list that it is in.

Each tag is paired with its own closing tag alone, so tags may cross each other and paragraphs.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from string import ascii_lowercase
from typing import Any, Literal

from ledger.core.notes import NOTE_TITLE
from projections.prose.colours import legible
from projections.prose.document import PLAIN, SCENE_BREAK, Span
from projections.prose.tokens import BARS, PLACING_TAGS, Token

DEEPEST = 6
LONGEST_TITLE = 80

_STYLES = {
    **dict.fromkeys(("b", "**"), "bold"),
    **dict.fromkeys(("i", "_"), "italic"),
    **dict.fromkeys(("s", "strike", "~~"), "strike"),
    **dict.fromkeys(("color", "colour"), "colour"),
    **dict.fromkeys(("url", "link"), "url"),
    **dict.fromkeys(("ispoiler", BARS), "spoiler"),
    "u": "underline",
    "ooc": "note",
}
_LISTS = ("list", "ul", "ol", "-")
_ITEMS = ("*", "li")
# Left open, these are more likely prose, as in "sword[s]".
_ONLY_IN_PAIRS = (
    "s",
    BARS,
    "code",
    "plain",
    "size",
    "font",
    "img",
    "user",
    "mention",
    *PLACING_TAGS,
)
_ROMAN = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
# What forums add to the name of whoever is quoted: "Mei, post:3" or "Mei;1234".
_AFTER_NAME = re.compile(r",\s*(?:post|topic|member|full|username):.*|;\w+$")


@dataclass(eq=False)
class Frame:
    """An open quotation or spoiler."""

    kind: Literal["quote", "spoiler"]
    title: str


@dataclass(eq=False)
class Listing:
    """An open list, which counts in one of "1aAiI" or, for bullets, in nothing."""

    counts: str = ""
    next: int = 1

    def mark(self, depth: int) -> str:
        """What leads the next item, where it has to be written as text."""
        count, kind = self.next, self.counts.lower()
        if not kind:
            return "–" * depth + " "
        name = str(count)
        if kind == "a" and count <= len(ascii_lowercase):
            name = ascii_lowercase[count - 1]
        elif kind == "i" and count < 40:
            name = "x" * (count // 10) + _ROMAN[count % 10]
        return f"{name.upper() if self.counts.isupper() else name}. "


@dataclass
class SourceLine:
    frames: tuple[Frame, ...] = ()
    item: tuple[Listing, int] | None = None
    spans: list[Span] = field(default_factory=list)


def address(text: str) -> str:
    """The http or https address that was meant, or ""."""
    text = f"https://{text}" if text.lower().startswith("www.") else text
    return text if re.match(r"(?i)https?://[^\s/]", text) else ""


def lines_of(tokens: Sequence[Token]) -> list[SourceLine]:
    """The lines, among which one without spans ends a paragraph."""
    reader = _LineReader(tokens)
    for index in range(len(tokens)):
        reader.read(index)
    return reader.lines


def _pairs(tokens: Sequence[Token]) -> dict[int, int]:
    """The index of each tag's partner."""
    partners: dict[int, int] = {}
    waiting: dict[str, list[int]] = defaultdict(list)
    for index, token in enumerate(tokens):
        opened = waiting[token.name]
        if opened and (token.kind == "close" or token.name == BARS):
            partners[index] = start = opened.pop()
            partners[start] = index
        elif token.kind == "open":
            opened.append(index)
    return partners


class _LineReader:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.lines = [SourceLine()]
        self._tokens, self._partners = tokens, _pairs(tokens)
        # What is open, by the index of its tag.
        self._styles: dict[str, dict[int, Any]] = defaultdict(dict)
        self._frames: dict[int, Frame] = {}
        self._lists: dict[int, Listing] = {}
        self._unclosed: dict[str, int] = {}  # these end with their paragraph
        self._as_text: set[int] = set()
        self._style = PLAIN
        self._item: tuple[Listing, int] | None = None
        self._mark: list[Span] = []  # waits for its item's first words
        self._loose_items = Listing()
        self._blank = True  # nothing has been typed on this line, not even a tag
        self._words = 0  # how many stretches of text have been written
        self._words_at: dict[int, int] = {}

    def read(self, index: int) -> None:
        token, partner = self._tokens[index], self._partners.get(index)
        if token.kind == "newline":
            self._end_line()
            return
        self._blank = self._blank and token.kind == "text" and not token.text.strip()
        if token.kind == "text" or partner in self._as_text:
            self._write(token.text)
        elif partner is not None and partner < index:
            self._close(partner)
        elif token.kind == "close" or not self._open(index, partner):
            self._as_text.add(index)
            self._write(token.text)

    def _write(self, text: str) -> None:
        line = self.lines[-1]
        if not line.spans:
            line.frames, line.item = tuple(self._frames.values()), self._item
        if text.strip():
            self._words += 1
        elif not line.spans:
            return
        line.spans += [*self._mark, Span(text, self._style)]
        self._mark = []

    def _break(self) -> None:
        if self.lines[-1].spans:
            self.lines.append(SourceLine())

    def _end_line(self) -> None:
        if self._blank:
            self.lines.append(SourceLine())
            while self._unclosed:
                self._close(self._unclosed.popitem()[1])
        self._break()
        self._blank = True
        if not self._lists:
            self._item = None

    def _open(self, index: int, end: int | None) -> bool:
        """Whether the tag could be used."""
        _, _, name, value = self._tokens[index]
        if name in _ITEMS:
            self._open_item()
        elif name == "hr":
            self._break()
            self._write(SCENE_BREAK)
            self._break()
        elif name in ("quote", ">"):
            self._open_frame(index, "quote", _AFTER_NAME.sub("", value))
        elif name in ("spoiler", "details") and not NOTE_TITLE.match(value):
            if value or end is None or (not self.lines[-1].spans and self._ends_line(end)):
                self._open_frame(index, "spoiler", "" if value.lower() == "spoiler" else value)
            else:
                self._set("spoiler", index, True)
        elif end is not None:
            return self._open_span(index, name, value)
        elif name in _ONLY_IN_PAIRS or (name not in self._unclosed and self._is_label(index)):
            return False
        else:
            earlier = self._unclosed.pop(name, None)
            if earlier is not None:
                self._close(earlier)
            # The second of [i]these[i] has only lost its slash.
            if earlier is None or value:
                self._unclosed[name] = index
                return self._open_span(index, name, value)
        return True

    def _is_label(self, index: int) -> bool:
        """Whether a tag leads no word, as in "[a] or [b], then"."""
        _, _, name, value = self._tokens[index]
        following = "".join(one.text for one in self._tokens[index + 1 : index + 2])
        return len(name) == 1 and not value and following[:1] in " .,;:?!"

    def _open_item(self) -> None:
        """Forums share only flat lists of bullets or numbers. Any other item is a marked line."""
        listing = next(reversed(self._lists.values()), self._loose_items)
        depth = min(len(self._lists) - 1, DEEPEST)
        self._break()
        if depth > 0 or listing.counts.isalpha():
            self._mark = [Span(listing.mark(depth), self._style)]
        else:
            self._item, self._mark = (listing, listing.next), []
        listing.next += 1

    def _open_span(self, index: int, name: str, value: str) -> bool:
        style = "note" if name in ("spoiler", "details") else _STYLES.get(name)
        if name in _LISTS:
            self._break()
            if not self._lists:
                self._item = None
            if re.fullmatch("[0-9]{1,9}", value):
                self._lists[index] = Listing("1", int(value))
            else:
                counts = value if value in ("a", "A", "i", "I") else "1" * (name == "ol")
                self._lists[index] = Listing(counts)
        elif name in PLACING_TAGS:
            self._break()
        elif style == "url" and value:
            if not address(value):
                return False
            self._words_at[index] = self._words
            self._set(style, index, address(value))
        elif style == "colour":
            self._set(style, index, legible(value))
        elif style and style != "url":  # an address between bare tags is found as any other is
            self._set(style, index, True)
            if style == "note" and (title := NOTE_TITLE.sub("", value)):
                self._write(f"{title}: ")
        return True

    def _open_frame(self, index: int, kind: Literal["quote", "spoiler"], title: str) -> None:
        self._break()
        self._item = None
        room = len(self._frames) < DEEPEST or all(f.kind != kind for f in self._frames.values())
        # A title has no style, so inside a spoiler or a note it would stand outside it.
        titled = (
            room and len(title) <= LONGEST_TITLE and not (self._style.spoiler or self._style.note)
        )
        if room:
            self._frames[index] = Frame(kind, title if titled else "")
            self._words_at[index] = self._words
        if title and not titled:
            self._write(f"{title}:")
            self._break()

    def _ends_line(self, index: int) -> bool:
        following = self._tokens[index + 1 : index + 9]
        words = (one for one in following if one.kind != "close" and one.text.strip(" \t"))
        return next(words, Token("newline")).kind == "newline"

    def _close(self, index: int) -> None:
        frame, listing = self._frames.get(index), self._lists.pop(index, None)
        if self._words_at.get(index) == self._words:  # round no words, its value is all it says
            self._write(frame.title if frame else self._style.url)
            if frame:
                frame.title = ""
        if self._frames.pop(index, None) or listing or self._tokens[index].name in PLACING_TAGS:
            self._break()
        if frame or (listing and not self._lists):
            self._item, self._mark = None, []
        for style, values in self._styles.items():
            if values.pop(index, None) is not None:
                self._restyle(style)

    def _set(self, style: str, index: int, value: str | bool) -> None:
        self._styles[style][index] = value
        self._restyle(style)

    def _restyle(self, style: str) -> None:
        value = next(reversed(self._styles[style].values()), getattr(PLAIN, style))
        self._style = self._style._replace(**{style: value})
