"""The debts that stand on a sheet: a fate to tell, a roll owed, an opening, an advance."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from ledger.core.rolls import Intent
from ledger.core.sheet import Character, SheetDue
from ledger.domain.characters.aftermath import thresholds_met
from ledger.domain.characters.fates import is_open
from ledger.domain.characters.prerequisites import (
    advance_for,
    pick_in_words,
    why_player_cannot_take,
)
from ledger.domain.rolls.owed_lists import is_a_list, open_lines
from moves.model import MovePick
from moves.packs.rulebook import Rule
from projections.changes import what_for
from projections.log.context import LogContext
from projections.table.move_texts import choices
from projections.view import View
from projections.waiting.context import about_intent, acting_for, debtor
from projections.waiting.model import Debt, DebtKind
from projections.waiting.obligations import Obligation

_KINDS: dict[str, DebtKind] = {"word": "fate", "advance": "advance", "opening": "opening"}


def dues_on_sheets(context: LogContext, among: Iterable[str] | None = None) -> Iterator[Debt]:
    """Those of everyone, or of some characters and foes."""
    return (one.tell() for one in owed_on_sheets(context, among))


def owed_on_sheets(context: LogContext, among: Iterable[str] | None) -> Iterator[Obligation]:
    view, state = context.view, context.view.state
    sheets = [one for one in (*state.characters.values(), *state.npcs.values()) if one.dues]
    wanted = None if among is None else set(among)
    for sheet in sheets:
        if sheet.status != "active" or not (wanted is None or sheet.id in wanted):
            continue
        usable: dict[MovePick | None, bool] = {}  # unspent advances pile up, and most are alike
        for due in sheet.dues.values():
            if due.kind == "advance" and due.pick not in usable:
                usable[due.pick] = _has_a_move_to_take(view, sheet, due)
            if usable[due.pick] if due.kind == "advance" else _can_be_settled(view, sheet, due):
                kind = _KINDS.get(due.kind, "owed-roll")
                member = None if kind == "fate" else acting_for(view, sheet.id)
                tell = partial(_due, context, sheet, due)
                yield Obligation(kind, due.origin, None, member, (sheet.id,), tell)


def _due(context: LogContext, sheet: Character, due: SheetDue) -> Debt:
    since = context.view.event(due.origin).at
    return Debt(seq=due.origin, since=since, due=due.id, **_terms(context, sheet, due))


def _has_a_move_to_take(view: View, sheet: Character, advance: SheetDue) -> bool:
    """An advance keeps until there is one, and nobody is waited for meanwhile."""
    lacks = (one for one in view.rules.moves.values() if one.id not in sheet.moves)
    alone = replace(sheet, dues={advance.id: advance})
    return any(
        not why_player_cannot_take(sheet, view.rules, one) and advance_for(alone, view.rules, one)
        for one in lacks
    )


def _can_be_settled(view: View, sheet: Character, due: SheetDue) -> bool:
    return is_open(view.state, sheet.id, due) and not (due.against and sheet.down)


def _terms(context: LogContext, sheet: Character, due: SheetDue) -> dict[str, Any]:
    view, who = context.view, context.names.character(sheet.id)
    is_foe = sheet.id in view.state.npcs
    terms: dict[str, Any] = {"npc" if is_foe else "character": who, "fields": {"character": who.id}}
    if due.track and not is_foe:
        met = thresholds_met(sheet, view.rules)
        terms["outcome_text"] = next((one.text for key, _, one in met if key == due.id), "")
    if due.kind == "word":
        text = f"The GM owes a word on what becomes of {who.name}, who is down."
        how = {"command": "set-status", "line": f"fate {who.name}"}
        return terms | how | {"kind": "fate", "member": None, "text": text}
    terms["member"], subject = debtor(context, sheet.id)
    if due.kind == "advance":
        terms["fields"]["advance"] = True
        how = {"command": "gain-move", "line": "advance"}
        text = f"{subject} has {pick_in_words(view.rules, due.pick)} to pick."
        return terms | how | {"kind": "advance", "text": text}
    if dice := due.dice:
        terms["fields"] |= {"formula": dice.formula, "due": due.id}
        text = f"{subject} has to roll {dice.formula} for {what_for(view, sheet.id, dice)}."
        how = {"command": "roll", "line": f"roll {dice.formula}", "dice": dice.formula}
        return terms | how | {"kind": "owed-roll", "text": text}
    intent = Intent(character=sheet.id, move=due.move, against=due.against)
    terms |= about_intent(context, intent, view.rules)
    terms |= {"intent": intent, "command": "roll", "fields": intent.model_dump(exclude_none=True)}
    line = f"roll {terms['move'].name.lower()}"
    rule = view.rules.moves.get(due.move or "")
    if due.kind == "roll" and rule and not rule.rolled:
        return terms | {"kind": "owed-roll"} | _to_make(view, sheet, rule, subject)
    if due.kind == "roll":
        text = f"{subject} has to roll {terms['move'].name}."
        return terms | {"kind": "owed-roll", "text": text, "line": line}
    maker = context.names.character(context.record(due.origin).attempt.character or "").name
    foe = terms["npc"].name
    text = f"{subject} has an opening against {foe}, made by {maker}, to take or let go."
    return terms | {"kind": "opening", "text": text, "line": f"{line} against {foe}"}


def _to_make(view: View, sheet: Character, rule: Rule, subject: str) -> dict[str, Any]:
    """A move with no roll. One that is only a list is made by choosing from it."""
    name = rule.move.name
    if not is_a_list(rule):
        return {"text": f"{subject} has to make the move {name}.", "line": f"use {name.lower()}"}
    free, count = open_lines(sheet, rule), rule.outcome(None).choose
    return {
        "text": f"{subject} has to choose {count} for {name}.",
        "command": "choose",
        "fields": {"character": sheet.id, "use": rule.id},
        "line": f"use {name.lower()}",
        "count": count,
        "options": [one for one in choices(rule.options(None)) if one.number in free],
    }
