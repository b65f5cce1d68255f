"""Progress tracks in play lines: a roll's “on NAME (RANK)”, and the verb `progress`."""

import re
from collections.abc import Callable, Collection
from typing import Any

from ledger.core.command import Command
from ledger.domain.characters.progress_by_hand import (
    EndProgress,
    MarkProgress,
    RankProgress,
    StartProgress,
)
from ledger.domain.lines.rolls import AGAINST, read_roll, stat_words
from ledger.errors import Unusable
from moves.names import candidates, fold
from moves.packs.rulebook import Rulebook

# static/lines.js reads the same.
_ON = re.compile(r"(?<!\S)on\s+", re.IGNORECASE)
_NAME = re.compile(
    r'["“]([^"”]*)["”]?|(.*?)(?=,?\s*[(+]|\s-\s*\d|(?:,|\swith)\s+(?:dis)?adv(?:antage)?\b|$)',
    re.IGNORECASE,
)
_WITH = re.compile(r",|\s(?:with|using)\s", re.IGNORECASE)
_FOR_SOMEONE = re.compile(rf"\s(?:for|{'|'.join(map(re.escape, AGAINST))})\s", re.IGNORECASE)
_BRACKETS = re.compile(r"\(([^()+\d]*)\)")
_AMOUNT = re.compile(r"(?<!\S)(?:([+-])\s*|x|×)?(\d{1,4})\s*(ticks?|marks?|times)?$", re.IGNORECASE)
_TIMES = re.compile(r"(?<!\S)(once|twice)$", re.IGNORECASE)
_COMMANDS: dict[str, type[Command]] = {
    **dict.fromkeys(("start", "new", "begin"), StartProgress),
    **dict.fromkeys(("mark", "clear"), MarkProgress),
    **dict.fromkeys(("rank", "rerank"), RankProgress),
    **dict.fromkeys(("end", "close"), EndProgress),
}


def take_track(text: str, rules: Rulebook, asked: str | None = None) -> tuple[str, dict[str, Any]]:
    """What follows `roll` without its track, and that as fields.

    A name may hold any keyword, so it runs to a bracket, a modifier or the end. `asked` is the move
    of a request that the line names.
    """
    for found in _ON.finditer(text) if rules.progress else ():
        before = text[: found.start()].strip()
        if not _is_of_a_name(before, text, rules) and _is_on_a_track(before, rules, asked):
            name, after = _split_name(text[found.end() :])
            rest, fields = _take_brackets(f"{before} {after}", rules)
            name, fields = _take_last_rank(name, rules, fields)
            return rest, fields | {"progress": name or None}
    return text, {}


def with_clause_put_back(
    text: str, fields: dict[str, Any], is_open: Callable[[str], bool]
) -> tuple[str, dict[str, Any]]:
    """In “strike on wolves with iron”, the name stops at “with” if only then it is a track's."""
    name = fields.get("progress")
    if name and len(fields) == 1 and not is_open(name):
        for found in reversed(list(_WITH.finditer(name))):
            if is_open(name[: found.start()]):
                return f"{text} {name[found.start() :]}", {"progress": name[: found.start()]}
    return text, fields


def check_names_nobody(typed: str, name: str | None, people: Collection[str]) -> None:
    """Ask about “on Wolves against Troll”, where the troll would be lost in the track's name."""
    if not name or re.search(rf'["“]\s*{re.escape(name)}', typed):
        return
    for found in _FOR_SOMEONE.finditer(name):
        said = fold(_WITH.split(name[found.end() :])[0]).removeprefix("the ")
        if said and any(f" {said} " in f" {fold(one)} " for one in people):
            clause, track = name[found.start() :].strip(), name[: found.start()]
            raise Unusable(
                f"Is “{clause}” part of the track's name? If so, write the name in quotation "
                f"marks. If not, put it before “on”, as in “{clause} on {track}”."
            )


def _is_of_a_name(before: str, text: str, rules: Rulebook) -> bool:
    """Whether the “on” is a word of the move's own name, as in Press On."""
    typed, start = f"{fold(text)} ", f"{fold(before)} on "
    names = (f"{fold(name)} " for name in rules.playable_names.values())
    longer = (name for name in names if name.startswith(start))
    return any(typed.startswith(name) or name.startswith(typed.strip()) for name in longer)


def _is_on_a_track(before: str, rules: Rulebook, asked: str | None) -> bool:
    """Whether the words before an “on” are a move that is made on a track, and its clauses."""
    names = rules.playable_names
    try:
        typed = read_roll(before, names, stat_words(rules.stats)).get("move") if before else None
    except Unusable:
        return False
    moves = candidates(typed, names) if typed else [asked or ""]
    return any(key in rules.moves and rules.moves[key].move.progress for key in moves)


def _split_name(text: str) -> tuple[str, str]:
    found = _NAME.match(text)
    assert found
    return (found[1] or found[2] or "").strip(" ,!"), text[found.end() :]


def _ranks(rules: Rulebook) -> dict[str, str]:
    return {rank: rank for kind in rules.progress.values() for rank in kind.ranks}


def _take_brackets(text: str, rules: Rulebook) -> tuple[str, dict[str, Any]]:
    """“(dangerous)”, “(dangerous vow)” or “(rank dangerous, vow)”. Other brackets stay."""
    kinds, ranks = {key: one.name for key, one in rules.progress.items()}, _ranks(rules)
    fields: dict[str, Any] = {}

    def take(found: re.Match[str]) -> str:
        said = fold(found[1].replace(",", " ")).removeprefix("rank ")
        if re.match(r"(with|using|for|(dis)?adv\w*)\b", said):
            return found[0]
        for key, name in kinds.items():
            for form in (fold(name), fold(key)):
                if f" {form} " in f" {said} " and said not in map(fold, ranks):
                    fields["kind"], said = key, f" {said} ".replace(f" {form} ", " ").strip()
        if said:
            fields["rank"] = said
        return " "

    return " ".join(_BRACKETS.sub(take, text).split()), fields


def _take_last_rank(
    name: str, rules: Rulebook, fields: dict[str, Any]
) -> tuple[str, dict[str, Any]]:
    """“Find the Bell, dangerous” gives a rank too."""
    rest, _, last = name.rpartition(",")
    if rest and "rank" not in fields and fold(last) in map(fold, _ranks(rules)):
        return rest.strip(), fields | {"rank": fold(last)}
    return name, fields


def read_progress(text: str, rules: Rulebook) -> tuple[type[Command], dict[str, Any]]:
    """The command and its fields, from what follows `progress`."""
    verb, _, rest = text.partition(" ")
    if (command := _COMMANDS.get(verb.lower())) is None:
        raise Unusable(
            "Say start, mark, clear, rank or end, as in “progress start Find the Bell (dangerous)” "
            "or “progress mark bell”."
        )
    fields: dict[str, Any] = {}
    if command is MarkProgress:
        rest, fields = _take_amount(rest, -1 if verb.lower() == "clear" else 1)
    elif command is not EndProgress:
        rest, fields = _take_brackets(rest, rules)
        rest, fields = _take_last_rank(rest, rules, fields)
    name = re.sub(r"^on\s+", "", rest, flags=re.IGNORECASE).strip(' "“”,')
    if command is StartProgress:
        if not name:
            raise Unusable("Name the track, as in “progress start Find the Bell (dangerous)”.")
        return command, fields | {"name": rest.strip(' "“”,')}
    if command is RankProgress:
        first, _, last = name.rpartition(" ")
        if "rank" not in fields and candidates(last, _ranks(rules)):
            name, fields["rank"] = first, last
        if not (name and "rank" in fields):
            raise Unusable("Name the track and its rank, as in “progress rank bell (formidable)”.")
        fields.pop("kind", None)
    return command, fields | {"progress": name or None}


def _take_amount(text: str, way: int) -> tuple[str, dict[str, Any]]:
    if found := _TIMES.search(text):
        return text[: found.start()], {"marks": way * (2 if found[1].lower() == "twice" else 1)}
    if found := _AMOUNT.search(text):
        unit = "ticks" if (found[3] or "").lower().startswith("tick") else "marks"
        return text[: found.start()], {unit: (-1 if found[1] == "-" else way) * int(found[2])}
    return text, {"marks": way}
