"""What an audit found."""

from bisect import insort

from pydantic import Field

from projections.model import Shown

MOST_FAULTS = 50
_LONGEST_REASON = 600


class AuditFault(Shown):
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
    ok: bool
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
    """Keeps the earliest faults, so that a ruined file takes no more memory than a sound one."""

    def __init__(self) -> None:
        self.more = 0
        self._placed: list[AuditFault] = []
        self._unplaced: list[AuditFault] = []

    def add(self, seq: int | None, reason: str) -> None:
        if len(reason) > _LONGEST_REASON:
            reason = reason[:_LONGEST_REASON] + "…"
        fault = AuditFault(seq=seq, reason=reason.encode(errors="replace").decode())
        if seq is None:
            self._unplaced.append(fault)
            return
        insort(self._placed, fault, key=lambda one: one.seq or 0)
        if len(self._placed) > MOST_FAULTS:
            self._placed.pop()
            self.more += 1

    def listed(self) -> list[AuditFault]:
        return self._placed + self._unplaced
