"""The report of an audit."""

from bisect import insort
from typing import Literal

from pydantic import Field

from projections.model import Shown

MOST_FAULTS = 50
_LONGEST_REASON = 600

FaultOf = Literal["integrity", "rules", "thread", "comparison"]


class AuditFault(Shown):
    of: FaultOf = Field(description="The check that found it.")
    seq: int | None = Field(description="The event at fault; null where that can't be known.")
    reason: str


class PartCounts(Shown):
    open: int
    sealed: int = Field(description="Secrets that this export's readers may not see.")
    erased: int
    withheld: int = Field(description="Due to the table, not erased, and yet missing.")


class RollCounts(Shown):
    total: int = Field(description="Those under `trust`, and the hidden ones.")
    trust: dict[str, int] = Field(description="Rolls made in the open, by trust label.")
    open: int = Field(description="Declared, but neither finished nor voided.")
    voided: int
    amended: int = Field(description="Corrected or shifted by a ruling.")
    hidden: int
    hidden_sealed: int = Field(description="Hidden rolls whose dice this export doesn't show.")


class Audit(Shown):
    ok: bool = Field(description="Everything was checked, and no fault was found.")
    integrity: bool = Field(description="The signature, the tree, the parts and the dice hold.")
    rules_followed: bool | None = Field(description="Null where not all could be checked.")
    not_checked: str | None = Field(description="Why not, where the export is not to blame.")
    revision: int = Field(description="Of the rules, as last named in the export.")
    faults: list[AuditFault] = Field(description="The earliest first.")
    more_faults: int = Field(description="How many were found beyond those listed.")
    campaign: str = Field(description="The header's name for it, which nobody signs.")
    origin: str
    key: str = Field(description="The verifier key in event 1; empty if there is none.")
    signed: bool = Field(description="That key signed exactly these events.")
    events: int
    replayed: int = Field(description="How many events, from the first, follow the rules.")
    root: str
    began: str
    ended: str
    parts: PartCounts
    rolls: RollCounts


class Faults:
    """The faults of one check. Only the earliest are kept, so a ruined file takes no memory."""

    def __init__(self, of: FaultOf) -> None:
        self._of, self._more = of, 0
        self._placed: list[AuditFault] = []
        self._unplaced: list[AuditFault] = []

    def __bool__(self) -> bool:
        return bool(self._placed or self._unplaced)

    def add(self, seq: int | None, reason: str) -> None:
        if len(reason) > _LONGEST_REASON:
            reason = reason[:_LONGEST_REASON] + "…"
        fault = AuditFault(of=self._of, seq=seq, reason=reason.encode(errors="replace").decode())
        if seq is None:
            self._unplaced.append(fault)
            return
        insort(self._placed, fault, key=lambda one: one.seq or 0)
        if len(self._placed) > MOST_FAULTS:
            self._placed.pop()
            self._more += 1

    def listed_with(self, others: "Faults") -> tuple[list[AuditFault], int]:
        """The earliest of both, and how many more there are. No event is blamed by both."""
        blamed = {one.seq for one in self._placed}
        placed = self._placed + [one for one in others._placed if one.seq not in blamed]
        placed.sort(key=lambda one: one.seq or 0)
        more = self._more + others._more + len(placed[MOST_FAULTS:])
        return placed[:MOST_FAULTS] + self._unplaced + others._unplaced, more
