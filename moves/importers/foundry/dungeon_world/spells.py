"""What spells do, and the moves by which a class prepares and casts them."""

import re
from dataclasses import dataclass, field
from typing import Any

from moves.importers.foundry import sentences
from moves.importers.foundry.markup import RichText
from moves.model import Effects, Move, Offer, Option, Outcome, Preparation, StartingChoice
from moves.names import fold

_DICE = r"(\d{1,2}d\d{1,3})"
_HEALS = re.compile(rf"heals? an ally\b[^.\d]* of {_DICE} damage\.", re.I)
_HURTS = re.compile(rf"(?:^|[,—] ?)(?:deal|inflicting) {_DICE} damage\b(\D*$)?", re.I)
_IGNORES = re.compile(r"\bignores armou?r\b", re.I)
_DRAINS = re.compile(r"while th\w+ spell is ongoing,? you take -1 to cast a spell\.", re.I)
_BUDGET = re.compile(r"total levels do(?:n[’']t| not) exceed your (?:own )?level ?\+ ?(\d)", re.I)
_STRAIN = re.compile(r"take -(\d) ongoing to cast a spell until the next time you\b", re.I)
_FORGOTTEN = re.compile(r"the spell is (?:forgotten|revoked)", re.I)
_FIRST_SPELLS = re.compile(r"you start (?:out )?with (\w+) first level spells", re.I)
_FREE = re.compile(r"(?:^|\. )([^.]{1,60}) is a (cantrip|rote) for you\b", re.I | re.M)
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_ANY_ARMOUR = 100


def with_healing(spell: Move) -> tuple[Move, list[str]]:
    """The spell with the HP that it gives to whoever it is cast for, and the sentence read."""
    for sentence in _sentences(spell):
        if found := _HEALS.fullmatch(sentence):
            return _with_use(spell, target=Effects(tracks={"hp": found[1]})), [sentence]
    return spell, []


def _sentences(move: Move) -> list[str]:
    return [*sentences.sentences(RichText(tuple(move.text.splitlines())))]


def _with_use(move: Move, **effects: Any) -> Move:
    use = move.on.get("use", Outcome()).model_copy(update=effects)
    return move.model_copy(update={"on": {"use": use}})


@dataclass
class Magic:
    """The spellcasting of the classes that have spells, a move to prepare them and one to cast.

    It changes `moves` in place. `read` has the sentences that it acted on, by move.
    """

    moves: dict[str, Move]
    read: dict[str, list[str]] = field(default_factory=dict)
    casts: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        budgets = {key: _BUDGET.search(move.text) for key, move in self.moves.items()}
        preparing = {self.moves[key].playbook for key, found in budgets.items() if found}
        classes = preparing & {one.playbook for one in self.moves.values() if one.kind == "spell"}
        self.casts = tuple(
            key
            for key, move in self.moves.items()
            if fold(move.name) == "cast a spell" and move.playbook in classes and move.stat
        )
        classes = {self.moves[key].playbook for key in self.casts}
        for key, move in self.moves.items():
            if move.playbook not in classes:
                continue
            if key in self.casts:
                self.moves[key] = self._casting(key, move)
            elif move.kind == "spell":
                self.moves[key] = self._spell(key, move)
            elif found := budgets[key]:
                prepares = Preparation(budget=f"level+{found[1]}")
                self.moves[key] = move.model_copy(
                    update={"prepares": prepares, "recap": "prepared spells"}
                )
                self.read[key] = _sentences(move)

    def _casting(self, key: str, move: Move) -> Move:
        def priced(option: Option) -> Option:
            if strain := _STRAIN.search(option.text):
                self.read.setdefault(key, []).append(option.text)
                effects = {"ongoing": -int(strain[1]), "only": self.casts, "until": "prepared"}
                return option.model_copy(update=effects | {"recap": "was left strained"})
            if _FORGOTTEN.search(option.text):
                return option.model_copy(update={"forgets": True, "recap": "lost the spell"})
            return option

        on = {
            tier: outcome.model_copy(update={"options": tuple(map(priced, outcome.options))})
            for tier, outcome in move.on.items()
        }
        options = tuple(map(priced, move.options))
        changes = {"releases": "spell", "on": on, "options": options, "recap": "cast a spell"}
        return move.model_copy(update=changes)

    def _spell(self, key: str, spell: Move) -> Move:
        read = self.read.setdefault(key, [])
        heals = any(one.target for one in spell.on.values())
        changes: dict[str, Any] = {"size": spell.requires.min_level or 0, "needs_target": heals}
        changes["recap"] = f"cast {spell.name}"
        for sentence in _sentences(spell):
            if _DRAINS.fullmatch(sentence):
                spell = _with_use(spell, ongoing=-1, only=self.casts)
                read.append(sentence)
            elif found := _HURTS.search(sentence):
                spell = _with_use(spell, damage=found[1], harm=True, unharmed=True)
                changes["pierce"] = _ANY_ARMOUR * bool(_IGNORES.search(spell.text))
                read += [sentence] * (found[2] is not None)  # or it has more numbers
        return spell.model_copy(update=changes)

    def beginnings(self, playbook: str) -> tuple[tuple[str, ...], list[StartingChoice]]:
        """The spells that a class starts with, and the step in which it picks more.

        One that has no book of spells may be granted any of its class's.
        """
        own = {key: one for key, one in self.moves.items() if one.playbook == playbook}
        spells = {key: one for key, one in own.items() if one.size is not None}
        books = [(key, found) for key in own if (found := _FIRST_SPELLS.search(own[key].text))]
        if not books:
            return tuple(spells), []
        offers = tuple(
            Offer(name=one.name, text=one.text, moves=(key,))
            for key, one in spells.items()
            if one.size == 1
        )
        count = books[0][1][1].lower()
        pick = min(len(offers), int(count[:2]) if count.isdecimal() else _NUMBERS.get(count, 1))
        step = StartingChoice(id="spells", name="Spells", options=offers, pick=pick)
        return tuple(key for key, one in spells.items() if not one.size), [step] * bool(offers)

    def freed_by(self, move: Move, playbook: str | None) -> tuple[str, str] | None:
        """The spell that the move makes a cantrip or a rote, and the id of a copy that is one."""
        if not (found := _FREE.search(move.text)):
            return None
        for key, spell in self.moves.items():
            if spell.size and spell.playbook == playbook and fold(spell.name) == fold(found[1]):
                copy, word = f"{key[:55]}-{found[2].lower()}", found[2].lower()
                free = {"name": f"{spell.name} ({word})", "size": 0, "playbook": None}
                open_to_all = spell.requires.model_copy(update={"min_level": None})
                self.moves[copy] = spell.model_copy(update=free | {"requires": open_to_all})
                return key, copy
        return None
