"""Helpers for English lists, articles, quotations and dates."""

import re
from collections.abc import Iterable
from datetime import date

from ledger.core.fields import listing

_MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SENTENCE_END = re.compile(r"(?:(?<!\bMr)(?<!\bMrs)(?<!\bDr)(?<!\bSt)[.!?…][”’\"']?(?= )|[。！？])")
_ENDED = re.compile(r"[.!?…。！？][”’\"')]*$")
_ARTICLE = re.compile(r"(?:The|An?) ", re.IGNORECASE)
_SPEECH = re.compile(r'[“"]([^“”"]*)[”"]')


def series(items: Iterable[str]) -> str:
    return listing(items, "and", most=12)


def in_words(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def ended(text: str) -> str:
    return text if _ENDED.search(text) else f"{text.rstrip(',;:')}."


def full_stop(sentence: str) -> str:
    """A quoted question at its end needs none."""
    return sentence if sentence.endswith(("?”", "!”", "…”")) else f"{sentence}."


def definite(name: str) -> str:
    """A thing that the reader has met: “the coat”, for “a coat”."""
    return re.sub(r"^an? ", "the ", name)


def inside(name: str) -> str:
    """A name as it stands within a sentence: “the Glass Marsh”."""
    return name[0].lower() + name[1:] if _ARTICLE.match(name) else name


def the(name: str) -> str:
    return inside(name) if _ARTICLE.match(name) else f"the {name}"


def thing(name: str, *, common: bool = False) -> str:
    """Gear: “the ash staff”, “a coat that used to fit”, but “Excalibur” and “Orrin’s hat”."""
    if not name or _ARTICLE.match(name) or re.match(r"\d|\S+['’]s ", name):
        return inside(name)
    if name[1:].islower() and (common or " " in name):
        return f"the {name.lower()}"
    return name if name[0].isupper() and " " not in name else f"the {name}"


def trimmed(text: str, most: int) -> str:
    """On one line, and cut after a sentence if one ends in time, else after a word."""
    text = " ".join(text.split())
    if len(text) <= most:
        return text
    ends = [found.end() for found in _SENTENCE_END.finditer(text, 0, most + 1)]
    if ends and ends[-1] >= most // 3:
        kept = text[: ends[-1]]
    else:
        space = text.rfind(" ", most // 2, most + 1)
        kept = text[: space if space > 0 else most].rstrip(",;:—- ") + "…"
    if kept.count("“") > kept.count("”"):
        return f"{kept}”"
    return f'{kept}"' if kept.count('"') % 2 else kept


def _quotable(text: str) -> str:
    whole = _SPEECH.fullmatch(text)
    return whole[1] if whole else _SPEECH.sub(r"‘\1’", text)


def quoted(text: str) -> str:
    """Words that end a sentence, or stand as one."""
    return f"“{ended(_quotable(text))}”"


def aside(text: str) -> str:
    """Words in the middle of a sentence, with the space before them; nothing for no words."""
    return f" (“{_quotable(text).removesuffix('.')}”)" if text else ""


def with_words(sentence: str, words: str) -> str:
    return f"{sentence}: {quoted(words)}" if words else f"{sentence}."


def first_sentence(text: str) -> str:
    end = _SENTENCE_END.search(text)
    return text[: end.end()] if end else text


def dates(first: str, last: str, now: str) -> str:
    """“2 to 19 March”, from events' times. The year is given unless it is that of `now`."""
    start, end = date.fromisoformat(first[:10]), date.fromisoformat(last[:10])
    closing = f"{end.day} {_MONTHS[end.month - 1]}"
    if {start.year, end.year} != {int(now[:4])}:
        closing += f" {end.year}"
    if start == end:
        return closing
    if start.year != end.year:
        return f"{start.day} {_MONTHS[start.month - 1]} {start.year} to {closing}"
    month = "" if start.month == end.month else f" {_MONTHS[start.month - 1]}"
    return f"{start.day}{month} to {closing}"
