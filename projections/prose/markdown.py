"""Markdown as people type it in a forum or a chat, read into tokens."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, takewhile
from unicodedata import east_asian_width

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, paragraph
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token as Parsed

from projections.prose.document import SCENE_BREAK, is_scene_break
from projections.prose.tokens import MARKDOWN_TAGS, NEWLINE, Token, bbcode_tokens

_DEEPEST = 12
# Each has a name of its own, so that no tag in brackets closes it.
_INLINE = {"strong": "**", "em": "_", "s": "~~", "link": "link"}
_ITEM = re.compile(r"\s*(?:[-+*]|[0-9]{1,9}[.)])\s")
# None of "* sighs *", ">_<" and "~~~ Later ~~~" starts a block.
_GESTURE = re.compile(r"^(?:\*(?= \w[^*]* \*$)|>(?=[_.:][<>(])|~(?=~~+ *\w))")
_LITERAL = re.compile(
    r"""
      ://[^\s<>\[\]()*|`\\]*[^\W_]                     # the rest of an address
    | (?<=[0-9])\*(?=[A-Za-z0-9(]) | (?<=[A-Za-z)])\*(?=[0-9])  # 2*3*4
    | (?:(?<=\b[A-Za-z])(?<!\*.)|(?<=\b[A-Za-z]{2})(?<!\*..))\*++(?=[a-z]++(?!\*))  # d*mn
    | (?<=[-^;=@<>])_++(?=[-^;=@<>]) | \*_\*(?!\w) | \\_\(ツ\)_   # faces
    | ~{3,}
    # A bracket that opens no link. The library would look far ahead from each.
    | !?\[(?! (?:\\.|[^\[\]\\]|\[[^\[\]]*+\])*+ \]\(\s*+<?(?i:https?):// )
    """,
    re.VERBOSE,
)
_SPEECH = re.compile(r"""^["“«]|[.?!…—][*_"”»']*$""", re.MULTILINE)


def markdown_tokens(source: str) -> Iterator[Token]:
    lines = list(_as_meant(source.split("\n")))
    return _blocks(_parser().parse("\n".join(lines)), lines)


def _as_meant(lines: list[str]) -> Iterator[str]:
    """The lines, with a quote or a list ended where its marks end, as they do in a chat."""
    for above, line in pairwise(["", *(_GESTURE.sub(r"\\\g<0>", line) for line in lines)]):
        left_list = _ITEM.match(above) and not _ITEM.match(line) and not line[:1].isspace()
        if line and (left_list or _depth(line) < _depth(above)):
            yield ">" * _depth(line)
        yield SCENE_BREAK if is_scene_break(line) else line


def _depth(line: str) -> int:
    return line.count(">", 0, len(line) - len(line.lstrip("> \t")))


def _blocks(found: Sequence[Parsed], lines: list[str]) -> Iterator[Token]:
    as_text: list[bool] = []  # for each open list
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
                as_text.append(_is_no_list(found, index))
                if not as_text[-1]:
                    start = one.attrs.get("start", 1) if one.tag == "ol" else ""
                    yield Token("open", name="-", value=str(start))
            case "bullet_list_close" | "ordered_list_close":
                if not as_text.pop():
                    yield Token("close", name="-")
            case "list_item_open":
                empty = found[index + 1].type == "list_item_close"
                if as_text[-1] or empty:  # "1914." alone is an answer, not a list
                    yield from (Token("text", f"{one.info}{one.markup} "), *[NEWLINE] * empty)
                else:
                    yield Token("open", name="*")


def _is_no_list(found: Sequence[Parsed], start: int) -> bool:
    """Whether a list would change its numbers, or is speech set with dashes: mostly sentences."""
    opening = found[start]
    inside = takewhile(lambda one: one.level > opening.level, found[start + 1 :])
    if opening.tag == "ol":
        numbers = [
            int(one.info) for one in inside if one.level == opening.level + 1 and one.nesting > 0
        ]
        return set(numbers) != {1} and any(b != a + 1 for a, b in pairwise(numbers))
    spoken = [bool(_SPEECH.search(one.content)) for one in inside if one.type == "inline"]
    return opening.markup == "-" and 2 * sum(spoken) >= len(spoken)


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


def _literal(state: StateInline, silent: bool) -> bool:
    """Passes over marks that are no markup."""
    found = _LITERAL.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    state.pending += "" if silent else found[0]
    state.pos = found.end()
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space outside **「this」**, which East Asian writing never has."""
    start, known = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    beside = state.src[start - 1 : start].strip() + state.src[state.pos : state.pos + 1].strip()
    if len(beside) == 2 and state.src[start] == "*" and "W" in map(east_asian_width, beside):
        for delimiter in state.delimiters[known:]:
            delimiter.open = delimiter.close = True
    return True


@cache
def _parser() -> MarkdownIt:
    parser = _ForumMarkdown("commonmark", {"html": False}).enable("strikethrough")
    parser.block.ruler.before("fence", "too_deep", _too_deep)
    parser.inline.ruler.before("escape", "literal", _literal)
    parser.inline.ruler.at("emphasis", _emphasis)
    # An indent is no code, and a definition would hide its words. Escapes stay apart from text.
    return parser.disable(["code", "lheading", "reference", "entity", "text_join"])
