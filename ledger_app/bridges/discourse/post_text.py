"""Finds the play lines in a post's source, and the poster's own words around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from ledger.core.fields import MAX_TEXT

_BLOCKS = MarkdownIt("commonmark").disable("inline")
_FENCE = re.compile(
    r"\[(/?)(quote|code)(?:[= ][^\]\n]{0,300})?\]"
    r"|<(/?)(blockquote|aside|pre|code)(?:\s[^<>]{0,300})?>",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_CODE_SPAN = re.compile(r"(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)", re.DOTALL)
_WRAPPER = re.compile(r"\[/?(?:details|spoiler|b|i|u|s)(?:=[^\]\n]{0,300})?\]", re.IGNORECASE)
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
# The emphasis or the bullet that a play line began with.
_LEFT_OPEN = re.compile(r"(?:^[-+#\d.)]{0,9}\s*|\s)[*_]{0,4}$")
_BEFORE_A_LINE = re.compile(r"(?:^|[.!?…][\"”’')*_]{0,4}\s)[\s*_]{0,8}$")


@dataclass(frozen=True, slots=True)
class PostText:
    lines: list[str]  # each without its mention
    words: str  # in Markdown


def read_post(raw: str, username: str) -> PostText:
    """A play line starts with the mention, at the start of a line or of a sentence."""
    mention = re.compile(rf"@{re.escape(username)}(?![\w-]|\.\w)[*_]*[,:]?", re.IGNORECASE)
    lines, source = [], _unquoted(raw).split("\n")
    for first, paragraph in _own_paragraphs("\n".join(source)):
        masked = _CODE_SPAN.sub(lambda span: re.sub(r"[^\n]", "`", span[0]), paragraph)
        rows = zip(paragraph.split("\n"), masked.split("\n"), strict=True)
        for row, (line, mask) in enumerate(rows, first):
            found = next((one for one in mention.finditer(mask) if _opens(mask, one.start())), None)
            if found:
                lines.append(_ESCAPE.sub(r"\1", line[found.end() :]).strip().strip("*_`").strip())
                earlier = len(mention.findall(line, 0, found.start()))
                source[row] = _cut(source[row], list(mention.finditer(source[row]))[earlier:])
    words = re.sub(r"\n{3,}", "\n\n", "\n".join(source)).strip()
    words = words if len(words) <= MAX_TEXT else words[: MAX_TEXT - 1] + "…"
    return PostText(lines, words if _WRAPPER.sub("", words).strip() else "")


def _cut(row: str, mentions: list[re.Match[str]]) -> str:
    """The row up to its play line. Tags that it closes are kept, for the rows that follow."""
    start = mentions[0].start() if mentions else 0
    return _LEFT_OPEN.sub("", row[:start]).rstrip() + "".join(_WRAPPER.findall(row, start))


def _opens(line: str, start: int) -> bool:
    return _BEFORE_A_LINE.search(line, max(0, start - 14), start) is not None


def _unquoted(raw: str) -> str:
    """Without what the forum's own tags mark as someone else's words, as code or as unseen."""
    text = _COMMENT.sub("", re.sub(r"\r\n?", "\n", raw.replace("\ufeff", "")))
    opened: dict[str, list[int]] = {}
    first: dict[str, int] = {}
    spans = []
    for tag in _FENCE.finditer(text):
        name = tag[0][0] + (tag[2] or tag[4]).lower()
        if not (tag[1] or tag[3]):
            opened.setdefault(name, []).append(tag.start())
            first.setdefault(name, tag.start())
        elif name in first:
            # One closing tag too many means that an earlier one was part of what is quoted.
            spans.append((opened[name].pop() if opened[name] else first[name], tag.end()))
    kept, end = [], 0
    for start, stop in sorted(spans):
        if start >= end:
            kept.append(text[end:start])
        end = max(end, stop)
    return "".join([*kept, text[end:]])


def _own_paragraphs(source: str) -> Iterator[tuple[int, str]]:
    """Each with the number of its first row."""
    depth = 0
    for token in _BLOCKS.parse(source):
        if token.type.startswith("blockquote"):
            depth += token.nesting
        elif token.type == "inline" and token.map and not depth:
            yield token.map[0], _WRAPPER.sub("", token.content)
