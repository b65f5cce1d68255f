"""The effects that one clause of a move's prose calls for. Only a whole clause is ever read."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from moves.importers.datasworn.index import SwornIndex
from moves.importers.datasworn.markup import LINK, MACRO, unmarked
from moves.importers.datasworn.sheet import (
    MOMENTUM,
    RANKS,
    TICKS,
    WEAPON_HARM,
    XP,
    SwornSheet,
)
from moves.importers.ids import slug
from moves.model import Effects

MOVE = r"<([\w-]+)>"  # a link to a move, as `coded` writes it
COUNTS = {"a": 1, "one": 1, "two": 2, "three": 3, "four": 4, "twice": 2}
_COUNT = r"(\d|a|one|two|three|four)"
_BY_RANK = re.compile("; ".join(rf"{rank}=(\d)(?: (tick|box)\w*)?" for rank in RANKS))
_NO_PROGRESS = r"(?: \(not a progress move\))?"
_JOINT = re.compile(
    r",? (?:and|but)(?: then)? |, (?:then )?|; |\.\.\. | in exchange for |(?<=\)) (?=add)"
)
_FILLER = re.compile(r"^(?:(?:then|also|however|you|must|but|and|all players),? )*")
_MECHANICAL = re.compile(
    r"[+-]\d|[ +]-[a-z]|\b(?:mark|reroll|inflicts?|experience|choose|discard|points|preset)\b|<"
    r"|\bclear (?:the|an?|all|any|it|that|\d)\b|\bcounts? as\b|\bautomatic\b|\bset your\b|\d harm"
    r"|\b(?:roll|add) \+|\brank by\b|\bfill \w+ (?:clock )?segment|\btake both\b"
)
_ASIDE = re.compile(rf" ?\({MOVE} if unsure\)|(?<!\w)do not mark progress")


class Suffering(NamedTuple):
    """What a suffer move takes from."""

    name: str
    track: str
    rolled: bool
    overflows: bool  # what the track can't lose, momentum does


@dataclass
class Vocabulary:
    """What the words of one move or ability can refer to."""

    sheet: SwornSheet
    moves: SwornIndex
    suffering: Mapping[str, Suffering]
    meters: Mapping[str, str]  # the sheet's, and an asset's own
    tables: Mapping[str, str] = field(default_factory=dict)  # the names of the move's own
    on_a_track: bool = False  # there is a progress track to mark
    reward: list[tuple[str, list[int]]] = field(default_factory=list)  # those read so far

    def coded(self, text: str) -> str:
        """In lower case with no markup, each link to a move as `<its-id>`, and ranks as `=124`."""

        def link(found: re.Match[str]) -> str:
            key = self.moves.get(found[2])
            return f"<{key}>" if key else found[1]

        def ranks(found: re.Match[str]) -> str:
            pairs = zip(found.groups()[::2], found.groups()[1::2], strict=True)
            return "=" + "/".join(str(int(n) * (TICKS if of == "box" else 1)) for n, of in pairs)

        text = unmarked(LINK.sub(link, MACRO.sub("", text))).lower().replace("’", "'")
        text = re.sub("[−–](?=\\d)", "-", " ".join(text.split()))
        return _ASIDE.sub("", _BY_RANK.sub(ranks, text)).strip(". :")


def is_mechanical(coded: str) -> bool:
    return bool(_MECHANICAL.search(coded))


def clauses_of(coded: str) -> list[str]:
    # These have a joint inside them.
    coded = re.sub(rf"make another move now{_NO_PROGRESS},? and add (\+\d)", r"add \1 next", coded)
    coded = re.sub(rf"{MOVE},? and add (\+\d)$", r"<\1>, add \2 if you <\1>", coded)
    coded = re.sub(r"\b(for you(?:rself)?|you) and (any|your) ", r"\1 & \2 ", coded)
    return [clause for one in _JOINT.split(coded) if (clause := _FILLER.sub("", one.strip()))]


def effects_of(clause: str, words: Vocabulary) -> Effects | None:
    """None if it isn't understood."""
    for pattern, read in _READERS:
        if (found := pattern.fullmatch(clause)) and (effects := read(words, *found.groups())):
            return effects
    return None


def suffered(key: str, loss: int, words: Vocabulary) -> Effects:
    how = words.suffering[key]
    tracks: dict[str, int | str] = {how.track: -loss}
    if how.overflows:
        tracks[MOMENTUM] = f"min(0,{how.track.replace('-', '_')}-{loss})"
    return Effects(tracks=tracks, owes=(key,) * how.rolled)


def _count(word: str | None) -> int:
    return COUNTS.get(word or "a") or int(word or 1)


def _meter(words: Vocabulary, amount: str, word: str) -> Effects | None:
    key = words.meters.get(word)
    return Effects(tracks={key: int(amount)}) if key else None


def _move(words: Vocabulary, key: str, loss: str | None) -> Effects | None:
    if loss is None:
        return Effects(owes=(key,))
    return suffered(key, int(loss), words) if key in words.suffering else None


def _table(words: Vocabulary) -> Effects | None:
    return Effects(owes=tuple(words.tables)) if len(words.tables) == 1 else None


def _progress(words: Vocabulary, times: str | None) -> Effects | None:
    return Effects(progress=_count(times)) if words.on_a_track else None


def _close(words: Vocabulary) -> Effects | None:
    return Effects(closes=True) if words.on_a_track else None


def _harm(words: Vocabulary, more: str | None) -> Effects | None:
    if not (words.on_a_track and WEAPON_HARM in words.sheet.tracks):
        return None
    return Effects(progress=int(more) if more else WEAPON_HARM.replace("-", "_"))


def _ticks(words: Vocabulary, count: str, word: str) -> Effects | None:
    key = words.sheet.special.get(word.removesuffix("s"))
    return Effects(tracks={key: _count(count)}) if key else None


def _impact(words: Vocabulary, verb: str, name: str) -> Effects | None:
    if (key := slug(name)) not in words.sheet.conditions:
        return None
    return Effects(conditions=(key,)) if verb == "mark" else Effects(clears=(key,))


def _formula(values: Sequence[int]) -> str:
    """One that gives these values at ranks 1 to 5."""
    if all(after == one + 1 for one, after in pairwise(values)):
        return "rank" + f"{values[0] - 1:+}" * (values[0] != 1)
    rises = [(after - one, rank) for rank, (one, after) in enumerate(pairwise(values), 2)]
    steps = (
        f"{rise:+}*steps(rank,{','.join(str(rank) for _, rank in run)})"
        for rise, run in groupby(rises, lambda pair: pair[0])
        if rise
    )
    return f"{values[0]}{''.join(steps)}"


def _experience(words: Vocabulary, values: str) -> Effects | None:
    formula = _formula([int(one) for one in values.split("/")])
    return Effects(tracks={XP: formula}) if words.on_a_track else None


def _reward(words: Vocabulary, word: str | None, values: str) -> Effects | None:
    known = words.reward[-1][0] if words.reward else None
    key = words.sheet.special.get(word.removesuffix("s")) if word else known
    if not (key and words.on_a_track):
        return None
    words.reward.append((key, [int(one) for one in values.split("/")]))
    return Effects(tracks={key: _formula(words.reward[-1][1])})


def _lesser_reward(words: Vocabulary) -> Effects | None:
    if not words.reward:
        return None
    key, values = words.reward[-1]
    return Effects(tracks={key: _formula([0, *values[:-1]])})


_PER_RANK = r"(?: on your \w+)?(?: per (?:its|the) rank(?: of the \w+)?)?"
_PATTERNS: dict[str, Callable[..., Effects | None]] = {
    r"(?:(?:may )?take |suffer )?(?:an additional |another )?([+-]\d) ([a-z]+)"
    r"(?: for you(?:rself)? & any companions)?": _meter,
    r"(?:& \w+ allies[\w ]{0,30} )may take (\+\d) ([a-z]+)": _meter,
    rf"{MOVE}(?: \(-?(\d)(?: [a-z]+)?\))?": _move,
    r"roll on the (?:following table|table below)(?: or choose one)?": _table,
    rf"mark progress(?: (twice))?{_PER_RANK}": _progress,
    r"inflict (?:your|\+(\d)) harm": _harm,
    r"clear the (?:vow|objective)": _close,
    rf"mark {_COUNT} (?:extra )?ticks? on your (\w+)(?: legacy| progress)? track": _ticks,
    r"(mark|clear) (?:an? |the )?([a-z ]+?)(?: debility| impact| condition)?": _impact,
    r"(?:mark|take) \+?(\d) experience": lambda _, n: Effects(tracks={XP: int(n)}),
    r"mark experience \(=([\d/]+)\)": _experience,
    r"(?:mark a|take your full legacy) reward (?:on your (\w+) legacy track )?"
    r"per [\w' ]+ rank: =([\d/]+)": _reward,
    r"make the (?:legacy )?reward one rank lower(?: \(=[\d/]+\))?": _lesser_reward,
    rf"add (\+\d) (?:next|on your next move{_NO_PROGRESS})": lambda _, n: Effects(forward=int(n)),
    rf"add (\+\d) if you {MOVE}": lambda _, n, key: Effects(forward=int(n), only=(key,)),
}
_READERS = [(re.compile(pattern), read) for pattern, read in _PATTERNS.items()]
