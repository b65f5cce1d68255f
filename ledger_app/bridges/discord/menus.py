"""Buttons and menus for what a roll waits for, and the play line that each stands for."""

import re
from collections.abc import Iterator

from ledger.errors import Unusable
from ledger_app.bridges.discord.amendments import buttons_for
from ledger_app.bridges.discord.controls import GM_ONLY, Pressed, Row, button, select
from projections.names import Names
from projections.rolls import Due, RollView
from projections.rolls.model import RollOption
from projections.view import View

_ID = re.compile(r"(swap|keep|choose|ask|spend|harm):([0-9]{1,15}):(m[0-9]{1,9}|gm):([0-9]{1,15})")
_PICK = re.compile(r"([0-9]{1,4})(?: for (c[0-9]{1,15})| against (n[0-9]{1,15}))?")


def pressed(custom_id: str, values: list[str]) -> Pressed:
    found, picks = _ID.fullmatch(custom_id), list(filter(None, map(_PICK.fullmatch, values)))
    if not found or len(picks) != len(values):
        raise Unusable("That button is not one of the ledger's.")
    verb, roll, owner, offered = found.groups()
    numbers, comrades, foes = ([one[part] for one in picks if one[part]] for part in (1, 2, 3))
    if comrades[1:]:
        raise Unusable("An opening is for one comrade. Pick just one of them.")
    words = [verb, f"#{roll}", *(dict.fromkeys(numbers) or ["1"] * (verb == "spend"))]
    words += [f"for {who}" for who in comrades] + [f"against {', '.join(foes)}"] * bool(foes)
    return Pressed(" ".join(words), owner, f"discord:{verb}:{roll}:{offered}")


def menus_for(table: View, roll: RollView, owner: str) -> list[Row]:
    rows = [_row(table, roll, due, _owner(table, due, owner)) for due in roll.owed]
    return [*rows, buttons_for(table, roll)]


def _owner(table: View, due: Due, rollers: str) -> str:
    if due.by == "gm":
        return GM_ONLY
    return (table.state.characters[due.whose.id].player or GM_ONLY) if due.whose else rollers


def _row(table: View, roll: RollView, due: Due, owner: str) -> Row:
    tail = f"{roll.seq}:{owner}:{roll.last_seq}"
    if is_filled_in(roll, due):
        return [button("GM: deal the harm as filled in", f"harm:{tail}")]
    if due.kind == "swap":
        return [button("Swap the dice", f"swap:{tail}"), button("Keep them", f"keep:{tail}")]
    if due.kind == "spend" and not roll.options:
        return [button("Spend 1 hold", f"spend:{tail}")]
    if due.kind != roll.picking:
        return []
    options = {
        value: f"{value.partition(' ')[0]}. {text}" for value, text in picks_left(table, roll)
    }
    prompt = (
        due.text if due.by == "gm" else f"{due.whose.name if due.whose else roll.who}: {due.text}"
    )
    return select(prompt, f"{due.kind}:{tail}", options, due.count)


def is_filled_in(roll: RollView, due: Due) -> bool:
    """Whether it is the one debt of the GM's that a bare “harm” settles."""
    return due is next((one for one in roll.owed if one.line == f"harm #{roll.seq}"), None)


def picks_left(table: View, roll: RollView) -> Iterator[tuple[str, str]]:
    """Each as what follows the verb in a play line, and in words."""
    for option in roll.options:
        if roll.picking == "spend" or not option.picked:
            for clause, whom in _ways(table, roll, option) or [("", "")]:
                yield f"{option.number}{clause}", f"{whom}{option.text}"


def _ways(table: View, roll: RollView, option: RollOption) -> list[tuple[str, str]]:
    """An option that needs a comrade or a foe is listed once for each."""
    state, names = table.state, Names(table)
    if not (roll.against and roll.character):
        return []
    party = state.comrades_of(roll.character.id)
    if option.opening:
        able = (who for who in party if state.characters[who].standing == "active")
        others = (names.character(who) for who in able if who != roll.character.id)
        return [(f" for {one.id}", f"For {one.name}: ") for one in others]
    if option.several:
        standing = (one for one in state.npcs.values() if one.met and one.standing == "active")
        foes = (names.npc(one.id) for one in standing if one.opponents.keys() & set(party))
        more = [(f" against {one.id}", f"{one.name} too: ") for one in foes if one != roll.against]
        return [("", ""), *more]
    return []
