"""The text of a pack's file and its TOML tables, with advice on mistakes of syntax."""

import re
import tomllib
from typing import Any

from moves import room
from moves.charsets import decode_text
from moves.errors import PackError, Problem
from moves.packs.source.hints import OUTCOMES_BY_NAME

MAX_BYTES = 5_000_000

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
# Text pasted from a web page is often indented with these, which TOML doesn't take for spaces.
_ODD_SPACES = re.compile("[\u00a0\u2007\u202f\u3000]")
# A dotted key costs tomllib the square of its length, and a huge number can't even be printed.
_ENDLESS = re.compile(
    r"""(?:\.[ \t]*(?:[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')[ \t]*){30}|0[xob]\w{100}"""
)
_ONCE = 'Give each key once. To add to an outcome, write on.miss = { text = "…", hold = 1 }.'
_ONE_LINE = "Keep { … } on one line, with a comma between its entries and none after the last."
# By how the line looks, which says more than the parser's complaint.
_SLIPS = {
    r"(^|[=\[,])\s*[“”‘’„]": 'Replace the curly quotes around the value with straight ones (").',
    r"^\{\\rtf": "This is rich text. Save it as plain text.",
    r"\bon\.\d+\+": OUTCOMES_BY_NAME,
    r"^\s*[\w.-]+\s*:": "Write = in place of the colon.",
    r"=\s*$": 'Start the value on this line. Write a list like ["one", "two"].',
}
_REMEDIES = {
    "Cannot overwrite": _ONCE,
    "Cannot mutate": _ONCE,
    "Invalid initial character": _ONE_LINE,
    "Unclosed inline table": _ONE_LINE,
    "Expected newline": 'Put the whole value in quotes, as in roll = "2d10". Within them, write '
    'a quote as \\".',
    "Cannot declare": "Give each table once, and put all its keys under that heading.",
    "Invalid value": 'Put words in straight quotes, as in stat = "force"; true and false are '
    "lower case.",
    "Illegal character": 'Close the quotes on this line, or use """ for text of several lines.',
    "Unescaped": "Write a backslash twice, or put the text in 'single quotes'.",
    "Unclosed array": "Put a comma between the items and end the list with ].",
    "Expected '='": "Write key = value, with hyphens for any spaces in the key.",
    "Expected ']'": "Write a heading like [moves.leap-the-gap], with hyphens for spaces.",
}


def decode(data: str | bytes, source: str, most: int = MAX_BYTES) -> str:
    """The text, whichever encoding and line ends it was saved with."""
    if len(data) > most:
        cause = f"The pack is larger than {most:,} bytes."
        remedy = "Split it into packs that extend one another."
        raise PackError([Problem("", None, cause, remedy, source)])
    if isinstance(data, bytes) and (decoded := decode_text(data, "cp1252")):
        data = decoded.text
    if not isinstance(data, str) or _NOT_TEXT.search(data):
        remedy = "Save it as plain text in UTF-8."
        raise PackError([Problem("", None, "This is not a text file.", remedy, source)])
    text = data.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    # Copied from a post or a page with its code fence. The line numbers stay as they were.
    if text.lstrip().startswith("```") and text.rstrip().endswith("\n```"):
        text = re.sub("```.*", "", text.rstrip().removesuffix("```"), count=1)
    return text


def read_toml(text: str, source: str) -> dict[str, Any]:
    room.need(room.as_toml, text)
    try:
        if _ENDLESS.search(text):
            raise ValueError
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if _ODD_SPACES.search(text):
            return read_toml(_ODD_SPACES.sub(" ", text), source)
        raise PackError([_syntax_problem(error, text, source)]) from None


def _syntax_problem(error: Exception, text: str, source: str) -> Problem:
    if not isinstance(error, tomllib.TOMLDecodeError):
        cause = "A value is nested too deeply or is too long a number."
        return Problem("", None, cause, "Make it smaller.", source)
    lines = text.split("\n")
    position = _POSITION.search(str(error))
    line = int(position[1]) if position and position[1] else len(text.rstrip().split("\n"))
    cause = _POSITION.sub("", str(error))[:200]
    remedy = next(
        (remedy for start, remedy in _REMEDIES.items() if cause.startswith(start)),
        "Check the quotes, commas and brackets on this line and the one before.",
    )
    typed = lines[line - 1][:1_000]
    remedy = next((fix for slip, fix in _SLIPS.items() if re.search(slip, typed)), remedy)
    return Problem("", line, f"This is not valid TOML: {cause}.", remedy, source)
