"""Helpers for English lists, articles, quotations and dates."""

import re
from collections.abc import Iterable
from datetime import date

from ledger.core.fields import listing
from moves.english import MONTHS
from projections.prose import Prose

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_ENDED = re.compile(r"[.!?…。！？][”’\"')]*$")
_ARTICLE = re.compile(r"(?:The|An?) ", re.IGNORECASE)
_SPEECH = re.compile(r'[“"]([^“”"]*)[”"]')
_UNSPACED = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]")
_ADJECTIVE = re.compile(
    r"(?:[\w-]+(?:ed|en|[^aeiou]y|ous|less|ful|ing|ish|ic|[ai]ble|ent|ant|al|orn|sick|struck)"
    r"|sick|weak|blind|deaf|lame|mute|cold|wet|ill|hurt|lost|drunk|afraid|asleep|prone|numb|sore"
    r"|insecure|bound|mad|slow|stuck|burnt|bitter|dead|sad|insane|frail|faint|alone|unwell)"
    r"|(?:on|in|out|off|under|at|\w+ly|\w+ed (?:by|to|with|of|in|out))\b.*"
)
_MASS = re.compile(
    r"\b(?:\w*[^su]s|\w+ness|\w+tion|armou?r|mail|ink|oil|food|water|wine|ale|bread|gold|silver|"
    r"salt|chalk|money|gear|ammo|poison|fear|rot|frostbite|hunger|thirst|fatigue|stress|trauma|"
    r"amnesia|shock|despair|grief|guilt|teeth|feet)$"
)
SHORT = 32  # words that are told whole


def length_of(text: str) -> int:
    """In words. Two characters make one, in a script that has no spaces."""
    words = max(len(text.split()), len(text) // 16)
    return words + (0 if text.isascii() else len(_UNSPACED.findall(text)) // 2)


def is_short(prose: Prose) -> bool:
    return sum(map(length_of, prose.story)) <= SHORT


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


def possessive(name: str) -> str:
    return f"{name}’" if name.endswith("s") else f"{name}’s"


def _one(noun: str) -> str:
    """With “a” or “an”, if it can be counted."""
    if noun.startswith("no ") or _MASS.search(noun.partition(" of ")[0]):
        return noun
    return f"{'an' if re.match('[ai]|e(?!u)|o(?!ne)|un[^i]|u[^ns]', noun) else 'a'} {noun}"


def thing(name: str, *, common: bool = False) -> str:
    """Gear: “a rope”, “lockpicks”, “the Sword of Dawn”, “Orrin’s hat”."""
    if not name or _ARTICLE.match(name) or re.match(r"\d|\S+['’]s ", name):
        return inside(name)
    return _one(name.lower()) if common or name[1:].islower() else f"the {name}"


def counted(count: int, name: str) -> str:
    """So many of a piece of gear: “3 torches”, from “Torch” or “Torches”."""
    name = _ARTICLE.sub("", name, 1) if _ARTICLE.match(name) else name
    noun, of, rest = (name.lower() if name[1:].islower() else name).partition(" of ")
    if not noun[-1:].isalpha() or (_MASS.search(noun.lower()) and not noun.endswith("s")):
        return f"{noun}{of}{rest} (×{count})"
    if not re.search("[^su]s$", noun):
        ending = "es" if noun.endswith(("s", "x", "ch", "sh")) else "s"
        noun = re.sub("(?<=[^aeiou])y$", "ie", re.sub("(?<=kni)fe$|(?<=oa)f$", "ve", noun)) + ending
    return f"{count} {noun}{of}{rest}"


def as_a_state(condition: str) -> tuple[str, bool]:
    """“weary” or “a broken arm”, and whether that is an adjective."""
    name = condition.lower() if condition[1:].islower() or condition.istitle() else condition
    if _ADJECTIVE.fullmatch(name.lower()):
        return name, True
    return name if _ARTICLE.match(name) or name[:1].isdigit() else _one(name), False


def trimmed(text: str, most: int) -> str:
    """On one line, and cut after a word, with a mark."""
    text = " ".join(text.split())
    if len(text) <= most:
        return text
    space = text.rfind(" ", most // 2, most + 1)
    return text[: space if space > 0 else most].rstrip(".,;:—- ") + "…"


def _quotable(text: str) -> str:
    whole = _SPEECH.fullmatch(text)
    return whole[1] if whole else _SPEECH.sub(r"‘\1’", text)


def quoted(text: str) -> str:
    """Words that end a sentence, or stand as one."""
    return f"“{ended(_quotable(text))}”"


def aside(text: str, label: str = "") -> str:
    """Words in the middle of a sentence, with the space before them; nothing for no words."""
    return f" ({label}“{_quotable(text).removesuffix('.')}”)" if text else ""


def dates(first: str, last: str, now: str) -> str:
    """“2 to 19 March”, from events' times. The year is given unless it is that of `now`."""
    start, end = date.fromisoformat(first[:10]), date.fromisoformat(last[:10])
    closing = f"{end.day} {MONTHS[end.month - 1]}"
    if {start.year, end.year} != {int(now[:4])}:
        closing += f" {end.year}"
    if start == end:
        return closing
    if start.year != end.year:
        return f"{start.day} {MONTHS[start.month - 1]} {start.year} to {closing}"
    month = "" if start.month == end.month else f" {MONTHS[start.month - 1]}"
    return f"{start.day}{month} to {closing}"


def fought(deed: str, enemy: str) -> str | None:
    """The deed with its enemy, if it is one of fighting. Few of a pack's phrases take an object."""
    if deed in ("attacked", "charged", "fought", "struck"):
        return f"{deed} {enemy}"
    return f"{deed} against {enemy}" if deed.endswith((" battle", " fight", " war")) else None


def with_article(outcome: str) -> str:
    """As in "a miss" and "an opening". A game may call one “complications”, which takes none."""
    if outcome.endswith("s") and not outcome.endswith(("ss", "us")):
        return f"“{outcome}”"
    return f"{'an' if outcome.lower().startswith(tuple('aeiou')) else 'a'} {outcome}"
