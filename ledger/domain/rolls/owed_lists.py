"""Moves that are only a list to choose from, such as “mark a condition”: made by the choice."""

from collections.abc import Sequence

from ledger.core.sheet import Character
from ledger.core.turn import Turn
from ledger.errors import Refused
from moves.model import Option
from moves.packs.rulebook import Rule, Rulebook


def is_a_list(rule: Rule | None) -> bool:
    return bool(rule and not rule.rolled and rule.outcome(None).choose)


def lists_owed(rules: Rulebook, sheet: Character) -> list[str]:
    owed = (due.move for due in sheet.dues.values() if due.kind == "roll" and due.move)
    return [move for move in dict.fromkeys(owed) if is_a_list(rules.moves.get(move))]


def open_lines(sheet: Character, rule: Rule) -> list[int]:
    """A condition that they have already is no choice, while there is another to be made."""
    options = dict(enumerate(rule.options(None), 1))
    fresh = [number for number, option in options.items() if not _does_nothing(sheet, option)]
    return fresh if len(fresh) >= rule.outcome(None).choose else list(options)


def _does_nothing(sheet: Character, option: Option) -> bool:
    said = option.model_dump(exclude_defaults=True).keys() - {"text", "recap", "otherwise"}
    return said == {"conditions"} and sheet.conditions.keys() >= set(option.conditions)


def check_lines(turn: Turn, sheet: Character, rule: Rule, numbers: Sequence[int]) -> None:
    if not is_a_list(rule):
        raise Refused(f"{rule.move.name} is more than a list. Make the move first, then choose.")
    options, free = rule.options(None), open_lines(sheet, rule)
    for number in numbers:
        if 1 <= number <= len(options) and number not in free:
            menu = "; ".join(f"{one}. {options[one - 1].text.rstrip('.')}" for one in free)
            raise Refused(f"{turn.name(sheet)} has that condition already. Choose from: {menu}.")
