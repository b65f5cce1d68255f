"""What a move with no roll does to other moves, to armour, or to the moves that may be picked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from moves.importers.foundry import sentences
from moves.importers.foundry.markup import RichText
from moves.importers.ids import slug
from moves.model import Alteration, Effects, Move, MovePick, Outcome

_STAT = "str|dex|con|int|wis|cha"
_BONUS = re.compile(
    r"when you (?P<when>.+?),? (?:you )?take (?P<by>[+-]\d)\."
    r"|you take (?P<always>[+-]\d) ongoing to (?P<to>.+?)(?: rolls)?\.",
    re.I,
)
_SWAP = re.compile(rf"when you .*\b(?:use|using|with) ({_STAT}) instead of (?:{_STAT})\.", re.I)
_DAMAGE = re.compile(
    r"(?:when|while) (?P<when>[^+]*?),? (?:(?:you )?deals? \+|add an extra \+?)"
    r"(?P<by>\d{0,2}d\d{1,2}|\d{1,2}) damage\D*",
    re.I,
)
_ARMOUR = re.compile(r"you (?:gain|have|get) \+(\d) armou?r\.", re.I)
_ANOTHER_MOVE = re.compile(
    r"(?:get|take|choose) (?:one|a|another) move "
    r"(?:from another class|from ?t ?he (.+) class list)\.",  # Foundry has "fromt he"
    re.I,
)
_ONE_LOWER = re.compile(r"treat your level as one lower\b.*", re.I)
_ANOTHER_SPELL = re.compile(
    r"add a new spell from .*\bany class\b.*|choose one (\w+) spell\.", re.I
)
_SPELL_A_LEVEL = re.compile(r"whenever you gain a level, you \w+ a new spell\b.*", re.I)
_MECHANICS = re.compile(
    r"(?<!\d)[+−–-] ?\d|\bd\d|\dd\d|\d (?:armou?r|piercing|hold)|instead of|level lower|as if"
    r"|\bXP\b|mark experience|\bgain the .* moves?\b|\btreat\b|\bration\b|\bHP\b|\btags?\b",
    re.I,
)
_LONGEST_SENTENCE = 400
_LEVEL_UP = "level-up"


def bears_on_numbers(text: str) -> bool:
    return bool(_MECHANICS.search(text))


@dataclass(frozen=True)
class Surroundings:
    """The moves and classes that a move's sentences may name."""

    moves: Mapping[str, Move]
    playbooks: frozenset[str]

    @cached_property
    def _rolled(self) -> dict[str, list[str]]:
        names: dict[str, list[str]] = {}
        for key, move in self.moves.items():
            if move.stat or move.stats or move.roll:
                names.setdefault(_plain(move.name), []).append(key)
        return names

    @cached_property
    def attacks(self) -> tuple[str, ...]:
        return tuple(key for key, move in self.moves.items() if move.damage_die)

    def named(self, words: str) -> tuple[tuple[str, ...], bool]:
        """The rolled moves that the words name, and whether they say nothing else."""
        rest, found = _plain(words), list[str]()
        for name, keys in self._rolled.items():
            if name.strip() and name in rest:
                rest = rest.replace(name, " ")
                found += keys
        return tuple(found), not set(rest.split()) - {"or", "and"}

    def classes(self, words: str) -> tuple[str, ...]:
        """Empty unless all that are named are here."""
        names = [slug(word) for word in re.split(r",? (?:or|and) |, ", words)]
        found = [key for name in names for key in (name, f"the-{name}") if key in self.playbooks]
        return tuple(found) if len(found) == len(names) else ()


def _plain(words: str) -> str:
    return f" {slug(words, 500).replace('-', ' ')} ".replace(" a ", " ")


def with_passives(move: Move, around: Surroundings) -> tuple[Move, list[str]]:
    """The move with what its sentences plainly say, and the sentences that were so read."""
    changes: dict[str, Any] = {}
    read = []
    said = [*sentences.sentences(RichText(tuple(move.text.splitlines())))]
    for sentence in said:
        found = _meaning(sentence, said, around) if len(sentence) < _LONGEST_SENTENCE else {}
        if found and not found.keys() & changes.keys() and not (move.on and "on" in found):
            changes |= found
            read.append(sentence)
    read += filter(_ONE_LOWER.fullmatch, said if "on" in changes else ())
    return move.model_copy(update=changes), read


def _meaning(sentence: str, said: list[str], around: Surroundings) -> dict[str, Any]:
    if found := _ARMOUR.fullmatch(sentence):
        return {"armour": int(found[1])}
    if pick := _pick(sentence, said, around):
        return {"uses": 1, "on": {"use": Outcome(picks=(pick,))}}
    alters = _alteration(sentence, around)
    return {"alters": alters} if alters else {}


def _pick(sentence: str, said: list[str], around: Surroundings) -> MovePick | None:
    if not (found := _ANOTHER_MOVE.fullmatch(sentence) or _ANOTHER_SPELL.fullmatch(sentence)):
        return None
    classes = around.classes(found[1]) if found[1] else ()
    if found[1] and not classes:
        return None
    if found.re is _ANOTHER_SPELL:
        return MovePick(kinds=("spell",), of="any", playbooks=classes)
    lower = int(any(map(_ONE_LOWER.fullmatch, said)))
    return MovePick(
        kinds=("advance", "playbook"), of="other", playbooks=classes, levels_lower=lower
    )


def _alteration(sentence: str, around: Surroundings) -> Alteration | None:
    if _SPELL_A_LEVEL.fullmatch(sentence):
        spell = Effects(picks=(MovePick(kinds=("spell",)),))
        return Alteration(move=_LEVEL_UP, always=True, on={"use": spell})
    always = False
    does: dict[str, Any]
    if found := _BONUS.fullmatch(sentence):
        moves, always = around.named(found["when"] or found["to"])
        does = {"modifier": int(found["by"] or found["always"])}
    elif found := _SWAP.fullmatch(sentence):
        moves, does = around.named(sentence)[0], {"stat": found[1].lower()}
    elif found := _DAMAGE.fullmatch(sentence):
        # The damage of any other move is the table's to count.
        others = set(around.named(found["when"])[0]) - set(around.attacks)
        moves, always = () if others else around.attacks, _plain(found["when"]) == _WHENEVER
        does = {"on": {"hit": Effects(damage=found["by"].lower())}}
    else:
        return None
    which = {"move": moves[0]} if len(moves) == 1 else {"moves": moves}
    when = "" if always else sentence
    return (
        Alteration.model_validate(which | does | {"always": always, "when": when})
        if moves
        else None
    )


_WHENEVER = _plain("you deal damage")


def outdoes(move: Move, earlier: Move) -> bool:
    """Whether it does more of what the move that it requires does, so that they mustn't add up."""
    if move.alters and earlier.alters:
        new, old = move.alters, earlier.alters
        return (new.move, new.moves, new.on.keys()) == (old.move, old.moves, old.on.keys())
    return bool(move.armour and earlier.armour)
