"""The map, and a page for each region."""

from fastapi import APIRouter, Response

from ledger.core.event import data_of
from ledger.domain.world.clocks import CAMPAIGN
from ledger.domain.world.regions import RegionAdded, RegionRevealed
from ledger.errors import NotFound
from ledger_app.formats.posts.receipts import Links
from ledger_app.formats.posts.regions import post_of_region
from ledger_app.web.pages.campaign.map_shapes import NARROW, WIDE, draw
from ledger_app.web.pages.campaign.npcs import BRINGING_IN
from ledger_app.web.pages.campaign.timeline import timeline
from ledger_app.web.pages.paging import paged, paged_by_name
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.indexes import EventIndex
from projections.names import Names
from projections.recap import lately
from projections.regions import RegionState, part_of_the_world, region
from projections.regions.neighbours import by_nearness
from projections.rosters import Roster

router = APIRouter()

_REGIONS_A_PAGE, _LORE_A_PAGE, _HISTORY = 40, 20, 6
_REVEALED = EventIndex((RegionRevealed,), lambda event, _: [event.data.common.region])


@page(router, "/c/{campaign}/world")
def world_map(visit: Visit) -> Response:
    view, state = visit.view, visit.view.state
    regions = Roster(view, by_nearness(view, visit.regions.ids, _REGIONS_A_PAGE))
    listed = paged_by_name(visit, regions, _REGIONS_A_PAGE)
    rumours = paged(visit, list(state.unplaced), _LORE_A_PAGE, "rumours")
    owners = [CAMPAIGN, *state.crews, *(f"e{n + 1}" for n in range(state.expeditions_started))]
    known = part_of_the_world(view, listed.items, ["route"], owners, rumours.items)
    maps = {"narrow": draw(known, NARROW), "broad": draw(known, WIDE)} if known.regions else {}
    return visit.render(
        "campaign/world.html",
        world=known,
        listed=listed,
        rumours=rumours,
        maps=maps,
        time=timeline(visit, 1, kind="world"),
        clocks=known.other_clocks,
    )


def _region_then(visit: Visit, ref: str) -> str:
    """The region's id, which may be asked for by a name that came later."""
    try:
        return visit.names.find_region(ref)
    except NotFound:
        present = Names(visit.view.at(visit.view.head))
    later = present.region(present.find_region(ref))
    if later.id in visit.view.state.regions and visit.names.knows(later.id):
        return later.id
    raise NotFound(f"{later.name} was not on the map by then.")


def _first_known(visit: Visit, key: str) -> int:
    """The event that put a region on this reader's map."""
    added = visit.view.state.regions[key].seq
    if visit.is_gm or not data_of(RegionAdded, visit.view.event(added)).hidden:
        return added
    return visit.view.filed(_REVEALED)[key][0]


def _post(visit: Visit, shown: RegionState) -> list[str]:
    """Of the lore on this page, as the table knows it. Only a GM knows more."""
    if visit.is_gm:
        table, cursor = visit.view.for_table(), visit.number("cursor")
        shown = region(table, shown.id, cursor, most=_LORE_A_PAGE, history=0)
    return visit.post(post_of_region(shown, Links(visit.campaign, visit.base_url)))


@page(router, "/c/{campaign}/regions/{ref}", actions=BRINGING_IN)
def region_page(visit: Visit, ref: str) -> Response:
    view, key = visit.view, _region_then(visit, ref)
    shown = region(view, key, visit.number("cursor"), most=_LORE_A_PAGE, history=_HISTORY)
    book, offered = view.rules.moves if visit.is_gm else {}, view.state.regions[key].moves
    moves = [one for one in book.values() if not one.common and one.id not in offered]
    moves.sort(key=lambda one: (one.move.kind != "region", one.move.name))
    return visit.render(
        "campaign/region.html",
        region=shown,
        time=timeline(visit, _first_known(visit, key), region=key),
        others=visit.regions.without(key),
        moves=[(one.id, one.move.name) for one in moves],
        lately=[] if shown.hidden else lately(view, key),
        pieces=[] if shown.hidden else _post(visit, shown),
    )
