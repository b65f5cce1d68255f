"""The audit: one pass over the file, which gives both verdicts."""

from collections.abc import Callable, Iterator
from itertools import chain

from ledger.core import revisions
from projections.audit.entries import ExportEntry, MalformedLine
from projections.audit.envelope import Envelope
from projections.audit.file import Readable, opened, read_ahead, seldom_collecting
from projections.audit.findings import Audit, Faults
from projections.audit.history import ExportHistory
from projections.audit.integrity import IntegrityCheck
from projections.audit.parallel import Stretch, ends_stretch, first_stretch
from projections.audit.rules import AuditTurn, EventMissing, NotChecked, RuleBroken
from projections.audit.tally import RollCounter

# Called with the events read so far, and the number that the checkpoint promises.
Progress = Callable[[int, int], None]

_PROGRESS_EVERY = 1000
_NAMING_A_REVISION = ("campaign.created", "rules.revised")


def audit(export: Readable, progress: Progress | None = None) -> Audit:
    """Raises Unusable for a file that can't be read as an export."""
    with opened(export) as file, seldom_collecting():
        with first_stretch(file) as stretch:
            if stretch and (found := Auditor(ExportHistory(file), progress).run_beside(stretch)):
                return found
        return Auditor(ExportHistory(file), progress).run()


class Auditor:
    """Checks the integrity of every line, and the rules for as long as they can be followed."""

    def __init__(self, history: ExportHistory, progress: Progress | None) -> None:
        self._history, self._export, self._progress = history, history.export, progress
        self._integrity, self._rolls = IntegrityCheck(history.export), RollCounter()
        self._rule_faults = Faults("rules")
        self._revision = revisions.FIRST
        self._replaying = True
        self._not_checked: str | None = None

    def run(self) -> Audit:
        return self._finish(self._entries())

    def run_beside(self, stretch: Stretch) -> Audit | None:
        """Leave the rules of the first stretch to a second process. None unless it is sound."""
        entries, ending = self._entries(), []
        for offset, entry in entries:
            if ends_stretch(entry, stretch.least):
                ending.append((offset, entry))
                break
            try:
                self._history.admit(offset, entry)
            except Exception:  # no rule has passed it, so it can hold anything
                return None
        if self._integrity.faults or not self._replaying:
            return None
        root = self._integrity.tree.root()
        found = self._finish(chain(ending, entries))
        return found if stretch.follows_the_rules(root) else None

    def _finish(self, entries: Iterator[tuple[int, ExportEntry]]) -> Audit:
        entries, integrity = read_ahead(entries), self._integrity
        try:
            AuditTurn(self._history, entries).replay()
        except RuleBroken as broken:
            if not isinstance(broken, EventMissing) or (
                self._replaying and not integrity.cut_short
            ):
                self._rule_faults.add(self._history.state.seq + 1, str(broken))
        except NotChecked as failure:
            self._not_checked = str(failure)
        for _ in entries:
            pass
        signed, parts = integrity.close()
        events, replayed = integrity.tree.size, self._history.state.seq
        if self._progress:
            self._progress(events, events)
        followed = False if self._rule_faults else (0 < replayed == events) or None
        faults, more = integrity.faults.listed_with(self._rule_faults)
        return Audit(
            ok=not faults and bool(followed),
            integrity=not integrity.faults,
            rules_followed=followed,
            not_checked=self._not_checked if followed is None else None,
            revision=self._revision,
            faults=faults,
            more_faults=more,
            campaign=self._export.campaign,
            origin=self._export.checkpoint.origin,
            key=integrity.key,
            signed=signed,
            events=events,
            replayed=replayed,
            root=integrity.tree.root().hex(),
            began=integrity.began,
            ended=integrity.ended,
            parts=parts,
            rolls=self._rolls.close(),
        )

    def _entries(self) -> Iterator[tuple[int, ExportEntry]]:
        """Checks every line, and passes events on for as long as they can be replayed."""
        for seq, (offset, line) in enumerate(self._export.lines(), 1):
            event = self._integrity.check(line)
            self._history.saw(line.leaf)
            if self._progress and not seq % _PROGRESS_EVERY:
                self._progress(seq, max(seq, self._export.checkpoint.size))
            if event is None:
                self._replaying = False
            elif event.type in _NAMING_A_REVISION:
                self._note_revision(event)
            if isinstance(line, MalformedLine):
                self._replaying = False
                if event and self._revision <= revisions.CURRENT:
                    self._rule_faults.add(seq, line.reason)
                continue
            self._rolls.count(line)
            if self._replaying:
                yield offset, line

    def _note_revision(self, event: Envelope) -> None:
        self._revision = max(self._revision, event.data.revision or 0)
        if self._revision > revisions.CURRENT and self._replaying:
            self._replaying = False
            self._not_checked = (
                f"From event {event.seq} the campaign follows revision {self._revision} of the "
                f"rules, and this version knows only up to {revisions.CURRENT}. Upgrade "
                "pbp-ledger and check again. If no version knows that revision, don't trust it."
            )
