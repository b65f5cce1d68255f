"""A stored campaign, read as it stood at one moment. It never changes, so threads may share it."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import orjson

from ledger.core.event import AnyEvent, evolve
from ledger.core.history import rulebook_at
from ledger.core.state import State
from ledger.domain.codec import decode
from ledger.errors import NotFound
from ledger.persistence import Store, StoreReader, snapshots
from ledger.persistence.head import Head
from ledger.persistence.rows import EventRow, PartRow
from ledger.proof.checkpoints import Checkpoint, Signer
from ledger.proof.merkle import Tree, leaf_hash
from moves.packs.rulebook import Rulebook

PAGE = 2000


@dataclass(slots=True)
class Shelf:
    """What every reading of one campaign shares."""

    store: Store
    name: str
    signer: Signer
    rulebooks: dict[int, Rulebook] = field(default_factory=dict)
    # The count of erasures that they are good for, and names by hash.
    names: tuple[int, dict[str, str]] = field(default_factory=lambda: (0, {}))


def rows_of(
    store: StoreReader, name: str, after: int = 0, upto: int | None = None
) -> Iterator[EventRow]:
    """Stored events in order, a page at a time."""
    while rows := store.events(name, after=after, upto=upto, limit=PAGE):
        yield from rows
        if len(rows) < PAGE:
            return
        after = rows[-1].seq


class StoredCampaign:
    """It hides nothing. Whatever is shown to a member goes through `projections.view.View`."""

    def __init__(self, shelf: Shelf, head: Head) -> None:
        self.shelf, self.head = shelf, head
        self.name, self.state = shelf.name, head.state
        self._store, self.signer = shelf.store, shelf.signer
        self._tree = Tree(lambda seqs: shelf.store.nodes(shelf.name, seqs))

    def _row(self, seq: int) -> EventRow:
        rows = self._store.events_at(self.name, [seq]) if 1 <= seq <= self.state.seq else []
        if not rows:
            raise NotFound(f"There is no event #{seq}. They run from 1 to {self.state.seq}.")
        return rows[0]

    def event(self, seq: int) -> AnyEvent:
        row = self._row(seq)
        return decode(row.type, row.body)

    def body(self, seq: int) -> bytes:
        """The event's canonical bytes."""
        return self._row(seq).body

    def bodies(self, seqs: Iterable[int]) -> dict[int, bytes]:
        """The canonical bytes of several events, by seq and in order, in one read."""
        wanted = [seq for seq in seqs if seq <= self.state.seq]
        return {row.seq: row.body for row in self._store.events_at(self.name, wanted)}

    def leaf(self, seq: int) -> bytes:
        return leaf_hash(self.body(seq))

    def _upto(self, upto: int | None) -> int:
        return self.state.seq if upto is None else min(upto, self.state.seq)

    def stream(self, after: int = 0, upto: int | None = None) -> Iterator[AnyEvent]:
        for row in rows_of(self._store, self.name, after, self._upto(upto)):
            yield decode(row.type, row.body)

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
            rows = self._store.events(self.name, after, upto, limit, newest_first)
        else:
            rows = self._tagged(tag, after, upto, limit, newest_first)
        return [decode(row.type, row.body) for row in rows]

    def _tagged(
        self, tag: str, after: int, upto: int, limit: int | None, newest_first: bool
    ) -> list[EventRow]:
        recent = [seq for seq, tags in self.head.recent if after < seq <= upto and tag in tags]
        newer = self._store.events_at(self.name, recent) if recent else []
        older, indexed = [], min(upto, self.head.indexed)
        if after < indexed and not (newest_first and limit and len(newer) >= limit):
            older = self._store.tagged(self.name, tag, after, indexed, limit, newest_first)
        return (newer[::-1] + older if newest_first else older + newer)[:limit]

    def count(self, tag: str, upto: int | None = None) -> int:
        upto = self._upto(upto)
        recent = sum(seq <= upto and tag in tags for seq, tags in self.head.recent)
        return recent + self._store.count_tagged(self.name, tag, min(upto, self.head.indexed))

    def following(self, seq: int, tag: str) -> list[AnyEvent]:
        return self.events(tag, after=seq)

    def state_at(self, seq: int) -> State:
        """The state just after an event: the nearest snapshot, and the few events since."""
        if seq >= self.state.seq:
            return self.state
        found = self._store.snapshot(self.name, upto=seq)
        state = (found and snapshots.load(found[1])) or State()
        for event in self.stream(state.seq, seq):
            evolve(state, event)
        return state

    def seq_at(self, time: str) -> int:
        """The last event at or before a time written as events write theirs; 0 if none is."""
        low, high = 0, self.state.seq
        while low < high:
            middle = (low + high + 1) // 2
            if orjson.loads(self.body(middle))["at"] <= time:
                low = middle
            else:
                high = middle - 1
        return low

    def parts(self, hashes: Collection[str]) -> Mapping[str, PartRow]:
        """Erased parts are absent."""
        return self._store.parts(self.name, hashes) if hashes else {}

    def sealed(self, part: str) -> dict[str, Any] | None:
        row = self.parts([part]).get(part)
        return orjson.loads(row.value) if row else None

    def names(self, parts: Collection[str]) -> Mapping[str, str]:
        erasures, known = self.shelf.names
        if erasures != self.state.erasures:
            known = {}
            self.shelf.names = (self.state.erasures, known)
        for part, row in self.parts([part for part in parts if part not in known]).items():
            known[part] = orjson.loads(row.value)["text"]
        return {part: known[part] for part in parts if part in known}

    def rulebook(self, version: int) -> Rulebook:
        books = self.shelf.rulebooks
        if version not in books:
            books[version] = rulebook_at(self, version)
        return books[version]

    def checkpoint(self, size: int | None = None) -> Checkpoint:
        """Signed over the first `size` events, all of which are committed."""
        if size is None or size == self.state.seq:
            return self.shelf.signer.sign(self.state.seq, self.head.frontier.root())
        self._check_sizes(size, size)
        return self.shelf.signer.sign(size, self._tree.root(size))

    def inclusion(self, seq: int, size: int) -> list[bytes]:
        self._check_sizes(seq, size)
        return self._tree.inclusion(seq, size)

    def consistency(self, old: int, new: int) -> list[bytes]:
        self._check_sizes(old, new)
        return self._tree.consistency(old, new)

    def _check_sizes(self, smaller: int, larger: int) -> None:
        if not 1 <= smaller <= larger <= self.state.seq:
            raise NotFound(f"The campaign has events 1 to {self.state.seq}. Ask within those.")
