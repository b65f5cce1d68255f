"""The events that change a roll after its dice. Each follows the event that paid for it."""

from ledger.core.changes import Change
from ledger.core.event import AnyEvent
from ledger.core.fields import Frozen
from ledger.core.state import State
from ledger.domain.rolls.ruling_events import Reversing
from moves.engines import Result, Terms


def amending_tag(roll: int) -> str:
    """The tag of the changes that a move made to other rolls."""
    return f"amending:{roll}"


class Amending(Frozen):
    """What one move, or one pick from its lists, does to a roll."""

    by: str  # the character who made that move
    by_move: str
    by_roll: int
    pick: int | None = None  # None: the move's outcome does it
    modifier: int | None = None
    total: int | None = None
    rerolled: tuple[tuple[int, int], ...] | None = None  # each die's place, from 1, and new face


class RollRestated(Reversing):
    """A roll as it stands once an amendment has come or gone."""

    UNDO = "ruling"
    roll: int
    terms: Terms
    result: Result
    gives: tuple[Change, ...] | None = None  # all that a new outcome gives
    struck: tuple[int, ...] = ()  # choices and harm that fell with the old outcome

    def apply(self, state: State, event: AnyEvent) -> None:
        self.owe(state, self.roll, event.at)
        for seq in self.struck:
            state.questions.pop(seq, None)

    def taken_back(self) -> tuple[int, ...]:
        return self.struck


class RollAmended(Amending, RollRestated):
    TYPE = "roll.amended"

    def subjects(self, seq: int) -> set[str]:
        return {*super().subjects(seq), self.by, amending_tag(self.by_roll)}


class AmendmentWithdrawn(RollRestated):
    """What paid for the amendment `event` has been taken back."""

    TYPE = "amendment.withdrawn"
    event: int

    def taken_back(self) -> tuple[int, ...]:
        return (*self.struck, self.event)
