"""A post's body as a forum shows it, written again as the BBCode that `projections.prose` reads.

Text that would be read as one of its tags has its bracket put in `[plain]`.
"""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple
from urllib.parse import quote

from ledger_app.formats.forums.elements import Element, find, tree_of, web_address, words_of
from ledger_app.formats.markup.characters import BREAK
from projections.prose.tokens import BBCODE_TAGS

# No forum knows [ooc], so whoever types it means the note.
_OUR_TAGS = "|".join(re.escape(tag) for tag in BBCODE_TAGS if tag != "ooc")
_LOOKALIKE = re.compile(
    rf"\[(?=\s*+/?\s*+(?:{_OUR_TAGS})(?:\s*+(?:[\]=]|$)|\s[^\[\]]*+(?:\]|$)))"
    r"|(?<=\S)\|{2,}|\|{2,}(?=\S)",
    re.IGNORECASE,
)
_CODE_END = re.compile(r"\[(?=\s*/\s*i?code)", re.IGNORECASE)
_SPACE = re.compile(r"[ \t\r\n\f]+")

_STYLES = {
    **dict.fromkeys(("b", "strong", "th", ".bbcode-b", "font-weight:bold", "font-weight:700"), "b"),
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "b"),
    **dict.fromkeys(("i", "em", ".bbcode-i", "font-style:italic"), "i"),
    **dict.fromkeys(("u", "ins", ".bbcode-u", "text-decoration:underline"), "u"),
    **dict.fromkeys(("s", "del", "strike", ".bbcode-s", "text-decoration:line-through"), "s"),
}
# How many line ends set an element apart.
_GAPS = {
    **dict.fromkeys(("div", "tr", "dt", "dd", "center", "section", "article", "figure"), 1),
    **dict.fromkeys(("p", "table", "dl", "h1", "h2", "h3", "h4", "h5", "h6"), 2),
}
_COUNTS = {"lower-alpha": "a", "upper-alpha": "A", "lower-roman": "i", "upper-roman": "I"}
_FURNITURE = {
    *("script", "style", "noscript", "template", "svg", "button", "input", "summary", "head"),
    *(".bbCodeBlock-title", ".bbCodeBlock-expandLink", ".bbCodeBlock-shrinkLink"),
    *(".quoteExpand", ".attribution"),
    *(".spoiltitle", ".spoilbtn", ".quotetitle", ".clicks", ".cooked-selection-barrier"),
}
_QUOTES = {"blockquote", ".bbCodeBlock--quote", ".bbCodeQuote"}
_CODE = {"pre", ".codebox", ".bbCodeBlock--code", ".bbCodeCode"}
_SPOILERS = {
    *("details", "display:none", ".bbCodeSpoiler", ".bbCodeSpoilerContainer", ".spoilwrapper"),
    *(".bbCodeInlineSpoiler", ".spoiler", ".spoiled"),
}
_SPOILER_TITLE = "summary, .bbCodeSpoiler-button-title, .SpoilerTitle"
_SMILIES = {".smilies", ".smilie", ".emoji", ".mceSmilie", ".mceSmilieSprite"}
# Previews of another page, which stand for the address that was typed.
_PREVIEWS = ("data-onebox-src", "data-url")


class _Tag(NamedTuple):
    source: str


_Piece = str | _Tag | int  # text, markup, or the least number of line ends


def bbcode_of(html: str, base: str = "") -> str:
    """The body's BBCode. Relative addresses are completed from `base`, the page's own."""
    return body_of(tree_of(f"<div>{html}"), base)


def body_of(body: Element, base: str = "") -> str:
    written: list[str] = []
    gap, ends = 0, 2  # the line ends that are wanted, and those that were just written
    for kind, alike in groupby(_pieces(body, base), type):
        if kind is int:
            gap = max(gap, *(one for one in alike if isinstance(one, int)))
            continue
        if kind is str:
            text = re.sub(r" *\n *", "\n", re.sub(" {2,}", " ", "".join(map(str, alike))))
            text = _LOOKALIKE.sub(
                r"[plain]\g<0>[/plain]", text.lstrip(" ") if gap or ends else text
            )
        else:
            text = "".join(one.source for one in alike if isinstance(one, _Tag))
        if text:
            if gap:
                written[-1:] = [last.rstrip(" ") for last in written[-1:]]
            text = "\n" * (gap - ends) + text
            written.append(text)
            trailing = len(text) - len(text.rstrip("\n"))
            gap, ends = 0, trailing + (ends if trailing == len(text) else 0)
    return "".join(written).strip()


def _pieces(body: Element, base: str) -> Iterator[_Piece]:
    """Without recursion, since a poster chooses how deep a post is nested."""
    stack: list[tuple[_Piece | Element, bool]] = [(one, False) for one in _inside(body)[::-1]]
    while stack:
        one, covered = stack.pop()
        if isinstance(one, Element):
            signs = _signs(one)
            # One spoiler is often several elements, each of which looks like one.
            spoiler = not signs.isdisjoint(_SPOILERS)
            if spoiler and covered and signs & _SPOILERS == {"display:none"}:
                signs, spoiler = signs - _SPOILERS, False
            parts = _parts(one, signs, base)
            stack += [(part, covered or spoiler) for part in reversed(parts)]
        else:
            yield one


def _inside(element: Element) -> list[_Piece | Element]:
    parts: list[_Piece | Element] = [_SPACE.sub(" ", element.text or "")]
    for child in element:
        parts += [child, _SPACE.sub(" ", child.tail or "")]
    return [part for part in parts if part != ""]


def _style(element: Element) -> dict[str, str]:
    pairs = (one.partition(":") for one in element.get("style", "").split(";"))
    return {name.strip().lower(): value.strip() for name, _, value in pairs if value}


def _signs(element: Element) -> set[str]:
    """Its tag, its classes after dots, and its styles as name:value."""
    styles = (f"{name}:{value.lower()}" for name, value in _style(element).items())
    return {str(element.tag), *(f".{name}" for name in element.get("class", "").split()), *styles}


def _parts(element: Element, signs: set[str], base: str) -> list[_Piece | Element]:
    tag, get = str(element.tag), element.get
    if signs & _FURNITURE or _is_the_forums_caption(element):
        return []
    if tag == "br":
        return ["\n"]
    if tag == "hr":
        return [1, _Tag("[hr]"), 1]
    if tag == "img":
        return [get("alt", "")] if signs & _SMILIES else _image(element, base)
    if tag in ("iframe", "video", "audio", "source") and get("src"):
        return _address(web_address(get("src", ""), base))
    if signs & {".onebox", ".bbCodeBlock--unfurl"} and (
        link := next(filter(None, map(get, _PREVIEWS)), "")
    ):
        return [1, *_address(web_address(link, base)), 1]
    if signs & _CODE:
        inner = find(element, "pre, code")
        return [1, _code("code", element if inner is None else inner), 1]
    if tag == "code":
        return [_code("icode", element)]
    if signs & _QUOTES or signs >= {"aside", ".quote"}:
        quoted = find(element, "blockquote") if signs & {"aside", ".bbCodeQuote"} else None
        inside = _inside(element if quoted is None else quoted)
        return [1, *_within("quote", _quoted_name(element), [1, *inside, 1]), 1]
    if signs & _SPOILERS:
        if tag == "span":
            return _within("ispoiler", "", _inside(element))
        title = words_of(find(element, _SPOILER_TITLE))
        return [1, *_within("spoiler", title, _inside(element)), 1]
    if tag in ("ul", "ol"):
        counts = _COUNTS.get(_style(element).get("list-style-type", ""), get("start", "1"))
        return [1, *_within("list", counts * (tag == "ol"), [1, *_inside(element), 1]), 1]
    if tag == "li":
        return [1, _Tag("[*]"), *_unwrapped(element), 1]
    if tag == "a":
        return _link(element, signs, base)
    return _styled(element, signs)


def _styled(element: Element, signs: set[str]) -> list[_Piece | Element]:
    tag, style = str(element.tag), _style(element)
    parts = _unwrapped(element) if tag in ("td", "th") else _inside(element)
    if not parts:
        return [_GAPS[tag]] if tag in _GAPS else []
    for name in sorted({_STYLES[sign] for sign in signs & _STYLES.keys()}):
        parts = _within(name, "", parts)
    if colour := style.get("color") or element.get("color"):
        parts = _within("color", colour.replace(" ", ""), parts)
    if size := style.get("font-size"):
        parts = _within("size", size.removesuffix("%"), parts)
    if tag in ("td", "th") and element.getprevious() is not None:
        return [" | ", *parts]  # prose has no tables, so a row is a line
    return [_GAPS[tag], *parts, _GAPS[tag]] if tag in _GAPS else parts


def _unwrapped(element: Element) -> list[_Piece | Element]:
    """What an item or a cell holds, without the paragraph that would start a new line."""
    parts = [part for part in _inside(element) if part != " " or len(element) > 1]
    first = next((part for part in parts if part != " "), None)
    if isinstance(first, Element) and first.tag in ("p", "div") and not first.attrib:
        return [*_inside(first), *parts[parts.index(first) + 1 :]]
    return parts


def _within(name: str, value: str, parts: list[_Piece | Element]) -> list[_Piece | Element]:
    value = value.translate(str.maketrans('[]"', "()”"))
    if value and name in ("quote", "spoiler"):
        value = f'"{value}"'
    return [_Tag(f"[{name}={value}]" if value else f"[{name}]"), *parts, _Tag(f"[/{name}]")]


def _code(name: str, element: Element) -> _Tag:
    found = element.xpath(".//text() | .//br")
    text = "".join(one if isinstance(one, str) else "\n" for one in found)
    text = _CODE_END.sub(f"[{BREAK}", text).strip("\r\n")
    return _Tag(f"[{name}]{text}[/{name}]")


def _is_the_forums_caption(element: Element) -> bool:
    """The head of a quote, or an attachment's count of views, which would read as an edit."""
    if element.tag == "dd":
        return bool(element.xpath("self::*[not(following-sibling::*)]/parent::dl[@class='file']"))
    return element.tag == "cite" and bool(element.xpath("(.. | ../..)[self::blockquote]"))


def _quoted_name(element: Element) -> str:
    for name in ("data-quote", "data-username", "data-author"):
        if element.get(name):
            return element.get(name, "")
    for cite in element.xpath("./cite | ./div/cite | ./div[@class='bbCodeBlock-title']"):
        if (
            len(cite)
            and cite[0].tag == "a"
            and not (cite.text or "").strip()
            and cite.tag == "cite"
        ):
            return words_of(cite[0])
        said = words_of(cite) if cite.tag == "div" else (cite.text or "").strip()
        return said.rpartition(" ")[0]  # less "wrote:", in any language
    return ""


def _escaped(address: str) -> str:
    return re.sub(r"""[\s\[\]"<>|]""", lambda found: quote(found[0]), address)


def _address(address: str) -> list[_Piece | Element]:
    return [_Tag(f"[url]{_escaped(address)}[/url]")] if address else []


def _link(element: Element, signs: set[str], base: str) -> list[_Piece | Element]:
    href, shown = element.get("href", ""), words_of(element)
    address = "" if href.startswith("#") or not href else web_address(href, base)
    if address and ".lightbox" in signs:
        return [_Tag(f"[img]{_escaped(address)}[/img]")]
    if not address or signs & {".mention", ".username"} or not (shown or len(element)):
        return _inside(element)
    # A forum shortens a long address in the middle, and drops the start of its own.
    start, cut, end = shown.partition(" ... ")
    shortened = (cut and start in address and address.endswith(end)) or (
        ".postlink-local" in signs and address.endswith(shown)
    )
    if shown == address or shortened:
        return _address(address)
    return _within("url", _escaped(address), _inside(element))


def _image(element: Element, base: str) -> list[_Piece | Element]:
    for name in ("data-url", "data-src", "src"):
        link = element.get(name, "")
        # Any other relative address is of the copy that a browser saved beside the page.
        if re.match(r"(?i)https?:|/|\./download/", link) and (address := web_address(link, base)):
            return [_Tag(f"[img]{_escaped(address)}[/img]")]
    return ["(image)"]
