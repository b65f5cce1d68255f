"""Datasworn's Markdown as plain words."""

import re

LINK = re.compile(r"\[([^\[\]]*)\]\((?:id:|datasworn:)?([^()\s]*)\)")
MACRO = re.compile(r"\{\{\w+[:>]([^{}]*)\}\}")  # stands for a table, or for a roll on one
BULLET = re.compile(r"^[ \t]*[*-][ \t]+", re.MULTILINE)
_EMPHASIS = re.compile(r"__|\*\*|(?<![\w*])[*_](?=\w)(?=[^*_\n]*[*_](?!\w))|(?<=[\w.?!])[*_](?!\w)")
_RULE = re.compile(r"^[ |:-]*\|[ |:-]*\n", re.MULTILINE)  # under the head of a grid
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")
_LONGEST = 20_000


def unmarked(text: str) -> str:
    return _EMPHASIS.sub("", text)


def plain(text: str) -> str:
    """Links become their words, lists keep their lines, and embedded tables go."""
    text = BULLET.sub("• ", LINK.sub(r"\1", MACRO.sub("", text[:_LONGEST])))
    text = unmarked(_RULE.sub("", text))
    lines = (" ".join(_CONTROL.sub(" ", line).split()) for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def one_line(text: str) -> str:
    return " ".join(plain(text).split())


def name_of(*parts: str) -> str:
    """A name that can be typed in a play line, where a colon would start the prose."""
    return " – ".join(one_line(part).replace(": ", " – ").replace(":", " ") for part in parts)


def heading(label: str) -> str:
    label = one_line(label).replace("_", " ")
    return label[:1].upper() + label[1:]
