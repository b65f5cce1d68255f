"""Finds the play lines in a post's source, and the poster's own words around them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ledger.core.fields import Markup
from ledger.domain.lines.words import MAX_HEAD, are_dice
from ledger_app.bridges.forums.lines import in_roll_tag, is_plainly_a_line
from ledger_app.bridges.forums.pastes import cut_pastes
from ledger_app.bridges.forums.quotes import PostSource, source_of
from ledger_app.formats.forums.lengths import in_parts
from projections.view import View

_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
# The emphasis or the bullet that a play line began with.
_LEFT_OPEN = re.compile(r"(?:^[-+#\d.)]{0,9}\s*|\s)[*_]{0,4}$")
_BEFORE_A_LINE = re.compile(r"(?:^|[.!?…\0][\"”’')*_]{0,4}\s|\0)[\s*_]{0,8}$")
_ROLL_TAG = re.compile(
    r"\[ ?(?:roll|dice) ?(?:=(?P<label>[^\[\]\n]{0,200}))?\]"
    r"(?P<line>(?:(?!\[ ?[/\\]? ?(?:roll|dice) ?[\]=]).){0,2000}+)\[ ?[/\\] ?(?:roll|dice) ?\]",
    re.IGNORECASE | re.DOTALL,
)
# Bare dice in a list, a heading or a table are told of, and not rolled.
_LISTED = re.compile(
    r"\s*(?:(?:[-+*]|#+|\d+[.)])\s|\||\[(?:\*|list|li|td|tr|table))", re.IGNORECASE
)
_SLASHED = r"|(?<![^\s\0])(?=/roll\b|[/!]r )"
# After a line's head, where a colon would make prose of “D” in “:D”.
_SMILIES = re.compile(
    r"(?:\s(?::[a-z?!]+:|[:;]-?[()DPpOox?|]|8-?\))"
    r"|\s?[\u2600-\u27bf\ufe0f\u200d\U0001f000-\U0001faff]){1,9}$"
)


@dataclass(frozen=True, slots=True)
class PostText:
    lines: list[str]  # each without its mention or its tags
    words: str  # in the post's markup

    @property
    def parts(self) -> list[str]:
        return in_parts(self.words)


def read_post(
    raw: str, username: str, markup: Markup = "markdown", table: View | None = None
) -> PostText:
    """A play line starts with the mention, at the start of a line or of a sentence.

    Given the table's view, so do `/roll` there, a tag, and a row that can be nothing else.
    """
    mark = rf"@{re.escape(username)}(?![\w-]|\.\w)[*_]*[,:]?"
    mention = re.compile(mark + (_SLASHED if table else ""), re.IGNORECASE)
    source = source_of(_ROLL_TAG.sub(_on_one_row, raw) if table else raw, markup)
    if table:
        cut_pastes(table, source)
    lines = []
    for number, line, mask in list(source.own_rows()):
        row = source.rows[number]
        found = next((one for one in mention.finditer(mask) if _opens(mask, one.start())), None)
        if table and (tags := list(_ROLL_TAG.finditer(mask))):
            lines += [_tagged(table, markup, line[slice(*tag.span())]) for tag in tags]
            row = _without(source, row, _ROLL_TAG, line, tags)
            row = re.sub(" {2,}", " ", mention.sub("", row) if found else row).strip()
        elif found:
            lines.append(_unwrapped(line[found.end() :], markup))
            start = next(_same(mention, line, [found], row), None)
            start_at = start.start() if start else 0
            row = _LEFT_OPEN.sub("", row[:start_at]).rstrip() + source.left_of(row[start_at:])
        elif (
            table
            and line == mask
            and is_plainly_a_line(table, typed := _unwrapped(line, markup))
            and not (are_dice(typed) and _LISTED.match(row))
        ):
            lines.append(typed)
            row = source.left_of(row)
        source.rows[number] = row
    return PostText(lines, source.words())


def _on_one_row(tag: re.Match[str]) -> str:
    """A line break ends a play line's head, as a colon does."""
    head, _, prose = tag["line"].strip().partition("\n")
    line = (
        f"{head.strip()}{'' if ':' in head else ':'} {' '.join(prose.split())}" if prose else head
    )
    return tag.string[tag.start() : tag.start("line")] + line + "[/roll]"


def _tagged(table: View, markup: Markup, text: str) -> str:
    tag = _ROLL_TAG.fullmatch(text)
    line, label = (tag["line"], tag["label"] or "") if tag else ("", "")
    return in_roll_tag(table, _unwrapped(line, markup), label.strip("\"'“” "))


def _unwrapped(line: str, markup: Markup) -> str:
    line = _ESCAPE.sub(r"\1", line) if markup == "markdown" else line.replace("\0", "")
    line = line.strip().strip("*_`").strip()
    plain = _SMILIES.sub("", line) if len(line) <= MAX_HEAD else line
    return line if ":" in plain or plain.count("(") > plain.count(")") else plain


def _opens(line: str, start: int) -> bool:
    return _BEFORE_A_LINE.search(line, max(0, start - 14), start) is not None


def _same(
    pattern: re.Pattern[str], line: str, found: list[re.Match[str]], row: str
) -> Iterator[re.Match[str]]:
    """The matches in a row's source that were found in its bare text."""
    starts = {one.start() for one in found}
    pairs = zip(pattern.finditer(line), pattern.finditer(row), strict=False)
    return (in_row for in_line, in_row in pairs if in_line.start() in starts)


def _without(
    source: PostSource, row: str, pattern: re.Pattern[str], line: str, found: list[re.Match[str]]
) -> str:
    for one in reversed(list(_same(pattern, line, found, row))):
        row = row[: one.start()] + source.left_of(one[0]) + row[one.end() :]
    return row
