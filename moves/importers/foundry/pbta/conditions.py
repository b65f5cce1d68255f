"""The rolls that a condition bears on."""

import re

from moves.importers.foundry.pbta.converter import MoveConverter
from moves.importers.foundry.pbta.values import Table
from moves.names import fold

_PENALTY = re.compile(r"([-+−]\d)(?: ongoing)?(?: (?:to |on )?(.+))?")


def read_condition(condition: Table, moves: MoveConverter) -> Table:
    """The condition with what its label says: "-2 to comfort or pierce", "-1 to Hot", "-1"."""
    if not (text := condition.get("text")):
        return condition
    if found := _PENALTY.fullmatch(text):
        read = condition | {"modifier": int(found[1].replace("−", "-"))}
        if not found[2] or fold(found[2]) in ("all rolls", "all moves"):
            return read
        if (stat := moves.rolls.numbers.get(fold(found[2]))) in moves.sheet.stats:
            return read | {"stat": stat}
        named = [
            [key for key, name in moves.common.items() if f" {fold(words)}" in f" {fold(name)}"]
            for words in re.split(",? (?:or|and) |, ", found[2])
        ]
        if all(len(keys) == 1 for keys in named):
            return read | {"only": [key for [key] in named]}
    moves.doubts.add("The table applies what these conditions do", condition["name"])
    return condition


def among(bearing: Table, moves: MoveConverter, key: str = "only") -> Table:
    """A condition or an alteration that bears on the moves that are here, and on their copies."""
    if key not in bearing:
        return bearing
    here = [one for one in bearing[key] if one in moves.moves]
    here += [copy for one in here for copy in moves.copies.get(one, ())]
    # With no moves named, it would bear on all.
    return bearing | {key: here} if here else bearing | {key: [], "modifier": 0}
