"""Indexes that are kept in memory, for what the stored tags can't find.

An event doesn't say where a sealed route leads, or which clock a hidden tick moved. An index reads
the events of a few types once, follows the campaign as it grows, and holds only numbers of events.
It is no way round an audience: whatever it finds is still read through a view.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from ledger.core.event import AnyEvent, Data


@dataclass(frozen=True, eq=False)
class EventIndex:
    """`keys` is given each event of the `kinds`, with the fields of its part `sealed`, if any."""

    kinds: tuple[type[Data], ...]
    keys: Callable[[AnyEvent, Mapping[str, Any]], Iterable[str | None]]


class Filed(NamedTuple):
    """An index as far as the event `upto`. It never changes, so threads may share it."""

    upto: int
    seqs: Mapping[str, tuple[int, ...]]

    def with_more(self, upto: int, found: Iterable[tuple[str | None, int]]) -> "Filed":
        new: dict[str, set[int]] = {}
        for key, seq in found:
            if key:
                new.setdefault(key, set()).add(seq)
        grown = {key: (*self.seqs.get(key, ()), *sorted(more)) for key, more in new.items()}
        return Filed(upto, {**self.seqs, **grown} if grown else self.seqs)


class IndexKey(NamedTuple):
    """It stands where a tag does."""

    among: EventIndex
    key: str
