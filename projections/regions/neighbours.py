"""An order of regions that keeps neighbours together, for a map that takes several sheets."""

from collections import deque
from collections.abc import Sequence

from ledger.core.event import data_of
from ledger.domain.world.lore import LoreAdded
from projections.indexes import EventIndex
from projections.view import View

# Only routes that were added in the open, so that the order gives no secret away.
_OPEN_ROUTES = EventIndex(
    (LoreAdded,),
    lambda event, _: [(lore := data_of(LoreAdded, event)).to and f"{lore.region} {lore.to}"],
)


def by_nearness(view: View, regions: Sequence[str], a_sheet: int) -> list[str]:
    """Each sheet spreads along the routes from the oldest region that is on none yet."""
    if len(regions) <= a_sheet:
        return list(regions)
    ways: dict[str, list[str]] = {}
    for pair, seqs in view.filed(_OPEN_ROUTES).items():
        if seqs[0] <= view.seq:
            one, other = pair.split()
            ways.setdefault(one, []).append(other)
            ways.setdefault(other, []).append(one)
    left, order = dict.fromkeys(regions), list[str]()
    while left:
        reached = deque([next(iter(left))])
        while reached:
            if (key := reached.popleft()) in left:
                del left[key]
                order.append(key)
                reached.extend(ways.get(key, ()))
                if not len(order) % a_sheet:
                    break
    return order
