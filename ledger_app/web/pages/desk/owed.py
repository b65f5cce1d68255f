"""The desk's front page: what the GM owes, and what the table waits for."""

from datetime import timedelta

from fastapi import APIRouter, Response

from ledger.core import times
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.log.erasure import recent_losses
from projections.regions import world
from projections.rolls import roll
from projections.table import table
from projections.waiting import quiet, waiting

router = APIRouter()

_LOSSES_SHOWN_FOR = timedelta(days=14)


def _first_steps(visit: Visit) -> dict[str, bool]:
    """Whether each step of setting up a campaign is done. Empty after the first roll."""
    state = visit.view.state
    if visit.view.events("rolls", limit=1):
        return {}
    return {
        "players": len(state.members) > 1,
        "characters": bool(state.characters),
        "regions": bool(state.regions),
        "session": bool(state.sessions_opened),
    }


@page(router, "/c/{campaign}/desk")
def desk(visit: Visit) -> Response:
    visit.require_gm("open the desk")
    view = visit.view
    owed = waiting(view).owed
    mine = [debt for debt in owed if debt.member is None or view.state.is_gm(debt.member.id)]
    return visit.render(
        "desk/owed.html",
        mine=mine,
        theirs=[debt for debt in owed if debt not in mine],
        disputed={d.roll: roll(view, d.roll) for d in mine if d.kind == "dispute" and d.roll},
        quiet=quiet(view, visit.host.ledger.clock()),
        losses=recent_losses(view, times.stamp(visit.host.ledger.clock() - _LOSSES_SHOWN_FOR)),
        table=table(view),
        regions=world(view).regions,
        first_steps=_first_steps(visit),
    )
