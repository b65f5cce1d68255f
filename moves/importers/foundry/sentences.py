"""The mechanics that a move's sentences state plainly enough to act on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from moves.importers.foundry.markup import RichText
from moves.names import fold

_LONGEST_PLAIN_SENTENCE = 400
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "both": 2}
NUMBER = rf"(\d{{1,2}}|{'|'.join(_NUMBERS)})\b"
_COUNTS = (
    ("hold", re.compile(rf"\bholds? {NUMBER}", re.I)),
    ("hold", re.compile(rf"\b(?:gain|get|take) {NUMBER} hold\b", re.I)),
    ("choose", re.compile(rf"\b(?:choose|pick)s? (?:any |only )?{NUMBER}", re.I)),
    ("ask", re.compile(rf"\basks? (?:the GM )?(?:any |only )?{NUMBER}", re.I)),
)
# Before a count, these make it optional, conditional or someone else's.
_HEDGE = re.compile(
    r"\b(may|can|could|if|unless|instead|either|spend|not|never|don[’']t)\b"
    r"|\b(they|he|she|it|GM|ally|allies|target|player|enemy)( will| must| each| also)? $",
    re.I,
)
# After a count, these make it vary.
_VARIES = re.compile(r"\s*(\+|[-–]\s?\d|(or|to) (\d|more|two|three)|(plus|per|for each)\b)", re.I)
_FORWARD = re.compile(r"(?:you )?take ([-+−–]\d) forward\W*", re.I)
_BONUS = re.compile(r"[-+−–]\s?\d\w* (?:\w+ )?(?:forward|ongoing)\b", re.I)
_RESULT = re.compile(
    r"(?:[•*] )?\bon an? (\d+\s?\+|\d+\s?[-–—−]\s?\d+|6\s?[-–—−]|6 or less|miss\b|hit\b)[,:]?", re.I
)
_TIERS = {
    "10+": ("full",),
    "7-9": ("partial",),
    "7+": ("full", "partial"),
    "hit": ("full", "partial"),
    "6-": ("miss",),
    "6orless": ("miss",),
    "miss": ("miss",),
}
_RESULT_NAMES = {
    "full": r"suc+es+|(full|strong|complete) ?(hit|success)?|10 ?\+?",  # Foundry has "sucess"
    "partial": r"(partial|weak|mixed) ?(hit|success)?|7 9",
    "miss": r"fail(ure)?|miss|6",
}


@dataclass
class Meaning:
    """The `counts` (hold, choose, ask, forward) that are plain, and the sentences that are not."""

    counts: dict[str, int] = field(default_factory=dict)
    unclear: list[str] = field(default_factory=list)


def sentences(passage: RichText) -> Iterator[str]:
    for paragraph in passage.paragraphs:
        yield from re.split(r"(?<=[.!?])\s+", paragraph)


def number(word: str) -> int:
    """The value of what `NUMBER` matched."""
    return _NUMBERS.get(word.casefold()) or int(word)


def tier_named(name: str) -> str | None:
    """The tier that a result's name stands for: "partial" for `weak-hit`."""
    return next((t for t, names in _RESULT_NAMES.items() if re.fullmatch(names, fold(name))), None)


def mentions_bonus(text: str) -> bool:
    return bool(_BONUS.search(text))


def mentions_results(text: str) -> bool:
    return bool(_RESULT.search(text))


def stats_rolled(text: str) -> set[str]:
    return {s.lower() for s in re.findall(r"\brolls? ?\+ ?(str|dex|con|int|wis|cha)\b", text, re.I)}


def read_counts(passage: RichText) -> Meaning:
    meaning = Meaning()
    found: dict[str, list[tuple[int, str]]] = {}
    for sentence in sentences(passage):
        if forward := _FORWARD.fullmatch(sentence):
            bonus = int(re.sub("[−–]", "-", forward[1]))
            found.setdefault("forward", []).append((bonus, sentence))
        elif mentions_bonus(sentence) or re.search(r"\dd\d+ hold|hold \d?d\d", sentence, re.I):
            meaning.unclear.append(sentence)
        for kind, pattern in _COUNTS:
            for match in pattern.finditer(sentence):
                if (
                    len(sentence) > _LONGEST_PLAIN_SENTENCE
                    or _HEDGE.search(sentence[: match.start()])
                    or _VARIES.match(sentence, match.end())
                ):
                    meaning.unclear.append(sentence)
                else:
                    found.setdefault(kind, []).append((number(match[1]), sentence))
    for kind, mentions in found.items():
        if len(mentions) == 1:
            meaning.counts[kind] = mentions[0][0]
        else:
            meaning.unclear += [sentence for _, sentence in mentions]
    meaning.unclear = list(dict.fromkeys(meaning.unclear))
    return meaning


def split_results(description: RichText) -> tuple[dict[str, RichText], list[str]]:
    """The results written into a description, by tier, and any bands that are no tier ("12+")."""
    results: dict[str, RichText] = {}
    strange = []
    for index, block in enumerate(description.blocks):
        if not isinstance(block, str):
            continue
        _, *pieces = _RESULT.split(block)
        for band, words in zip(pieces[::2], pieces[1::2], strict=True):
            tiers = _TIERS.get(re.sub("[–—−]", "-", band.lower().replace(" ", "")), ())
            if not tiers:
                strange.append(band)
            if not (words := words.strip()):
                continue
            passage = RichText((words[0].upper() + words[1:],))
            following = RichText(description.blocks[index + 1 : index + 2])
            if words.endswith(":") and following.lists:
                passage += following
            for tier in tiers:
                results[tier] = results.get(tier, RichText()) + passage
    return results, strange
