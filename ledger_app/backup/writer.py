"""The writer of backups, which works while the database is in use."""

from collections.abc import Collection, Iterator
from pathlib import Path

from ledger.application import Ledger
from ledger.core import times
from ledger.core.fields import GM
from ledger.core.state import State
from ledger.errors import Refused, Unusable
from ledger.export import event_lines
from ledger.persistence.errors import Unavailable, UnusableStore
from ledger.persistence.reader import StoreReader
from ledger.proof.checkpoints import Signer
from ledger.proof.errors import ProofError
from ledger.proof.merkle import Frontier, Tree, leaf_hash
from ledger_app.backup.file import FORMAT, check_apart_from, line_of, version_of, with_end
from ledger_app.backup.reports import Saved
from ledger_app.files import write_whole
from projections.audit import Progress

_PROGRESS_EVERY = 1000


def backup(
    ledger: Ledger,
    path: str | Path,
    progress: Progress | None = None,
    *,
    only: str | Collection[str] | None = None,
) -> Saved:
    """Save every campaign and the host's own records, or `only` the campaigns named.

    An earlier backup at `path` is replaced once the new one is whole and on disk. `progress` is
    told the events saved so far, and about how many there are.
    """
    wanted = [only] if isinstance(only, str) else only
    names = sorted(set(map(ledger.known_name, wanted))) if wanted else ledger.campaigns()
    writer = _BackupWriter(ledger, names, progress)
    try:
        target = Path(path).expanduser()
        _check_replaceable(ledger, target)
        size = write_whole(target.resolve(), with_end(writer.lines(with_host=not wanted)))
    except (OSError, ValueError, RuntimeError) as error:
        raise Unusable(
            f"The backup can't be written to {path}: {getattr(error, 'strerror', None) or error}. "
            "Check that the folder is there, may be written and has room."
        ) from error
    return Saved(path=str(target), campaigns=writer.sizes, size=size)


def _check_replaceable(ledger: Ledger, path: Path) -> None:
    check_apart_from(ledger.store, path)
    if not path.exists():
        return
    if not path.is_file():
        raise Unusable(f"{path} is not a file. Give a file's path, such as ledger.backup.")
    with path.open("rb") as file:
        if file.read(1) and version_of(file) is None:
            raise Refused(f"{path} exists and is not a backup. Move it, or name another file.")


class _BackupWriter:
    def __init__(self, ledger: Ledger, names: list[str], progress: Progress | None) -> None:
        self._ledger, self._progress = ledger, progress
        self.sizes = {name: ledger.store.head(name) for name in names}
        self._done, self._total = 0, sum(self.sizes.values())

    def lines(self, with_host: bool) -> Iterator[bytes]:
        yield line_of(format=FORMAT, made=times.stamp(self._ledger.clock()))
        if with_host:
            yield from _record_lines(self._ledger.store, "")
        for name in self.sizes:
            try:
                yield from self._campaign_lines(name)
            except (ValueError, LookupError, ProofError) as error:
                raise UnusableStore(
                    f"The events of {name} are not those that were signed: the database is "
                    "damaged. No backup was written. Restore the last one over it, with a newer "
                    "export if there is one."
                ) from error
        if self._progress:
            self._progress(self._done, self._done)

    def _campaign_lines(self, name: str) -> Iterator[bytes]:
        # Not `ledger.campaign`, which may first have to store derived data, on a full disk.
        earlier = self._ledger.store.events(name, limit=1, newest_first=True)
        known: State = self._ledger.repository.get(name, version=earlier[0].seq).state
        # One moment for each campaign, not for all: a long reader keeps erased words on disk.
        with self._ledger.store.frozen() as store:
            size = self.sizes[name] = store.head(name)
            key, last = store.signing_key(name), store.events_at(name, [known.seq])
            if key is None or last != earlier:
                raise Unavailable(f"{name} was replaced during the backup. Try again.")
            checkpoint = Signer(known.origin, key).sign(size, _checked_root(store, name, size))
            yield line_of(campaign=name, signing_key=key.hex(), checkpoint=checkpoint.note)
            for line in event_lines(store, name, size, GM):
                self._done += 1
                if self._progress and not self._done % _PROGRESS_EVERY:
                    self._progress(self._done, max(self._done, self._total))
                yield line
            for seq, seed in store.seeds(name):
                if seq in known.unfinished or seq > known.seq:
                    yield line_of(seed=seed.hex(), roll=seq)
            for request, fingerprint, first, final in store.requests(name):
                yield line_of(
                    request=request, fingerprint=fingerprint.hex(), first=first, last=final
                )
            yield from _record_lines(store, name)


def _record_lines(store: StoreReader, campaign: str) -> Iterator[bytes]:
    for record in store.records(campaign):
        yield line_of(record=record.kind, key=record.key, value=record.value)


def _checked_root(store: StoreReader, name: str, size: int) -> bytes:
    """The root, worked out from the events, so that a damaged database is never signed anew."""
    frontier = Frontier()
    for row in store.all_events(name):
        frontier.append(leaf_hash(row.body))
    if frontier.root() != Tree(lambda seqs: store.nodes(name, seqs)).root(size):
        raise ProofError("the events don't match the stored tree")
    return frontier.root()
