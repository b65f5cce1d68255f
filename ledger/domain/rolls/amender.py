"""The way from a move that changes another roll to the rules for that."""

from abc import ABC, abstractmethod
from typing import ClassVar

from ledger.core.event import AnyEvent, WithChanges
from ledger.core.rolls import Intent
from ledger.core.turn import Turn
from ledger.domain.rolls.record import RollRecord
from moves.engines import Terms
from moves.packs.rulebook import Rule


class Amender(ABC):
    """Changing a roll takes its outcome back, so the one subclass is among the rulings."""

    rules: ClassVar["Amender"]

    def __init_subclass__(cls) -> None:
        Amender.rules = cls()

    @abstractmethod
    def aim(self, turn: Turn, intent: Intent, rule: Rule | None, named: int) -> Intent:
        """The intent of a move that names the roll to change, which says whom it is for."""

    @abstractmethod
    def plan_reroll(
        self, turn: Turn, intent: Intent, rule: Rule, named: int | None, places: tuple[int, ...]
    ) -> tuple[int, Terms]:
        """The roll whose dice are to fall again, and the terms of the new dice."""

    @abstractmethod
    def emit(self, turn: Turn, record: RollRecord | None, data: WithChanges) -> AnyEvent:
        """Emit a step of a move, then the changes to other rolls that come or go with it.

        A move with no dice has no record before its one event.
        """
