"""The tip of a campaign's stream, and the data derived on the way there."""

from dataclasses import dataclass, field

from ledger.core.event import AnyEvent, evolve
from ledger.core.state import State
from ledger.core.tags import tags_of
from ledger.persistence import snapshots
from ledger.persistence.rows import Derived
from ledger.proof.merkle import Frontier, leaf_hash


@dataclass(slots=True)
class Head:
    """Tags are stored with each snapshot, which keeps them out of an ordinary commit.

    Those of the events since then are in `recent`.
    """

    state: State = field(default_factory=State)
    frontier: Frontier = field(default_factory=Frontier)
    leaf: bytes = b""  # of the last event
    indexed: int = 0
    recent: list[tuple[int, tuple[str, ...]]] = field(default_factory=list)

    def fork(self) -> "Head":
        recent = self.recent.copy()
        return Head(self.state.fork(), self.frontier.copy(), self.leaf, self.indexed, recent)

    def advance(self, event: AnyEvent, body: bytes, derived: Derived | None = None) -> None:
        """Take in the next event. What its writer must store goes into `derived`."""
        evolve(self.state, event)
        self.leaf = leaf_hash(body)
        nodes = self.frontier.append(self.leaf)
        self.recent.append((event.seq, tuple(tags_of(self.state, event))))
        if derived is not None:
            derived.nodes.append((event.seq, nodes))
        if snapshots.is_due(self.state, self.indexed):
            if derived is not None:
                derived.tags += [(tag, seq) for seq, tags in self.recent for tag in tags]
                derived.snapshots.append((event.seq, snapshots.dump(self.state)))
            self.indexed, self.recent = event.seq, []
