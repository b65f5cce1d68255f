"""The check that a thread's receipt is of the history that the export holds."""

from contextlib import suppress

from ledger.proof.checkpoints import Verifier
from ledger.proof.errors import ProofError
from ledger.proof.receipts import read_token, receipt_code
from ledger_app.formats.threads import Sighting
from ledger_app.service.verify.report import Kind
from projections.audit import ExportSource

Flaw = tuple[Kind, int, str]  # and the event that it is about


class Receipts:
    def __init__(self, source: ExportSource) -> None:
        self._source, self._size = source, source.audit.events
        self._verifier: Verifier | None = None
        with suppress(ProofError):  # the audit has said so
            self._verifier = Verifier(source.audit.key)

    def flaw(self, sighting: Sighting) -> Flaw | None:
        """None for a genuine receipt. With `bad-link`, its code is genuine all the same."""
        seq, code = sighting.seq, sighting.code
        try:
            size, root, signature = read_token(sighting.token or "")
        except ProofError:
            return self._by_code(seq, code)
        as_one = size == seq and code in (None, receipt_code(size, root))
        if self._verifier and self._verifier.verifies(size, root, signature):
            if flaw := self._by_signature(size, root):
                return flaw
            if as_one:
                return None
            if size == seq or (code and self._by_code(seq, code)):
                reason = "The receipt's code was retyped: it doesn't match its own link."
                return "wrong-code", seq, reason
            kind: Kind = "bad-link" if code else "wrong-code"
            return kind, seq, f"The receipt's link belongs to another event, {size}."
        if self._by_code(seq, code or receipt_code(size, root)) is None:
            return "bad-link", seq, "The receipt is genuine, but its link was damaged or altered."
        if as_one:
            reason = (
                "This campaign's key did not sign the receipt. It is another campaign's, or it "
                "is made up, or the export is not of the campaign that was played here."
            )
            return "foreign", seq, reason
        return self._by_code(seq, code)

    def _by_signature(self, size: int, root: bytes) -> Flaw | None:
        if size > self._size:
            reason = (
                f"The host signed a receipt for this event, but the export ends at {self._size}. "
                "Either the export is older than the post, or the history was cut short. "
                "A fresh export will tell."
            )
            return "past-the-end", size, reason
        if root == self._source.root(size):
            return None
        blame = (
            "The host signed both, so this is proof that the history was rewritten"
            if self._source.audit.signed
            else "The export is not validly signed, so believe the receipt: the export was changed"
        )
        reason = f"The receipt is of another history than the export. {blame} at or before here."
        return "rewritten", size, reason

    def _by_code(self, seq: int, code: str | None) -> Flaw | None:
        if seq > self._size:
            reason = (
                f"The export ends at event {self._size}, before this receipt. The export is older "
                "than the post, or the history was cut short, or the receipt is made up."
            )
            return "past-the-end", seq, reason
        if seq and code == receipt_code(seq, self._source.root(seq)):
            return None
        reason = (
            "The receipt's code doesn't match the export: the history was rewritten, or the code "
            "is made up or another campaign's. Its link would tell which, so save the page as HTML."
        )
        return "wrong-code", seq, reason
