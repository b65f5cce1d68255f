"""The parser that splits a play line into its verb, its arguments and its prose."""

import re
import unicodedata
from dataclasses import dataclass

from ledger.core.fields import listing
from ledger.errors import Unusable
from moves.names import suggest, visible

MAX_HEAD = 1000
VERBS = (
    *("roll", "use", "choose", "ask", "spend", "swap", "keep", "aid", "say", "dispute"),
    *("answer", "dangers", "harm", "ooc", "advance", "pass", "fate", "tie"),
)

_WRAPPING = '*`"“” '  # Markdown and quotation marks that come along with a pasted line
_END_OF_HEAD = re.compile(r"[:：\n]")
_MINUS = re.compile("[\u2010-\u2015\u2212]")
_VERB = re.compile(r"[/!]?\s*([^\W\d_]*)\s*(.*)", re.DOTALL)
_NUMBERED = re.compile(r"#\s*(\d{1,15})(?!\d)")
_LIST_GAP = re.compile(r"[\s,;&.!]+|\band\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class PlayLine:
    verb: str
    arguments: str
    number: int | None  # the #42 that names a roll, a request or a question
    prose: str


def split_line(typed: str) -> PlayLine:
    head, *prose = _END_OF_HEAD.split(typed.strip(), maxsplit=1)
    if len(head) > MAX_HEAD:
        raise Unusable(f"A play line has at most {MAX_HEAD:,} characters before its colon.")
    if not head.isascii():
        head = _MINUS.sub("-", unicodedata.normalize("NFKC", visible(head)))
    parts = _VERB.fullmatch(" ".join(head.split()).lstrip(_WRAPPING).rstrip(f".{_WRAPPING}"))
    verb, arguments = (parts[1].lower(), parts[2]) if parts else ("", "")
    if verb not in VERBS:
        close = suggest(verb, {known: known for known in VERBS})
        hint = f"Did you mean {listing(close)}? " if close else ""
        raise Unusable(
            f"A play line can't start with “{head[:40]}”. {hint}It starts with {listing(VERBS)}, "
            "as in “roll go into battle: I leap from the wall”."
        )
    numbers = _NUMBERED.findall(arguments) if "#" in arguments else []
    if len(numbers) > 1 or (numbers and not int(numbers[0])):
        raise Unusable("A play line names one event, by its number, as in #42.")
    if numbers:
        arguments = " ".join(_NUMBERED.sub(" ", arguments).split())
    return PlayLine(verb, arguments, int(numbers[0]) if numbers else None, "".join(prose).strip())


def numbers_in(line: PlayLine, listed: str) -> tuple[int, ...]:
    words = [word for word in _LIST_GAP.split(listed) if word]
    if not words or len(words) > 100 or not all(w.isdecimal() and len(w) < 5 for w in words):
        hint = f" To make a move, start with “roll”: roll {line.verb} {listed}."
        raise Unusable(
            f"“{line.verb}” takes the numbers of the options, as in “{line.verb} 1 3”."
            + (hint if line.verb == "ask" and listed[:1].isalpha() else "")
        )
    return tuple(int(word) for word in words)
