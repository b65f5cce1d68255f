"""The report of `pbp verify`."""

from typing import Literal

from pydantic import Field

from projections.audit import Audit, Comparison
from projections.model import Shown
from projections.rolls import Story

Kind = Literal[
    "rewritten",  # the host signed a history that the export contradicts
    "past-the-end",
    "wrong-code",  # nothing signed says which side changed
    "foreign",
    "bad-link",
    "altered",
    "altered-quote",
    "posted-again",
    "posted-late",
    "no-result",
    "no-receipt",
    "no-receipts",
    "hidden",
]


class Finding(Shown):
    kind: Kind
    fault: bool = Field(description="Otherwise it is a warning, which may well be innocent.")
    seq: int | None
    place: str
    reason: str

    @property
    def told(self) -> str:
        return f"{self.reason} ({self.place})"


class Try(Shown):
    roll: int
    seq: int = Field(description="The event in which its dice fell.")
    at: str
    result: str
    posted: bool
    outside: bool = Field(description="Made just before or after the thread's stretch of play.")


class Tries(Shown):
    """Rolls in a row by one character at one action, not all of them posted."""

    who: str
    action: str
    tries: list[Try]


class ThreadReport(Shown):
    files: int
    receipts: int = Field(description="Different receipts, however often each is repeated.")
    genuine: int = Field(description="Those of them that match the export.")
    results: int = Field(description="Those whose posted result was compared with the ledger.")
    repeats: int = Field(description="Quotes of receipts, and overlaps between files.")
    first: int | None = Field(description="The stretch of play that the thread covers.")
    last: int | None
    findings: list[Finding]
    tries: list[Tries]
    more_tries: int = Field(description="Groups of tries beyond those listed.")
    later: list[Tries] = Field(description="The next rolls after that stretch, in no file.")
    elsewhere: list[int] = Field(description="Rolls in that stretch by parties not in the thread.")


class Report(Audit):
    """`ok` and `faults` cover the export, the thread and the comparison together."""

    export_ok: bool
    unposted: list[int] = Field(description="The `roll.resolved` event of each unposted roll.")
    thread: ThreadReport | None = None
    comparison: Comparison | None = None
    story: Story | None = None
    notes: list[str] = Field(description="What was asked for but could not be checked.")
