"""The rows of a post that are its writer's own: not quoted, not code, and not unseen."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it import MarkdownIt

from ledger.core.fields import Markup
from projections.prose.tokens import BBCODE_TAGS, bbcode_tokens

_BLOCKS = MarkdownIt("commonmark").disable("inline")
_FENCE = re.compile(
    r"\[(/?)(quote|code)(?:[= ][^\]\n]{0,300})?\]"
    r"|<(/?)(blockquote|aside|pre|code)(?:\s[^<>]{0,300})?>",
    re.IGNORECASE,
)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_CODE_SPAN = re.compile(r"(?<!`)(`+)(?!`).+?(?<!`)\1(?!`)", re.DOTALL)
_INSET = re.compile("\0([0-9]+)\0")
# The tags that only style what they hold.
_WRAPPERS = {
    markup: re.compile(rf"\[/?(?:{'|'.join(map(re.escape, tags))})(?:=[^\]\n]{{0,700}}+)?\]", re.I)
    for markup, tags in (
        ("markdown", ("details", "spoiler", "b", "i", "u", "s")),
        ("bbcode", BBCODE_TAGS),
    )
}
_EMPTY_PAIR = re.compile(r"\[(\w+)(?:=[^\]\n]{0,700}+)?\](?:\s|\[\*\])*+\[/\1\]")
_DEEPEST = 20


@dataclass(slots=True)
class PostSource:
    """A post's rows, to be cut down to its words."""

    markup: Markup
    rows: list[str]
    insets: list[str] = field(default_factory=list)  # BBCode's quotes and code, set aside

    def own_rows(self) -> Iterator[tuple[int, str, str]]:
        """Each one's number, its text without tags, and that again with its code masked."""
        if self.markup == "bbcode":
            for number, row in enumerate(self.rows):
                text = _INSET.sub("\0", self.bare(row))
                yield number, text, text
            return
        depth = 0
        for token in _BLOCKS.parse("\n".join(self.rows)):
            if token.type.startswith("blockquote"):
                depth += token.nesting
            elif token.type == "inline" and token.map and not depth:
                text = self.bare(token.content)
                masked = _CODE_SPAN.sub(lambda span: re.sub(r"[^\n]", "`", span[0]), text)
                pairs = zip(text.split("\n"), masked.split("\n"), strict=True)
                yield from ((number, *pair) for number, pair in enumerate(pairs, token.map[0]))

    def bare(self, text: str) -> str:
        return _WRAPPERS[self.markup].sub("", text)

    def left_of(self, cut: str) -> str:
        """What stays when this is cut out: its tags and insets, for the words around it."""
        kept = rf"{_WRAPPERS[self.markup].pattern}|\x00[0-9]+\x00"
        return "".join(re.findall(kept, cut, re.IGNORECASE))

    def words(self) -> str:
        text = _INSET.sub(lambda one: self.insets[int(one[1])] and one[0], "\n".join(self.rows))
        for _ in range(_DEEPEST if self.markup == "bbcode" else 0):
            text = _EMPTY_PAIR.sub("", text)
        text = re.sub(r"\n{3,}", "\n\n", text).strip()
        text = _INSET.sub(lambda found: self.insets[int(found[1])], text)
        return text if self.bare(text).strip() else ""


def source_of(raw: str, markup: Markup) -> PostSource:
    text = re.sub(r"\r\n?", "\n", re.sub("[\ufeff\0]", "", raw))
    if markup == "markdown":
        return PostSource(markup, _unquoted(text).split("\n"))
    own: list[str] = []
    insets: list[list[str]] = []
    depth = 0
    for token in bbcode_tokens(text):
        fences = token.name in ("quote", "code", "icode")
        if fences and token.kind == "open" and not depth:
            own.append(f"\0{len(insets)}\0")
            insets.append([])
        depth += fences and token.kind == "open"
        (insets[-1] if depth else own).append(token.text)
        depth -= bool(fences and token.kind == "close" and depth)
    return PostSource(markup, "".join(own).split("\n"), list(map("".join, insets)))


def _unquoted(text: str) -> str:
    """Markdown without what a forum's tags mark as someone else's words, as code or as unseen."""
    text = _COMMENT.sub("", text)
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
