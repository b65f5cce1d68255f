"""Buttons that change a roll after its dice, and the play line for each."""

import re
from zlib import crc32

from ledger_app.bridges.discord.controls import GM_ONLY, Pressed, Row, button
from projections.rolls import Due, RollView, roll
from projections.view import View

_ID = re.compile(r"amend:([0-9]{1,15}):(m[0-9]+|gm):([0-9]{1,15}):([0-9]+)")
_MOST_BUTTONS = 5


def _mark(due: Due) -> str:
    """An id has no room for a line, so it holds this and the line is found again."""
    return str(crc32(f"{due.whose and due.whose.id} {due.line}".encode()))


def buttons_for(table: View, seen: RollView) -> Row:
    row = []
    for due in seen.owed:
        if due.kind == "amend" and due.whose:
            owner = table.state.characters[due.whose.id].player or GM_ONLY
            name = f"amend:{seen.seq}:{owner}:{table.seq}:{_mark(due)}"
            row.append(button(f"{due.whose.name}: {due.text.removesuffix('.')}", name))
    return row[:_MOST_BUTTONS]


def pressed_amendment(table: View, custom_id: str) -> Pressed | None:
    """None if it is no button of these."""
    if not (found := _ID.fullmatch(custom_id)):
        return None
    seq, owner, _, mark = found.groups()
    offers = (one for one in roll(table, int(seq)).owed if one.kind == "amend")
    due = next((one for one in offers if _mark(one) == mark), None)
    who = due.whose.id if due and due.whose else None
    return Pressed(due.line if due else None, owner, f"discord:{custom_id}", who)
