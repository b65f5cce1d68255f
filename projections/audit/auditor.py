"""The audit: one pass over the file."""

import re
from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import chain

from ledger.domain.campaign.settings import CampaignCreated
from ledger.proof.checkpoints import Verifier
from ledger.proof.errors import ProofError
from ledger.proof.merkle import Frontier
from projections.audit.entries import ExportEntry, Misfit
from projections.audit.file import Readable, opened, read_ahead, seldom_collecting
from projections.audit.findings import Audit, Faults
from projections.audit.parallel import Stretch, ends_stretch, first_stretch
from projections.audit.parts import Parts
from projections.audit.past import Past
from projections.audit.rules import AuditTurn, Broken, RanOut
from projections.audit.tally import RollCounter

# Called with the events read so far, and the number that the checkpoint promises.
Progress = Callable[[int, int], None]

_PROGRESS_EVERY = 1000
_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z", re.ASCII)


def audit(export: Readable, progress: Progress | None = None) -> Audit:
    """Raises Unusable for a file that can't be read as an export."""
    with opened(export) as file, seldom_collecting():
        with first_stretch(file) as stretch:
            if stretch and (found := Auditor(Past(file), progress).run_beside(stretch)):
                return found
        return Auditor(Past(file), progress).run()


class Auditor:
    """It replays the rules up to the first event that breaks one, and checks all else in full."""

    def __init__(self, past: Past, progress: Progress | None) -> None:
        self._past, self._export, self._progress = past, past.export, progress
        self._faults, self._frontier, self._tally = Faults(), Frontier(), RollCounter()
        self._parts = Parts(self._faults)
        self._founding: CampaignCreated | None = None
        self._began = self._at = ""
        self._in_order = self._replaying = True

    def run(self) -> Audit:
        return self._finish(self._entries())

    def run_beside(self, stretch: Stretch) -> Audit | None:
        """None unless the stretch proves sound."""
        entries, ending = self._entries(), []
        for offset, entry in entries:
            if ends_stretch(entry, stretch.least):
                ending.append((offset, entry))
                break
            try:
                self._past.admit(offset, entry)
            except Exception:  # no rule has passed it, so it can hold anything
                return None
        if self._faults.listed():
            return None
        root = self._frontier.root()
        found = self._finish(chain(ending, entries))
        return found if stretch.follows_the_rules(root) else None

    def _finish(self, entries: Iterator[tuple[int, ExportEntry]]) -> Audit:
        entries = read_ahead(entries)
        try:
            AuditTurn(self._past, entries).replay()
        except Broken as broken:
            if not isinstance(broken, RanOut) or (self._replaying and not self._cut_short()):
                self._faults.add(self._past.state.seq + 1, str(broken))
        for _ in entries:
            pass
        signed = self._check_checkpoint()
        parts = self._parts.close(self._in_order and not self._cut_short())
        if self._progress:
            self._progress(self._frontier.size, self._frontier.size)
        faults = self._faults.listed()
        return Audit(
            ok=not faults,
            faults=faults,
            more_faults=self._faults.more,
            campaign=self._export.campaign,
            origin=self._export.checkpoint.origin,
            key=self._founding.key if self._founding else "",
            signed=signed,
            events=self._frontier.size,
            replayed=self._past.state.seq,
            root=self._frontier.root().hex(),
            began=self._began,
            ended=self._at,
            parts=parts,
            rolls=self._tally.close(),
        )

    def _cut_short(self) -> bool:
        return self._frontier.size < self._export.checkpoint.size

    def _entries(self) -> Iterator[tuple[int, ExportEntry]]:
        """Checks every line, and passes events on for as long as they can be replayed."""
        for seq, (offset, line) in enumerate(self._export.lines(), 1):
            self._frontier.append(line.leaf)
            self._past.saw(line.leaf)
            if self._progress and not seq % _PROGRESS_EVERY:
                self._progress(seq, max(seq, self._export.checkpoint.size))
            if isinstance(line, Misfit):
                self._faults.add(seq, line.reason)
                self._replaying = False
                continue
            self._check_place(seq, line)
            self._parts.check(seq if self._in_order else line.event.seq, line)
            self._tally.count(line)
            if self._replaying:
                yield offset, line

    def _check_place(self, seq: int, entry: ExportEntry) -> None:
        event = entry.event
        if self._founding is None and isinstance(event.data, CampaignCreated):
            self._founding = event.data
        if not self._in_order:
            return
        if event.seq != seq:
            self._in_order = self._replaying = False
            self._faults.add(
                seq,
                f"Event {event.seq} stands where event {seq} should: "
                "events were dropped, added or moved.",
            )
        elif seq == 1 and self._founding is None:
            self._replaying = False
            self._faults.add(seq, "The first event doesn't found a campaign.")
        elif event.at != self._at or seq == 1:
            self._check_time(seq, event.at)

    def _check_time(self, seq: int, at: str) -> None:
        if not _is_time(at):
            self._replaying = False
            self._faults.add(seq, f"Its time, {at!r:.40}, is not a time as the ledger writes one.")
            return
        if at < self._at:
            self._faults.add(seq, f"It is dated {at}, but the event before it is dated {self._at}.")
        self._began, self._at = self._began or at, at

    def _check_checkpoint(self) -> bool:
        size, claimed = self._frontier.size, self._export.checkpoint
        signed = self._check_signature()
        if size < claimed.size:
            self._faults.add(
                size + 1 if self._in_order else None,
                f"The checkpoint covers {claimed.size} events, but the file holds only {size}: "
                "it was cut short, or events were taken out.",
            )
        elif size > claimed.size:
            self._faults.add(
                claimed.size + 1 if self._in_order else None,
                f"The checkpoint covers {claimed.size} events, but the file holds {size}: "
                "events were added that nobody signed.",
            )
        elif not size:
            self._faults.add(1, "The export holds no events at all.")
        elif self._frontier.root() != claimed.root:
            self._faults.add(
                None,
                "The events are not those that the checkpoint covers: at least one was changed "
                "after the export was signed.",
            )
        return signed and (size, self._frontier.root()) == (claimed.size, claimed.root)

    def _check_signature(self) -> bool:
        if self._founding is None:
            return False
        seq: int | None = 1
        try:
            verifier = Verifier(self._founding.key)
            if verifier.origin != self._founding.origin:
                raise ProofError("its key is in another campaign's name")
            seq = None
            verifier.open(self._export.note)
        except ProofError as error:
            self._faults.add(seq, f"The export is not validly signed: {error}.")
            return False
        return True


def _is_time(text: str) -> bool:
    try:
        return bool(_TIME.fullmatch(text) and datetime.fromisoformat(text))
    except ValueError:
        return False
