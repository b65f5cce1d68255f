"""The event that puts a later revision of the rules in force."""

from ledger.core import revisions
from ledger.core.command import Command
from ledger.core.event import AnyEvent, Data
from ledger.core.state import State
from ledger.core.turn import Turn
from ledger.errors import Refused, Unusable


class RulesRevised(Data):
    TYPE = "rules.revised"
    GROUP = "table"
    revision: int

    def apply(self, state: State, event: AnyEvent) -> None:
        with state.regrouping(event.seq):
            state.revisions[event.seq] = self.revision


class Revise(Command):
    """Move to a later revision of the rules. The ledger does this, in the name of whoever acts."""

    NAME = "revise"
    WHO = "member"
    RECORDS = (RulesRevised,)
    revision: int

    def decide(self, turn: Turn) -> None:
        if self.revision <= turn.revision:
            raise Refused(f"Revision {turn.revision} is in force, and a revision only goes up.")
        turn.emit(RulesRevised(revision=self.revision))


def bring_up_to_date(turn: Turn) -> None:
    """Start a turn under the current revision, which is the only one that play may write under."""
    if turn.revision > revisions.CURRENT:
        raise Unusable(
            f"This campaign follows revision {turn.revision} of the rules, and this version knows "
            f"only up to {revisions.CURRENT}. Upgrade pbp-ledger to play on."
        )
    if turn.revision < revisions.CURRENT:
        turn.run(Revise(revision=revisions.CURRENT))
