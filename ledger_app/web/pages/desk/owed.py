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
from ledger_app.web.pages.campaign.npcs import BRINGING_IN
from ledger_app.web.pages.paging import paged
from ledger_app.web.pages.play.fates import FATES
from ledger_app.web.pages.play.fights import fights_for, foes_met
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.log.context import LogContext
from projections.log.erasure import recent_losses
from projections.names import Names
from projections.rolls import roll
from projections.table.parties import expeditions_out, open_sessions
from projections.waiting import Owings
from projections.waiting.patience import gone_quiet, told_as_quiet

router = APIRouter()

_LOSSES_SHOWN_FOR = timedelta(days=14)
_DEBTS_A_PAGE, _QUIET_A_PAGE = 15, 10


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


def _parties(visit: Visit) -> Iterator[dict[str, object]]:
    """A narration form for each party in play, with the moves that it would make."""
    view, state, names = visit.view, visit.view.state, visit.names

    def after(roll: int) -> str:
        owed = state.gm_moves[roll]
        move = Names(view.under_rules_of(view.event(roll))).move(owed.move)
        return f"{names.character(owed.character).name}’s {move.name} (#{roll})"

    def form(label: str, session: int | None = None, out: str | None = None) -> dict[str, object]:
        moves = list(map(after, moves_owed_to(state, session, out)))
        fields = {"session": session, "expedition": out}
        return {"label": label, "fields": fields, "moves": moves and listing(moves, "and")}

    if not has_several_parties(state):
        yield form("", next(iter(state.sessions), None))
        return
    for out in expeditions_out(view):
        yield form(f"For {listing((who.name for who in out.party), 'and')}", out=out.id)
    for one in open_sessions(view):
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
    view, now = visit.view, visit.host.ledger.clock()
    owings, state = Owings(LogContext(view), now), view.state
    own = [one for one in owings.all if one.member is None or state.is_gm(one.member)]
    others = [one for one in owings.all if one.member and not state.is_gm(one.member)]
    # A link in a letter names its debt, which may be on any page.
    wanted = visit.number("debt")
    order = enumerate(owings.oldest_first(own) if wanted else ())
    place = next((at for at, one in order if one.seq == wanted), 0)
    pages = {
        "mine": paged(visit, own, _DEBTS_A_PAGE, holding=place),
        "theirs": paged(visit, others, _DEBTS_A_PAGE, "waiting"),
    }
    mine, theirs = (owings.told(one.every, one.start, one.stop) for one in pages.values())
    quiet = paged(visit, gone_quiet(view, now), _QUIET_A_PAGE, "quiet")
    return visit.render(
        "desk/owed.html",
        mine=mine,
        theirs=theirs,
        pages=pages | {"quiet": quiet},
        disputed={d.roll: roll(view, d.roll) for d in mine if d.kind == "dispute" and d.roll},
        quiet=told_as_quiet(view, now, quiet.items, owings),
        losses=recent_losses(view, times.stamp(now - _LOSSES_SHOWN_FOR)),
        parties=list(_parties(visit)),
        fights=fights_for(visit),
        speakers=foes_met(visit),
        first_steps=_first_steps(visit),
        bridges=get_bridges(visit.context),
    )
