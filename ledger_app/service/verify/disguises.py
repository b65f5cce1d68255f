"""The check of what a thread hides, and of what in it only looks like a result."""

from collections.abc import Iterator
from functools import cache

from ledger_app.formats.threads import SavedThread, Sighting, Stray
from ledger_app.service.verify.findings import altered, finding_at
from ledger_app.service.verify.receipts import Receipts
from ledger_app.service.verify.report import Finding
from ledger_app.service.verify.results import lines_of, named, told, untruths_without_receipt
from projections.audit import ExportSource

HIDDEN = "hidden, folded away, struck out or hard to read"


class DisguiseCheck:
    def __init__(self, source: ExportSource, thread: SavedThread) -> None:
        self._source, self._thread, self._receipts = source, thread, Receipts(source)

    def run(self, findings: list[Finding]) -> Iterator[Finding]:
        """What there is to add to these findings."""
        for item in self._thread.hidden:
            yield from self._of_hidden(item)
        yield from self._of_lookalikes(findings)

    def _can_read(self, seq: int) -> bool:
        return 1 <= seq <= self._source.state.seq

    def _of_hidden(self, item: Sighting | Stray) -> Iterator[Finding]:
        """A false result is a fault even here: another theme or a click may bring it to light."""
        seq = item.seq if isinstance(item, Sighting) else item.number
        ours = item.claims and self._can_read(item.claims.roll)
        if isinstance(item, Sighting) and (flaw := self._receipts.flaw(item)):
            ours = ours and flaw[0] != "foreign"
        if item.claims and ours and (wrong := untruths_without_receipt(self._source, item.claims)):
            yield altered(seq, item, ["Some or all of it is hidden or hard to read.", *wrong])
        elif not item.quoted:
            what = f"{named(item.claims)} or its receipt" if item.claims else "A result or receipt"
            reason = f"{what} is {HIDDEN}, in whole or in part. Only what is in sight counts."
            if item.claims:
                reason += f" With nothing hidden, it says: {told(item.claims)}."
            yield finding_at("hidden", seq, item, reason, False)

    def _of_lookalikes(self, findings: list[Finding]) -> Iterator[Finding]:
        source, thread = self._source, self._thread
        at_fault = {
            source.event(one.seq).roll_number
            for one in findings
            if one.fault and one.seq and self._can_read(one.seq)
        }
        # These are checked by themselves, so a look-alike that repeats one adds no untruth.
        posted = {one.claims for one in (*thread.sightings, *thread.strays) if one.claims}
        repeats = cache(lambda gist: any(map(gist.fits, posted)))
        history = cache(lambda roll: lines_of(source, roll) if self._can_read(roll) else [])
        for one in thread.lookalikes:
            gist, roll = one.gist, one.gist.roll
            if roll and (roll in at_fault or not (source.audit.ok or self._can_read(roll))):
                continue
            lines = history(roll or 0)
            true = any(map(gist.fits, lines)) or repeats(gist)
            may_be_a_quote = one.quoted or one.place.file in thread.copied_files
            if true and (may_be_a_quote or not (gist.formal and one.in_sight)):
                continue
            reason = f"This reads as a result, but has no receipt of its own: “{one.excerpt}”."
            if lines and not true:
                reason += f" The ledger has {named(lines[-1])}: {told(lines[-1])}."
            elif roll and not true:
                reason += f" The ledger has no roll #{roll}."
            if one.quoted:
                reason += " This is in a quote, so either the quoter or the author wrote it."
            fault = bool(roll) and gist.formal and not true
            yield finding_at("no-receipt", roll if lines else None, one, reason, fault)
