"""The interface through which a rule looks up earlier events."""

from collections.abc import Collection, Mapping
from typing import Any, Protocol

from ledger.core.event import AnyEvent
from ledger.core.tags import event_tag
from moves.packs.rulebook import Rulebook


class History(Protocol):
    """The stored campaign, or an export under audit."""

    def event(self, seq: int) -> AnyEvent:
        """Raises NotFound."""

    def following(self, seq: int, tag: str) -> list[AnyEvent]:
        """The events after `seq` that have the tag among their subjects, in order."""

    def leaf(self, seq: int) -> bytes: ...

    def sealed(self, part: str) -> dict[str, Any] | None:
        """A part that holds mechanics; None where an export keeps it sealed."""

    def names(self, parts: Collection[str]) -> Mapping[str, str]:
        """Words by hash, to match what people type and to word refusals. No rule reads them."""

    def rulebook(self, version: int) -> Rulebook: ...


def was_struck(history: History, seq: int) -> bool:
    """Whether the event was corrected, or fell with a ruling."""
    return any(seq in one.data.taken_back() for one in history.following(seq, event_tag(seq)))
