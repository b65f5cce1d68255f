"""Pages of events, found through tags, with a bound on how far one page may look."""

from collections.abc import Callable, Sequence
from functools import partial

from ledger.core.event import AnyEvent
from ledger.errors import Unusable
from projections.indexes import IndexKey
from projections.view import View

MAX_PAGE = 500
MAX_SCAN = 1000
_LARGEST_BATCH = 256

# An event must have one tag of each group. The tag None stands for every event.
TagGroups = Sequence[Sequence[str | IndexKey | None]]
# Given low, high, batch and newest_first, it answers as `_stretch` does.
Stretch = Callable[[int, int, int, bool], tuple[list[AnyEvent], int | None]]


def page_of_events(
    view: View,
    groups: TagGroups | Stretch,
    keep: Callable[[AnyEvent], bool] = lambda _event: True,
    *,
    cursor: int | None = None,
    limit: int = 50,
    newest_first: bool = True,
    after: int = 0,
    scan: int = MAX_SCAN,
) -> tuple[list[AnyEvent], int | None]:
    """The events, and the next cursor. A page that ran out of `scan` is short, but has one."""
    if not 1 <= limit <= MAX_PAGE:
        raise Unusable(f"A page holds 1 to {MAX_PAGE} entries. Ask for a limit within those.")
    if after < 0 or (cursor is not None and cursor < 0):
        raise Unusable("A cursor is an event's number. Pass the `next` of the page before.")
    found: list[AnyEvent] = []
    batch, stretch = limit + 1, groups if callable(groups) else partial(_stretch, view, groups)
    while True:
        low, high = min(after, view.seq), view.seq
        if cursor is not None and newest_first:
            high = min(high, cursor - 1)
        elif cursor is not None:
            low = max(low, min(cursor, high))
        if low >= high:
            return found, None
        events, cursor = stretch(low, high, batch, newest_first)
        view.prefetch(part.hash for event in events for part in event.parts)
        view.read_ahead(event.seq for event in events)
        for event in filter(keep, events):
            if len(found) == limit:
                return found, found[-1].seq
            found.append(event)
        scan -= batch
        if cursor is None or scan <= 0:
            return found, cursor
        batch = min(scan, max(batch, min(batch * 4, _LARGEST_BATCH)))


def played_after(view: View, after: int, most: int) -> list[AnyEvent]:
    """The first events after one, less imported posts, which may come in thousands."""
    found: list[AnyEvent] = []
    for first, last in [*view.state.imports.items(), (view.seq + 1, view.seq)]:
        if after < first - 1 and len(found) < most:
            found += view.events(None, after, first - 1, most - len(found))
        after = max(after, last)
    return found


def before_the_last(view: View, count: int) -> int:
    """The event that so many follow, not counting imported posts; 0 if there are no more."""
    seq = view.seq - count
    for first, last in reversed(view.state.imports.items()):
        if seq <= last:
            seq -= last - first + 1
    return max(0, seq)


def _stretch(
    view: View, groups: TagGroups, low: int, high: int, batch: int, newest_first: bool
) -> tuple[list[AnyEvent], int | None]:
    """The matches as far as every tag was read, and where that is; None if it is the end."""
    ends: list[int] = []
    matches: list[dict[int, AnyEvent]] = []
    for group in groups:
        matches.append({})
        for tag in group:
            events = view.events(tag, low, high, batch, newest_first)
            matches[-1].update((event.seq, event) for event in events)
            if len(events) == batch:
                ends.append(events[-1].seq)
    end = (max if newest_first else min)(ends) if ends else None
    seqs = set(matches[0]).intersection(*matches[1:])
    if end is not None:
        seqs = {seq for seq in seqs if (seq >= end if newest_first else seq <= end)}
    return [matches[0][seq] for seq in sorted(seqs, reverse=newest_first)], end
