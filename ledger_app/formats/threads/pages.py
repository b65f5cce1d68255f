"""The text that a browser would show for a page, with signs round what is quoted or hidden."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

import tinycss2
from lxml import etree
from tinycss2.ast import QualifiedRule

from ledger_app.formats.markup.receipt import LINK_START
from ledger_app.formats.threads import signs
from ledger_app.formats.threads.styles import DARK, TextStyle, theme

DEEPEST = 1_000  # the parser's time grows with the square of the depth

# The ledger's own marks inside tags. Users' text can't supply these, as it can any other tag.
_RENDERED = re.compile(r"""href=["']?[^\s<>]{0,600}\?cp=|pbp-[0-9]+-[0-9a-f]{20}</""")
_RECEIPT_LINK = re.compile(LINK_START.pattern + r"[\w=-]+", re.ASCII)
_NO_TEXT = ("script", "style", "title", "template")
_BLOCK = re.compile(
    "br|p|div|li|[uod]l|d[dt]|h[1-6r]|t[rdh]|table|pre|blockquote|aside|article|section|cite"
    "|details|summary|main|body"
)
_QUOTE_CLASS = re.compile(
    r"(?:^|\s)(?:bbc_|bbcode_)?quote(?:content|main|_container)?(?:\s|$)"
    # What else repeats a post: signatures, Discourse's unfolded replies, Discord's reply previews.
    r"|(?:^|\s)(?:message-)?signature(?:\s|$)|embedded-posts|repliedText|chatlog__(?:reply|markdown-quote)"
)
_MAY_QUOTE = ("blockquote", "div", "aside", "section")
# vBulletin and XenForo 1 wrap every post in a blockquote.
_POST_CLASS = re.compile("postcontent|messageText")
# The only alt text that says what its picture shows: an emoji, its name, or a smiley.
_EMOJI = re.compile(r":[\w+-]{1,40}:(?:t\d:)?|\W{1,16}|[:;(^>]\S{1,7}|8-?[)O]|[oO][_.][oO]")
_DARK = re.compile(r"(?<![a-z])(?:dark|night|black)", re.IGNORECASE)
# Of a stylesheet's address: its host, a saved page's folder, or all of one that colours code.
_OUTSIDE_THEME = re.compile("^.*(?:highlight|hljs|prism).*|^(?:https?:)?//[^/]*|^.*_files/")
_ROOT = re.compile(r"(?:^|,)\s*(?:html|body|:root)\s*(?:,|$)")
_LONGEST_SHEET = 200_000


class TooDeep(Exception):
    """The error for markup that is nested deeper than any forum's."""


def is_page(name: str, text: str) -> bool:
    """Whether the file is HTML. Tags alone don't tell, since a player may have typed them."""
    bare = text.strip()
    named = name.lower().endswith((".html", ".htm", ".xhtml", ".mht", ".mhtml"))
    framed = bare.startswith("<") and bare.endswith(">")
    return bool(_RENDERED.search(text)) or ((named or framed) and ("</" in text or "<br" in text))


def page_text(html: str) -> tuple[str, list[int]]:
    """The page's text, and the source line on which each of its lines starts."""
    page = _Page()
    parser = etree.HTMLParser(target=page, huge_tree=True, encoding="utf-8")  # type: ignore[call-overload]
    # A target is told no line numbers, so it is fed a line at a time.
    for number, line in enumerate(html.replace("\0", "").split("\n"), 1):
        page.fed = number
        parser.feed(f"{line}\n".encode(errors="replace"))
    parser.close()
    return "".join(page.parts), page.lines


@dataclass(slots=True)
class _Element:
    tag: str
    style: TextStyle
    has_text: bool = True
    quote: bool = False
    link: str = ""
    words_before: int = 0


class _Page:
    """A target for lxml's parser, which builds the page's text tag by tag."""

    def __init__(self) -> None:
        self.parts: list[str] = []
        self.lines = [1]
        self.fed = self._line = 1
        self._open = [_Element("", TextStyle())]
        self._words = 0  # how many legible stretches have been written
        self._sheet: list[str] = []
        self._sheet_room = _LONGEST_SHEET

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        if len(self._open) > DEEPEST:
            raise TooDeep
        self._line = self.fed
        if not self._words:
            self._set_theme(_theme_of(tag, attributes))
        parent, classes = self._open[-1], attributes.get("class", "")
        # The summary of closed details is in sight.
        outer = self._open[-2] if (parent.tag, tag) == ("details", "summary") else parent
        block = bool(_BLOCK.fullmatch(tag))
        element = _Element(tag, outer.style.inside(tag, attributes, block=block))
        element.has_text = parent.has_text and tag not in _NO_TEXT
        self._open.append(element)
        if block:
            self._new_line()
        if tag == "a" and (link := _RECEIPT_LINK.search(attributes.get("href", ""))):
            element.link, element.words_before = link[0], self._words
        elif tag == "img":
            alt = attributes.get("alt", "")
            self._write(alt, legible=bool(_EMOJI.fullmatch(alt)))
        elif tag == "input" and attributes.get("type", "text") in ("text", "button", "submit"):
            self._write(attributes.get("value", ""))
        elif tag == "span" and "clicks" in classes:
            self._write(" ")  # Discourse's count of clicks, straight after a link's text
        elif tag in _MAY_QUOTE and (
            _QUOTE_CLASS.search(classes)
            or (tag == "blockquote" and not _POST_CLASS.search(classes))
        ):
            element.quote = True
            self.parts.append(signs.QUOTE_START)

    def end(self, tag: str) -> None:
        self._line = self.fed
        element = self._open[-1]
        if element.link:
            self._write(f" {element.link} ", legible=self._words > element.words_before)
        elif element.quote:
            self.parts.append(signs.QUOTE_END)
        elif tag == "style":
            self._read_sheet()
        if _BLOCK.fullmatch(tag):
            self._new_line()
        if len(self._open) > 1:
            self._open.pop()

    def data(self, text: str) -> None:
        if self._open[-1].tag == "style":
            self._sheet.append(text)
        for index, line in enumerate(text.split("\n")):
            if index:
                self._line = min(self._line + 1, self.fed)
                self._new_line()
            self._write(line)

    def comment(self, text: str) -> None:
        self._line = self.fed

    def close(self) -> None:
        pass

    def _write(self, text: str, *, legible: bool = True) -> None:
        element = self._open[-1]
        if not text or not element.has_text:
            return
        text = signs.unsigned(text).replace("\n", " ")
        if element.style.backwards:
            text = signs.BACKWARDS_START + text + signs.BACKWARDS_END
        legible = legible and element.style.legible
        self._words += legible and bool(text.strip())
        self.parts.append(text if legible else signs.hidden(text))

    def _new_line(self) -> None:
        """Ends the line, unless it has just ended: `<br>` and a line end are one break."""
        if self.parts and self.parts[-1] == "\n":
            self.lines[-1] = self._line
        else:
            self.parts.append("\n")
            self.lines.append(self._line)

    def _read_sheet(self) -> None:
        """Takes the theme from a stylesheet in the page's head."""
        sheet = "" if self._words else "".join(self._sheet)[: self._sheet_room]
        self._sheet, self._sheet_room = [], self._sheet_room - len(sheet)
        for rule in tinycss2.parse_stylesheet(sheet, skip_comments=True):
            if isinstance(rule, QualifiedRule) and _ROOT.search(tinycss2.serialize(rule.prelude)):
                self._set_theme(theme(tinycss2.serialize(rule.content)))

    def _set_theme(self, background: float | None) -> None:
        if background is not None:
            for element in self._open:
                element.style = replace(element.style, background=background)


def _theme_of(tag: str, attributes: Mapping[str, str]) -> float | None:
    """The page's background, if this element before its first words tells."""
    get = attributes.get
    names = []
    if tag in ("html", "body"):
        if (stated := theme(get("style", ""))) is not None:
            return stated
        names = [value for name, value in attributes.items() if re.match("class|data-", name)]
    elif tag == "link" and get("rel") == "stylesheet" and "prefers" not in get("media", ""):
        path = _OUTSIDE_THEME.sub("", get("href", ""))
        names = [] if "disabled" in attributes else [path]
    elif tag == "meta" and get("name") == "color-scheme":
        return theme(f"color-scheme:{get('content')}")
    return DARK if any(map(_DARK.search, names)) else None
