"""Source as a flat run of text, line ends and tags. Both markups are read into these."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

import bbcode

# Forums that use Markdown take these too, since it has no way of its own to say them.
ASIDE_TAGS = ("quote", "spoiler", "ispoiler", "details", "ooc")
MARKDOWN_TAGS = (*ASIDE_TAGS, "u", "color", "colour")
# Their words are kept and their effect is not, so that nothing is tiny or out of place.
PLACING_TAGS = ("left", "center", "centre", "right", "justify", "align", "indent")
_MUTED_TAGS = (*PLACING_TAGS, "size", "font", "user", "mention")
_LITERAL_TAGS = ("code", "icode", "plain", "noparse")
BBCODE_TAGS = (
    *MARKDOWN_TAGS,
    *("b", "i", "s", "strike", "url", "img", "list", "ul", "ol", "*", "li", "hr"),
    *_MUTED_TAGS,
    *_LITERAL_TAGS,
)
BARS = "||"

# The library takes any quotation mark in brackets to open a value, as in [spoiler=Mei's plan],
# and then reads no more tags. So it is shown only those that do.
_QUOTATION_MARK = re.compile(r"""(="[^"\n]{0,700}"(?=[\] ]))|['"]""")
# Other words in brackets, such as [i think so], are prose.
_TAG = re.compile(r"\[\s*[\w*]+\s*(?:=(?P<value>.*)|\s(?P<options>\w+=.*))?\]")
# Outside Markdown, bars that stand alone only divide a line, as in "HP 3 || Armour 1 || XP 2".
_DIVIDER = re.compile(r"(?<!\S)\|\|(?!\S)")
_NEXT_OPTION = re.compile(r"\s\w+=")
_VALUE_OPTION = re.compile(r"\b(?:author|name|title)=")


class Token(NamedTuple):
    kind: Literal["text", "newline", "open", "close"]
    text: str = ""  # as it was typed
    name: str = ""
    value: str = ""


NEWLINE = Token("newline", "\n")


def bbcode_tokens(source: str, tags: tuple[str, ...] = BBCODE_TAGS) -> Iterator[Token]:
    """The tokens of text whose line ends are plain. Only the given tags are tags."""
    masked = _QUOTATION_MARK.sub(lambda found: found[1] or "_", source)
    found = _tokenizer(tags).tokenize(masked)
    last_closed = {
        name: index
        for index, (kind, name, _, _) in enumerate(found)
        if kind == bbcode.Parser.TOKEN_TAG_END
    }
    position, literal = 0, ""
    for index, (kind, name, _, seen) in enumerate(found):
        text = source[position : position + len(seen)]
        start, position = position, position + len(seen)
        if kind == bbcode.Parser.TOKEN_NEWLINE:
            yield NEWLINE
        elif kind == bbcode.Parser.TOKEN_TAG_END and literal in ("", name):
            literal = ""
            yield Token("close", text, name)
        elif literal:
            yield Token("text", text)
        elif kind == bbcode.Parser.TOKEN_TAG_START and (tag := _TAG.fullmatch(text)):
            literal = name if name in _LITERAL_TAGS and last_closed.get(name, 0) > index else ""
            yield Token("open", text, name, _value(tag))
        else:
            for part in filter(None, re.split(r"(\|\|)", text)):
                covers = part == BARS and (
                    tags is MARKDOWN_TAGS or not _DIVIDER.match(source, start)
                )
                yield Token("open", part, BARS) if covers else Token("text", part)
                start += len(part)


def _value(tag: re.Match[str]) -> str:
    """The value of [quote=Old Tom post_id=1], [quote="Old Tom"] or [quote author=Old Tom]."""
    value = tag["value"] or "".join(_VALUE_OPTION.split(tag["options"] or "", maxsplit=1)[1:])
    value = value.strip()
    if quoted := re.match(r"""(["'“])(.*?)(?:\1|”)(?:$|\s\w+=|\sopen$)""", value):
        return quoted[2].strip()
    return _NEXT_OPTION.split(value, maxsplit=1)[0].strip()


@cache
def _tokenizer(tags: tuple[str, ...]) -> Any:
    parser = bbcode.Parser(install_defaults=False)
    for tag in tags:
        parser.add_formatter(tag, None)
    return parser
