"""Hidden rolls. The table sees only that one was made, until it is opened."""

from typing import Any, Self

from ledger.core.event import Data
from ledger.core.fields import GM, Sealed, Words
from ledger.core.rolls import Declaration, Intent
from ledger.core.tags import roll_tag
from ledger.core.turn import Turn
from ledger.domain.rolls.intent import RollWish
from ledger.domain.rolls.plan import plan_roll
from ledger.domain.rolls.roll import (
    Faces,
    check_no_roll_is_open,
    entered_dice,
    seeded_dice,
    trust_of,
)
from ledger.errors import Forbidden, Refused
from moves.model import Move


class HiddenRollDeclared(Data):
    """`sealed` holds a `Declaration`, its trust label and commitments included."""

    TYPE = "hidden_roll.declared"
    sealed: Sealed
    text: Words  # always there, if only empty, so that every hidden roll looks the same

    def subjects(self, seq: int) -> set[str]:
        return {roll_tag(seq)}


class HiddenRollResolved(Data):
    """`sealed` holds the seeds, which would give the faces away, and `dice` and `result`."""

    TYPE = "hidden_roll.resolved"
    declared: int
    sealed: Sealed

    def subjects(self, seq: int) -> set[str]:
        return {roll_tag(self.declared)}


class RollHidden(RollWish):
    """Roll in secret, for the GM's eyes and your own. It changes no sheet."""

    NAME = "roll-hidden"
    WHO = "player"
    RECORDS = (HiddenRollDeclared,)
    faces: Faces | None = None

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
                sealed=turn.seal(details, audience), text=turn.words(self.text, audience)
            )
        )
        fallen = _fall(turn, declared.seq, declaration) if declaration else {}
        turn.emit(HiddenRollResolved(declared=declared.seq, sealed=turn.seal(fallen, audience)))

    def _declaration(self, turn: Turn, intent: Intent) -> Declaration:
        check_no_roll_is_open(turn, intent.character)
        if intent.move and not turn.is_gm:
            _check_it_can_be_hidden(turn.rules.moves[intent.move].move)
        plan, trust = plan_roll(turn, intent, hidden=True), trust_of(turn, self.faces, None)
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
    if move.needs_dangers or move.cost or move.uses is not None:
        cause = "waits for its dangers" if move.needs_dangers else "has a price"
        raise Forbidden(f"{move.name} {cause}, so only the GM may hide it. Roll it in the open.")


def _fall(turn: Turn, seq: int, declared: Declaration) -> dict[str, Any]:
    engine = turn.rules.engine_for(declared.move)
    fallen: dict[str, Any] = {}
    if declared.faces is not None:
        dice, result = entered_dice(declared.terms, engine, declared.faces)
    elif seeds := turn.reveal_seeds(seq, None):
        commits = declared.client_commit, declared.server_commit
        dice, result = seeded_dice(turn, seq, commits, seeds, declared.terms, engine)
        fallen = {"client_seed": seeds[0].hex(), "server_seed": seeds[1].hex()}
    else:
        raise Refused(f"The seeds of hidden roll #{seq} are missing.")
    faces = [list(die) for die in dice]
    return fallen | {"dice": faces, "result": result.model_dump(mode="json", exclude_none=True)}
