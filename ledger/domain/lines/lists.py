"""Choosing by a list's move or its words: “use mark a condition 2”, “choose afraid”."""

import re
from collections.abc import Sequence
from typing import Any

from ledger.core.turn import Turn
from ledger.domain.lines.words import PlayLine, numbers_in
from ledger.domain.rolls.choices import Choose
from ledger.domain.rolls.owed_lists import is_a_list
from ledger.errors import Unusable
from moves.model import Option
from moves.names import candidates, fold
from moves.packs.rulebook import Rulebook

_FROM_A_LIST = re.compile(
    r"(\D.*?),? (?:choose |option )?(\d{1,3}(?:(?:[ ,&]|and)+\d{1,3})*)(?: for (.+))?",
    re.IGNORECASE,
)
_MARKS = re.compile(r"[^\w\s'’+-]")
_FOR = re.compile(r"\s+for\s+", re.IGNORECASE)
_AND = re.compile(r"[,;&]|\band\b", re.IGNORECASE)


def read_list(line: PlayLine, rules: Rulebook) -> dict[str, Any] | None:
    """The fields of a `Choose`, if that is what the line means."""
    if line.verb not in ("roll", "use", "choose") or line.number:
        return None
    found, names = _FROM_A_LIST.fullmatch(line.arguments), rules.playable_names
    if found is None or candidates(line.arguments, names):
        return None
    if not any(is_a_list(rules.moves.get(key)) for key in candidates(found[1], names)):
        return None
    return {"use": found[1], "options": numbers_in(line, found[2]), "target": found[3]}


def read_by_name(turn: Turn, line: PlayLine, who: str | None) -> dict[str, Any] | None:
    """The same, where words stand for the numbers."""
    said, use = line.arguments, None
    if line.verb in ("roll", "use") and not line.number:
        use, said = _list_named(said, turn.rules)
    if not ((use or line.verb == "choose") and said[:1].isalpha()):
        return None
    options = Choose(character=who, roll=line.number, use=use, options=(1,)).offered(turn)
    words, *target = _FOR.split(said, maxsplit=1)
    for typed, name in ((said, ""), (words, "".join(target))):
        if numbers := _numbers_of(typed, options):
            return {"use": use, "roll": line.number, "options": numbers, "target": name or None}
    if use:
        return None  # such as “use level up with spellbook”
    menu = "; ".join(f"{n}. {one.text.rstrip('.')}" for n, one in enumerate(options, 1))
    example = "“choose” takes the numbers of the options, as in “choose 1 3”, or how one starts"
    raise Unusable(f"{example}: {menu}." if menu else f"{example}.")


def _list_named(said: str, rules: Rulebook) -> tuple[str | None, str]:
    """The longest start of the words that names a move, if that is a list; and the rest."""
    words = said.split()
    if any(map(is_a_list, rules.moves.values())):
        for end in range(min(len(words), 8), 0, -1):
            name = " ".join(words[:end]).rstrip(",")
            if found := candidates(name, rules.playable_names):
                if not all(is_a_list(rules.moves.get(key)) for key in found):
                    break
                return name, " ".join(words[end:])
    return None, said


def _numbers_of(typed: str, options: Sequence[Option]) -> tuple[int, ...]:
    """One option or several, each by whole words that start it alone."""
    starts = [f"{_plain(one.text)} " for one in options]

    def number(words: str) -> int:
        fits = [n for n, one in enumerate(starts, 1) if one.startswith(f"{_plain(words)} ")]
        return fits[0] if len(fits) == 1 else 0

    numbers = (number(typed),) if number(typed) else tuple(map(number, _AND.split(typed)))
    return numbers if all(numbers) else ()


def _plain(words: str) -> str:
    return fold(_MARKS.sub(" ", words))
