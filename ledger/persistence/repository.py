"""The repository of campaigns, which keeps those in use in memory and up to date."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import orjson
from eventsourcing.application import AggregateNotFoundError, LRUCache, Repository
from eventsourcing.persistence import EventStore

from ledger.errors import NotFound
from ledger.persistence.aggregate import CampaignEvent, CampaignSnapshot, IndexedAggregate
from ledger.persistence.campaign import StoredCampaign
from ledger.persistence.event_stores import CampaignEventStore
from ledger.persistence.reader import PAGE
from ledger.persistence.rebuilder import Progress
from ledger.persistence.store import Store
from ledger.proof.checkpoints import Signer
from ledger.proof.errors import ProofError
from ledger.proof.merkle import Tree
from moves.pacing import paced

KEPT_IN_MEMORY = 512


class CampaignRepository(Repository[str]):
    """`get` reconstructs an aggregate for its caller alone, and `current` shares a cached one.

    The inherited cache is off. It changes an aggregate in place under its readers, and would not
    notice that a restore had replaced the campaign.
    """

    def __init__(
        self, events: CampaignEventStore, snapshots: EventStore[str] | None, store: Store
    ) -> None:
        super().__init__(events, snapshot_store=snapshots)
        self._events, self._store = events, store
        self._current: LRUCache[str, StoredCampaign] = LRUCache(KEPT_IN_MEMORY)
        self._guard = threading.Lock()
        self._locks: WeakValueDictionary[str, threading.RLock] = WeakValueDictionary()

    def lock(self, name: str) -> threading.RLock:
        """Writers in one process queue here, and race only with other processes."""
        with self._guard:
            return self._locks.setdefault(name, threading.RLock())

    def empty(self, name: str, signer: Signer) -> StoredCampaign:
        """A campaign before its first event."""
        return StoredCampaign(IndexedAggregate(name), signer, self._store, self._events, self)

    def publish(self, base: StoredCampaign, aggregate: IndexedAggregate) -> StoredCampaign:
        """Share an aggregate whose events are all committed. It must not change again."""
        campaign = base.advanced_to(aggregate)
        self._current.put(campaign.name, campaign)
        return campaign

    def current(self, name: str) -> StoredCampaign:
        """The campaign with all that any worker has committed. Raises NotFound."""
        try:
            known = self._current.get(name)
        except KeyError:
            return self._load(name)
        if self._store.last_body(name) == known.aggregate.last_body:
            return known
        # Its last event is read again, in case a restore has replaced the campaign.
        events = list(self._events.get(name, gt=known.state.seq - 1, limit=PAGE))
        if not 0 < len(events) < PAGE or events[0].body != known.aggregate.last_body:
            return self._load(name)
        aggregate = known.aggregate.fork()
        for each in events[1:]:
            aggregate.advance(each.event, each.body)
        return self.publish(known, aggregate)

    def _load(self, name: str) -> StoredCampaign:
        if campaign := self._resumed(name):
            return campaign
        # Of the requests that arrive together, one rebuilds it for all, and doesn't pause.
        with paced(None), self.lock(name):
            return self._resumed(name) or self.rebuild(name)

    def _resumed(self, name: str) -> StoredCampaign | None:
        empty = self._stored_empty(name)
        with suppress(AggregateNotFoundError):
            return self.publish(empty, self.get(name, projector_func=partial(self._project, name)))
        return None

    def _stored_empty(self, name: str) -> StoredCampaign:
        key = self._store.signing_key(name)
        if key is None:
            raise NotFound(f"There is no campaign “{name[:80]}”.")
        origin = orjson.loads(self._store.events_at(name, [1])[0].body)["data"]["origin"]
        return self.empty(name, Signer(origin, key))

    def _project(
        self,
        name: str,
        _: IndexedAggregate | None,
        events: Iterable[CampaignEvent | CampaignSnapshot],
    ) -> IndexedAggregate | None:
        """The projector for `current`; None if the derived data has to be made again."""
        aggregate = IndexedAggregate(name)
        tree = Tree(partial(self._store.nodes, name))
        for each in events:
            if isinstance(each, CampaignSnapshot):
                seq = each.originator_version
                try:
                    frontier, last = tree.frontier(seq), self._store.events_at(name, [seq])[0]
                except (ProofError, LookupError):
                    return None
                aggregate = IndexedAggregate(name, each.state, frontier, last.body, indexed=seq)
            else:
                aggregate.advance(each.event, each.body)
                if aggregate.indexed == aggregate.version and not self._has_snapshot(aggregate):
                    return None  # a snapshot was due here, so it is lost or unreadable
        return aggregate if self._store.nodes(name, [aggregate.version]) else None

    def _has_snapshot(self, aggregate: IndexedAggregate) -> bool:
        """Another worker may have saved it since the one that was resumed from."""
        assert self.snapshot_store
        seq = aggregate.version
        return any(self.snapshot_store.get(aggregate.id, gt=seq - 1, lte=seq))

    def rebuild(self, name: str, progress: Progress | None = None) -> StoredCampaign:
        """Make the campaign's snapshots, tags and tree again, while it and others are played."""
        empty = self._stored_empty(name)
        [last] = self._store.events(name, limit=1, newest_first=True)
        events = self._events.get(name, lte=last.seq)
        return self.publish(empty, self._store.rebuilder(name, last).run(events, progress))
