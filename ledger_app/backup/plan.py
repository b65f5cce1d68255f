"""All that a restore will write, checked and set aside before the database is touched."""

import pickle
from collections.abc import Iterable, Iterator, Sequence
from typing import IO

from ledger.core.state import State
from ledger.errors import Refused, Unusable
from ledger.persistence.rows import Append, Record
from ledger.persistence.store import Store
from ledger.proof.checkpoints import Signer
from ledger.proof.dice import server_commit
from ledger.proof.errors import ProofError
from ledger_app.backup.contents import BackedUpCampaign
from ledger_app.backup.merge import Merge
from ledger_app.backup.reports import Outcome, Restored, RestoredCampaign
from projections.audit import ExportFile, Progress, audit


class RestorePlan:
    """The writes of a restore, kept in the temporary file `spool`. `total` counts its events."""

    def __init__(
        self, store: Store, spool: IO[bytes], total: int, progress: Progress | None
    ) -> None:
        self._store, self._spool, self._progress = store, spool, progress
        self._audited, self._total, self._spooled = 0, total, 0
        self._erased: dict[str, set[str]] = {}
        self._warnings: dict[ExportFile, str] = {}
        self._replacing: list[str] = []
        self._campaigns: list[RestoredCampaign] = []
        self._host_records = self._host_records_left = 0

    def verify(self, export: ExportFile) -> None:
        """Audit an export. A fault of integrity refuses it; a broken rule only gives a warning."""

        def tell(done: int, _of: int) -> None:
            if self._progress:
                self._progress(min(self._audited + done, self._total), self._total)

        found = audit(export, tell)
        self._audited += found.events
        if not found.integrity:
            fault = next((one for one in found.faults if one.of == "integrity"), found.faults[0])
            raise Refused(
                f"{export.name} fails its audit{f' at event #{fault.seq}' if fault.seq else ''}. "
                f"{fault.reason} Nothing was restored. Use another copy, or leave this one out."
            )
        if found.faults:
            fault = found.faults[0]
            self._warnings[export] = f"Event #{fault.seq} breaks a rule. {fault.reason}"
        elif found.not_checked:
            self._warnings[export] = f"The rules were not checked. {found.not_checked}"

    def add_host(self, host: BackedUpCampaign, overwrite: bool) -> None:
        """Plan the host's records. A host in use keeps its own, so revoked keys stay revoked."""
        differing, is_new = self._differing(host), not self._store.campaigns()
        records = [one for one in differing if overwrite or (is_new and not one.version)]
        self._host_records, self._host_records_left = len(records), len(differing) - len(records)
        self._set_aside([Append("", records=records)])

    def add_campaign(
        self,
        kept: BackedUpCampaign,
        saved: ExportFile | None,
        newer: Sequence[ExportFile],
        overwrite: bool,
    ) -> None:
        """Plan one campaign, from its events in the backup (`saved`) and `newer` exports."""
        name, files = kept.name, [saved, *newer] if saved else newer
        before = self._store.head(name)
        if overwrite:
            self._replacing.append(name)
        merge = Merge(self._store, name, 0 if overwrite else before, files)
        if not merge.stored:
            self._set_aside([Append(name, signing_key=kept.signing_key)])
        warnings = list(dict.fromkeys(filter(None, map(self._warnings.get, files))))
        try:
            self._set_aside(merge.appends())
        except (LookupError, TypeError, Unusable) as error:
            if not warnings:
                raise
            raise Refused(
                f"The events of {name} are signed, but this version can't rebuild a campaign "
                f"from them. {warnings[0]} Nothing was restored."
            ) from error
        self._erased[name], state = merge.erased, merge.head.state
        if saved:
            _check_key(kept, state, saved.name)
        backed_up = saved.checkpoint.size if saved else 0
        lost_seeds = self._add_seeds(kept, merge)
        self._add_requests(kept, merge)
        records = differing = list(kept.records.values())
        if merge.stored:
            # A token that only the backup has was revoked here, unless the backup is the newer.
            differing = self._differing(kept)
            records = [one for one in differing if backed_up > before and not one.version]
        self._set_aside([Append(name, records=records)])
        known = max(backed_up, merge.stored)
        longest = max(file.checkpoint.size for file in files)
        self._campaigns.append(
            RestoredCampaign(
                name=name,
                outcome=_outcome(before, longest, overwrite),
                events=state.seq,
                before=before,
                recovered=state.seq - known,
                parts_regained=len(merge.regained),
                lost_parts=sorted(set(merge.lost.values())),
                lost_seeds=lost_seeds,
                new_members=[
                    member
                    for member, seq in merge.seated.items()
                    if seq > known and state.members[member].active
                ],
                records_left=len(differing) - len(records),
                warnings=warnings,
            )
        )

    def _add_seeds(self, kept: BackedUpCampaign, merge: Merge) -> list[int]:
        """Plan the seeds of open rolls, and return the rolls whose seeds are lost."""
        here, seeds, lost = dict(self._store.seeds(kept.name) if merge.stored else ()), [], []
        for seq, roll in merge.head.state.unfinished.items():
            seed = here.get(seq) or kept.seeds.get(seq, b"")
            if len(seed) != 32 or server_commit(seed) != roll.declaration.server_commit:
                lost.append(seq)
            elif seq not in here:
                seeds.append((seq, seed))
        self._set_aside([Append(kept.name, seeds=seeds)])
        return lost

    def _add_requests(self, kept: BackedUpCampaign, merge: Merge) -> None:
        here = {one.key for one in self._store.requests(kept.name)} if merge.stored else set()
        self._set_aside(
            Append(kept.name, request=one)
            for one in kept.requests.values()
            if one.key not in here and one.last <= merge.head.state.seq
        )

    def _differing(self, kept: BackedUpCampaign) -> list[Record]:
        """The backup's records that aren't stored as they are, each with the stored version."""
        here = {(one.kind, one.key): one for one in self._store.records(kept.name)}
        pairs = ((one, here.get((one.kind, one.key))) for one in kept.records.values())
        return [
            one._replace(version=stored.version if stored else 0)
            for one, stored in pairs
            if stored is None or stored.value != one.value
        ]

    def _set_aside(self, appends: Iterable[Append]) -> None:
        for append in appends:
            if append != Append(append.campaign):
                pickle.dump(append, self._spool)
                self._spooled += 1

    def _appends(self) -> Iterator[Append]:
        self._spool.seek(0)
        for _ in range(self._spooled):
            append: Append = pickle.load(self._spool)
            append.parts = [p for p in append.parts if p.hash not in self._erased[append.campaign]]
            yield append

    def carry_out(self) -> Restored:
        if self._spooled:
            self._store.append_all(self._appends(), self._replacing)
        return Restored(
            campaigns=self._campaigns,
            host_records=self._host_records,
            host_records_left=self._host_records_left,
        )


def _check_key(kept: BackedUpCampaign, state: State, source: str) -> None:
    try:
        fits = Signer(state.origin, kept.signing_key).verifier_key == state.key
    except ProofError:
        fits = False
    if not fits:
        raise Unusable(f"The signing key of {source} is not that campaign's. Use another backup.")


def _outcome(before: int, longest: int, overwrite: bool) -> Outcome:
    if not before:
        return "created"
    if overwrite:
        return "replaced"
    if longest == before:
        return "unchanged"
    return "extended" if longest > before else "ahead"
