"""The event stores behind `Ledger.events` and `Ledger.snapshots`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NoReturn, cast

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import (
    EventStore,
    MapperDeserialisationError,
    NotSupportedError,
    StoredEvent,
)

from ledger.persistence.aggregate import CampaignEvent
from ledger.persistence.keys import clamp, escape
from ledger.persistence.reader import PAGE

SNAPSHOTS_ARE_AUTOMATIC = (
    "A campaign's snapshots are saved with its events, at points that every worker agrees on. "
    "Use rebuild to make them again."
)


class CampaignEventStore(EventStore[str]):
    """An event store that reads a page at a time, since a campaign may not fit in memory."""

    def get(
        self,
        originator_id: str,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> Iterator[CampaignEvent]:
        pages = self._pages(originator_id, gt, lte, desc, clamp(limit))
        events = map(self.mapper.to_domain_event, chain.from_iterable(pages))
        return cast(Iterator[CampaignEvent], events)

    def _pages(
        self, name: str, gt: int | None, lte: int | None, desc: bool, limit: int
    ) -> Iterator[Sequence[StoredEvent]]:
        while True:
            size = min(limit, PAGE)
            page = self.recorder.select_events(name, gt=gt, lte=lte, desc=desc, limit=size)
            yield page
            if len(page) < PAGE:
                return
            last, limit = page[-1].originator_version, limit - PAGE
            gt, lte = (gt, last - 1) if desc else (last, lte)


class SnapshotStore(EventStore[str]):
    """An event store that passes over snapshots which this release can't read.

    The repository then replays the events in their place.
    """

    def get(self, originator_id: str, **bounds: Any) -> Iterator[DomainEventProtocol[str]]:
        for stored in self.recorder.select_events(escape(originator_id), **bounds):
            with suppress(MapperDeserialisationError):
                yield self.mapper.to_domain_event(stored)

    def put(self, domain_events: Sequence[DomainEventProtocol[str]], **kwargs: Any) -> NoReturn:
        raise NotSupportedError(SNAPSHOTS_ARE_AUTOMATIC)
