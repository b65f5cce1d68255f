"""Counts of rolls, by how far they can be trusted and by what became of them."""

from typing import get_args

from ledger.core.fields import Trust
from ledger.domain.rolls.events import HiddenRollDeclared, MoveUsed, RollDeclared, RollResolved
from ledger.domain.rolls.ruling_events import RulingMade
from projections.audit.entries import ExportEntry
from projections.audit.findings import RollCounts


class RollCounter:
    def __init__(self) -> None:
        self._trust: dict[str, int] = dict.fromkeys(get_args(Trust), 0)
        self._hidden = self._hidden_sealed = 0
        self._open: set[int] = set()
        self._voided: set[int] = set()
        self._amended: set[int] = set()
        self._without_dice: set[int] = set()

    def count(self, entry: ExportEntry) -> None:
        event = entry.event
        match event.data:
            case RollDeclared(trust=trust):
                self._trust[trust] += 1
                self._open.add(event.seq)
            case RollResolved(declared=declared):
                self._open.discard(declared)
            case MoveUsed():
                self._without_dice.add(event.seq)
            case HiddenRollDeclared(sealed=sealed):
                self._hidden += 1
                self._hidden_sealed += sealed not in entry.open
            case RulingMade(verdict="void" | "reroll", roll=roll):
                self._voided.add(roll)
            case RulingMade(verdict="correct" | "shift", roll=roll):
                self._amended.add(roll)

    def close(self) -> RollCounts:
        return RollCounts(
            total=sum(self._trust.values()) + self._hidden,
            trust=self._trust,
            open=len(self._open - self._voided),
            voided=len(self._voided - self._without_dice),
            amended=len(self._amended),
            hidden=self._hidden,
            hidden_sealed=self._hidden_sealed,
        )
