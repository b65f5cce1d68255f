"""The remaking of a campaign's derived data, in transactions so short that others play on.

The same events always give the same rows. So each step leaves sound rows as they were, whoever
reads, appends or rebuilds meanwhile. The last snapshot is written last: a campaign that lacks it
is rebuilt when it is next opened, and so a rebuild that was killed is begun again.
"""

from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from ledger.persistence import writes
from ledger.persistence.aggregate import CampaignEvent, IndexedAggregate
from ledger.persistence.database import SqlCursor, SqlDatabase, chunks
from ledger.persistence.errors import Unavailable
from ledger.persistence.keys import escape
from ledger.persistence.pace import Pace
from ledger.persistence.reader import StoreReader
from ledger.persistence.rows import Derived, EventRow

Progress = Callable[[int], None]  # told how many more events are done

EVENTS_A_STEP = 250
TAGS_A_STEP = 2000


class Rebuilder:
    """One rebuild, of the events up to `last`."""

    def __init__(self, database: SqlDatabase, campaign: str, last: EventRow) -> None:
        self._reader, self._pace = StoreReader(database), Pace(database)
        self._campaign, self._last = campaign, last
        self._tagged: defaultdict[str, array[int]] = defaultdict(lambda: array("I"))

    def run(self, events: Iterable[CampaignEvent], progress: Progress | None) -> IndexedAggregate:
        aggregate, newest = IndexedAggregate(self._campaign), Derived()
        for batch in chunks(events, EVENTS_A_STEP):
            after, derived = aggregate.version, Derived(snapshots=newest.snapshots)
            for each in batch:
                aggregate.advance(each.event, each.body, derived)
            newest.snapshots, derived.snapshots = derived.snapshots[-1:], derived.snapshots[:-1]
            self._note(derived.tags)
            with self._step() as cursor:
                writes.replace_derived(cursor, self._campaign, after, aggregate.version, derived)
            if progress:
                progress(len(batch))
        # A writer may have stored these since, with its next snapshot.
        self._note((tag, seq) for tag, seqs in aggregate.recent.items() for seq in seqs)
        self._delete_stray_tags()
        with self._step() as cursor:
            writes.write_derived(cursor, [(escape(self._campaign), newest)])
        return aggregate

    def _note(self, tags: Iterable[tuple[str, int]]) -> None:
        for tag, seq in tags:
            self._tagged[tag].append(seq)

    def _delete_stray_tags(self) -> None:
        """Apart from the other steps, since tags can't be looked up by their event."""
        for page in self._reader.tags(self._campaign, TAGS_A_STEP):
            stray = [
                (tag, seq)
                for tag, seq in page
                if seq <= self._last.seq and not _holds(self._tagged.get(tag, ()), seq)
            ]
            if stray:
                with self._step() as cursor:
                    writes.delete_tags(cursor, self._campaign, stray)

    @contextmanager
    def _step(self) -> Iterator[SqlCursor]:
        with self._pace.step() as cursor:
            cursor.lock_campaigns([escape(self._campaign)])
            if StoreReader(cursor).events_at(self._campaign, [self._last.seq]) != [self._last]:
                raise Unavailable(f"{self._campaign} was replaced while it was rebuilt. Try again.")
            yield cursor


def _holds(seqs: Sequence[int], seq: int) -> bool:
    place = bisect_left(seqs, seq)
    return place < len(seqs) and seqs[place] == seq
