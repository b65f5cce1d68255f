"""The parser of what follows `roll`: dice, or a move with its modifiers and clauses."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from ledger.domain.lines.words import are_dice
from ledger.errors import Unusable
from moves.dice import parse
from moves.dice.phrase import DIFFICULTY, EDGES
from moves.errors import RulesError
from moves.model import Stat
from moves.names import candidates, fold

_MODIFIER = re.compile(r"([+-])\s*(\d{1,4})(?![\w])(\s+more\b)?", re.IGNORECASE)
_EXTRA_DICE = re.compile(r"([+-])\s*(\d{1,2})\s?(?:d|die|dice)(?![\w%])(\s+more\b)?", re.IGNORECASE)
_STAT = re.compile(r"\+\s*([^\W\d][\w-]*)")
_CLAUSES = {"with": "with", "w/": "with", "using": "with", "for": "for", "in": "in", "about": "in"}
AGAINST = ("against", "vs", "vs.", "versus")
_STANCES: dict[str, str] = {**EDGES, "controlled": "controlled", "risky": "risky"}
_GAP = re.compile(r"[,()]")
_END_OF_NAME = re.compile(
    rf"\s*(?:[,(+]|-\s*\d|$)|\s+(?:{'|'.join((*_CLAUSES, *_STANCES))})(?!\S)", re.IGNORECASE
)
_DIFFICULTY = re.compile(
    rf"(?<![^\s,(]){DIFFICULTY}"
    rf"(?=\s*(?:[,()+]|-\s*\d|!*$)|\s+(?:{'|'.join((*_CLAUSES, *_STANCES, *AGAINST))})(?!\S))",
    re.IGNORECASE,
)
_QUOTES = re.compile('["“”]')
_MAX_WORDS = 60


def stat_words(stats: Mapping[str, Stat]) -> dict[str, str]:
    """The words that name a stat without a plus: its id, its name and its first three letters."""
    names = {stat.name.lower(): key for key, stat in stats.items()}
    starts = Counter(name[:3] for name in names)
    short = {name[:3]: key for name, key in names.items() if starts[name[:3]] == 1}
    return short | names | {key: key for key in stats}


def read_roll(
    text: str, moves: Mapping[str, str], stats: Mapping[str, str], foes: Collection[str] = ()
) -> dict[str, Any]:
    """The fields of a `Roll`. The names of moves, by id, and of foes may hold any keyword."""
    # Free dice keep their clauses, which every way of rolling them reads alike.
    text, fields = (text, {}) if _are_free(text, moves) else _take_difficulty(text, moves, foes)
    text, against = _take_foe(text, moves, foes)
    fields |= _read_roll(text, moves, stats) if text else {}
    if against and against.lower() in stats and not _names_a_foe(against, foes):
        _set_once(fields, "stat", stats[against.lower()])  # “test against wisdom”
    elif against:
        fields["against"] = against
    return fields


def _take_difficulty(
    text: str, moves: Mapping[str, str], foes: Collection[str]
) -> tuple[str, dict[str, Any]]:
    """The line without its “vs 15” or “dc 15”, and that number as a field."""
    fields: dict[str, Any] = {}

    def take(found: re.Match[str]) -> str:
        a_foe = found[0].lower().startswith("against") and _names_a_foe(found["number"], foes)
        if (a_foe and not found["kind"]) or candidates(text[: found.end()], moves):
            return found[0]
        if fields.setdefault("difficulty", int(found["number"])) != int(found["number"]):
            raise Unusable("A roll has one number to reach. Give one, as in “vs 15”.")
        return " "

    return " ".join(_DIFFICULTY.sub(take, text).split()), fields


def _names_a_foe(typed: str, foes: Collection[str]) -> bool:
    words = fold(typed).removeprefix("the ")
    return bool(words) and any(f" {words}" in f" {fold(name)}" for name in foes)


def _take_foe(text: str, moves: Mapping[str, str], foes: Collection[str]) -> tuple[str, str]:
    """The line without its `against` clause, and the name in that."""
    words = text.split()
    for at, word in enumerate(words[:_MAX_WORDS]):
        before = " ".join(words[:at])
        if word.lower() not in AGAINST or before.count("[") > before.count("]"):  # a die's label
            continue
        rest = _QUOTES.sub("", " ".join(words[at + 1 :])).rstrip("!")
        ends = [found.start() for found in _END_OF_NAME.finditer(rest) if found.start()]
        end = next((end for end in reversed(ends) if _names_a_foe(rest[:end], foes)), None)
        # It may be a word of another name: Stand Against the Dark, or a Charm against Drowning.
        in_a_move = candidates(f"{before} {word}", moves)
        in_a_clause = not foes and any(earlier.lower() in _CLAUSES for earlier in words[:at])
        a_number = are_dice(text) and re.match(DIFFICULTY, f"{word} {rest}", re.IGNORECASE)
        if a_number and (end is None or word.lower() != "against"):
            continue
        if end is None and (in_a_move or in_a_clause):
            continue
        if not ends:
            raise Unusable(f"The line stops at “{word}”. Name the foe, or leave that word out.")
        end = end or ends[0]
        return f"{before} {rest[end:]}".strip(), rest[:end]
    return text, ""


def _read_roll(text: str, moves: Mapping[str, str], stats: Mapping[str, str]) -> dict[str, Any]:
    if text in moves:
        return {"move": text}
    if _are_free(text, moves):
        return {"formula": text}
    if candidates(text, moves):
        return {"move": text}
    fields: dict[str, Any] = {}
    text = _take_modifiers(_QUOTES.sub("", text).rstrip("!"), moves, fields)
    words = _GAP.sub(r" \g<0> ", text).split()
    if len(words) > _MAX_WORDS:
        raise Unusable("That is too many words for a roll. Put the prose after a colon.")
    length = _length_of_name(words, moves, stats)
    if length:
        fields["move"] = _name(words[:length], moves)
    _read_clauses(words[length:], stats, fields)
    return fields


def _are_free(text: str, moves: Mapping[str, str]) -> bool:
    """A line that starts with a modifier, as “+1 +force” does, is no dice."""
    meant = are_dice(text) or text[:1].isdigit()
    return meant and not candidates(text, moves) and not _is_a_move(text, moves)


def _is_a_move(text: str, moves: Mapping[str, str]) -> bool:
    """A name such as “7 Sins” starts as dice do, but with its clauses can't be read as dice."""
    try:
        parse(text)
    except RulesError:
        return bool(candidates(text.split()[0], moves))
    return False


def _take_modifiers(text: str, moves: Collection[str], fields: dict[str, Any]) -> str:
    first, _, rest = text.partition(" ")
    # An id such as ward-2 ends in a number that is no modifier.
    name, text = (first, rest) if first.lower() in moves else ("", text)
    if dice := _EXTRA_DICE.findall(text):
        fields["extra_dice"] = sum(int(sign + digits) for sign, digits, _ in dice)
    text = _EXTRA_DICE.sub(" ", text)
    found = _MODIFIER.findall(text)
    fields["modifier"] = sum(int(sign + digits) for sign, digits, _ in found)
    if any(more for *_, more in (*found, *dice)):
        fields["more"] = True
    text = _MODIFIER.sub(" ", text)
    for stat in _STAT.findall(text):
        _set_once(fields, "stat", stat)
    return f"{name} {_STAT.sub(' ', text)}"


def _name(words: list[str], moves: Mapping[str, str]) -> str:
    name = " ".join(words).replace(" ,", ",").replace("( ", "(").replace(" )", ")")
    if " & " in name and not candidates(name, moves):
        return name.replace(" & ", " and ")
    return name


def _length_of_name(words: list[str], moves: Mapping[str, str], stats: Collection[str]) -> int:
    breaks = [
        index
        for index, word in enumerate(map(str.lower, words))
        if _GAP.match(word) or word in _CLAUSES or word in _STANCES or (index and word in stats)
    ]
    for length in (len(words), *reversed(breaks)):
        if length and candidates(_name(words[:length], moves), moves):
            return length
    # A whole name needs no “with” after it, as in “attack finesse”.
    whole = set(map(fold, moves.values()))
    for length in range(len(words), 0, -1):
        if fold(_name(words[:length], moves)) in whole:
            return length
    # No such move. Hand on the likeliest name, so that the error can offer candidates.
    return breaks[0] if breaks else len(words)


def _read_clauses(words: list[str], stats: Mapping[str, str], fields: dict[str, Any]) -> None:
    if words and words[-1].lower() in _CLAUSES:
        raise Unusable(f"The line stops at “{words[-1]}”. Finish it, or leave that word out.")
    phrases: list[tuple[str, list[str]]] = [("with", [])]
    for word in words:
        lower, clause = word.lower(), phrases[-1][0]
        if lower in _CLAUSES:
            phrases.append((_CLAUSES[lower], []))
        elif lower in (",", "(", ")", "&") or (lower == "and" and clause == "with"):
            phrases.append(("with", []))
        elif lower in _STANCES and clause == "with":
            phrases += [("stance", [_STANCES[lower]]), ("with", [])]
        elif (lower, clause) != ("my", "with") or phrases[-1][1]:
            phrases[-1][1].append(word)
    for clause, said in phrases:
        if not (phrase := " ".join(said)):
            continue
        if clause == "stance" and phrase in ("controlled", "risky"):
            _set_once(fields, "mode", phrase)
        elif clause == "stance":
            fields["edges"] = sorted({*fields.get("edges", ()), phrase})
        elif clause != "with":
            _set_once(fields, "target" if clause == "for" else "region", phrase)
        elif phrase.lower() in stats:
            _set_once(fields, "stat", stats[phrase.lower()])
        else:
            fields["using"] = [*fields.get("using", ()), phrase]


def _set_once(fields: dict[str, Any], name: str, value: str) -> None:
    if fold(fields.setdefault(name, value)) != fold(value):
        raise Unusable(f"A roll has one {name}: {fields[name]} or {value}, never both.")
