"""The moves, such as spells, that a move on the menu prepares or releases."""

from ledger.core.sheet import Character
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.preparation import (
    budget_of,
    is_within_reach,
    prepared_last,
    sized_moves,
)
from moves.packs.rulebook import Rule
from projections.model import Named, Shown
from projections.view import View


class SizedMove(Named):
    """A word for `using`. `usual` marks those that were named at the last preparation."""

    text: str
    size: int
    usual: bool
    needs_target: bool
    violent: bool


class SizedMoves(Shown):
    """With a `budget`, any may be prepared whose sizes fit it. Otherwise one is released."""

    kind: str
    budget: int | None
    moves: list[SizedMove]


def sized_moves_for(view: View, sheet: Character, rule: Rule) -> SizedMoves | None:
    rules, prepares = view.rules, rule.move.prepares
    if not (known := sized_moves(sheet, rules, rule)):
        return None
    last = prepared_last(view, sheet, rule) if prepares else ()
    within = (key for key, one in known.items() if one.size and is_within_reach(sheet, rules, one))
    offered = set(within if prepares else sheet.prepared)
    return SizedMoves(
        kind=prepares.kind if prepares else rule.move.releases or "",
        budget=budget_of(Draft(view.state, rules), sheet.id, rule) if prepares else None,
        moves=[
            SizedMove(
                id=key,
                name=one.name,
                text=one.text,
                size=one.size or 0,
                usual=key in last,
                needs_target=one.needs_target,
                violent=rules.moves[key].violent,
            )
            for key, one in sorted(known.items(), key=lambda pair: (-(pair[1].size or 0), pair[0]))
            if key in offered
        ],
    )
