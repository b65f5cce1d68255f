"""A roll's modifiers, each with its source."""

from collections.abc import Iterable
from typing import assert_never

from ledger.core.changes import BonusChange, Change, ConditionChange, cause_tag
from ledger.core.rolls import Intent, Modifier
from ledger.core.sheet import Bonus
from ledger.domain.rolls.record import RollRecord
from moves.model import Edge
from moves.packs.rulebook import Rulebook
from projections.changes import first_changes
from projections.names import Names
from projections.rolls.model import RollModifier
from projections.view import View

# Each roll that a condition bears on shares its tag, so the search for its cause is bounded.
_MOST_SEARCHED = 100


def modifiers_of(view: View, record: RollRecord) -> list[RollModifier]:
    listed = record.declared.modifiers if record.declared else ()
    shown = explained(view, record.rules, record.attempt, listed, record.seq, record.used)
    for ruling in record.rulings:
        amount, edge = ruling.data.modifier or 0, ruling.data.edge
        if amount or edge:
            text = f"{_worth(amount, edge)} by the GM's ruling"
            shown.append(
                RollModifier(source="ruling", amount=amount, edge=edge, text=text, event=ruling.seq)
            )
    return shown


def explained(
    view: View,
    rules: Rulebook,
    intent: Intent,
    modifiers: Iterable[Modifier],
    seq: int,
    used: Iterable[Change] = (),
) -> list[RollModifier]:
    """`seq` is the roll, or the present for one not yet made."""
    spent = {one.bonus.id: one.bonus for one in used if isinstance(one, BonusChange)}
    shown = []
    for one in modifiers:
        text, event = _source(view, rules, intent.character or "", one, seq, spent)
        shown.append(
            RollModifier(
                source=one.source, amount=one.amount, edge=one.edge, text=text, event=event
            )
        )
    for edge in intent.edges or ():
        shown.append(RollModifier(source="player", edge=edge, text=f"{edge} as declared"))
    return shown


def _source(
    view: View, rules: Rulebook, who: str, one: Modifier, seq: int, spent: dict[str, Bonus]
) -> tuple[str, int | None]:
    worth, key = _worth(one.amount, one.edge), one.id or ""
    match one.source:
        case "stat":
            return f"{one.amount:+} {rules.stats[key].name if key in rules.stats else key}", None
        case "player":
            return f"{worth} added by the roller", None
        case "request":
            return f"{worth} set by the GM", one.origin
        case "forward" | "ongoing":
            bonus = spent.get(key) or _bonus(view, who, key)
            return f"{worth} {one.source}{_giver(view, rules, bonus)}", one.origin
        case "condition":
            name, event = _condition(view, who, key, seq)
            return f"{worth} for the condition {name}", event
        case "move":
            name = Names(view).move(key, rules).name
            return f"{worth} from {name}" if one.amount or one.edge else f"with {name}", None
        case _:
            assert_never(one.source)


def _worth(amount: int, edge: Edge | None) -> str:
    return f"{amount:+} and {edge}" if amount and edge else edge or f"{amount:+}"


def _bonus(view: View, who: str, key: str) -> Bonus | None:
    if bonus := view.state.characters[who].bonuses.get(key):
        return bonus
    changes = first_changes(view, cause_tag(who, "bonus", key))
    return next((one.bonus for one in changes if isinstance(one, BonusChange)), None)


def _giver(view: View, rules: Rulebook, bonus: Bonus | None) -> str:
    if bonus is None:
        return ""
    claimed = f", claimed with {bonus.claim}" if bonus.claim else ""
    if bonus.aid_from:
        return f" from {Names(view).character(bonus.aid_from).name}'s aid{claimed}"
    if bonus.move:
        return f" from {Names(view).move(bonus.move, rules).name}{claimed}"
    return claimed


def _condition(view: View, who: str, key: str, seq: int) -> tuple[str, int | None]:
    tag, names = cause_tag(who, "condition", key), Names(view)
    for event in view.events(tag, upto=seq, limit=_MOST_SEARCHED, newest_first=True):
        for change in event.data.sheet_changes():
            if isinstance(change, ConditionChange) and change.gained and change.tag() == tag:
                return names.condition(change.condition).name, event.seq
    condition = view.state_at(seq).characters[who].conditions.get(key)
    return names.condition(condition).name if condition else key, None
