"""What a move rolls, by Foundry's fields or else by its own words."""

import re
from collections.abc import Mapping

from moves.importers.foundry.items import FoundryItem
from moves.importers.foundry.markup import RichText
from moves.importers.foundry.pbta.sheet import GameSheet, rolled_stat
from moves.importers.foundry.pbta.values import Table, filled, whole
from moves.names import fold

# Not "whenever you roll+Cool" or "don't roll+Cool", which speak of some other roll.
_ROLL = re.compile(
    r"(?<!when you )(?<!ever you )(?<!would )(?<!n[’']t )(?<!have to )"
    r"\broll(?:ing)? ?(\+|with\b|plus\b) ?(?:your )?(?=(.{0,40}))",
    re.IGNORECASE,
)


class RollReader:
    def __init__(self, sheet: GameSheet) -> None:
        self.sheet, self.doubts = sheet, sheet.doubts
        numbers = sheet.tracks | sheet.stats
        self.numbers = {fold(key): key for key in numbers}
        self.numbers |= {fold(one["name"]): key for key, one in numbers.items() if one.get("name")}
        if sheet.conditions:
            self.numbers["conditions"] = "conditions"

    def _number(self, words: str) -> str:
        """The stat or track that the words begin with."""
        first = re.findall(r"\w+", fold(words))[:3]
        names = (" ".join(first[:count]) for count in (3, 2, 1))
        return next((self.numbers[name] for name in names if name in self.numbers), "")

    def named(self, text: str) -> list[str]:
        """What the text says to roll with. "" stands for something that no sheet holds."""
        found = [(self._number(words), link) for link, words in _ROLL.findall(text)]
        return list(dict.fromkeys(key for key, link in found if key or link == "+"))

    def replaced(self, text: str) -> str:
        """The stat that gives way in "roll+Hot instead of +Cool"."""
        found = re.search(r"(?i)(?:instead of (?:rolling )?|would roll ?)\+? ?(.{1,40})", text)
        return self._number(found[1]) if found else ""

    def roll(self, item: FoundryItem, body: RichText, has_results: bool) -> Table:
        """The move's `stat`, `stats` and `roll`."""
        kind, name = item.text("rollType").lower(), item.name
        named = self.named(body.text() if kind or has_results else body.prose)
        known = [key for key in named if key]
        dice = self.sheet.dice["roll"]
        roll: Table = {}
        if stat := rolled_stat(item):
            roll = {"stat": stat}
            if known and stat not in known:
                self.doubts.add("Foundry's stat is used, though the text names another", name)
        elif kind == "ask" and self.sheet.stats:
            roll = {"stats": known if len(known) > 1 else list(self.sheet.stats)}
        elif kind not in ("", "ask", "prompt"):
            typed = item.text("rollFormula" if kind == "formula" else "rollType")
            if not (formula := self.sheet.formula(typed)):
                self.doubts.add(f"These roll {dice}, as their formulas can't be read", name)
            roll = {"roll": formula or dice}
        elif known:
            roll = {"stats": known} if len(known) > 1 else {"stat": known[0]}
            self.doubts.add("Foundry names no stat, so these roll what their text says", name)
        elif kind or named or has_results:
            roll = {"roll": dice}
            self.doubts.add(f"These roll plain {dice}, and the player types any bonus", name)
        if (added := whole(item.fields, "rollMod")) is None and item.text("rollMod"):
            self.doubts.add("A modifier that is not a whole number is left out", name)
        return roll | filled(roll=roll and added and f"{roll.get('roll', dice)}{added:+}")


def moves_named(text: str, names: Mapping[str, str]) -> list[str]:
    """The moves that the text mentions: "when you provoke them" names Provoke Someone."""
    said = _spaced(text)
    return [key for key, name in names.items() if _spaced(name).removesuffix("someone ") in said]


def _spaced(text: str) -> str:
    return " " + "".join(f"{word} " for word in re.findall(r"\w+", fold(text)))
