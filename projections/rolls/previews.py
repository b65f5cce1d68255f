"""Previews of rolls that have not been made, by the ledger's own planning."""

from typing import Any, NoReturn

from ledger.core.rolls import Intent
from ledger.core.sheet import Character
from ledger.core.turn import Turn
from ledger.domain.rolls.plan import plan_roll
from ledger.domain.rolls.requests import request_for
from ledger.domain.rolls.roll import Roll
from projections.model import Named, Shown
from projections.names import Names
from projections.prose import ProseText
from projections.rolls.chances import RollOdds, roll_odds
from projections.rolls.model import RollModifier
from projections.rolls.modifiers import explained
from projections.view import View


class Preview(Shown):
    title: str
    character: Named | None
    move: Named | None
    request: int | None  # the GM's request that the roll would answer
    dangers: ProseText
    waits_for_dangers: bool  # nothing would be rolled until the GM names them
    modifiers: list[RollModifier]
    modifier: int
    odds: RollOdds | None  # None for a move with no roll, and for dice too many to count


class PreviewTurn(Turn):
    """A turn that can plan any character's roll from what one reader knows, and write nothing."""

    previewing = True

    def __init__(self, view: View) -> None:
        self.state, self.history, self.actor = view.state, view, view.member or ""
        self._is_gm = view.is_gm

    @property
    def is_gm(self) -> bool:
        return self._is_gm

    def own(self, ref: str) -> Character:
        return self.character(ref)

    def _never(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("A projection never writes.")

    emit = write = seal = commit_seeds = reveal_seeds = _never


def preview(view: View, roll: Roll | int) -> Preview:
    """For a `Roll`, or the number of an open request. It refuses terms as rolling would."""
    command = Roll(request=roll) if isinstance(roll, int) else roll
    request, intent = request_for(PreviewTurn(view), command, command.request)
    return planned(view, intent, request, command.more)


def planned(view: View, intent: Intent, request: int | None = None, more: bool = False) -> Preview:
    names, rules = Names(view), view.rules
    rule = rules.playable[intent.move] if intent.move else None
    plan = (
        plan_roll(PreviewTurn(view), intent, request, more=more)
        if rule is None or rule.rolled
        else None
    )
    dangers = view.state.requests[request].dangers if request else None
    roller = view.member or ""
    return Preview(
        title=rule.move.name if rule else intent.formula or "",
        character=names.character(intent.character) if intent.character else None,
        move=names.move(rule.id) if rule else None,
        request=request,
        dangers=view.words(dangers),
        waits_for_dangers=bool(rule and rule.move.needs_dangers and not dangers),
        modifiers=explained(view, rules, intent, plan.modifiers, view.seq, request, roller)
        if plan
        else [],
        modifier=plan.terms.modifier if plan else 0,
        odds=roll_odds(plan.terms, rules.engine_for(intent.move)) if plan else None,
    )
