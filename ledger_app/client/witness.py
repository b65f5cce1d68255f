"""Checks that a server keeps to the key and the history that it showed this machine before."""

from hashlib import sha256
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from ledger.errors import NotFound, Unusable
from ledger.proof.canonical import canonical
from ledger.proof.checkpoints import Checkpoint, Verifier
from ledger.proof.errors import ProofError
from ledger.proof.merkle import leaf_hash, verify_consistency, verify_inclusion
from ledger.proof.receipts import read_token, receipt_code
from ledger_app.client import memory
from ledger_app.client.backend import NOW
from ledger_app.client.campaign_api import CampaignApi
from ledger_app.client.errors import Alarm
from ledger_app.formats.posts import Played
from ledger_app.service.queries import get_checkpoint, prove_consistency
from ledger_app.service.stream import Inclusion

MEMORY = "checkpoint.json"
_IF_INTENDED = "If the host explains it and you accept that, `pbp forget CAMPAIGN` starts afresh."


class SavedCheckpoint(BaseModel):
    key: str
    checkpoint: str


class Witness:
    """A campaign's remembered key and checkpoint, against which each answer is checked."""

    def __init__(self, folder: Path, api: CampaignApi) -> None:
        self._folder, self._api = folder, api

    def alarm(self, cause: str, **evidence: Any) -> Alarm:
        kept = to_json({"cause": cause, "remembered": self._recall(), **evidence}, indent=2)
        path = self._folder / f"evidence-{sha256(kept).hexdigest()[:12]}.json"
        memory.save(path, kept)
        return Alarm(cause, path)

    def _recall(self) -> SavedCheckpoint | None:
        return memory.recall(self._folder / MEMORY, SavedCheckpoint)

    def _keep(self, key: str, checkpoint: Checkpoint) -> None:
        saved = SavedCheckpoint(key=key, checkpoint=checkpoint.note)
        memory.save(self._folder / MEMORY, to_json(saved))

    def _known(self) -> tuple[str, Checkpoint]:
        if (known := self._recall()) is None:
            return self.check_head()
        return known.key, self._open(known.key, known.checkpoint)

    def _open(self, key: str, note: str) -> Checkpoint:
        try:
            return Verifier(key).open(note)
        except ProofError as error:
            raise self.alarm(f"A checkpoint fails its check: {error}.", shown=note) from None

    def check_head(self) -> tuple[str, Checkpoint]:
        """The key is taken on trust the first time, and never again."""
        known = self._recall()  # before asking, or another process could make the answer look old
        head = self._api.call(get_checkpoint)
        if known and known.key != head.key:
            cause = "The server shows another signing key, so this is not the campaign you played."
            raise self.alarm(f"{cause} {_IF_INTENDED}", shown=head)
        now = self._open(head.key, head.checkpoint)
        if known is None:
            self._keep(head.key, now)
        elif now.size < (before := self._open(known.key, known.checkpoint)).size:
            cause = f"The server once signed {before.size:,} events, and now has {now.size:,}."
            raise self.alarm(f"{cause} History was cut short. {_IF_INTENDED}", shown=head)
        else:
            self._reconcile(now)
        return head.key, now

    def _reconcile(self, shown: Checkpoint) -> None:
        key, known = self._known()
        old, new = sorted((known, shown), key=lambda one: one.size)
        proof: list[str] = []
        try:
            if old.size < new.size:
                proof = self._api.call(prove_consistency, NOW, old.size, new.size).proof
            agree = verify_consistency(old.size, new.size, _nodes(proof), old.root, new.root)
        except (NotFound, Unusable):
            agree = False
        if not agree:
            cause = f"The server's history contradicts the {old.size:,} events that it once signed."
            raise self.alarm(f"{cause} {_IF_INTENDED}", shown=shown.note, proof=proof)
        if shown.size > known.size:
            self._keep(key, shown)

    def check_receipt(self, played: Played) -> None:
        """That the code and the link about to be posted are signed, and of the history we know."""
        key, known = self._known()
        try:
            size, root, signature = read_token(played.link.rpartition("?cp=")[2])
        except ProofError:
            size, root, signature = 0, b"", b""
        if size != played.seq or played.receipt != receipt_code(size, root):
            raise self.alarm("The server's receipt is not for this event.", answer=played)
        signed = Checkpoint(known.origin, size, root, signature, known.key_id)
        self._reconcile(self._open(key, signed.note))

    def check_included(self, shown: Inclusion) -> bytes:
        """The event's leaf hash, once it is proved to be in the history that we know."""
        signed = self._open(self._known()[0], shown.checkpoint)
        try:
            leaf = leaf_hash(canonical(shown.event.model_dump(mode="json")))
        except ProofError:
            leaf = b""
        index, proof = shown.event.seq - 1, _nodes(shown.proof)
        if not verify_inclusion(leaf, index, signed.size, proof, signed.root):
            cause = f"The server's proof does not put event #{index + 1} in its signed history."
            raise self.alarm(cause, shown=shown)
        self._reconcile(signed)
        return leaf


def _nodes(proof: list[str]) -> list[bytes]:
    try:
        return [bytes.fromhex(node) for node in proof]
    except ValueError:
        return [b""]  # which no proof can hold
