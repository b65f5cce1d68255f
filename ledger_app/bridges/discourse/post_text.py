"""Finds the play lines in a post's source, and the poster's own words around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from ledger.core.fields import MAX_TEXT

_MARKDOWN = MarkdownIt("commonmark")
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
_BEFORE_A_LINE = re.compile(r"(?:^|[.!?…][\"”’')*_]{0,4}\s)[\s*_]{0,8}$")


@dataclass(frozen=True, slots=True)
class PostText:
    lines: list[str]  # each without its mention
    words: str


def read_post(raw: str, username: str) -> PostText:
    """A play line starts with the mention, at the start of a line or of a sentence."""
    mention = re.compile(rf"@{re.escape(username)}(?![\w-]|\.\w)[*_]*[,:]?", re.IGNORECASE)
    lines, paragraphs = [], []
    for paragraph in _own_paragraphs(_unquoted(raw)):
        masked = _CODE_SPAN.sub(lambda span: re.sub(r"[^\n]", "`", span[0]), paragraph)
        prose = []
        for line, mask in zip(paragraph.split("\n"), masked.split("\n"), strict=True):
            found = next((one for one in mention.finditer(mask) if _opens(mask, one.start())), None)
            if found:
                lines.append(_ESCAPE.sub(r"\1", line[found.end() :]).strip().strip("*_`").strip())
                line = line[: found.start()].rstrip("*_ ")
            prose.append(line)
        paragraphs.append(_as_read("\n".join(prose).strip()))
    words = "\n\n".join(filter(None, paragraphs))
    return PostText(lines, words if len(words) <= MAX_TEXT else words[: MAX_TEXT - 1] + "…")


def _opens(line: str, start: int) -> bool:
    return _BEFORE_A_LINE.search(line, max(0, start - 14), start) is not None


def _unquoted(raw: str) -> str:
    """Without what the forum's own tags mark as someone else's words, as code or as unseen."""
    text = _COMMENT.sub("", raw.replace("\ufeff", ""))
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


def _own_paragraphs(source: str) -> Iterator[str]:
    depth = 0
    for token in _BLOCKS.parse(source):
        if token.type.startswith("blockquote"):
            depth += token.nesting
        elif token.type == "inline" and not depth:
            yield _WRAPPER.sub("", token.content)


def _as_read(source: str) -> str:
    """Text as the forum shows it, without emphasis, images or the addresses of links."""
    tokens = _MARKDOWN.parseInline(source)[0].children or []
    return "".join(
        "\n" if token.type.endswith("break") else token.content
        for token in tokens
        if token.type in ("text", "code_inline", "softbreak", "hardbreak")
    ).strip()
