"""The signs round what a forum would hide of BBCode or Markdown source.

Source doesn't say which forum it is for, nor where a post ends, and may be damaged. So it is not
parsed as one language: each way of hiding is looked for by itself.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from html import unescape

from lxml import etree

from ledger_app.formats.markup.receipt import CODE
from ledger_app.formats.markup.result_line import HEAD
from ledger_app.formats.threads.signs import HIDE_END, HIDE_START, hidden, unsigned
from ledger_app.formats.threads.styles import TextStyle

MARKDOWN = re.compile(r"\*\*roll #[0-9]", re.IGNORECASE)
BBCODE = re.compile(r"\[b\]roll #[0-9]", re.IGNORECASE)

_BBCODE_TAGS = {
    **dict.fromkeys(("s", "strike", "del", "spoiler", "ispoiler", "spoil"), "display:none"),
    **dict.fromkeys(("details", "hide", "hidden", "collapse", "blur", "img"), "display:none"),
    **dict.fromkeys(("bgcolor", "highlight", "background"), "background:{}"),
    **dict.fromkeys(("sub", "sup", "small"), "font-size:smaller"),
    "color": "color:{}",
    "size": "font-size:{}",
    "font": "font-family:{}",
}
# phpBB's database and feeds add an id to each tag: [size=1:1x2y3z].
_BBCODE_TAG = (
    rf"\[(?P<end>/?)(?P<name>{'|'.join(_BBCODE_TAGS)})"
    r"(?:[= ](?P<value>[^\[\]\n]{0,300}?))?(?::\w{5,8})?\]"
)
_HTML_TAG = r"""<(?P<end>/?)(?P<name>[a-z][a-z0-9]*+)(?:\s(?:[^<>"']|"[^"<]*+"|'[^'<]*+')*+)?/?>"""
_TAGS = [re.compile(rf"(?<!\\){tag}", re.IGNORECASE) for tag in (_BBCODE_TAG, _HTML_TAG)]
_NO_TEXT = ("script", "style", "template", "title")
# Sizes from 2 to 7 are steps on XenForo, but percentages on phpBB.
_PHPBB = re.compile(r"\[size=[0-9]{2,3}[\]:]|\[quote=[^\]\n]{0,80} post_id=", re.IGNORECASE)

_IN_PARAGRAPH = r"(?:(?!\n\s*\n)(?:\\.|[^\\]))"
_ADDRESS = r"""(?:(?!["'()\[\]])[!-~\n])*+"""  # a receipt's link is read, even if it was wrapped
_TITLE = r"""(?:"[^"]{0,3000}+"|'[^']{0,3000}+'|\([^()]{0,3000}+\))"""
_BBCODE_SPANS = re.compile(
    rf"""\[(?:url|email|abbr|acronym|anchor|user)=["']?{_ADDRESS}(?P<a>[^\[\]]{{2,3000}}+)\]"""
    r"|(?P<b>\[url=[^\[\]]{0,700}+\]\s*+\[/url\])",
    re.IGNORECASE,
)
_MARKDOWN_SPANS = re.compile(
    r"\\."
    r"|(?P<comment><!--(?:(?!<!--).)*?-->|<\?[^<>]*+>|<![A-Z\[][^<>]*+>)"
    rf"|(?P<struck>~~(?![\s~]){_IN_PARAGRAPH}{{1,3000}}?~~)"
    rf"|(?P<spoiler>\|\|(?![-:|]){_IN_PARAGRAPH}{{1,2000}}?\|\|)"
    r"|(?P<alt>[!^]\[(?:\\.|[^\[\]\\])*+\])"
    rf"|(?P<empty>\[\s*+\]\({_ADDRESS}\))"
    rf"|\]\({_ADDRESS}(?P<title>(?:{_TITLE}|[^()\"'\]]){{1,3000}}+)\)"
    rf"|^[> ]*+(?P<definition>\[[^\[\]]{{1,999}}+\]:\s*+(?:<[^<>]*+>|[^ \n]++)"
    rf"(?:\s++{_TITLE})? *+$)"
    r"|^ *+(?:```|~~~)(?P<language>[^`\n]++)$",
    re.MULTILINE | re.DOTALL,
)
_LONG_SPOILER = re.compile(r"(?<![^\s])\|\|(?=[\w*])(?:(?!\|\|).){1,2000}+(?<=\S)\|\|", re.DOTALL)
_POST_END = re.compile(CODE.pattern + ".*")
_ENTITY = re.compile(r"(?<!\\)&#?\w{1,32};")

Span = tuple[int, int]


def source_text(text: str) -> str:
    """The source with its hidden stretches marked, line for line."""
    markdown = len(MARKDOWN.findall(text)) > len(BBCODE.findall(text))
    spans = [*_matches(_BBCODE_SPANS, text), *_tagged(text, _TAGS[0], False)]
    others = [*_matches(_MARKDOWN_SPANS, text), *_tagged(text, _TAGS[1], markdown)]
    if markdown:
        spans += [*others, *(found.span() for found in _LONG_SPOILER.finditer(text))]
    else:
        # Only in Markdown does the ledger escape these, but no player's words hold a result's head.
        spans += [span for span in others if HEAD.search(text, *span)]
    cuts = sorted([(a, HIDE_START) for a, _ in spans] + [(b, HIDE_END) for _, b in spans])
    starts = [0, *(position for position, _ in cuts)]
    parts = [text[start:end] + sign for start, (end, sign) in zip(starts, cuts, strict=False)]
    text = "".join(parts) + text[starts[-1] :]
    if not markdown:
        return text
    text = _TAGS[1].sub(_without_tag, text)
    return _ENTITY.sub(lambda entity: unsigned(unescape(entity[0])).replace("\n", " "), text)


def _without_tag(tag: re.Match[str]) -> str:
    """Nothing but an HTML tag's line ends and signs, unless its attributes hold a result."""
    return hidden(tag[0]) if HEAD.search(tag[0]) else re.sub("[^\n\x01-\x04]", "", tag[0])


def _matches(pattern: re.Pattern[str], text: str) -> Iterator[Span]:
    return (found.span(found.lastgroup) for found in pattern.finditer(text) if found.lastgroup)


def _tagged(text: str, pattern: re.Pattern[str], markdown: bool) -> Iterator[Span]:
    """The stretches between tags whose style can't be read."""
    tags = list(pattern.finditer(text))
    closing: dict[int, int] = {}
    waiting = defaultdict(list)
    for tag in tags:
        if not tag["end"]:
            waiting[tag["name"].lower()].append(tag.start())
        elif opened := waiting[tag["name"].lower()]:
            closing[opened.pop()] = tag.start()
    steps = not _PHPBB.search(text)
    stack = [(len(text), TextStyle())]
    post_end = covered = 0
    for tag in tags:
        name = tag["name"].lower()
        while stack[-1][0] <= tag.start():
            stack.pop()
        end = closing.get(tag.start())
        if end is None:
            # A forum closes these at the end of the post. Others may be prose, as in "sword[s]".
            if tag["end"] or not (markdown or name in ("size", "color")):
                continue
            if post_end <= tag.start():
                receipt = _POST_END.search(text, tag.end())
                post_end = receipt.end() if receipt else len(text)
            end = post_end
        if tag[0].startswith("["):
            attributes = {"style": _css(name, (tag["value"] or "").strip("\"' "), steps)}
        else:
            attributes = {"hidden": ""} if name in _NO_TEXT else _attributes(tag[0])
        style = stack[-1][1].inside("span" if tag[0][0] == "[" else name, attributes, block=False)
        stack.append((end, style))
        if (style.backwards or not style.legible) and end > covered:
            yield max(tag.end(), covered), end
            covered = end


def _css(name: str, value: str, steps: bool) -> str:
    if name == "size" and value.isdecimal():
        is_step = steps and value in ("2", "3", "4", "5", "6", "7")
        value = f"{6 + 2 * int(value)}px" if is_step else f"{value}%"
    elif name == "details" and value.endswith(" open"):
        return ""
    return _BBCODE_TAGS[name].format(value)


def _attributes(tag: str) -> dict[str, str]:
    anonymous = re.sub(r"^<\w+", "<span", tag).encode(errors="replace")
    root = etree.fromstring(anonymous, etree.HTMLParser(encoding="utf-8"))
    return {str(name): str(value) for span in root.iter("span") for name, value in span.items()}
