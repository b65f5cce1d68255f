"""Keeps recently used campaigns in memory, and brings them up to date from the store."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator
from weakref import WeakValueDictionary

import orjson

from ledger.domain.codec import decode
from ledger.errors import NotFound
from ledger.persistence import Store, snapshots
from ledger.persistence.campaign import PAGE, Shelf, StoredCampaign, rows_of
from ledger.persistence.head import Head
from ledger.persistence.rows import Derived, EventRow
from ledger.proof.checkpoints import Signer
from ledger.proof.errors import ProofError
from ledger.proof.merkle import Tree, leaf_hash

Progress = Callable[[int], None]  # told how many more events are done

KEPT_IN_MEMORY = 512


class Library:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._guard = threading.Lock()
        self._open: OrderedDict[str, StoredCampaign] = OrderedDict()
        self._locks: WeakValueDictionary[str, threading.RLock] = WeakValueDictionary()

    def lock(self, name: str) -> threading.RLock:
        """Writers in one process queue here, and race only with other processes."""
        with self._guard:
            lock = self._locks.get(name)
            if lock is None:
                lock = self._locks[name] = threading.RLock()
            return lock

    def holds(self, name: str) -> bool:
        return name in self._open

    def publish(self, base: StoredCampaign, head: Head) -> StoredCampaign:
        """Share a head whose events are all committed. It must not change again."""
        chronicle = StoredCampaign(base.shelf, head)
        with self._guard:
            known = self._open.get(base.name)
            if known is None or known.shelf is not base.shelf or known.state.seq < head.state.seq:
                self._open[base.name] = chronicle
            self._open.move_to_end(base.name)
            if len(self._open) > KEPT_IN_MEMORY:
                self._open.popitem(last=False)
        return chronicle

    def current(self, name: str) -> StoredCampaign:
        known = self._open.get(name)
        if known is not None:
            rows = self._store.events(name, after=known.state.seq - 1, limit=PAGE)
            # The last event is read again, in case a restore has replaced the campaign.
            if 0 < len(rows) < PAGE and leaf_hash(rows[0].body) == known.head.leaf:
                if len(rows) == 1:
                    return known
                return self.publish(known, _advanced(known.head.fork(), rows[1:]))
        return self._load(name)

    def _load(self, name: str) -> StoredCampaign:
        shelf = self._shelf(name)
        head = self._saved_head(name)
        if head is None:
            self.rebuild(name)
            head = self._saved_head(name) or Head()
        head = _advanced(head, rows_of(self._store, name, head.state.seq))
        if not self._store.nodes(name, [head.state.seq]):
            self.rebuild(name)
        return self.publish(StoredCampaign(shelf, head), head)

    def _shelf(self, name: str) -> Shelf:
        key = self._store.signing_key(name)
        if key is None:
            raise NotFound(f"There is no campaign “{name[:80]}”.")
        origin = orjson.loads(self._store.events_at(name, [1])[0].body)["data"]["origin"]
        return Shelf(self._store, name, Signer(origin, key))

    def _saved_head(self, name: str) -> Head | None:
        """The head at the last snapshot; None if the derived data can't be used."""
        found = self._store.snapshot(name)
        if found is None:
            return Head()
        state, tree = snapshots.load(found[1]), Tree(lambda seqs: self._store.nodes(name, seqs))
        if state is None:
            return None
        try:
            return Head(state, tree.frontier(state.seq), tree.leaf(state.seq), state.seq)
        except (ProofError, KeyError):
            return None

    def rebuild(self, name: str, progress: Progress | None = None) -> None:
        self._shelf(name)
        with self.lock(name):
            rows = rows_of(self._store, name, upto=self._store.head(name))
            self._store.replace_derived(name, _derive(rows, progress))
            with self._guard:
                self._open.pop(name, None)


def _advanced(head: Head, rows: Iterable[EventRow]) -> Head:
    for row in rows:
        head.advance(decode(row.type, row.body), row.body)
    return head


def _derive(rows: Iterable[EventRow], progress: Progress | None) -> Iterator[Derived]:
    head, derived = Head(), Derived()
    for row in rows:
        head.advance(decode(row.type, row.body), row.body, derived)
        if progress:
            progress(1)
        if len(derived.nodes) == PAGE:
            yield derived
            derived = Derived()
    yield derived
