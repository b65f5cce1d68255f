"""The clocks that one reader may know of, whoever they belong to."""

from collections.abc import Collection
from typing import Any

from ledger.core.state import Clock
from ledger.core.tags import within
from ledger.domain.world.clocks import with_face
from projections.log.context import LogContext
from projections.log.hidden_clocks import HIDDEN_CLOCKS
from projections.model import Named, Shown
from projections.prose import ProseText
from projections.view import View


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


def region_clocks(context: LogContext, among: Collection[str] | None = None) -> list[ClockState]:
    """Those of some regions, by id, or of any."""
    return [
        ClockState(**_face(context, one), region=context.names.region(one.region))
        for one in _known(context.view, among)
        if one.region
    ]


def owned_clocks(context: LogContext, among: Collection[str] | None = None) -> list[OwnedClock]:
    """Those of some owners, by id, or of any."""
    return [
        OwnedClock(**_face(context, one), owner=context.owner(one.owner))
        for one in _known(context.view, among)
        if one.owner
    ]


def _known(view: View, among: Collection[str] | None) -> list[Clock]:
    known = [one for one in view.state.clocks.values() if view.is_gm or not one.sealed]
    filed = view.filed(HIDDEN_CLOCKS) if view.is_gm and any(one.sealed for one in known) else {}
    if among is not None:
        places, hidden = set(among), {seq for key in among for seq in filed.get(key, ())}
        known = [one for one in known if (one.owner or one.region) in places or one.seq in hidden]
    last = {
        seq: one.id
        for one in known
        if one.sealed
        for seq in within(filed.get(one.id, ()), 0, view.seq, 1, from_the_end=True)
    }
    faces = {one.id: one.sealed for one in known}
    faces |= {last[tick.seq]: tick.data.common.sealed for tick in view.events_at(last)}
    view.prefetch(part for one in known for part in (one.name, one.consequence, faces[one.id]))
    return [with_face(view, one, faces[one.id]) for one in known]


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
