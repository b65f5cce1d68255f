"""What the headings of a cast's table mean under a campaign's rules."""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from ledger.domain.characters.sheet_fields import DESCRIPTION
from ledger.domain.lines.rolls import stat_words
from moves.names import fold, suggest
from moves.packs.rulebook import Rulebook

Kind = Literal[
    "name", "player", "playbook", "stat", "track", "moves", "gear", "conditions", "field",
    "text", "private", "ignore",
]  # fmt: skip


class ColumnUse(NamedTuple):
    kind: Kind
    label: str
    key: str = ""  # of a stat, a track or a field


NAME, PLAYER = ColumnUse("name", "Name"), ColumnUse("player", "Player")
PLAYBOOK = ColumnUse("playbook", "Playbook")
LISTS = (
    ColumnUse("moves", "Moves"),
    ColumnUse("gear", "Gear"),
    ColumnUse("conditions", "Conditions"),
)
# What a GM may say of a column that the rules don't have.
OTHERS = {
    "text": ColumnUse("text", "A field that the table reads"),
    "private": ColumnUse("private", "A field for its player and the GM"),
    "ignore": ColumnUse("ignore", "Left out"),
}
_ALSO_CALLED = {
    "name": "character, character name, characters name, char name, pc, pc name, hero",
    "player": "player name, players name, played by, member, username",
    "playbook": "class",
    "moves": "move, advances, advanced moves",
    "gear": "equipment, inventory, items, item, weapons, weapon",
    "conditions": "condition, debilities",
    "hp": "hit points, current hp, hp current",
    "max hp": "maximum hp, hp max, maxhp, max hit points",
    "xp": "experience, exp",
    "level": "lvl",
    "coin": "coins",
}


class Headings:
    def __init__(self, rules: Rulebook) -> None:
        stats = {key: ColumnUse("stat", one.name, key) for key, one in rules.stats.items()}
        tracks = [
            ColumnUse("track", one.name, key) for key, one in rules.tracks.items() if not one.shared
        ]
        fields = {DESCRIPTION: "Description"} | {
            k: one.name for k, one in rules.fields.items() if not one.shared
        }
        words = [ColumnUse("field", name, key) for key, name in fields.items()]
        self._by_word: dict[str, ColumnUse] = {}
        self.offered: list[ColumnUse] = []
        # Under rules without playbooks, “Class” is a column like any that they don't have.
        playbook = [PLAYBOOK] if rules.playbooks else []
        for one in (NAME, PLAYER, *playbook, *stats.values(), *tracks, *LISTS, *words):
            # Where two share a name, the later goes by its id, or by its kind as well.
            labels = one.label, one.key, f"{one.label} {one.kind} {one.key}"
            label = next(
                word for word in labels if _bare(word) and _bare(word) not in self._by_word
            )
            self.offered.append(one._replace(label=label))
            self._by_word[_bare(label)] = self.offered[-1]
        for one in self.offered:
            for word in (one.key, *_ALSO_CALLED.get(fold(one.key or one.kind), "").split(",")):
                self._by_word.setdefault(_bare(word), one)
        offered = {one.key: one for one in self.offered if one.kind == "stat"}
        for word, key in stat_words(rules.stats).items():
            self._by_word.setdefault(_bare(word), offered[key])
        self._by_word.pop("", None)

    def meaning(self, heading: str) -> ColumnUse | None:
        """“Strength (STR)” and “Move 2” are known too, but not “Notes (GM only)”."""
        if found := self._by_word.get(word := _bare(heading[:200])):
            return found
        if both := re.fullmatch(r"(.+)\((.+)\)", word):
            first, second = (self._by_word.get(one.strip()) for one in both.groups())
            return first if first == second else None
        found = self._by_word.get(word.rstrip("0123456789# "))
        return found if found in LISTS else None

    def closest(self, heading: str) -> list[str]:
        return suggest(heading, {one.label: one.label for one in self.offered})

    @staticmethod
    def fit(meanings: Iterable[ColumnUse | None]) -> int:
        """How well a line would do as the headings."""
        known = set(meanings) - {None}
        return len(known) if NAME in known or len(known) > 1 else 0


def _bare(heading: str) -> str:
    return fold(heading).strip(" .:*+")
