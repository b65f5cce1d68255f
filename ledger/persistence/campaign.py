"""A stored campaign, read as it stood at one moment."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import orjson
from eventsourcing.application import Repository

from ledger.core.event import AnyEvent
from ledger.core.state import State
from ledger.core.tags import within
from ledger.domain.campaign.rules import rulebook_at
from ledger.domain.codec import decode
from ledger.errors import NotFound
from ledger.persistence.aggregate import (
    CampaignAggregate,
    CampaignEvent,
    CampaignSnapshot,
    IndexedAggregate,
)
from ledger.persistence.event_stores import CampaignEventStore
from ledger.persistence.rows import EventRow, PartRow
from ledger.persistence.search_index import SearchIndex
from ledger.persistence.store import Store
from ledger.proof.checkpoints import Checkpoint, Signer
from ledger.proof.merkle import Tree, leaf_hash
from moves.packs.rulebook import Rulebook


@dataclass(slots=True)
class _Memo:
    """Look-ups that stay good as a campaign grows."""

    rulebooks: dict[int, Rulebook] = field(default_factory=dict)
    projected: dict[object, Any] = field(default_factory=dict)  # see `projections.view.Source`
    # The count of erasures that they are good for, and names by hash.
    names: tuple[int, dict[str, str]] = field(default_factory=lambda: (0, {}))


class StoredCampaign:
    """A campaign's events and state at one moment, with secrets included.

    It never changes, so threads may share it. Whatever is shown to a member goes through
    `projections.view.View`.
    """

    def __init__(
        self,
        aggregate: IndexedAggregate,
        signer: Signer,
        store: Store,
        events: CampaignEventStore,
        repository: Repository[str],
        memo: _Memo | None = None,
    ) -> None:
        self.aggregate, self.signer, self.store = aggregate, signer, store
        self.name, self.state = aggregate.id, aggregate.state
        self._events, self._repository, self._memo = events, repository, memo or _Memo()
        self.memo = self._memo.projected
        self._tree = Tree(partial(store.nodes, self.name))

    def advanced_to(self, aggregate: IndexedAggregate) -> "StoredCampaign":
        """The same campaign at a later moment."""
        return StoredCampaign(
            aggregate, self.signer, self.store, self._events, self._repository, self._memo
        )

    def _row(self, seq: int) -> EventRow:
        rows = self.store.events_at(self.name, [seq]) if 1 <= seq <= self.state.seq else []
        if not rows:
            raise NotFound(f"There is no event #{seq}. They run from 1 to {self.state.seq}.")
        return rows[0]

    def event(self, seq: int) -> AnyEvent:
        row = self._row(seq)
        return decode(row.type, row.body)

    def events_at(self, seqs: Iterable[int]) -> list[AnyEvent]:
        """Those of the events that there are, in order and in one read."""
        rows = self.store.events_at(self.name, (seq for seq in seqs if seq <= self.state.seq))
        return [decode(row.type, row.body) for row in rows]

    def body(self, seq: int) -> bytes:
        """The event's canonical bytes."""
        return self._row(seq).body

    def bodies(self, seqs: Iterable[int]) -> dict[int, bytes]:
        """The canonical bytes of several events, by seq and in order, in one read."""
        wanted = [seq for seq in seqs if seq <= self.state.seq]
        return {row.seq: row.body for row in self.store.events_at(self.name, wanted)}

    def leaf(self, seq: int) -> bytes:
        return leaf_hash(self.body(seq))

    def _upto(self, upto: int | None) -> int:
        return self.state.seq if upto is None else min(upto, self.state.seq)

    def stream(self, after: int = 0, upto: int | None = None) -> Iterator[AnyEvent]:
        return (each.event for each in self._events.get(self.name, gt=after, lte=self._upto(upto)))

    def events(
        self,
        tag: str | None = None,
        after: int = 0,
        upto: int | None = None,
        limit: int | None = None,
        newest_first: bool = False,
    ) -> list[AnyEvent]:
        """Events in (after, upto], all of them or those with a tag of `ledger.core.tags`."""
        upto = self._upto(upto)
        if tag is None:
            found = self._events.get(self.name, gt=after, lte=upto, desc=newest_first, limit=limit)
            return [each.event for each in found]
        rows = self._tagged(tag, after, upto, limit, newest_first)
        return [decode(row.type, row.body) for row in rows]

    def seqs(self, tag: str, after: int, upto: int) -> list[int]:
        return [row.seq for row in self._tagged(tag, after, self._upto(upto), None, False)]

    def _tagged(
        self, tag: str, after: int, upto: int, limit: int | None, newest_first: bool
    ) -> list[EventRow]:
        recent = within(self.aggregate.recent.get(tag, ()), after, upto, limit, newest_first)
        newer = self.store.events_at(self.name, recent) if recent else []
        older, indexed = [], min(upto, self.aggregate.indexed)
        if after < indexed and not (newest_first and limit and len(newer) >= limit):
            older = self.store.tagged(self.name, tag, after, indexed, limit, newest_first)
        return (newer[::-1] + older if newest_first else older + newer)[:limit]

    def events_among(self, tags: Set[str]) -> list[AnyEvent]:
        """The events that have any of the tags, in order."""
        indexed = self._upto(self.aggregate.indexed)
        rows = [row for row in self.store.tagged_any(self.name, tags) if row.seq <= indexed]
        recent = (seq for tag in tags for seq in self.aggregate.recent.get(tag, ()))
        rows += self.store.events_at(self.name, recent)
        return [decode(row.type, row.body) for row in rows]

    def following(self, seq: int, tag: str) -> list[AnyEvent]:
        return self.events(tag, after=seq)

    def state_at(self, seq: int) -> State:
        """The state just after an event: the nearest snapshot, and the few events since."""
        if seq >= self.state.seq:
            return self.state
        return self._repository.get(
            self.name, version=max(seq, 0), projector_func=self._project
        ).state

    def _project(
        self, _: CampaignAggregate | None, events: Iterable[CampaignEvent | CampaignSnapshot]
    ) -> CampaignAggregate:
        # The default projector spends longer checking each event's protocol than applying it.
        aggregate = CampaignAggregate(self.name)
        for each in events:
            aggregate = each.mutate(aggregate)
        return aggregate

    def seq_at(self, time: str) -> int:
        """The last event at or before a time written as events write theirs; 0 if none is."""
        seqs = range(1, self.state.seq + 1)
        return bisect_right(seqs, time, key=lambda seq: orjson.loads(self.body(seq))["at"])

    def parts(self, hashes: Collection[str]) -> Mapping[str, PartRow]:
        """Erased parts are absent."""
        return self.store.parts(self.name, hashes) if hashes else {}

    def sealed(self, part: str) -> dict[str, Any] | None:
        row = self.parts([part]).get(part)
        return orjson.loads(row.value) if row else None

    def names(self, parts: Collection[str]) -> Mapping[str, str]:
        erasures, known = self._memo.names
        if erasures != self.state.erasures:
            known = {}
            self._memo.names = (self.state.erasures, known)
        for part, row in self.parts([part for part in parts if part not in known]).items():
            known[part] = orjson.loads(row.value)["text"]
        return {part: known[part] for part in parts if part in known}

    def rulebook(self, version: int) -> Rulebook:
        books = self._memo.rulebooks
        if version not in books:
            books[version] = rulebook_at(self, version)
        return books[version]

    def search_index(self, audience: str, upto: int) -> SearchIndex:
        return SearchIndex(self.store, self.aggregate, audience, upto)

    def checkpoint(self, size: int | None = None) -> Checkpoint:
        """Signed over the first `size` events, all of which are committed."""
        if size is None or size == self.state.seq:
            return self.signer.sign(self.state.seq, self.aggregate.frontier.root())
        self._check_sizes(size, size)
        return self.signer.sign(size, self._tree.root(size))

    def inclusion(self, seq: int, size: int) -> list[bytes]:
        self._check_sizes(seq, size)
        return self._tree.inclusion(seq, size)

    def consistency(self, old: int, new: int) -> list[bytes]:
        self._check_sizes(old, new)
        return self._tree.consistency(old, new)

    def _check_sizes(self, smaller: int, larger: int) -> None:
        if not 1 <= smaller <= larger <= self.state.seq:
            raise NotFound(f"The campaign has events 1 to {self.state.seq}. Ask within those.")
