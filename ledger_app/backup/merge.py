"""One campaign as the database, a backup and exports hold it, merged into the appends it lacks."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import NamedTuple

from ledger.core.event import AnyEvent
from ledger.domain.campaign.members import MemberAdded
from ledger.domain.codec import decode
from ledger.errors import Refused
from ledger.persistence.aggregate import IndexedAggregate
from ledger.persistence.reader import PAGE
from ledger.persistence.rows import Append, EventRow, PartRow
from ledger.persistence.store import Store
from projections.audit import ExportFile

_EVENTS_AN_APPEND = 500


class _Held(NamedTuple):
    """An event as one source has it."""

    source: ExportFile | None  # None: the database
    row: EventRow
    parts: list[PartRow]
    event: AnyEvent | None = None


def _in_file(export: ExportFile) -> Iterator[_Held]:
    return (_Held(export, one.row, one.part_rows(), one.event) for one in export.entries())


def _in_store(store: Store, name: str, size: int) -> Iterator[_Held]:
    for after in range(0, size, PAGE):
        upto, parts = min(size, after + PAGE), defaultdict(list)
        for part in store.parts_between(name, after, upto):
            parts[part.seq].append(part)
        yield from (_Held(None, row, parts[row.seq]) for row in store.events(name, after, upto))


class Merge:
    """A merge in which the longest source gives the events, and any gives an unerased part."""

    def __init__(self, store: Store, name: str, stored: int, files: Sequence[ExportFile]) -> None:
        """`stored` is how many of the database's events stay. The files have passed an audit."""
        self.name, self.stored = name, stored
        self._sources = [_in_store(store, name, stored), *map(_in_file, files)]
        self.head = IndexedAggregate(name)
        self.erased: set[str] = set()
        self.lost: dict[str, int] = {}  # the event that lists each part
        self.regained: set[str] = set()
        self.seated: dict[str, int] = {}  # the event that added each member

    def appends(self) -> Iterator[Append]:
        """Leave out their parts that are in `erased`, which is complete only after the last."""
        append = Append(self.name)
        for seq, all_sources in enumerate(zip_longest(*self._sources), 1):
            held = [one for one in all_sources if one]
            self._check_agreement(seq, held)
            self._take(held, append)
            if not seq % _EVENTS_AN_APPEND:
                yield append
                append = Append(self.name)
        yield append

    def _check_agreement(self, seq: int, held: list[_Held]) -> None:
        first = held[0]
        other = next((one.source for one in held if one.row.body != first.row.body), None)
        if other is None:
            return
        if first.source:
            raise Refused(
                f"{other.name} doesn't extend {first.source.name}: their histories part at "
                f"event #{seq}. Both are signed, so keep both, and restore only one."
            )
        cause = "it is another campaign" if seq == 1 else f"their histories part at event #{seq}"
        raise Refused(
            f"The database has a campaign called {self.name} that differs from {other.name}: "
            f"{cause}. Nothing was restored. Restore into another database, or overwrite it "
            "from a backup."
        )

    def _take(self, held: list[_Held], append: Append) -> None:
        row = held[0].row
        event = held[-1].event or decode(row.type, row.body)
        is_new, erases = event.seq > self.stored, event.data.erased()
        self.head.advance(event, row.body, append.derived if is_new else None)
        found = {part.hash: part for one in held for part in one.parts}
        self.lost.update({part.hash: event.seq for part in event.parts if part.hash not in found})
        if is_new:
            append.events.append(row)
            append.opens += [(part, event.seq) for part in event.data.opened()]
            append.erases += erases if self.stored else ()
        else:
            for part in held[0].parts:
                del found[part.hash]
            self.regained.update(found)
        append.parts += found.values()
        for part_hash in erases:
            self.erased.add(part_hash)
            self.regained.discard(part_hash)
            self.lost.pop(part_hash, None)
        if isinstance(event.data, MemberAdded):
            self.seated[event.data.member] = event.seq
