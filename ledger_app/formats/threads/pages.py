"""The text that a browser would show for a page.

`html.parser` takes quadratic time on broken markup in Python versions that we support, and only
text, quotes and links matter here, so this reads the tags itself.
"""

import re
from html import unescape

from ledger_app.formats.markup.characters import clean
from ledger_app.formats.markup.receipt import LINK_START

# Control characters, so that no cleaned text can hold them.
QUOTE_START, QUOTE_END = "\x01", "\x02"

_TAG = re.compile(
    r"""<!--|<(?P<end>/?)(?P<name>[a-zA-Z!?][^\s/<>"']*+)"""
    r"""(?P<attributes>(?:[^<>"']++|"[^"]*+"|'[^']*+')*+)>"""
)
_ATTRIBUTE = re.compile(r"""([^\s=]++)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?""")
_ENTITY = re.compile(r"&#?\w{1,32};?")
# The ledger's own marks inside tags. Users' text can't supply these, as it can any other tag.
_RENDERED = re.compile(r"""href=["']?[^\s<>]{0,600}\?cp=|pbp-[0-9]+-[0-9a-f]{20}</""")
_UNSEEN = {name: re.compile(f"</{name}", re.I) for name in ("script", "style", "title", "template")}
_BLOCK = re.compile(
    "br|p|div|li|[uod]l|d[dt]|h[1-6r]|t[rdh]|table|pre|blockquote|aside|article|section|cite"
)
_QUOTE_CLASS = re.compile(
    r"(?:^|\s)(?:bbc_|bbcode_)?quote(?:content|main|_container)?(?:\s|$)"
    # What else repeats a post: signatures, Discourse's unfolded replies, Discord's reply previews.
    r"|(?:^|\s)(?:message-)?signature(?:\s|$)|embedded-posts|repliedText|chatlog__(?:reply|markdown-quote)"
)
_MAY_QUOTE = ("blockquote", "div", "aside", "section")
# vBulletin and XenForo 1 wrap every post in a blockquote.
_POST_CLASS = re.compile("postcontent|messageText")


def is_page(name: str, text: str) -> bool:
    """Whether the file is HTML. Tags alone don't tell, since a player may have typed them."""
    bare = text.strip()
    named = name.lower().endswith((".html", ".htm", ".xhtml", ".mht", ".mhtml"))
    framed = bare.startswith("<") and bare.endswith(">")
    return bool(_RENDERED.search(text)) or ((named or framed) and ("</" in text or "<br" in text))


def page_text(html: str) -> tuple[str, list[int]]:
    """The page's text with its quotes marked, and the source line on which each line starts."""
    page = _Page()
    position = 0
    while tag := _TAG.search(html, position):
        page.text(html[position : tag.start()])
        position = tag.end()
        name = (tag["name"] or "").lower()
        if not name:
            end = html.find("-->", position - 2)
            position = len(html) if end < 0 else end + 3
        elif name in _UNSEEN and not tag["end"] and not tag[0].endswith("/>"):
            closing = _UNSEEN[name].search(html, position)
            position = closing.start() if closing else len(html)
        elif tag["end"]:
            page.close(name)
        else:
            page.open(name, tag["attributes"])
        page.source_line += html.count("\n", tag.start(), position)
    page.text(html[position:])
    return "".join(page.parts), page.lines


class _Page:
    """A page's visible text, built up tag by tag."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.lines = [1]
        self.source_line = 1
        self.href = ""
        self.quoting: dict[str, list[bool]] = {name: [] for name in _MAY_QUOTE}

    def text(self, source: str) -> None:
        for index, line in enumerate(source.split("\n")):
            if index:
                self.source_line += 1
                self._new_line()
            if line:
                self.parts.append(_unescaped(line))

    def open(self, name: str, attributes: str) -> None:
        if _BLOCK.fullmatch(name):
            self._new_line()
        if name == "a":
            self.href = _attribute(attributes, "href")
        elif name == "img":
            self.parts.append(_attribute(attributes, "alt"))  # emoji and smilies
        elif name == "span" and "clicks" in attributes:
            self.parts.append(" ")  # Discourse's count of clicks, straight after a link's text
        elif name in self.quoting:
            classes = _attribute(attributes, "class")
            quote = _QUOTE_CLASS.search(classes) or (
                name == "blockquote" and not _POST_CLASS.search(classes)
            )
            self.quoting[name].append(bool(quote))
            self.parts.append(QUOTE_START if quote else "")

    def close(self, name: str) -> None:
        if name == "a":
            if link := LINK_START.search(self.href):
                self.parts.append(f" {self.href[link.start() :]} ")
            self.href = ""
        elif self.quoting.get(name) and self.quoting[name].pop():
            self.parts.append(QUOTE_END)
        if _BLOCK.fullmatch(name):
            self._new_line()

    def _new_line(self) -> None:
        """Ends the line, unless it has just ended: `<br>` and a line end are one break."""
        if self.parts and self.parts[-1] == "\n":
            self.lines[-1] = self.source_line
        else:
            self.parts.append("\n")
            self.lines.append(self.source_line)


def _attribute(attributes: str, name: str) -> str:
    for found in _ATTRIBUTE.finditer(attributes):
        if found[1].lower() == name:
            return _unescaped(found[2] or found[3] or found[4] or "")
    return ""


def _unescaped(source: str) -> str:
    text = _ENTITY.sub(lambda entity: unescape(entity[0]), source)
    return clean(text, keep_breaks=True).replace("\n", " ")
