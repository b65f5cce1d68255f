"""The division of a thread's text into passages, each at one depth of quotation."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ledger_app.formats.markup.characters import clean
from ledger_app.formats.markup.receipt import ANY_LABEL
from ledger_app.formats.markup.result_line import HEAD
from ledger_app.formats.threads.pages import is_page, page_text
from ledger_app.formats.threads.signs import QUOTE_END, QUOTE_START, readings, unsigned
from ledger_app.formats.threads.sources import BBCODE, MARKDOWN, source_text

_DEEPEST = 20
# phpBB's database and feeds add an id to each tag: [b:1x2y3z].
_QUOTE_TAG = re.compile(r'\[(/?)quote([=:\s](?:"[^"\n]{0,200}"|[^\[\]"]){0,300}+)?\]', re.I)
# Links are left as they are: their addresses are read too.
_STYLE_TAG = re.compile(
    r"\[/?(?:[bius*]|size|color|font|left|center|right|indent|list|i?code|plain|i?spoiler)"
    r"(?:[=:][^\[\]\n]{0,80})?\]",
    re.IGNORECASE | re.ASCII,
)
_SOURCE = re.compile(r"(?:\[b\]|\*\*)roll #[0-9]|\[/quote\]", re.IGNORECASE)
_UNQUOTED = re.compile(f"[^{QUOTE_START}{QUOTE_END}]+")
_QUOTE_PREFIX = re.compile(r"(?:> ?)*+")
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")


@dataclass(frozen=True)
class ThreadPassage:
    """A stretch of text without markup, at one depth of quotation."""

    text: str
    depth: int
    first_line: int  # from 0, among the lines of the file's text


@dataclass(frozen=True)
class ThreadText:
    """A file's text in two readings, which have the same lines."""

    seen: str
    whole: str  # with all that is hidden or hard to read
    source_lines: list[int] | None  # for a page, the source line of each of those


def thread_text(name: str, source: str) -> ThreadText:
    text, lines = unsigned(source), None
    if is_page(name, source):
        text, lines = page_text(re.sub("\r\n?", "\n", source))
    # A page may show source, and source that holds HTML may pass for a page.
    if lines is None or MARKDOWN.search(text) or BBCODE.search(text):
        text = source_text(text)
    return ThreadText(*readings(text), lines)


def passages(text: str) -> Iterator[ThreadPassage]:
    text = _UNQUOTED.sub(lambda found: clean(found[0], keep_breaks=True), text)
    # Tags go while the breaks that disarm users' own brackets are still there.
    text = _STYLE_TAG.sub("", _mark_quote_tags(text)).replace("\u200b", "")
    text = re.sub(" ?\n ?", "\n", re.sub("  +", " ", text))
    return _split(_ESCAPE.sub(r"\1", _mark_quoted_lines(text)))


def shows_quotes(name: str, source: str) -> bool:
    """Whether the file marks its quotes, as pages and source do and copied text doesn't."""
    return bool(_SOURCE.search(source)) or is_page(name, source)


def _mark_quote_tags(text: str) -> str:
    """The text with each pair of quote tags marked. A forum shows a lone tag as text."""
    opened: list[int] = []
    marks: dict[int, str] = {}
    for tag in _QUOTE_TAG.finditer(text):
        if not tag[1]:
            opened.append(tag.start())
        elif opened:
            marks[opened.pop()], marks[tag.start()] = QUOTE_START, QUOTE_END
    # The forum shows the author's name, which can be any text.
    return _QUOTE_TAG.sub(lambda tag: f"{marks.get(tag.start(), '')}{tag[2] or ''} ", text)


def _mark_quoted_lines(text: str) -> str:
    if not re.search("(?m)^ ?>", text):
        return text
    lines, depth = [], 0
    for line in text.removeprefix(" ").split("\n"):
        prefix = _QUOTE_PREFIX.match(line)
        words = line[prefix.end() :] if prefix else line
        now = min(line.count(">", 0, len(line) - len(words)), _DEEPEST)
        if depth and not now and words and not (HEAD.search(words) or ANY_LABEL.search(words)):
            now = depth  # the rest of a quoted line that was wrapped
        lines.append(QUOTE_START * (now - depth) + QUOTE_END * (depth - now) + words)
        depth = now
    return "\n".join(lines)


def _split(text: str) -> Iterator[ThreadPassage]:
    depth = line = 0
    for found in re.finditer(f"([^{QUOTE_START}{QUOTE_END}]*)(.?)", text):
        yield ThreadPassage(found[1], depth, line)
        line += found[1].count("\n")
        depth = depth + 1 if found[2] == QUOTE_START else max(depth - 1, 0)
