"""The audit's first verdict: the signature, the tree, the order of events, parts and dice.

It knows the format and no rule of play, so it reads the events of any revision.
"""

import re
from datetime import datetime

import orjson
from pydantic import ValidationError

from ledger.errors import in_plain_words
from ledger.proof.checkpoints import Verifier
from ledger.proof.errors import ProofError
from ledger.proof.merkle import Frontier
from projections.audit.dice import DiceCheck
from projections.audit.entries import ExportLine
from projections.audit.envelope import Envelope
from projections.audit.file import ExportFile
from projections.audit.findings import Faults, PartCounts
from projections.audit.parts import PartsCheck

_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", re.ASCII)


class IntegrityCheck:
    """Give it every line in order, then close it."""

    def __init__(self, export: ExportFile) -> None:
        self._export = export
        self.faults, self.tree = Faults("integrity"), Frontier()
        self._parts, self._dice = PartsCheck(self.faults), DiceCheck()
        self._founded = False
        self._in_order = True
        self.key = self._origin = self.began = self.ended = ""

    @property
    def cut_short(self) -> bool:
        return self.tree.size < self._export.checkpoint.size

    def check(self, line: ExportLine) -> Envelope | None:
        """The line's event, unless it is out of place or so malformed that no rule can read it."""
        self.tree.append(line.leaf)
        seq = self.tree.size
        try:
            event = Envelope.model_validate_json(line.body)
        except ValidationError as error:
            self.faults.add(seq, f"It is not a well-formed event. {in_plain_words(error, most=1)}")
            return None
        if not self._founded and event.type == "campaign.created":
            founding = orjson.loads(line.body)["data"]
            self.key, self._origin = str(founding.get("key", "")), founding.get("origin")
            self._founded = True
        in_place = self._in_order and self._check_place(seq, event)
        self._parts.check(seq if self._in_order else event.seq, event, line.open)
        # Once events are out of order, every later roll would seem to be at fault too.
        if self._in_order and (flaw := self._dice.flaw(event, line.leaf, line.open)):
            self.faults.add(seq, flaw)
        return event if in_place else None

    def close(self) -> tuple[bool, PartCounts]:
        """Whether the key in event 1 signed exactly these events, and what became of the parts."""
        signed = self._check_signature()
        covered = self._check_tree()
        return signed and covered, self._parts.close(self._in_order and not self.cut_short)

    def _check_place(self, seq: int, event: Envelope) -> bool:
        if event.seq != seq:
            self._in_order = False
            self.faults.add(
                seq,
                f"Event {event.seq} stands where event {seq} should: "
                "events were dropped, added or moved.",
            )
            return False
        if seq == 1 and not self._founded:
            self.faults.add(seq, "The first event doesn't found a campaign.")
            return False
        return (seq > 1 and event.at == self.ended) or self._check_time(seq, event)

    def _check_time(self, seq: int, event: Envelope) -> bool:
        at = event.at
        if not _is_time(at):
            self.faults.add(seq, f"Its time, {at!r:.40}, is not a time as the ledger writes one.")
            return False
        if at < self.ended and event.type != "dates.corrected":
            self.faults.add(
                seq, f"It is dated {at}, but the event before it is dated {self.ended}."
            )
        self.began, self.ended = min(self.began or at, at), at
        return True

    def _check_tree(self) -> bool:
        size, claimed = self.tree.size, self._export.checkpoint
        if size < claimed.size:
            self.faults.add(
                size + 1 if self._in_order else None,
                f"The checkpoint covers {claimed.size} events, but the file holds only {size}: "
                "it was cut short, or events were taken out.",
            )
        elif size > claimed.size:
            self.faults.add(
                claimed.size + 1 if self._in_order else None,
                f"The checkpoint covers {claimed.size} events, but the file holds {size}: "
                "events were added that nobody signed.",
            )
        elif not size:
            self.faults.add(1, "The export holds no events at all.")
        elif self.tree.root() != claimed.root:
            self.faults.add(
                None,
                "The events are not those that the checkpoint covers: at least one was changed "
                "after the export was signed.",
            )
        else:
            return True
        return False

    def _check_signature(self) -> bool:
        if not self._founded:
            return False
        seq: int | None = 1
        try:
            verifier = Verifier(self.key)
            if verifier.origin != self._origin:
                raise ProofError("its key is in another campaign's name")
            seq = None
            verifier.open(self._export.note)
        except ProofError as error:
            self.faults.add(seq, f"The export is not validly signed: {error}.")
            return False
        return True


def _is_time(text: str) -> bool:
    try:
        return bool(_TIME.fullmatch(text) and datetime.fromisoformat(text))
    except ValueError:
        return False
