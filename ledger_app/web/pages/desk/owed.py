"""The desk's front page: what the GM owes, and what the table waits for."""

from collections.abc import Iterator
from datetime import timedelta

from fastapi import APIRouter, Response

from ledger.core import times
from ledger.core.fields import listing
from ledger.domain.story.narration import has_several_parties, moves_owed_to
from ledger_app.bridges.alerts import dismiss_alert
from ledger_app.bridges.forms import AlertRef
from ledger_app.bridges.status import get_bridges
from ledger_app.web.pages.campaign.npcs import BRINGING_IN, places
from ledger_app.web.pages.play.fates import FATES
from ledger_app.web.pages.play.fights import fights_for, foes_met
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.log.erasure import recent_losses
from projections.regions import world
from projections.rolls import roll
from projections.table import table
from projections.waiting import Debt, quiet, waiting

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


def _parties(visit: Visit, owed: list[Debt]) -> Iterator[dict[str, object]]:
    """A narration form for each party in play, with the moves that it would make."""
    state, now = visit.view.state, table(visit.view)
    after = {
        debt.seq: f"{debt.character.name}’s {debt.move.name} (#{debt.seq})"
        for debt in owed
        if debt.kind == "gm-move" and debt.character and debt.move
    }

    def form(label: str, session: int | None = None, out: str | None = None) -> dict[str, object]:
        moves = [after[roll] for roll in moves_owed_to(state, session, out)]
        fields = {"session": session, "expedition": out}
        return {"label": label, "fields": fields, "moves": moves and listing(moves, "and")}

    if not has_several_parties(state):
        yield form("", next(iter(state.sessions), None))
        return
    for out in now.expeditions:
        yield form(f"For {listing((who.name for who in out.party), 'and')}", out=out.id)
    for one in now.sessions:
        if state.sessions[one.number].expedition not in state.expeditions:
            yield form(f"For {one.name}", one.number)
    if len(state.sessions) != 1:  # else it would be filed under that session
        yield {"label": "For the whole table", "fields": {}, "moves": None}


def _dismiss(visit: Visit, sent: Submission) -> Response:
    dismiss_alert(visit.context, sent.command(AlertRef))
    return visit.redirect(visit.url("/desk"))


@page(router, "/c/{campaign}/desk", actions=FATES | BRINGING_IN | {"dismiss": _dismiss})
def desk(visit: Visit) -> Response:
    visit.require_gm("open the desk")
    view = visit.view
    owed = waiting(view, now=visit.host.ledger.clock()).owed
    mine = [debt for debt in owed if debt.member is None or view.state.is_gm(debt.member.id)]
    return visit.render(
        "desk/owed.html",
        mine=mine,
        theirs=[debt for debt in owed if debt not in mine],
        disputed={d.roll: roll(view, d.roll) for d in mine if d.kind == "dispute" and d.roll},
        quiet=quiet(view, visit.host.ledger.clock()),
        losses=recent_losses(view, times.stamp(visit.host.ledger.clock() - _LOSSES_SHOWN_FOR)),
        parties=list(_parties(visit, owed)),
        table=table(view),
        regions=world(view).regions,
        fights=fights_for(visit),
        speakers=foes_met(visit),
        places=places(visit),
        first_steps=_first_steps(visit),
        bridges=get_bridges(visit.context),
    )
