"""Dice in an amount. They are owed as a roll of their own, and so are as fair as any other."""

import re
from collections.abc import Mapping
from typing import Any

from ledger.core.sheet import OwedDice, SheetDue
from ledger.domain.characters.draft import Draft
from moves.dice import parse
from moves.model import Amount

_WORD = re.compile(r"[^\W\d]\w*")


def has_dice(amount: Amount) -> bool:
    return isinstance(amount, str) and parse(amount).has_dice


def dice_for(amount: Amount, values: Mapping[str, int], **what: Any) -> OwedDice:
    """The amount's names are fixed as they stand now, whenever its dice come to be rolled."""
    expression = parse(str(amount))
    known = {name.replace("-", "_"): value for name, value in expression.read(values).items()}
    text = _WORD.sub(
        lambda word: f"({known[word[0]]})" if word[0] in known else word[0], expression.bare
    )
    # “-1d6” is a roll of 1d6 that is lost.
    loses = all(term.sign < 0 for term in expression.terms if term.has_dice)
    return OwedDice(formula=parse(f"-({text})" if loses else text).bare, loses=loses, **what)


def owe_dice(draft: Draft, roller: str, origin: int, dice: OwedDice) -> None:
    draft.due(roller, SheetDue(id=draft.new_id("d"), kind="roll", origin=origin, dice=dice), True)
