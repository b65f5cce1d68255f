"""A campaign as `eventsourcing` knows it: the aggregate, its domain events and its snapshots."""

from dataclasses import dataclass, field

from ledger.core.event import AnyEvent, evolve
from ledger.core.state import State
from ledger.core.tags import tags_of
from ledger.persistence import snapshots
from ledger.persistence.rows import Derived
from ledger.proof.merkle import Frontier, leaf_hash


@dataclass(slots=True)
class CampaignAggregate:
    """A campaign's name and its state after some event. `repository.get` returns one."""

    id: str
    state: State = field(default_factory=State)

    @property
    def version(self) -> int:
        return self.state.seq


@dataclass(slots=True)
class CampaignEvent:
    """An event with the name of its campaign, which its signed bytes leave out."""

    originator_id: str
    originator_version: int
    event: AnyEvent
    body: bytes  # canonical bytes: the Merkle leaf

    def mutate(self, aggregate: CampaignAggregate | None) -> CampaignAggregate:
        aggregate = aggregate or CampaignAggregate(self.originator_id)
        evolve(aggregate.state, self.event)
        return aggregate


@dataclass(slots=True)
class CampaignSnapshot:
    """A campaign's state as it was saved after one of its events."""

    originator_id: str
    originator_version: int
    state: State

    def mutate(self, _: CampaignAggregate | None) -> CampaignAggregate:
        return CampaignAggregate(self.originator_id, self.state.fork())


@dataclass(slots=True)
class IndexedAggregate(CampaignAggregate):
    """The aggregate with the edge of its Merkle tree and its newest tags, as a write needs it.

    Tags are stored with each snapshot, which keeps them out of an ordinary commit.
    """

    frontier: Frontier = field(default_factory=Frontier)
    last_body: bytes = b""
    indexed: int = 0  # the last event whose tags are stored
    recent: dict[str, tuple[int, ...]] = field(default_factory=dict)  # the events since, by tag
    pending: list[CampaignEvent] = field(default_factory=list)  # not saved yet

    def fork(self) -> "IndexedAggregate":
        state, frontier, recent = self.state.fork(), self.frontier.copy(), self.recent.copy()
        return IndexedAggregate(self.id, state, frontier, self.last_body, self.indexed, recent)

    def collect_events(self) -> list[CampaignEvent]:
        """Hand the pending events over to `save`."""
        collected, self.pending = self.pending, []
        return collected

    def advance(self, event: AnyEvent, body: bytes, derived: Derived | None = None) -> None:
        """Take in the next event. What its writer must store goes into `derived`."""
        evolve(self.state, event)
        self.last_body = body
        nodes = self.frontier.append(leaf_hash(body))
        recent, added = self.recent, (event.seq,)
        for tag in tags_of(self.state, event):
            recent[tag] = recent.get(tag, ()) + added
        if derived is not None:
            derived.nodes.append((event.seq, nodes))
        if snapshots.is_due(self.state, self.indexed):
            if derived is not None:
                derived.tags += [(tag, seq) for tag, seqs in recent.items() for seq in seqs]
                derived.snapshots.append((event.seq, snapshots.dump(self.state)))
            self.indexed, self.recent = event.seq, {}
