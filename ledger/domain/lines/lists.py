"""A line that makes a move which is only a list, and chooses from it: “use mark a condition 2”."""

import re
from typing import Any

from ledger.domain.lines.words import PlayLine, numbers_in
from ledger.domain.rolls.owed_lists import is_a_list
from moves.names import candidates
from moves.packs.rulebook import Rulebook

_FROM_A_LIST = re.compile(
    r"(\D.*?),? (?:choose |option )?(\d{1,3}(?:(?:[ ,&]|and)+\d{1,3})*)(?: for (.+))?",
    re.IGNORECASE,
)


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
