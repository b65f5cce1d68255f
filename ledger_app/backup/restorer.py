"""The restore of a backup and newer exports, each matched to its campaign."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryFile

import orjson

from ledger.application import Ledger, campaign_name
from ledger.errors import NotFound, Refused, Unusable
from ledger.persistence.errors import Conflict, Unavailable
from ledger.persistence.store import Store
from ledger.proof.checkpoints import Checkpoint, parse_note
from ledger.proof.errors import ProofError
from ledger_app.backup.contents import BackedUpCampaign, BackupFile
from ledger_app.backup.file import check_apart_from, damaged, version_of
from ledger_app.backup.plan import RestorePlan
from ledger_app.backup.reports import Restored
from moves.english import listing
from moves.errors import printable
from projections.audit import ExportFile, Progress


def restore(
    ledger: Ledger,
    path: str | Path,
    *,
    newer: Sequence[str | Path] = (),
    overwrite: bool = False,
    only: str | Collection[str] | None = None,
    progress: Progress | None = None,
) -> Restored:
    """Bring in a backup, or an export of a campaign that is here: all of it, or nothing.

    `newer` are exports that go on from it. Without `overwrite` a campaign that is here is only
    ever added to; with it, the backup's takes its place. `progress` is told the events verified
    so far, and how many there are.
    """
    store = ledger.store
    with ExitStack() as stack:
        first = _open(store, path, stack)
        saved = first if isinstance(first, BackupFile) else None
        exports = [first] if isinstance(first, ExportFile) else []
        for one in newer:
            if isinstance(export := _open(store, one, stack), BackupFile):
                raise Unusable(f"{export.name} is a backup, not an export. Restore it by itself.")
            exports.append(export)
        wanted = {campaign_name(one) for one in ([only] if isinstance(only, str) else only or ())}
        checkpoints = _chosen(saved, wanted) if saved else {}
        tails = _by_campaign(store, exports, checkpoints, wanted)
        total = sum(one.size for one in (*checkpoints.values(), *(e.checkpoint for e in exports)))
        try:
            plan = RestorePlan(store, stack.enter_context(TemporaryFile()), total, progress)
            for export in exports:
                plan.verify(export)
            if saved:
                if not wanted:
                    plan.add_host(saved.host, overwrite)
                for kept, events in saved.campaigns(list(checkpoints)):
                    plan.verify(events)
                    plan.add_campaign(kept, events, tails.pop(kept.name, []), overwrite)
            for name, files in tails.items():
                plan.add_campaign(BackedUpCampaign(name), None, files, overwrite=False)
            return plan.carry_out()
        except Conflict as error:
            raise Refused(
                "The database changed during the restore, so nothing was restored. "
                "Stop the server, and try again."
            ) from error
        except OSError as error:
            raise Unavailable(
                f"A file failed ({error.strerror}), so nothing was restored. Is the disk with "
                "temporary files full? TMPDIR names another."
            ) from error


def _open(store: Store, typed: str | Path, stack: ExitStack) -> BackupFile | ExportFile:
    name = printable(str(typed))
    try:
        path = Path(typed).expanduser()
        check_apart_from(store, path)
        if path.exists() and not path.is_file():
            raise Unusable(f"{name} is not a file. Give the path of a backup or an export.")
        file = stack.enter_context(path.open("rb"))
        if version_of(file) is not None:
            return BackupFile(file, name)
        file.seek(0)
        start = file.read(4096).replace(b"\0", b"")
        file.seek(0)
    except (OSError, ValueError, RuntimeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise Unusable(f"{name} can't be read: {cause}.") from error
    if b"pbp-ledger-backup" in start[:200]:
        raise damaged(name, "its first line was changed, or it was saved in another encoding")
    if start.startswith(b"SQLite format"):
        raise Unusable(f"{name} is a database. Make a backup of it first, and restore that.")
    try:
        return stack.enter_context(ExportFile(file, name))
    except Unusable as error:
        if b"checkpoint" in start and b"signing_key" not in start:
            raise
        raise Unusable(
            f"{name} is neither a pbp-ledger backup nor an export, or its start is damaged. "
            "If it is compressed, unpack it first."
        ) from error


def _chosen(saved: BackupFile, wanted: set[str]) -> dict[str, Checkpoint]:
    if unknown := wanted - saved.notes.keys():
        raise NotFound(
            f"{saved.name} has no campaign “{printable(min(unknown)[:80])}”. "
            f"It holds: {listing(saved.notes)}."
        )
    try:
        return {name: parse_note(saved.notes[name]) for name in wanted or saved.notes}
    except ProofError as error:
        raise damaged(saved.name, str(error)) from None


def _by_campaign(
    store: Store, exports: list[ExportFile], saved: dict[str, Checkpoint], wanted: set[str]
) -> dict[str, list[ExportFile]]:
    """The exports by campaign, matched by origin: the name in a header is not signed."""
    names = {_origin(store, name): name for name in store.campaigns()} if exports else {}
    names = {origin: name for origin, name in names.items() if name not in saved}
    names |= {checkpoint.origin: name for name, checkpoint in saved.items()}
    found = defaultdict(list)
    for export in exports:
        name = names.get(export.checkpoint.origin)
        if name is None:
            raise Refused(
                f"{export.name} is an export of a campaign that is neither in the database nor "
                "being restored from a backup. An export alone can't found one: it holds no "
                "signing key, so no further receipt could be signed. Restore a backup of that "
                "campaign, however old, and give this export as the newer one."
            )
        if wanted and name not in wanted:
            raise Unusable(f"{export.name} is of {name}, which was not chosen. Leave it out.")
        found[name].append(export)
    return found


def _origin(store: Store, name: str) -> str:
    """The campaign's origin, or "" if event 1 is damaged, which a restore may be about to mend."""
    try:
        return str(orjson.loads(store.events_at(name, [1])[0].body)["data"]["origin"])
    except (LookupError, ValueError):
        return ""
