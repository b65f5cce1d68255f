"""Loose matching of names, as typed on a phone or pasted from a forum."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import SequenceMatcher

# Only the accents of Latin, Greek and Cyrillic go: in other scripts a mark makes another letter.
_IGNORED = re.compile("[\u0300-\u036f\ufe00-\ufe0f'‘’‛ʼ′`]")
_GAPS = re.compile(r"[\s_\-\u2010-\u2015−]+")
_UNDECOMPOSED = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_CLOSE_ENOUGH = 0.7
_MOST_SUGGESTIONS = 3


def visible(text: str) -> str:
    """The text without zero-width and direction marks."""
    if text.isascii():
        return text
    return "".join(char for char in text if unicodedata.category(char) != "Cf")


def fold(text: str) -> str:
    """The form in which two spellings of a name are equal: lower-case words, a space apart."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", visible(text).replace("´", "'")).casefold()
        text = unicodedata.normalize("NFKC", _IGNORED.sub("", text)).translate(_UNDECOMPOSED)
    return _GAPS.sub(" ", _IGNORED.sub("", text.lower())).strip()


def candidates(word: str, names: Mapping[str, str]) -> list[str]:
    """The ids that `word` may mean, of `names` (id to display name). An exact match wins."""
    if word in names:
        return [word]
    typed = fold(word)
    if not typed:
        return []
    short = typed.removeprefix("the ")
    spellings = {key: (fold(key), fold(name)) for key, name in names.items()}
    shortened = {
        key: [form.removeprefix("the ") for form in forms] for key, forms in spellings.items()
    }
    return (
        [key for key, forms in spellings.items() if typed in forms]
        or [key for key, forms in shortened.items() if short in forms]
        or [
            key
            for key in names
            if any(form.startswith(typed) for form in spellings[key])
            or any(form.startswith(short) for form in shortened[key])
        ]
    )


def suggest(word: str, names: Mapping[str, str]) -> list[str]:
    """Up to three ids that are spelt much like `word`, or contain it, closest first."""
    typed = fold(word)[:100]
    if not typed:
        return []
    scores = {
        key: max(_likeness(typed, fold(key)), _likeness(typed, fold(name)[:100]))
        for key, name in names.items()
    }
    close = [key for key, score in scores.items() if score >= _CLOSE_ENOUGH]
    return sorted(close, key=lambda key: -scores[key])[:_MOST_SUGGESTIONS]


def _likeness(typed: str, name: str) -> float:
    matcher = SequenceMatcher(None, typed, name)
    ratio = matcher.ratio() if matcher.quick_ratio() >= _CLOSE_ENOUGH else 0
    return max(ratio, 0.75) if len(typed) > 2 and f" {typed}" in f" {name}" else ratio
