"""The check of a saved thread against an export."""

from collections import defaultdict
from collections.abc import Iterator

from ledger.core.fields import listing
from ledger_app.formats.threads import SavedThread, Sighting, Stray
from ledger_app.service.verify.disguises import HIDDEN, DisguiseCheck
from ledger_app.service.verify.findings import altered, finding_at
from ledger_app.service.verify.receipts import Flaw, Receipts
from ledger_app.service.verify.report import Finding, ThreadReport
from ledger_app.service.verify.reposts import misplaced
from ledger_app.service.verify.results import (
    line_at,
    told,
    untruths,
    untruths_without_receipt,
)
from ledger_app.service.verify.unposted import Unposted, unposted
from moves.names import fold
from projections.audit import ExportSource
from projections.names import Names
from projections.view import View

_NO_RECEIPTS = (
    "This file holds no receipts, so nothing in it was checked. A receipt is a code that starts "
    "with pbp-, under a posted roll. Save the page once its posts have loaded."
)


class ThreadCheck:
    def __init__(self, source: ExportSource, thread: SavedThread) -> None:
        self._source, self._thread = source, thread
        receipts = Receipts(source)
        self._flaws: dict[Sighting, Flaw | None] = {
            one: receipts.flaw(one) for one in sorted(thread.sightings, key=lambda one: one.seq)
        }
        self._genuine = {
            one for one, flaw in self._flaws.items() if flaw is None or flaw[0] == "bad-link"
        }
        # By roll: the receipts of its events, wherever the export's events can be read.
        self._of_roll: dict[int | None, list[Sighting]] = defaultdict(list)
        for one, flaw in self._flaws.items():
            if self._can_read(one.seq) and not (flaw and flaw[0] == "foreign"):
                self._of_roll[source.event(one.seq).roll_number].append(one)
        ours = [one for one, flaw in self._flaws.items() if not (flaw and flaw[0] == "foreign")]
        claims = [one.claims for one in ours] + [one.claims for one in thread.strays]
        self._shown = {line.roll for line in claims if line}
        results = [one for one in thread.sightings if self._is_own_result(one)]
        self._misplaced = misplaced(source, results, thread.copied_files)

    def _is_own_result(self, one: Sighting) -> bool:
        if not one.claims or one.quoted or one not in self._genuine or not self._can_read(one.seq):
            return False
        return one.claims.roll == self._source.event(one.seq).roll_number

    def is_posted(self, roll: int) -> bool:
        """A quoted receipt without its result shows nothing of the roll."""
        return roll in self._shown or any(not one.quoted for one in self._of_roll.get(roll, ()))

    def _can_read(self, seq: int) -> bool:
        return 1 <= seq <= self._source.state.seq

    def run(self, files: int) -> tuple[ThreadReport, list[int]]:
        """The report, and the unposted rolls."""
        sightings = self._thread.sightings
        first, last = self._stretch()
        missed = Unposted([], [], [], 0, [])
        if first and last:
            missed = unposted(self._source, first, last, self.is_posted)
        unique: dict[tuple[int | None, str], Finding] = {}
        findings = list(self._findings())
        for finding in [*findings, *DisguiseCheck(self._source, self._thread).run(findings)]:
            unique.setdefault((finding.seq or hash(finding.place), finding.reason), finding)
        genuine = {one.seq for one in self._genuine}
        others = {(one.seq, one.root) for one in sightings if one not in self._genuine}
        compared = {one.seq for one in self._genuine if one.claims and self._can_read(one.seq)}
        report = ThreadReport(
            files=files,
            receipts=len(genuine) + len(others),
            genuine=len(genuine),
            results=len(compared),
            repeats=len(sightings) - len(genuine) - len(others),
            first=first,
            last=last,
            findings=sorted(unique.values(), key=lambda one: one.seq or 0),
            tries=missed.tries,
            more_tries=missed.more_tries,
            later=missed.later,
            elsewhere=missed.elsewhere,
        )
        return report, missed.seqs

    def _stretch(self) -> tuple[int | None, int | None]:
        """A quote may be of a post from long before, unless the table puts all its rolls in one."""
        late = {one.sighting for one in self._misplaced if one.kind == "posted-late"}
        seen = [one for one in self._genuine - late if self._can_read(one.seq)]
        own = [one for one in seen if not one.quoted]
        opening = own if any(one.claims for one in own) else seen
        return min((s.seq for s in opening), default=None), max((s.seq for s in seen), default=None)

    def notes(self) -> Iterator[str]:
        if unsure := {one.roll for one in self._misplaced if one.may_be_a_quote}:
            rolls = listing((f"#{roll}" for roll in sorted(unsure)), "and")
            yield (
                "Copied text hides its quote marks, so it can't tell a quote from a roll that was "
                f"posted again ({rolls}). A page saved as HTML can."
            )

    def _findings(self) -> Iterator[Finding]:
        for name in self._thread.empty_files:
            yield Finding(
                kind="no-receipts", fault=False, seq=None, place=name, reason=_NO_RECEIPTS
            )
        for sighting, flaw in self._flaws.items():
            if flaw:
                yield self._of_receipt(sighting, flaw)
            if sighting in self._genuine and self._can_read(sighting.seq):
                yield from self._of_result(sighting)
        for stray in self._thread.strays:
            yield from self._of_stray(stray)
        for one in self._misplaced:
            if not one.may_be_a_quote:
                yield finding_at(one.kind, one.sighting.seq, one.sighting, one.reason, False)

    def _of_receipt(self, sighting: Sighting, flaw: Flaw) -> Finding:
        kind, seq, reason = flaw
        if kind == "foreign":
            fault = not self._genuine or self._names_a_character(sighting)
            return finding_at(kind, seq, sighting, reason, fault)
        if kind != "bad-link" and sighting.claims and self._can_read(sighting.seq):
            reason = " ".join([reason, *untruths(self._source, sighting.claims, sighting.seq)])
        return finding_at(kind, seq, sighting, reason, kind != "bad-link")

    def _names_a_character(self, sighting: Sighting) -> bool:
        """Two games may share a thread, but a roll for one of ours must be in our ledger."""
        if sighting.claims is None or not self._source.state.seq:
            return False
        names, characters = Names(View(self._source)), self._source.state.characters
        return fold(sighting.claims.who) in {fold(names.character(c).name) for c in characters}

    def _of_result(self, sighting: Sighting) -> Iterator[Finding]:
        source, seq = self._source, sighting.seq
        if sighting.claims:
            if wrong := untruths(source, sighting.claims, seq):
                yield altered(seq, sighting, wrong)
            return
        roll = source.event(seq).roll_number
        if sighting.quoted or roll is None:
            return
        # Copied text shows no quote marks, so this may be a trimmed quote of a whole post.
        shown = [one for one in self._of_roll[roll] if one.claims]
        if sighting.status != "alone":
            shown = [one for one in shown if one.seq == seq and not one.quoted]
        if shown or (line := line_at(source, seq)) is None:
            return
        cause = {
            "alone": "The receipt is posted, but never the result of its roll.",
            "missing": "The result was deleted from above its receipt.",
            "unreadable": f"The result was edited past reading (“{sighting.excerpt}”).",
        }[sighting.status]
        if any(one.claims and one.claims.roll == roll for one in self._thread.hidden):
            cause = f"The receipt is in sight, but its result is {HIDDEN}."
        reason = f"{cause} The ledger has roll #{roll}: {told(line)}."
        yield finding_at("no-result", seq, sighting, reason, sighting.status != "alone")

    def _of_stray(self, stray: Stray) -> Iterator[Finding]:
        wrong = []
        if stray.claims and (self._source.audit.ok or self._can_read(stray.number)):
            wrong = untruths_without_receipt(self._source, stray.claims)
        if wrong:
            yield altered(stray.number, stray, [stray.reason, *wrong])
            return
        copied = stray.place.file in self._thread.copied_files
        if stray.claims:
            # Where quotes are marked, a bare copy of a posted result may pass for a new roll.
            receipts = self._of_roll.get(stray.number, ())
            repeated = any(one.claims == stray.claims and not one.quoted for one in receipts)
            trimmed = bool(receipts) and (copied or not repeated)
        else:
            trimmed = copied and stray.kind == "no-receipt" and stray.number in self._shown
        if not (stray.quoted or trimmed):
            yield finding_at("no-receipt", stray.number, stray, stray.reason, False)
