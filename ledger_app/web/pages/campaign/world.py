"""The map, and a page for each region."""

from fastapi import APIRouter, Response

from ledger_app.formats.posts import region_post
from ledger_app.web.pages.campaign.map_shapes import NARROW, WIDE, draw
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.model import Named
from projections.regions import World, region, world
from projections.table import rules

router = APIRouter()


def _neighbours(known: World) -> dict[str, dict[Named, bool]]:
    """Where each region's routes lead, and whether every way there is secret."""
    found: dict[str, dict[Named, bool]] = {one.id: {} for one in known.regions}
    for route in known.routes:
        if route.region and route.to:
            for here, there in ((route.region, route.to), (route.to, route.region)):
                ways = found.setdefault(here.id, {})
                ways[there] = route.hidden and ways.get(there, True)
    return found


@page(router, "/c/{campaign}/world")
def world_map(visit: Visit) -> Response:
    known = world(visit.view)
    maps = {"narrow": draw(known, NARROW), "broad": draw(known, WIDE)} if known.regions else {}
    return visit.render(
        "campaign/world.html", world=known, maps=maps, neighbours=_neighbours(known)
    )


@page(router, "/c/{campaign}/regions/{ref}")
def region_page(visit: Visit, ref: str) -> Response:
    view, names = visit.view, visit.names
    shown = region(view, ref, visit.number("cursor"))
    view.prefetch(one.name for one in view.state.regions.values())
    offered, book = {move.id for move in shown.moves}, view.rules.moves
    moves = rules(view).moves if visit.is_gm else []
    moves = [move for move in moves if move.id not in offered and not book[move.id].common]
    return visit.render(
        "campaign/region.html",
        region=shown,
        others=[
            names.region(key) for key in view.state.regions if key != shown.id and names.knows(key)
        ],
        moves=sorted(moves, key=lambda move: (move.kind != "region", move.name)),
        pieces=[] if shown.hidden else visit.post(region_post(view, shown.id, visit.base_url)),
    )
