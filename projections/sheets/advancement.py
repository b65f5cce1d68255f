"""A character's possible advances: moves to take, and playbooks to change to."""

from ledger.core.sheet import Character, Crew
from ledger.domain.characters.crews import is_a_crews_move, playbooks_for, with_crew
from ledger.domain.characters.draft import Draft
from ledger.domain.characters.effects import pay
from ledger.domain.characters.prerequisites import (
    advance_for,
    as_taker,
    moves_at_stake,
    price_of,
    why_not_for_sale,
    why_player_cannot_change_playbook,
    why_player_cannot_take,
)
from ledger.errors import Refused
from moves.packs.rulebook import Rule
from projections.model import Named, Shown
from projections.names import Names
from projections.table.move_texts import MoveInfo, move_info, price_for
from projections.table.rulebook import PlaybookInfo, playbook_info
from projections.view import View


class Advance(MoveInfo):
    """A move that the character lacks. `why_not` is None if their player may take it now.

    `costs` is what taking it would cost: nothing if an advance is owed that it would settle.
    """

    available: bool
    why_not: str | None
    replaces: Named | None
    costs: str = ""


class PlaybookOffer(PlaybookInfo):
    """Changing to it brings `gains`, and takes away those of `loses` that are not kept."""

    gains: list[MoveInfo]
    loses: list[Named]


class Advances(Shown):
    """`cost` is what any advance costs now; None where only the GM grants moves.

    A change of playbook puts the moves `at_stake` at risk, and never those that are `safe`.
    `why_no_change` is None if the character's player may make that change without the GM.
    """

    character: Named
    cost: str | None
    moves: list[Advance]
    at_stake: list[MoveInfo]
    safe: list[Named]
    playbooks: list[PlaybookOffer]
    why_no_change: str | None
    owed: int = 0  # advances that a level has paid for, and that are still to pick


def advances(view: View, character: str) -> Advances:
    """Moves that could be taken, those open now first, and what each other playbook brings."""
    names, rules = Names(view), view.rules
    own = view.state.anyone(names.find_sheet(character))
    is_a_crew, both = isinstance(own, Crew), with_crew(view.state, rules, own)
    cost = None if rules.advance_cost is None else price_for(rules, both, rules.advance_cost)
    moves = []
    for key, rule in rules.moves.items():
        if not (
            rule.common or key in both.moves or (is_a_crew and not is_a_crews_move(rules, key))
        ):
            taker = as_taker(view.state, rules, own, rule)
            why_not = why_player_cannot_take(taker, rules, rule) or _why_no_advance(
                view, taker, rule
            )
            due = None if advance_for(taker, rules, rule) else price_of(rules, rule)
            moves.append(
                Advance(
                    **dict(move_info(rules, rule)),
                    available=why_not is None,
                    why_not=why_not,
                    costs=price_for(rules, both, due or {}),
                    replaces=names.move(rule.move.replaces) if rule.move.replaces else None,
                )
            )
    at_stake = moves_at_stake(own, rules)
    return Advances(
        character=names.character(own.id),
        cost=cost,
        moves=sorted(moves, key=lambda move: not move.available),
        at_stake=[move_info(rules, rules.moves[key]) for key in at_stake],
        safe=[names.move(key) for key in own.moves if key not in at_stake],
        playbooks=[
            PlaybookOffer(
                **dict(playbook_info(rules, key)),
                gains=[move_info(rules, rules.moves[m]) for m in one.moves if m not in own.moves],
                loses=[names.move(move) for move in at_stake if move not in one.moves],
            )
            for key, one in playbooks_for(rules, is_a_crew).items()
            if key != own.playbook
        ],
        why_no_change=why_player_cannot_change_playbook(view, own),
        owed=sum(due.kind == "advance" for due in own.dues.values()),
    )


def _why_no_advance(view: View, own: Character, rule: Rule) -> str | None:
    if own.status != "active":
        return f"{Names(view).character(own.id).name} is {own.status}."
    if advance_for(own, view.rules, rule):
        return None
    if (price := price_of(view.rules, rule)) is None:
        return why_not_for_sale(own, view.rules, rule)
    try:
        pay(Draft(view.state, view.rules), own.id, price, "An advance")
    except Refused as short:
        return str(short)
    return None
