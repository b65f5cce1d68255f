"""Discord's buttons and menus, and what using one stands for."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from ledger_app.formats.markup import plain

GM_ONLY = "gm"  # in an owner's place: any GM
_ROW, _BUTTON, _SELECT = 1, 2, 3
_MOST_ROWS, _MOST_OPTIONS = 5, 25

Component = dict[str, Any]
Row = list[Component]


@dataclass(frozen=True, slots=True)
class Pressed:
    line: str | None  # None once there is nothing left for it to settle
    owner: str
    key: str  # for idempotency: a menu works once, so a double tap spends one hold
    character: str | None = None


def label(text: str, most: int = 100) -> str:
    units = " ".join(plain(text).split()).encode("utf-16-le")
    if len(units) <= 2 * most:
        return units.decode("utf-16-le")
    return units[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"


def button(text: str, custom_id: str) -> Component:
    return {"type": _BUTTON, "style": 1, "label": label(text, 80), "custom_id": custom_id}


def select(prompt: str, custom_id: str, options: Mapping[str, str], most: int = 1) -> Row:
    """`options` are labels, by value. With none there is no menu."""
    listed = [
        {"label": label(text), "value": value}
        for value, text in islice(options.items(), _MOST_OPTIONS)
    ]
    menu = {"type": _SELECT, "custom_id": custom_id, "placeholder": label(prompt)}
    limits = {"min_values": 1, "max_values": min(most, len(listed))}
    return [{**menu, **limits, "options": listed}] if listed else []


def in_rows(rows: list[Row]) -> list[Component]:
    return [{"type": _ROW, "components": row} for row in rows if row][:_MOST_ROWS]
