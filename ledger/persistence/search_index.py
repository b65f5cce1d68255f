"""What a search may look up in one campaign, for one audience at one moment."""

from collections.abc import Iterable

from ledger.persistence.aggregate import IndexedAggregate
from ledger.persistence.store import Store


class SearchIndex:
    """Events hold no secrets, so only the look-up of words depends on the audience."""

    def __init__(self, store: Store, aggregate: IndexedAggregate, audience: str, upto: int) -> None:
        self._store, self._name, self._aggregate = store, aggregate.id, aggregate
        self._audience, self._upto = audience, upto

    def parts_with(self, word: str, limit: int) -> dict[str, int]:
        """The readable parts that hold the word, and a few that don't, each with its event."""
        return self._store.words.find(self._name, word, self._audience, self._upto, limit)

    def bodies(self, seqs: Iterable[int]) -> dict[int, bytes]:
        wanted = (seq for seq in seqs if seq <= self._upto)
        return {row.seq: row.body for row in self._store.events_at(self._name, wanted)}

    def tagged(self, tags: Iterable[str]) -> set[int]:
        """The numbers of the events that have any of the tags."""
        wanted = set(tags)
        stored = self._store.seqs_tagged(self._name, wanted)
        recent = (seq for tag in wanted for seq in self._aggregate.recent.get(tag, ()))
        return {seq for seq in (*stored, *recent) if seq <= self._upto}
