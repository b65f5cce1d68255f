"""Buttons and menus for the debts that stand on a sheet, and the play line for each."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ledger_app.bridges.discord.controls import GM_ONLY, Pressed, Row, button, select
from projections.log.context import LogContext
from projections.sheets import advances
from projections.view import View
from projections.waiting import Debt
from projections.waiting.dues import dues_on_sheets

_ID = re.compile(r"owed:([cn][0-9]+:[a-z-]+:[0-9]+):(m[0-9]+|gm):([0-9]+):([a-z]*)")


class Way(NamedTuple):
    text: str
    line: str


def ways_to_settle(table: View, debt: Debt) -> dict[str, Way]:
    """By a word that tells them apart. The lines hold ids, since names may hold anything."""
    who = debt.character or debt.npc
    assert who
    if debt.kind == "fate":
        fates = {"dead": "dead", "gone": "gone"} if debt.npc else {"dead": "dead"}
        return {
            fate: Way(f"GM: {who.name} {told}", f"fate {who.id} {fate}")
            for fate, told in (fates | {"down": "left down"}).items()
        }
    if debt.dice:
        return {"roll": Way(f"{who.name}: roll {debt.dice}", f"roll {debt.dice}")}
    if debt.move and debt.options:
        start = f"use {debt.move.id}"
        if debt.count > 1:
            return {"use": Way(f"{who.name}: {debt.move.name}", start)}
        return {str(one.number): Way(one.text, f"{start} {one.number}") for one in debt.options}
    if debt.move is None:
        moves = (one for one in advances(table, who.id).moves if one.available)
        return {one.id: Way(f"{who.name} takes {one.name}", f"advance {one.id}") for one in moves}
    if debt.npc is None:
        return {"roll": Way(f"{who.name}: roll {debt.move.name}", f"roll {debt.move.id}")}
    take = f"{who.name}: take the opening against {debt.npc.name}"
    return {
        "roll": Way(take, f"roll {debt.move.id} against {debt.npc.id}"),
        "pass": Way(f"{who.name}: pass", f"pass {debt.due}"),
    }


def rows_for(table: View, debts: Iterable[Debt]) -> list[Row]:
    rows = []
    for name, debt in _by_name(debts).items():
        start = f"owed:{name}:{debt.member.id if debt.member else GM_ONLY}:{table.seq}:"
        texts = {word: way.text for word, way in ways_to_settle(table, debt).items()}
        if debt.kind == "advance" or (debt.options and debt.count == 1):
            rows.append(select(debt.text, start, texts))
        else:
            rows.append([button(text, start + word) for word, text in texts.items()])
    return rows


def pressed_debt(table: View, custom_id: str, values: list[str]) -> Pressed | None:
    """None if it is no button of these."""
    if not (found := _ID.fullmatch(custom_id)):
        return None
    name, owner, offered, word = found.groups()
    debt = _by_name(dues_on_sheets(LogContext(table))).get(name)
    way = debt and ways_to_settle(table, debt).get(word or "".join(values))
    key, who = f"discord:{name}:{offered}", name.partition(":")[0]
    return Pressed(way.line if way else None, owner, key, who)


def _by_name(debts: Iterable[Debt]) -> dict[str, Debt]:
    return {f"{one.fields['character']}:{one.kind}:{one.seq}": one for one in debts}
