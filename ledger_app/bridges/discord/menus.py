"""Buttons and menus for what a roll's player owes, and the play line that each stands for."""

import re
from dataclasses import dataclass
from typing import Any

from ledger.errors import Unusable
from ledger_app.formats.markup import plain
from projections.rolls import Due, RollView

_ROW, _BUTTON, _SELECT = 1, 2, 3
_MOST_OPTIONS = 25
_ID = re.compile(r"(swap|keep|choose|ask|spend):([0-9]{1,15}):(m[0-9]{1,9}):([0-9]{1,15})")

Component = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Pressed:
    line: str
    owner: str
    key: str  # for idempotency: a menu works once, so a double tap spends one hold


def pressed(custom_id: str, values: list[str]) -> Pressed:
    found = _ID.fullmatch(custom_id)
    if not found or not all(value.isdecimal() for value in values):
        raise Unusable("That button is not one of the ledger's.")
    verb, roll, owner, offered = found.groups()
    picks = values or (["1"] if verb == "spend" else [])
    return Pressed(" ".join([verb, f"#{roll}", *picks]), owner, f"discord:{verb}:{roll}:{offered}")


def label(text: str, most: int = 100) -> str:
    units = " ".join(plain(text).split()).encode("utf-16-le")
    if len(units) <= 2 * most:
        return units.decode("utf-16-le")
    return units[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"


def menus_for(roll: RollView, owner: str) -> list[Component]:
    tail = f"{roll.seq}:{owner}:{roll.last_seq}"
    rows = (_row(roll, due, tail) for due in roll.owed if due.by == "player")
    return [{"type": _ROW, "components": row} for row in rows if row]


def _row(roll: RollView, due: Due, tail: str) -> list[Component]:
    if due.kind == "swap":
        return [_button("Swap the dice", f"swap:{tail}"), _button("Keep them", f"keep:{tail}")]
    if due.kind == "spend" and not roll.options:
        return [_button("Spend 1 hold", f"spend:{tail}")]
    free = [one for one in roll.options if due.kind == "spend" or not one.picked][:_MOST_OPTIONS]
    if due.kind != roll.picking or not free:
        return []
    menu = {
        "type": _SELECT,
        "custom_id": f"{due.kind}:{tail}",
        "placeholder": label(f"{roll.who}: {due.text}"),
        "min_values": 1,
        "max_values": min(due.count, len(free)),
        "options": [
            {"label": label(f"{o.number}. {o.text}"), "value": str(o.number)} for o in free
        ],
    }
    return [menu]


def _button(text: str, custom_id: str) -> Component:
    return {"type": _BUTTON, "style": 1, "label": text, "custom_id": custom_id}
