"""What a line says of the roll that its move changes: “#42”, and “die 2”."""

import re
from collections.abc import Mapping
from typing import Any

from moves.names import candidates
from moves.packs.rulebook import Rulebook

_PLACES = re.compile(
    r"[\s,]+(?:(?:on|for|with)\s+)?(?:die|dice)\s*(\d{1,3}(?:(?:[\s,&]|and)+\d{1,3})*)$",
    re.IGNORECASE,
)


def take_places(text: str, moves: Mapping[str, str]) -> tuple[str, dict[str, Any]]:
    """The line without the dice that it names to be rolled again, and those as fields."""
    found = _PLACES.search(text)
    if found is None or candidates(text, moves) or not candidates(text[: found.start()], moves):
        return text, {}
    return text[: found.start()], {"reroll": [int(one) for one in re.findall(r"\d+", found[1])]}


def changes_a_roll(typed: str | None, rules: Rulebook) -> bool:
    """Whether the number in a line with this move is that of a roll, if no request has it."""
    amending = {key: rule.move.name for key, rule in rules.moves.items() if rule.amends}
    return bool(typed and (typed in amending or candidates(typed, amending)))
