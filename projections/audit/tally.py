"""Counts rolls by how far they can be trusted, and by what became of them."""

from typing import get_args

from ledger.core.fields import Trust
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
        fields = event.data.__dict__
        match event.type:
            case "roll.declared":
                self._trust[fields["trust"]] += 1
                self._open.add(event.seq)
            case "roll.resolved":
                self._open.discard(fields["declared"])
            case "move.used":
                self._without_dice.add(event.seq)
            case "hidden_roll.declared":
                self._hidden += 1
                self._hidden_sealed += fields["sealed"] not in entry.open
            case "ruling.made" if fields["verdict"] in ("void", "reroll"):
                self._voided.add(fields["roll"])
            case "ruling.made" if fields["verdict"] != "uphold":
                self._amended.add(fields["roll"])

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
