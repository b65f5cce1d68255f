"""The chapters of imported posts, which are told in their forum's order and before all play."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import accumulate

from ledger.core import times
from ledger.core.event import Event
from ledger.domain.story.imports import PostImported
from projections.recap.english import dates
from projections.recap.sections import RecapSection
from projections.view import View

# A cursor is an event's number or, from here up, counts the imported chapters that have been told.
AMONG_IMPORTS = 10**12
_CHAPTER = 60  # posts, which is about a session's
_PAGE = 8  # chapters
_UNDATED = "9999"


def page_of_imports(
    view: View, since: int | str | None, cursor: int | None
) -> tuple[list[RecapSection], int | None]:
    """The chapters that come next, and the cursor for more of them. Only a date narrows them."""
    if str(since).strip().removeprefix("#").isdecimal():
        return [], None
    start = "" if since is None else _stamp(str(since).strip().removeprefix("#"))
    topics: dict[str, list[Event[PostImported]]] = defaultdict(list)
    for event in view.of_type(PostImported):
        topics[event.data.topic].append(event)
    found = [one for posts in topics.values() for one in _chapters(view, posts, start)]
    found.sort(key=lambda one: one[0])
    told = cursor - AMONG_IMPORTS if cursor else 0
    more = AMONG_IMPORTS + told + _PAGE if told + _PAGE < len(found) else None
    return [section for _, section in found[told : told + _PAGE]], more


def _stamp(since: str) -> str:
    when = datetime.fromisoformat(since.upper())
    return times.stamp(when if when.tzinfo else when.replace(tzinfo=UTC))


def _chapters(
    view: View, posts: list[Event[PostImported]], start: str
) -> Iterator[tuple[str, RecapSection]]:
    """One topic's, each with its time. Two topics are two parties, so no chapter mixes them."""
    posts.sort(key=lambda one: one.data.number)
    # A date may be that of an edit, but no post was written after those that follow it.
    stamps = [*accumulate((one.data.posted or _UNDATED for one in reversed(posts)), min)][::-1]
    titles = filter(None, (view.as_written(one.data.title) for one in posts))
    title = f"Imported: {name}" if (name := next(titles, "")) else "Imported posts"
    count = max(1, round(len(posts) / _CHAPTER))
    for part in range(count):
        places = range(part * len(posts) // count, (part + 1) * len(posts) // count)
        if kept := [place for place in places if stamps[place] >= start]:
            known = [stamps[place] for place in kept if stamps[place] != _UNDATED]
            yield (
                stamps[kept[0]],
                RecapSection(
                    [posts[place] for place in kept],
                    title=f"{title}, part {part + 1}" if count > 1 else title,
                    one_party=True,
                    dates=dates(known[0], known[-1], view.state.at) if known else "undated",
                ),
            )
