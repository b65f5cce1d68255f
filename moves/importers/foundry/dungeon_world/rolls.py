"""The stat or formula that a Foundry move rolls."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from moves.dice import parse
from moves.errors import RulesError, quoted
from moves.importers.foundry.items import FoundryItem
from moves.importers.foundry.sentences import stats_rolled

_DICE = "2d6"
_PLUS_BOND = re.compile(r"\brolls? ?\+ ?bonds?\b", re.I)
_STAT_REFERENCE = re.compile(r"@(?:abilities\.)?(\w+)\.mod\b")


@dataclass(frozen=True)
class FoundryRoll:
    stat: str | None = None
    stats: tuple[str, ...] = ()
    formula: str | None = None

    def __bool__(self) -> bool:
        return bool(self.stat or self.stats or self.formula)


def read_roll(
    item: FoundryItem, prose: str, has_results: bool, stats: Collection[str], notes: list[str]
) -> FoundryRoll:
    kind = item.text("rollType").lower()
    named = stats_rolled(prose)
    if not kind and len(named) == 1 and has_results:
        (kind,) = named
        notes.append(f"no stat is set in Foundry, so it rolls +{kind}, as its text says.")
    elif not kind and named:
        notes.append("its text names a roll, but Foundry gives none. Add `stat` if it has one.")
    elif not kind and has_results:
        notes.append("it speaks of a roll's result but has no roll, so the table applies it.")
    elif kind in stats and named and kind not in named:
        notes.append(f"it rolls +{kind}, as set in Foundry, but its text says +{min(named)}.")
    if not kind:
        return FoundryRoll()

    added = _modifier(item, notes)
    formula = f"{_DICE}{added}" if added else None
    if kind in stats:
        return FoundryRoll(stat=kind, formula=formula)
    if kind == "ask":
        return FoundryRoll(stats=tuple(stats), formula=formula)
    if kind == "bond" and _PLUS_BOND.search(prose):
        return FoundryRoll(stat="bond", formula=formula)
    if kind == "bond":
        notes.append("it rolls 2d6 with no stat. The player types any bonus, such as +1.")
        return FoundryRoll(formula=formula or _DICE)
    typed = item.text("rollFormula" if kind == "formula" else "rollType")
    if formula := _formula(typed + added, stats):
        notes.append(f"it rolls {formula}, read as 10+, 7-9 or a miss. Check that it should.")
    else:
        notes.append(
            f"its roll {quoted(typed)} can't be read, so it has none. Add `stat` or `roll`."
        )
    return FoundryRoll(formula=formula)


def _modifier(item: FoundryItem, notes: list[str]) -> str:
    typed = item.text("rollMod") or "0"
    if number := re.fullmatch(r"([-+]?[0-9]{1,3})(\.0)?", typed):
        return f"{int(number[1]):+}" if int(number[1]) else ""
    notes.append(f"its modifier {quoted(typed)} is not a whole number, and is left out.")
    return ""


def _formula(typed: str, stats: Collection[str]) -> str | None:
    try:
        expression = parse(_STAT_REFERENCE.sub(r"\1", typed))
    except RulesError:
        return None
    return expression.bare if expression.has_dice and expression.names <= set(stats) else None
