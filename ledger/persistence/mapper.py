"""The mapper between a campaign's events and snapshots and their stored bytes."""

from eventsourcing.domain import DomainEventProtocol
from eventsourcing.persistence import Mapper, MapperDeserialisationError, StoredEvent

from ledger.domain.codec import decode
from ledger.persistence import snapshots
from ledger.persistence.aggregate import CampaignEvent, CampaignSnapshot
from ledger.persistence.database import SNAPSHOT_TOPIC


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
