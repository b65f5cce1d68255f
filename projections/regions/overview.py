"""One region in full, and all of them in outline."""

from collections.abc import Sequence

from projections.clocks import ClockState, owned_clocks, region_clocks
from projections.log import log
from projections.log.context import LogContext
from projections.names import Names
from projections.npcs import npcs
from projections.regions.lore import OUTLINE, KnownLore
from projections.regions.model import Lore, RegionState, RegionSummary, World
from projections.rosters import known_regions
from projections.table.move_texts import move_info
from projections.table.parties import ExpeditionInfo, expeditions_out
from projections.view import View

HISTORY = 20


def region(
    view: View,
    ref: str,
    cursor: int | None = None,
    *,
    most: int | None = None,
    history: int = HISTORY,
) -> RegionState:
    """A region by id or name. To a player a hidden one is not there at all.

    With `most`, all of its lore but terrain, impulses and routes comes by the page.
    """
    key, known_lore, rules = Names(view).find_region(ref), KnownLore(view), view.rules
    learned, older = known_lore.learned(key, cursor, most)
    written = [_seen_from(key, one) for one in known_lore.written([key], OUTLINE if most else ())]
    lore = sorted([*written, *learned], key=lambda one: one.seq)
    standing = [one for one in lore if not one.retired_by]
    residents, clocks = npcs(view, region=key), region_clocks(known_lore.context, [key])
    return RegionState(
        **dict(_summary(view, key, standing, clocks, expeditions_out(view))),
        gm_moves=_of_kind(standing, "gm-move"),
        moves=[move_info(rules, rules.moves[move]) for move in view.state.regions[key].moves],
        sites=_of_kind(standing, "site"),
        routes=_of_kind(standing, "route"),
        dangers=_of_kind(standing, "danger"),
        rumours=_of_kind(standing, "rumour"),
        facts=_of_kind(standing, "fact"),
        secrets=_of_kind(standing, "secret"),
        past=[one for one in lore if one.retired_by],
        history=log(view, region=key, limit=history).items if history else [],
        older=older,
        npcs=[one for one in residents if one.around],
        past_npcs=[one for one in residents if not one.around],
    )


def world(view: View) -> World:
    """What a map needs, and the GM's turn through every region's clocks."""
    return part_of_the_world(view, known_regions(view).ids, OUTLINE, None, [*view.state.unplaced])


def part_of_the_world(
    view: View,
    regions: Sequence[str],
    kinds: Sequence[str],
    owners: Sequence[str] | None,
    rumours: Sequence[int] = (),
) -> World:
    """Some known regions with some kinds of their lore, some owners' clocks and some rumours."""
    known_lore, records = KnownLore(view), view.state.regions
    view.prefetch(part for key in regions for part in (records[key].name, records[key].description))
    standing = [one for one in known_lore.written(regions, kinds) if not one.retired_by]
    clocks, parties = region_clocks(known_lore.context, regions), expeditions_out(view)
    return World(
        regions=[_summary(view, key, standing, clocks, parties) for key in regions],
        routes=_of_kind(standing, "route"),
        parties=parties,
        clocks=clocks,
        unplaced=[known_lore.answer(event, None) for event in view.events_at(rumours)],
        other_clocks=owned_clocks(known_lore.context, owners),
    )


def _of_kind(lore: list[Lore], kind: str) -> list[Lore]:
    return [one for one in lore if one.kind == kind]


def _seen_from(key: str, lore: Lore) -> Lore:
    if lore.to and lore.to.id == key:
        return lore.model_copy(update={"region": lore.to, "to": lore.region})
    return lore


def _summary(
    view: View, key: str, lore: list[Lore], clocks: list[ClockState], out: list[ExpeditionInfo]
) -> RegionSummary:
    record = view.state.regions[key]
    own = [one for one in lore if one.region and one.region.id == key]
    return RegionSummary(
        id=key,
        name=Names(view).region(key).name,
        description=view.words(record.description),
        edited=LogContext(view).edited([record.description]),
        hidden=not record.known,
        terrain=_of_kind(own, "terrain"),
        impulses=_of_kind(own, "impulse"),
        clocks=[clock for clock in clocks if clock.region.id == key],
        parties=[party for party in out if party.region and party.region.id == key],
    )
