"""Where to find the events of hidden clocks, which have no tag for their place or their clock."""

from collections.abc import Mapping
from typing import Any

from ledger.core.event import AnyEvent
from ledger.domain.world.clocks import ClockAdded, ClockRemoved, ClockTicked
from projections.indexes import EventIndex, IndexKey

_ANYWHERE = "anywhere"  # as a removal is, which seals nothing


def _keys(event: AnyEvent, sealed: Mapping[str, Any]) -> tuple[str | None, ...]:
    if event.data.common.region or event.data.common.owner:
        return ()
    return sealed.get("region") or sealed.get("owner") or _ANYWHERE, sealed.get("clock")


# By region or owner and, for a tick, by clock.
HIDDEN_CLOCKS = EventIndex((ClockAdded, ClockTicked, ClockRemoved), _keys)


def perhaps_in(region: str) -> list[IndexKey]:
    return [IndexKey(HIDDEN_CLOCKS, region), IndexKey(HIDDEN_CLOCKS, _ANYWHERE)]
