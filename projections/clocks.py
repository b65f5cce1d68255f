"""The clocks that one reader may know of, whoever they belong to."""

from typing import Any

from ledger.core.state import Clock
from ledger.domain.world.clocks import as_they_stand
from projections.log.context import LogContext
from projections.model import Named, Shown
from projections.prose import ProseText


class ClockFace(Shown):
    """Players are told the `consequence` only once the clock has filled."""

    id: str
    seq: int
    name: str
    size: int
    filled: int
    full: bool
    consequence: ProseText | None
    hidden: bool
    text: str


class ClockState(ClockFace):
    """A region's clock."""

    region: Named


class OwnedClock(ClockFace):
    """A clock of the campaign, whose id is `campaign`, or of an expedition, character or foe."""

    owner: Named


def region_clocks(context: LogContext) -> list[ClockState]:
    return [
        ClockState(**_face(context, one), region=context.names.region(one.region))
        for one in _known(context)
        if one.region
    ]


def owned_clocks(context: LogContext, owner: str | None = None) -> list[OwnedClock]:
    """Those of one owner, by id, or of any."""
    return [
        OwnedClock(**_face(context, one), owner=context.owner(one.owner))
        for one in _known(context)
        if one.owner and owner in (None, one.owner)
    ]


def _known(context: LogContext) -> list[Clock]:
    view = context.view
    known = [one for one in view.state.clocks.values() if view.is_gm or not one.sealed]
    view.prefetch(part for one in known for part in (one.name, one.consequence, one.sealed))
    return as_they_stand(view, known)


def _face(context: LogContext, clock: Clock) -> dict[str, Any]:
    name, size, filled = context.view.words(clock.name), clock.size or 0, clock.filled or 0
    return {
        "id": clock.id,
        "seq": clock.seq,
        "name": name,
        "size": size,
        "filled": filled,
        "full": filled == size,
        "consequence": context.view.text(clock.consequence),
        "hidden": clock.sealed is not None,
        "text": f"{name}: {filled} of {size}",
    }
