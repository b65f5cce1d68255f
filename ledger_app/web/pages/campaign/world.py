"""The map, and a page for each region."""

from fastapi import APIRouter, Response

from ledger.domain.world.regions import RegionRevealed
from ledger.errors import NotFound
from ledger_app.formats.posts import region_post
from ledger_app.web.pages.campaign.map_shapes import NARROW, WIDE, draw
from ledger_app.web.pages.campaign.npcs import BRINGING_IN
from ledger_app.web.pages.campaign.timeline import timeline
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.names import Names
from projections.recap import lately
from projections.regions import region, world
from projections.table import rules

router = APIRouter()


@page(router, "/c/{campaign}/world")
def world_map(visit: Visit) -> Response:
    known = world(visit.view)
    maps = {"narrow": draw(known, NARROW), "broad": draw(known, WIDE)} if known.regions else {}
    time = timeline(visit, 1, kind="world")
    state = visit.view.state
    on_no_sheet = [
        one
        for one in known.other_clocks
        if one.owner.id not in state.characters and one.owner.id not in state.npcs
    ]
    return visit.render(
        "campaign/world.html", world=known, maps=maps, time=time, clocks=on_no_sheet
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
    revealed = () if visit.is_gm else visit.view.of_type(RegionRevealed)
    added = visit.view.state.regions[key].seq
    return max((one.seq for one in revealed if one.data.region == key), default=added)


@page(router, "/c/{campaign}/regions/{ref}", actions=BRINGING_IN)
def region_page(visit: Visit, ref: str) -> Response:
    view, names = visit.view, visit.names
    shown = region(view, _region_then(visit, ref), visit.number("cursor"))
    view.prefetch(one.name for one in view.state.regions.values())
    offered, book = {move.id for move in shown.moves}, view.rules.moves
    moves = rules(view).moves if visit.is_gm else []
    moves = [move for move in moves if move.id not in offered and not book[move.id].common]
    return visit.render(
        "campaign/region.html",
        region=shown,
        time=timeline(visit, _first_known(visit, shown.id), region=shown.id),
        others=[
            names.region(key) for key in view.state.regions if key != shown.id and names.knows(key)
        ],
        moves=sorted(moves, key=lambda move: (move.kind != "region", move.name)),
        lately=[] if shown.hidden else lately(view, shown.id),
        pieces=[] if shown.hidden else visit.post(region_post(view, shown.id, visit.base_url)),
    )
