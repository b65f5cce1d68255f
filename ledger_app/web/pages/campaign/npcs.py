"""The list of whom the table has met, and a page for each of them."""

from itertools import count

from fastapi import APIRouter, Response

from ledger.core.event import data_of
from ledger.core.sheet import Npc
from ledger.domain.characters.lookup import is_around
from ledger.domain.world.npcs import AddNpc, NpcAdded
from ledger.errors import NotFound
from ledger_app.formats.posts import npc_post
from ledger_app.web.pages.campaign.fields import FIELD_ACTIONS
from ledger_app.web.pages.campaign.timeline import timeline
from ledger_app.web.pages.paging import paged_by_name
from ledger_app.web.pages.play.fates import FATES
from ledger_app.web.pages.play.fights import fights_for
from ledger_app.web.pages.routes import Action, page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from moves.names import fold
from projections.names import Names
from projections.npcs import NpcSheet, npc
from projections.npcs.builder import foes_known, npc_summaries
from projections.recap import lately
from projections.rosters import Roster
from projections.sheets import causes
from projections.table.parties import expeditions_out
from projections.waiting import owed

router = APIRouter()

_PAGE = 25
_FOES_A_PAGE = 60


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
    state, cast = visit.view.state, visit.cast.ids
    for among in (
        [one.id for one in foe.opponents],
        [who for who in cast if foe.region and state.region_of(who) == foe.region.id],
        list(filter(state.expedition_of, cast)),
        cast,
    ):
        if among:
            party = state.comrades_of(among[0])
            return list(party) if set(among) <= set(party) else []
    return []


def _for_the_forms(visit: Visit, foe: NpcSheet) -> dict[str, object]:
    if not foe.may_act:
        return {"fates": []}
    out = expeditions_out(visit.view)
    return {
        "fates": owed(visit.view, lambda one: one.kind == "fate" and foe.id in one.about),
        "places": visit.regions,
        "likely_party": _likely_party(visit, foe),
        "whereabouts": {who.id: one.name for one in out for who in one.party},
        "shows_numbers": not data_of(NpcAdded, visit.view.event(foe.created)).hide_numbers,
    }


@page(router, "/c/{campaign}/npcs", actions=BRINGING_IN)
def foes(visit: Visit) -> Response:
    view = visit.view

    def section(one: Npc) -> int:
        fighting = one.met and one.standing == "active" and one.opponents
        return 0 if fighting else 3 if not is_around(one) else 2 if one.met else 1

    ids = (one.id for one in sorted(foes_known(view), key=section))
    listed = paged_by_name(visit, Roster(view, ids), _FOES_A_PAGE)
    shown = npc_summaries(view, [view.state.npcs[key] for key in listed.items])
    return visit.render("npcs/list.html", listed=listed, foes=shown, places=visit.regions)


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
