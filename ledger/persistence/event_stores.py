"""The event stores behind `Ledger.events` and `Ledger.snapshots`, and their mapper."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain
from typing import Any, NoReturn, cast

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import (
    EventStore,
    Mapper,
    MapperDeserialisationError,
    NotSupportedError,
    StoredEvent,
)

from ledger.domain.codec import decode
from ledger.persistence import snapshots
from ledger.persistence.aggregate import CampaignEvent, CampaignSnapshot
from ledger.persistence.database import SNAPSHOT_TOPIC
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


class CampaignMapper(Mapper[str]):
    """A mapper that stores the canonical bytes which are signed, and validates what it reads."""

    def to_stored_event(self, domain_event: DomainEventProtocol[str]) -> StoredEvent:
        if not isinstance(domain_event, CampaignEvent):
            raise TypeError(f"A ledger stores campaigns' events, not {type(domain_event)}.")
        event = domain_event.event
        return StoredEvent(domain_event.originator_id, event.seq, event.type, domain_event.body)

    def to_domain_event(self, stored_event: StoredEvent) -> CampaignEvent | CampaignSnapshot:
        name, seq = str(stored_event.originator_id), stored_event.originator_version
        topic, body = stored_event.topic, stored_event.state
        if topic != SNAPSHOT_TOPIC:
            return CampaignEvent(name, seq, decode(topic, body), body)
        state = snapshots.load(body)
        if state is None:
            raise MapperDeserialisationError(f"Another release wrote the snapshot at #{seq}.")
        return CampaignSnapshot(name, seq, state)
