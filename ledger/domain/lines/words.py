"""The parser that splits a play line into its verb, its arguments and its prose."""

import re
import unicodedata
from dataclasses import dataclass

from ledger.core.fields import listing
from ledger.errors import Unusable
from moves.dice.phrase import STARTS_AS_DICE
from moves.names import suggest, visible

MAX_HEAD = 1000
VERBS = (
    *("roll", "use", "choose", "ask", "spend", "swap", "keep", "aid", "say", "dispute"),
    *("answer", "dangers", "harm", "ooc", "advance", "pass", "fate", "tie", "progress"),
)

_WRAPPING = '*`"“” '  # Markdown and quotation marks that come along with a pasted line
_END_OF_HEAD = re.compile(r"[:：\n]")
_MINUS = re.compile("[\u2010-\u2015\u2212]")
_VERB = re.compile(r"[/!]?\s*([^\W\d_]*)\s*(.*)", re.DOTALL)
# A die's label, the 6# of repeated dice, an event's number, or a # by itself.
_MARK = re.compile(
    r"\[[^\[\]]*\]|(?<![\w#+*/-])\d+ ?#(?= ?(?:\(|\S*?d[\d%f]))|#\s*(\d{1,15})(?!\d)|#",
    re.IGNORECASE,
)
_COUNTS_THINGS = re.compile(r"#(?:\s+\d+ ?|\d+)[^\W\d]")  # “# 3 goblins”, “#2nd try”
_A_DIE = re.compile(r"(?<![^\W\dx])d ?(?:[\d%(]|f(?:[kd][hl]?)?(?![a-z]))", re.IGNORECASE)
_TAGGED = re.compile(
    r"\[ ?(roll|dice) ?(?:=(?P<label>[^\[\]\n]*))?\](?P<line>.*?)\[ ?[/\\] ?\1 ?\](?P<after>.*)",
    re.IGNORECASE | re.DOTALL,
)
_ANOTHER_TAG = re.compile(r"\[ ?(?:roll|dice) ?[\]=]", re.IGNORECASE)
_LIST_GAP = re.compile(r"[\s,;&.!]+|\band\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class PlayLine:
    verb: str
    arguments: str
    number: int | None  # the #42 that names a roll, a request or a question
    prose: str


def split_line(typed: str) -> PlayLine:
    head, *prose = _END_OF_HEAD.split(_untagged(typed.strip()), maxsplit=1)
    if len(head) > MAX_HEAD:
        raise Unusable(f"A play line has at most {MAX_HEAD:,} characters before its colon.")
    verb, arguments = _verb_and_arguments(head)
    if verb in ("roll", "use") and (mark := _comment_mark(head, arguments)) is not None:
        comment = head[mark + 1 :].rstrip(_WRAPPING if head[0] in _WRAPPING else None)
        prose = ["\n\n".join(one.strip() for one in (comment, *prose))]
        verb, arguments = _verb_and_arguments(head[:mark])
    if verb not in VERBS:
        close = suggest(verb, {known: known for known in VERBS})
        hint = f"Did you mean {listing(close)}? " if close else ""
        raise Unusable(
            f"A play line can't start with “{head[:40]}”. {hint}It starts with {listing(VERBS)}, "
            "as in “roll go into battle: I leap from the wall”."
        )
    numbers = [one for one in _MARK.findall(arguments) if one] if "#" in arguments else []
    if len(numbers) > 1 or (numbers and not int(numbers[0])):
        raise Unusable("A play line names one event, by its number, as in #42.")
    if numbers:
        arguments = " ".join(_MARK.sub(lambda one: " " if one[1] else one[0], arguments).split())
    return PlayLine(verb, arguments, int(numbers[0]) if numbers else None, "".join(prose).strip())


def _untagged(typed: str) -> str:
    """`[dice=Attack]1d20+5[/dice]` is `roll 1d20+5: Attack`."""
    if not (tag := _TAGGED.fullmatch(typed)):
        return typed
    line, *prose = _END_OF_HEAD.split(tag["line"].strip(), maxsplit=1)
    said = ((tag["label"] or "").strip(_WRAPPING), *prose, tag["after"].lstrip(": "))
    if _ANOTHER_TAG.search(tag["after"]):
        raise Unusable("Put all the dice in one tag, as in [roll]1d20+5, 1d8+3[/roll].")
    verb = "" if _verb_and_arguments(line)[0] in ("roll", "use") else "roll "
    return f"{verb}{line}:" + "\n\n".join(one.strip() for one in said if one.strip())


def _verb_and_arguments(head: str) -> tuple[str, str]:
    if not head.isascii():
        head = _MINUS.sub("-", unicodedata.normalize("NFKC", visible(head)))
    head = " ".join(head.split()).lstrip(_WRAPPING).rstrip(f".{_WRAPPING}")
    if are_dice(bare := head.lstrip("/! ")):
        return "roll", bare
    parts = _VERB.fullmatch(head)
    verb, arguments = (parts[1].lower(), parts[2]) if parts else ("", "")
    return "roll" if verb == "r" else verb, arguments


def are_dice(typed: str) -> bool:
    """Whether it is meant as dice, though perhaps mistyped."""
    return bool(STARTS_AS_DICE.match(typed) and _A_DIE.search(typed))


def _comment_mark(head: str, arguments: str) -> int | None:
    """Where a comment starts. Its # names no event, repeats no dice and is in no word."""
    after_dice = are_dice(_MARK.sub(lambda one: "" if one[1] else one[0], arguments))
    for found in _MARK.finditer(head):
        at = found.start()
        if found[1]:
            if after_dice and _COUNTS_THINGS.match(head, at):
                return at
        elif found[0] == "#" and (after_dice or head[at - 1].isspace()):
            return at
    return None


def numbers_in(line: PlayLine, listed: str) -> tuple[int, ...]:
    words = [word for word in _LIST_GAP.split(listed) if word]
    if not words or len(words) > 100 or not all(w.isdecimal() and len(w) < 5 for w in words):
        hint = f" To make a move, start with “roll”: roll {line.verb} {listed}."
        raise Unusable(
            f"“{line.verb}” takes the numbers of the options, as in “{line.verb} 1 3”."
            + (hint if line.verb == "ask" and listed[:1].isalpha() else "")
        )
    return tuple(int(word) for word in words)
