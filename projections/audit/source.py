"""An audited export as something that projections can read."""

from bisect import bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from typing import Any

from ledger.core.event import AnyEvent, evolve
from ledger.core.state import State
from ledger.core.tags import tags_of
from ledger.errors import NotFound
from ledger.persistence.rows import PartRow
from ledger.proof.merkle import HASH_BYTES, Frontier
from projections.audit.auditor import Auditor, Progress
from projections.audit.entries import ExportEntry
from projections.audit.file import ExportFile
from projections.audit.history import ExportHistory

STRIDE = 256  # events between the states and the trees that are kept


class ExportSource(ExportHistory):
    """A `projections.view.Source`, good while its file is open.

    It holds the events up to the first that breaks a rule. `root` covers all of the file.
    """

    def __init__(self, export: ExportFile, progress: Progress | None = None) -> None:
        super().__init__(export)
        self.name = export.campaign
        self.memo: dict[object, Any] = {}
        self._leaves = bytearray()
        self._frontiers = [Frontier()]
        self._states = [State()]
        self._last_asked = State()
        self._listed_by: dict[int, int] = {}  # by the hash() of a part's hash, which is far smaller
        self._opened_by: dict[str, int] = {}
        self.audit = Auditor(self, progress).run()

    def saw(self, leaf: bytes) -> None:
        self._leaves += leaf

    def _index(self, entry: ExportEntry) -> None:
        event = entry.event
        self._tags.add(event.seq, tags_of(self.state, event))
        for part in entry.open:
            self._listed_by.setdefault(hash(part), event.seq)
        for part in event.data.opened():
            self._opened_by.setdefault(part, event.seq)
        if not event.seq % STRIDE:
            self._states.append(self.state.fork())
            self.state.copied.clear()

    def root(self, size: int) -> bytes:
        """The root of the tree over the file's first `size` events."""
        if not 0 <= size <= self.audit.events:
            raise NotFound(f"The export has events 1 to {self.audit.events}. Ask within those.")
        while len(self._frontiers) <= size // STRIDE:
            last = self._frontiers[-1]
            self._frontiers.append(self._grown(last, last.size + STRIDE))
        return self._grown(self._frontiers[size // STRIDE], size).root()

    def _grown(self, start: Frontier, size: int) -> Frontier:
        frontier = start.copy()
        for index in range(start.size, size):
            frontier.append(bytes(self._leaves[index * HASH_BYTES : (index + 1) * HASH_BYTES]))
        return frontier

    def events(
        self,
        tag: str | None = None,
        after: int = 0,
        upto: int | None = None,
        limit: int | None = None,
        newest_first: bool = False,
    ) -> list[AnyEvent]:
        upto = self.state.seq if upto is None else min(upto, self.state.seq)
        seqs: Sequence[int] = range(max(after, 0) + 1, upto + 1)
        if tag is not None:
            seqs = self.seqs(tag, after, upto)
        return [self.event(seq) for seq in (seqs[::-1] if newest_first else seqs)[:limit]]

    def seqs(self, tag: str, after: int, upto: int) -> Sequence[int]:
        tagged = self._tags.after(after, tag)
        return tagged[: bisect_right(tagged, upto)]

    def search_index(self, audience: str, upto: int) -> None:
        """An export has none."""

    def events_at(self, seqs: Iterable[int]) -> list[AnyEvent]:
        return [self.event(seq) for seq in sorted(set(seqs)) if 1 <= seq <= self.state.seq]

    def events_among(self, tags: Set[str]) -> list[AnyEvent]:
        seqs = {seq for tag in tags for seq in self._tags.after(0, tag)}
        return [self.event(seq) for seq in sorted(seqs)]

    def state_at(self, seq: int) -> State:
        if seq >= self.state.seq:
            return self.state
        start = self._states[seq // STRIDE]
        if start.seq < self._last_asked.seq <= seq:
            start = self._last_asked
        state = start.fork()
        for later in range(start.seq + 1, seq + 1):
            evolve(state, self.event(later))
        self._last_asked = state
        return state

    def seq_at(self, time: str) -> int:
        return bisect_right(range(1, self.state.seq + 1), time, key=lambda seq: self.event(seq).at)

    def parts(self, hashes: Collection[str]) -> Mapping[str, PartRow]:
        found = {part: seq for part in hashes if (seq := self._listed_by.get(hash(part)))}
        return {
            row.hash: row._replace(opened=self._opened_by.get(row.hash))
            for seq in set(found.values())
            for row in self.entry(seq).part_rows(only=found)
        }
