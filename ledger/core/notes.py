"""The search of plain text for out-of-character notes, however people mark them.

A rule reads `is_only_notes`, so what this finds changes only with a revision of the rules.
"""

import re
from collections.abc import Iterator
from typing import Literal

# Spelt out it is also plain English, so then it must stand alone or lead to a colon.
_OOC = r"(?:ooc|o\.o\.c\.?|out[ -]of[ -]character(?![ ,]))(?![^\W_])"
# Bold and italics, where they are still text.
_STRESS = r"(?:[*_]{1,3}|\[/?[biu]\]){0,3}"
_NAMED = rf"{_STRESS}{_OOC}(?: (?:notes?|edit|(?:to|for) [\w ]{{1,30}})(?=:))?{_STRESS}"
_COLON = rf" ?(?:[:;]|[-–—]+(?=\s)|[–—]){_STRESS}"
NOTE_TITLE = re.compile(rf"{_OOC}(?: notes?)?[\s:–—-]*", re.IGNORECASE)
_START = re.compile(
    # A label at the start of a line, or of a sentence.
    rf"(?P<label>^ *(?:{_NAMED}(?:{_COLON}| *$)|[(\[]{{1,2}}{_NAMED}:?[)\]]{{1,2}}:?)"
    rf"|(?<=[.!?…\"”*] ){_NAMED}:{_STRESS})\s*"
    rf"|(?P<double>\(\(+) *(?:{_NAMED}(?:{_COLON})?)?\s*"
    rf"|(?P<single>[(\[{{]) *{_NAMED}(?:{_COLON}|,| )\s*"
    rf"|(?P<back>^ *{_STRESS}b?ic{_STRESS}:{_STRESS})\s*",
    re.IGNORECASE | re.MULTILINE,
)
_HINT = re.compile(r"[(（]{2}|ooc|o\.o\.c|of.character", re.IGNORECASE)
_DOUBLE = re.compile(r"\(\(|\)\)(?!\))")
# The mouth of a smiley closes nothing.
_BRACKET = re.compile(r"(?<!\S)[:;]-?[()]|([(\[{])|([)\]}])")
_PARAGRAPH_END = re.compile(rf"\n\n|\n(?={_STRESS}b?ic{_STRESS}:)|\Z", re.IGNORECASE)
_LINE_END = re.compile(r"\n|\Z")
_TAGGED = re.compile(
    rf"""\[(?:ooc(?:=[^\[\]]*+)?|(spoiler|details)=["']?{_OOC}[^\[\]]*+)\]"""
    r"(?:(?!\[ooc[\]=]|\[/?(?:spoiler|details)[\]=]).)*?\[/(?(1)\1|ooc)\]",
    re.IGNORECASE | re.DOTALL,
)
_STYLE_TAG = re.compile(r"\[/?(?:[bius]|size|font|colou?r)(?:=[^\[\]]*+)?\]", re.IGNORECASE)
_WIDE = str.maketrans("（）［］：", "()[]:")  # as East Asian keyboards give them
_CUT = "\0"  # where a note was
_GAP = re.compile(r"^\0[\0 ]*+\n?| ?\0++(?=[\s.,;:!?]|$)|\0++", re.MULTILINE)

Stretch = tuple[int, int, Literal["mark", "note"]]


def find_notes(text: str) -> Iterator[Stretch]:
    """Where each note and its marks start and end, in order."""
    if not _HINT.search(text):
        return
    text = text.translate(_WIDE)
    closings = _closings(text)
    # Someone who never leaves a blank line starts a paragraph with each line.
    by_lines = "\n\n" not in text.strip()
    position = 0
    while start := _START.search(text, position):
        begin = start.end()
        starts_line = not start.start() or text[start.start() - 1] == "\n"
        if start["back"]:
            if position:
                yield start.start(), begin, "mark"
            position = begin
            continue
        end = after = closings.get(start.start(), 0) if start["single"] else 0
        if end:
            after = end + 1
        elif start["double"] and (found := _DOUBLE.search(text, begin)) and found[0] == "))":
            end, after = found.span()
        elif start["double"] and not (starts_line or NOTE_TITLE.search(start[0])):
            position = begin  # left open inside a line, it may be a sum or a sad face
            continue
        if not end:
            end = _next(_LINE_END, text, begin)
            if not by_lines or "\n" in start[0] or text[end - 1] == ":":
                end = _next(_PARAGRAPH_END, text, begin)
            after = end
        yield from ((start.start(), begin, "mark"), (begin, end, "note"), (end, after, "mark"))
        position = after


def less_notes(source: str) -> str:
    """Words as they were typed, in any markup, with the notes and their marks taken out."""
    if not _HINT.search(source):
        return source
    text = "\n".join(line.strip() for line in _TAGGED.sub(_CUT, source).splitlines())
    position, rest = 0, []
    for start, end, _ in find_notes(text):
        rest.append(text[position:start])
        position = end
    text = _CUT.join([*rest, text[position:]])
    text = _GAP.sub("", text)
    return re.sub(r"\n{3,}", "\n\n", text).strip()


def is_only_notes(source: str) -> bool:
    """Whether words as they were typed have no letter or digit outside notes."""
    return not any(map(str.isalnum, less_notes(_STYLE_TAG.sub("", source))))


def _next(pattern: re.Pattern[str], text: str, position: int) -> int:
    return next(pattern.finditer(text, position)).start()


def _closings(text: str) -> dict[int, int]:
    """Where each bracket is closed."""
    opened: dict[str, list[int]] = {")": [], "]": [], "}": []}
    closings = {}
    for found in _BRACKET.finditer(text):
        if found[1]:
            opened[")]}"["([{".index(found[1])]].append(found.start())
        elif found[2] and opened[found[2]]:
            closings[opened[found[2]].pop()] = found.start()
    return closings
