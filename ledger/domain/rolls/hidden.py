"""Hidden rolls. The table sees only that one was made, until it is opened."""

from typing import Any, Self

from pydantic import Field

from ledger.core.event import Data
from ledger.core.fields import GM
from ledger.core.rolls import Declaration, Intent
from ledger.core.turn import Turn
from ledger.core.wordings import Summary, sum_up
from ledger.domain.rolls.bearings import prices_of
from ledger.domain.rolls.events import HiddenRollDeclared, HiddenRollResolved
from ledger.domain.rolls.intent import RollCommand
from ledger.domain.rolls.others import check_other_is_named
from ledger.domain.rolls.plan import plan_roll
from ledger.domain.rolls.roll import Faces, check_no_roll_is_open, throw, trust_of
from ledger.errors import Forbidden, Refused
from moves.model import Move


class RollHidden(RollCommand):
    """Roll in secret, for the GM's eyes and your own. It changes no sheet."""

    NAME = "roll-hidden"
    WHO = "player"
    RECORDS = (HiddenRollDeclared,)
    EXAMPLE = '2d6 --text "Do the wardens wake?"'
    faces: Faces | None = Field(None, description="Real dice, typed in.")
    summary: Summary = ""

    @classmethod
    def from_event(cls, data: Data, sealed: dict[str, Any] | None) -> Self:
        fields = cls.mirrored(Declaration.model_validate(sealed)) if sealed else {}
        return cls.model_validate(fields | cls.mirrored(data))

    def decide(self, turn: Turn) -> None:
        audience = GM if turn.is_gm else turn.actor
        declaration = None if turn.blind else self._declaration(turn, self.intent(turn))
        details = declaration.model_dump(mode="json", exclude_none=True) if declaration else {}
        declared = turn.emit(
            HiddenRollDeclared(
                sealed=turn.seal(details, audience), text=turn.words(self.prose(turn), audience)
            )
        )
        fallen = _fall(turn, declared.seq, declaration) if declaration else {}
        turn.emit(HiddenRollResolved(declared=declared.seq, sealed=turn.seal(fallen, audience)))
        sum_up(turn, declared.seq, self.summary)

    def _declaration(self, turn: Turn, intent: Intent) -> Declaration:
        check_no_roll_is_open(turn, intent.character)
        if intent.starts:
            raise Refused(
                "A hidden roll changes no sheet, so it starts no track. Roll in the open."
            )
        if intent.move and not turn.is_gm:
            _check_it_can_be_hidden(turn.rules.playable[intent.move].move)
        rule = turn.rules.playable[intent.move] if intent.move else None
        if rule and not rule.move.needs_target:  # a target alone does nothing in secret
            check_other_is_named(turn.rules, rule, intent)
        plan, trust = plan_roll(turn, intent, hidden=True), trust_of(turn, self.faces, None)
        if not turn.is_gm and (priced := next(iter(prices_of(turn.rules, plan.modifiers)), None)):
            raise _only_for_the_gm(turn.rules.moves[priced].move, "has a price")
        commits = (None, None) if trust == "entered" else turn.commit_seeds(None)
        return Declaration(
            **{**intent.__dict__, "stat": plan.stat, "weapon": plan.weapon},
            rules=turn.state.rules,
            trust=trust,
            terms=plan.terms,
            modifiers=plan.modifiers,
            faces=self.faces,
            client_commit=commits[0],
            server_commit=commits[1],
        )


def _check_it_can_be_hidden(move: Move) -> None:
    if move.needs_dangers or move.cost or move.releases or move.uses is not None:
        cause = "waits for its dangers" if move.needs_dangers else "has a price"
        raise _only_for_the_gm(move, cause)


def _only_for_the_gm(move: Move, cause: str) -> Forbidden:
    return Forbidden(f"{move.name} {cause}, so only the GM may hide it. Roll it in the open.")


def _fall(turn: Turn, seq: int, declared: Declaration) -> dict[str, Any]:
    engine = turn.rules.engine_for(declared.move)
    dice, result, seeds = throw(turn, seq, declared, engine, None)
    faces = [list(die) for die in dice]
    return seeds | {"dice": faces, "result": result.model_dump(mode="json", exclude_none=True)}
