"""The ways to say in a play line that a random table is meant."""

import re

from ledger.core.turn import pick
from moves.names import candidates, suggest
from moves.packs.rulebook import Rulebook

# static/lines.js reads the same.
_CALLED_A_TABLE = re.compile(
    r"(?P<on>on )?(?:the )?(?P<before>(?:oracle|table) (?:of |for |on )?)?(?P<name>.+?)"
    r"(?P<after> (?:oracle|table))?(?P<modifier>(?: ?\+ ?\d+| - ?\d+)*)",
    re.IGNORECASE,
)


def with_table_id(text: str, rules: Rulebook) -> str:
    """What follows `roll`, with such as “on the action table” put as that table's id."""
    said = _CALLED_A_TABLE.fullmatch(text) if rules.tables else None
    if not (said and (said["on"] or said["before"] or said["after"])):
        return text
    tables = rules.table_names
    # The words may be part of a name: On the Prowl, or the Oracle of Bones.
    plain = "".join(said[part] or "" for part in ("before", "name", "after"))
    name = plain if candidates(plain, tables) else said["name"]
    if candidates(text.removesuffix(said["modifier"]), rules.playable_names):
        return text
    if not (candidates(name, tables) or suggest(name, tables)):
        return text
    return f"{pick(name, tables, 'table')} {said['modifier']}".strip()
