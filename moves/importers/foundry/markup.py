"""Foundry's HTML as plain paragraphs and lists."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser

Block = str | tuple[str, ...]  # a paragraph, or the items of a list

_BREAKS = {"p", "div", "br", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"}
_INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]*)\]\]")
_LINK = re.compile(r"@\w+\[[^\[\]]*\]\{([^{}]*)\}")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
# Older packs type their lists as paragraphs, and their results as items of a list.
_BULLET = re.compile(r"[•*] ")
_RESULT = re.compile(r"on an? (\d|hit\b|miss\b)", re.IGNORECASE)


@dataclass(frozen=True)
class RichText:
    blocks: tuple[Block, ...] = ()

    @property
    def paragraphs(self) -> list[str]:
        return [block for block in self.blocks if isinstance(block, str)]

    @property
    def lists(self) -> list[tuple[str, ...]]:
        return [block for block in self.blocks if isinstance(block, tuple)]

    @property
    def prose(self) -> str:
        """The words outside the lists."""
        return " ".join(self.paragraphs)

    def __add__(self, other: "RichText") -> "RichText":
        return RichText(self.blocks + other.blocks)

    def __bool__(self) -> bool:
        return bool(self.blocks)

    def text(self, without: tuple[str, ...] = ()) -> str:
        """All of it, bar one list that is shown elsewhere."""
        return "\n".join(
            block if isinstance(block, str) else "\n".join(f"- {item}" for item in block)
            for block in self.blocks
            if block != without
        )


def one_line(text: str) -> str:
    return " ".join(_CONTROL.sub(" ", text).split())


def read_html(html: str) -> RichText:
    reader = _HtmlReader()
    reader.feed(html)
    reader.close()
    reader.end_block()
    return RichText(tuple(b if isinstance(b, str) else tuple(b) for b in reader.blocks if b))


class _HtmlReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[str | list[str]] = []
        self._words: list[str] = []
        self._depth = 0
        self._hidden = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._boundary(tag)
        if tag in ("ul", "ol"):
            if not self._depth:
                self.blocks.append([])
            self._depth += 1
        self._hidden = tag in ("script", "style")

    def handle_endtag(self, tag: str) -> None:
        self._boundary(tag)
        if tag in ("ul", "ol"):
            self._depth = max(0, self._depth - 1)
        self._hidden = False

    def handle_data(self, data: str) -> None:
        if not self._hidden:
            self._words.append(data)

    def _boundary(self, tag: str) -> None:
        if tag in ("ul", "ol", "li") or (tag in _BREAKS and not self._depth):
            self.end_block()
        elif tag in _BREAKS or tag in ("td", "th"):
            self._words.append(" ")

    def end_block(self) -> None:
        text = one_line(_LINK.sub(r"\1", _INLINE_ROLL.sub(r"\1", "".join(self._words))))
        self._words.clear()
        if not text:
            return
        bullet = _BULLET.match(text)
        item = text[bullet.end() :] if bullet else text
        if _RESULT.match(item) or not (self._depth or bullet):
            self.blocks.append(item)
        elif self.blocks and isinstance(last := self.blocks[-1], list):
            last.append(item)
        else:
            self.blocks.append([item])
