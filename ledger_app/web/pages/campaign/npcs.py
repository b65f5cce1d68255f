"""The list of whom the table has met, and a page for each of them."""

from itertools import count

from fastapi import APIRouter, Response

from ledger.core.event import data_of
from ledger.domain.characters.lookup import is_around
from ledger.domain.world.npcs import AddNpc, NpcAdded
from ledger.errors import NotFound
from ledger_app.formats.posts import npc_post
from ledger_app.web.pages.campaign.fields import FIELD_ACTIONS
from ledger_app.web.pages.campaign.timeline import timeline
from ledger_app.web.pages.play.fates import FATES
from ledger_app.web.pages.play.fights import fights_for
from ledger_app.web.pages.routes import Action, page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from moves.names import fold
from projections.model import Named
from projections.names import Names
from projections.npcs import NpcSheet, npc, npcs
from projections.recap import lately
from projections.sheets import causes
from projections.table import table
from projections.waiting import waiting

router = APIRouter()

_PAGE = 25


def _bring_in(visit: Visit, sent: Submission, **_: object) -> AddNpc:
    """One of the pack's needs no name typed. A second of its kind is numbered."""
    visit.require_gm("bring in a foe")
    listed = visit.view.rules.npcs.get(sent.get("template"))
    if listed is None or sent.get("name").strip():
        return sent.command(AddNpc)
    # A number in a name that the table sees would tell them of a hidden namesake.
    hidden, foes = sent.get("hidden") == "true", visit.view.state.npcs.values()
    namesakes = (one for one in foes if is_around(one) and (one.met or hidden))
    taken = {fold(visit.names.npc(one.id).name) for one in namesakes}
    names = (listed.name + f" {number}" * (number > 1) for number in count(1))
    return sent.command(AddNpc, name=next(name for name in names if fold(name) not in taken))


BRINGING_IN: dict[str, Action] = {"add-npc": _bring_in}


def places(visit: Visit) -> list[Named]:
    """Where a GM can put a foe."""
    regions = visit.view.state.regions if visit.is_gm else {}
    visit.view.prefetch(one.name for one in regions.values())
    return list(map(visit.names.region, regions))


def _foe(visit: Visit, ref: str) -> NpcSheet:
    try:
        return npc(visit.view, ref)
    except NotFound:
        if not visit.at:
            raise
    present = Names(visit.view.at(visit.view.head))
    later = present.npc(present.find_npc(ref))
    if later.id in visit.view.state.npcs and visit.names.has_met(later.id):
        return npc(visit.view, later.id)  # asked for by a name that came later
    raise NotFound(f"{later.name} had not come into the story by then.")


def _likely_party(visit: Visit, foe: NpcSheet) -> list[str]:
    """The party that it is fighting, or that is in its region, or the only one that is out."""
    state, cast = visit.view.state, [one.id for one in visit.cast]
    for among in (
        [one.id for one in foe.opponents],
        [who for who in cast if foe.region and state.region_of(who) == foe.region.id],
        list(filter(state.expedition_of, cast)),
        cast,
    ):
        if parties := set(map(state.comrades_of, among)):
            return list(parties.pop()) if len(parties) == 1 else []
    return []


def _for_the_forms(visit: Visit, foe: NpcSheet) -> dict[str, object]:
    if not foe.may_act:
        return {"fates": []}
    owed, out = waiting(visit.view).owed, table(visit.view).expeditions
    return {
        "fates": [one for one in owed if one.kind == "fate" and one.fields["character"] == foe.id],
        "places": places(visit),
        "likely_party": _likely_party(visit, foe),
        "whereabouts": {who.id: one.name for one in out for who in one.party},
        "shows_numbers": not data_of(NpcAdded, visit.view.event(foe.created)).hide_numbers,
    }


@page(router, "/c/{campaign}/npcs", actions=BRINGING_IN)
def foes(visit: Visit) -> Response:
    return visit.render("npcs/list.html", foes=npcs(visit.view), places=places(visit))


@page(router, "/c/{campaign}/npcs/{ref}", actions={**FIELD_ACTIONS, **FATES})
def foe_page(visit: Visit, ref: str) -> Response:
    foe = _foe(visit, ref)
    first = foe.created if visit.is_gm else foe.met or foe.created
    return visit.render(
        "npcs/foe.html",
        foe=foe,
        home=f"/npcs/{foe.id}",
        time=timeline(visit, first, character=foe.id),
        fights=[one for one in fights_for(visit) if foe.id in (other.id for other in one.foes)],
        pieces=[] if foe.hidden else visit.post(npc_post(visit.view, foe.id)),
        lately=lately(visit.view, foe.id),
        **_for_the_forms(visit, foe),
    )


@page(router, "/c/{campaign}/npcs/{ref}/causes")
def foe_causes(visit: Visit, ref: str) -> Response:
    foe, key = _foe(visit, ref), visit.query.get("entry", "").strip().lower() or "numbers"
    names = {"numbers": "Numbers", "status": "In and out of the story"}
    for entries in (foe.condition_entries, foe.field_entries):
        names |= {one.key: one.name for one in entries}
    names |= {one.key: one.label for one in foe.ties if one.holder.id == foe.id}
    return visit.render(
        "npcs/causes.html",
        foe=foe,
        home=f"/npcs/{foe.id}",
        name=names.get(key, "An entry"),
        causes=causes(visit.view, foe.id, key, visit.number("cursor"), _PAGE),
    )
