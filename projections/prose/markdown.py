"""Markdown as people type it in a forum or a chat, read into tokens."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token as Parsed

from projections.prose.document import SCENE_BREAK, is_scene_break
from projections.prose.tokens import MARKDOWN_TAGS, NEWLINE, Token, bbcode_tokens

_DEEPEST = 12
# Each has a name of its own, so that no tag in brackets closes it.
_INLINE = {"strong": "**", "em": "_", "s": "~~", "link": "link"}
_QUOTED = re.compile(r"\s*>")
_ITEM = re.compile(r"\s*(?:[-+*]|[0-9]{1,9}[.)])\s")
# Neither "* sighs *" nor ">_<" starts a block.
_GESTURE = re.compile(r"^(?:\*(?= \w[^*]* \*$)|>(?=[_.:][<>(]))")
_BRACKET = re.compile(r"!?\[")
_LABEL = re.compile(r"(?:\\.|[^\[\]\\]|\[[^\[\]]*+\])*+\]\(\s*+<?https?://", re.IGNORECASE)
_SPEECH = re.compile(r"""^["“«]|[.?!…—][*_"”»']*$""", re.MULTILINE)


def markdown_tokens(source: str) -> Iterator[Token]:
    lines = list(_as_meant(source.split("\n")))
    return _blocks(_parser().parse("\n".join(lines)), lines)


def _as_meant(lines: list[str]) -> Iterator[str]:
    """The lines, with a quote or a list ended where its marks end, as they do in a chat."""
    for above, line in pairwise(["", *(_GESTURE.sub(r"\\\g<0>", line) for line in lines)]):
        left_quote = _QUOTED.match(above) and not _QUOTED.match(line)
        left_list = _ITEM.match(above) and not _ITEM.match(line) and not line[:1].isspace()
        if line and (left_quote or left_list):
            yield ""
        yield SCENE_BREAK if is_scene_break(line) else line


def _blocks(found: Sequence[Parsed], lines: list[str]) -> Iterator[Token]:
    spoken: list[bool] = []  # for each open list
    row = 0
    for index, one in enumerate(found):
        if one.map and one.map[0] > row:
            row = one.map[0]
            if not lines[row - 1].strip("> \t"):
                yield NEWLINE
        match one.type:
            case "inline":
                yield from _inline(one.children or [])
            case "paragraph_close":
                yield NEWLINE
            case "heading_open":
                yield Token("open", name="**")
            case "heading_close":
                yield from (Token("close", name="**"), NEWLINE, NEWLINE)
            case "hr":
                yield from (Token("text", SCENE_BREAK), NEWLINE)
            case "fence":
                for line in [one.info, *one.content.splitlines()]:
                    yield from (Token("text", line), NEWLINE)
            case "blockquote_open":
                yield Token("open", name=">")
            case "blockquote_close":
                yield Token("close", name=">")
            case "bullet_list_open" | "ordered_list_open":
                spoken.append(_is_dialogue(found, index))
                start = one.attrs.get("start", 1) if one.tag == "ol" else ""
                yield Token("open", name="-", value=str(start))
            case "bullet_list_close" | "ordered_list_close":
                spoken.pop()
                yield Token("close", name="-")
            case "list_item_open":
                empty = found[index + 1].type == "list_item_close"
                if spoken[-1] or empty:  # "1914." alone is an answer, not a list
                    yield from (Token("text", f"{one.info}{one.markup} "), *[NEWLINE] * empty)
                else:
                    yield Token("open", name="*")


def _is_dialogue(found: Sequence[Parsed], start: int) -> bool:
    """Whether a list is really speech that is set with dashes: most of its items are sentences."""
    votes = 0
    for index in range(start + 1, len(found)):
        if found[index].level == found[start].level:
            break
        if found[index].type == "inline":
            votes += 1 if _SPEECH.search(found[index].content) else -1
    return found[start].markup == "-" and votes >= 0


def _inline(found: Sequence[Parsed]) -> Iterator[Token]:
    for one in found:
        name = _INLINE.get(one.type.rpartition("_")[0], "")
        if one.type == "text":
            yield from bbcode_tokens(one.content, MARKDOWN_TAGS)
        elif one.type in ("softbreak", "hardbreak"):
            yield NEWLINE
        elif one.type == "image":
            yield Token("open", name="link", value=str(one.attrs["src"]))
            yield from (Token("text", one.content), Token("close", name="link"))
        elif not name:  # code, or an escaped character
            yield Token("text", one.content)
        elif one.nesting > 0:
            yield Token("open", name=name, value=str(one.attrs.get("href", "")))
        else:
            yield Token("close", name=name)


class _ForumMarkdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://"))

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


def _too_deep(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The library drops what is nested past its limit, so before that the rest is a paragraph."""
    return state.level >= _DEEPEST and paragraph(state, start, end, silent)


def _no_link(state: StateInline, silent: bool) -> bool:
    """Passes over a bracket that opens no link. The library would look far ahead from each."""
    found = _BRACKET.match(state.src, state.pos, state.posMax)
    if not found or _LABEL.match(state.src, found.end(), state.posMax):
        return False
    state.pending += "" if silent else found[0]
    state.pos = found.end()
    return True


@cache
def _parser() -> MarkdownIt:
    parser = _ForumMarkdown("commonmark", {"html": False}).enable("strikethrough")
    parser.block.ruler.before("fence", "too_deep", _too_deep)
    parser.inline.ruler.before("link", "no_link", _no_link)
    # An indent is no code, and a definition would hide its words. Escapes stay apart from text.
    return parser.disable(["code", "lheading", "reference", "entity", "text_join"])
