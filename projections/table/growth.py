"""The moves by which a character gains a level, and whether they can be paid for."""

from ledger.domain.characters.crews import with_crew
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.prerequisites import usable_moves
from ledger.domain.rolls.outcomes import pay_for
from ledger.errors import Refused
from moves.packs.rulebook import Rule
from projections.model import Named
from projections.table.move_texts import price_for
from projections.view import View


class LevelUp(Named):
    """A move. `cost` is what it costs this character now, and `picks` whether it owes a move."""

    cost: str
    picks: bool
    affordable: bool


def level_ups(view: View, character: str) -> list[LevelUp]:
    """Those of the character's moves that spend something on a level or an advance."""
    sheet, book = with_crew(view.state, view.rules, view.state.anyone(character)), view.rules
    return [
        LevelUp(
            id=key,
            name=rule.move.name,
            cost=price_for(book, sheet, rule.move.cost),
            picks=any(outcome.advances or outcome.picks for outcome in rule.move.on.values()),
            affordable=_can_pay(view, character, rule),
        )
        for key, rule in usable_moves(view.state, book, sheet).items()
        if rule.move.cost and _brings_growth(rule)
    ]


def _brings_growth(rule: Rule) -> bool:
    return any(one.advances or "level" in one.tracks for one in rule.move.on.values())


def _can_pay(view: View, character: str, rule: Rule) -> bool:
    try:
        pay_for(Draft(view.state, view.rules), character, rule)
    except Refused:
        return False
    return True
