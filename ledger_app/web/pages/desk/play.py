"""The GM's pages for roll requests, sessions and expeditions, and secrets."""

from fastapi import APIRouter, Response

from ledger_app.web.pages.environment import TEMPLATES
from ledger_app.web.pages.paging import paged
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.log.context import LogContext
from projections.regions import secrets
from projections.table import SessionInfo, expeditions, sessions
from projections.table.parties import expeditions_out, open_sessions
from projections.table.rulebook import NumberName
from projections.view import View
from projections.waiting import Owings

router = APIRouter()

_PAST_SHOWN = 10
_SECRETS_A_PAGE = 50
_REQUESTS_A_PAGE = 20


def session_choices(among: list[SessionInfo]) -> list[tuple[int, str]]:
    return [(one.number, one.name) for one in among]


TEMPLATES.globals["session_choices"] = session_choices


def _under_way(view: View) -> dict[str, object]:
    return {"sessions": open_sessions(view), "expeditions": expeditions_out(view)}


def _roll_terms(visit: Visit) -> dict[str, object]:
    """What a form for a roll offers: the rolled moves that someone here could make."""
    book, state = visit.view.rules, visit.view.state
    owned = {move for key in visit.characters.ids for move in state.characters[key].moves}
    owned |= {move for region in state.regions.values() for move in region.moves}
    found = [one for one in book.moves.values() if one.rolled and (one.common or one.id in owned)]
    engines = {one.engine for one in found}
    return {
        "moves": [visit.names.move(one.id) for one in found],
        "stats": [
            NumberName(id=key, name=stat.name, game=book.game_of(key))
            for key, stat in book.stats.items()
        ],
        "has_difficulty": any(one.needs_difficulty for one in engines),
        "has_modes": any(one.modes for one in engines),
        "has_edges": any("advantage" in one.edges for one in engines),
        "with_dangers": [one.move.name for one in found if one.move.needs_dangers],
    }


@page(router, "/c/{campaign}/desk/rolls")
def roll_requests(visit: Visit) -> Response:
    visit.require_gm("ask for rolls")
    owings = Owings(LogContext(visit.view))
    requests = [one for one in owings.all if one.kind in ("roll", "dangers")]
    listed = paged(visit, requests, _REQUESTS_A_PAGE)
    just_done = {entry.seq for entry in visit.done.entries} if visit.done else set()
    return visit.render(
        "desk/rolls.html",
        listed=listed,
        asked=owings.told(requests, listed.start, listed.stop),
        fresh=next(iter(owings.told([one for one in requests if one.seq in just_done])), None),
        terms=_roll_terms(visit),
    )


@page(router, "/c/{campaign}/desk/sessions")
def sessions_and_expeditions(visit: Visit) -> Response:
    visit.require_gm("run sessions and expeditions")
    view = visit.view
    return visit.render(
        "desk/sessions.html",
        table=_under_way(view),
        regions=visit.regions.where(lambda key: view.state.regions[key].known),
        at_home=visit.characters.where(lambda key: not view.state.expedition_of(key)),
        closed=[one for one in sessions(view, limit=_PAST_SHOWN).items if not one.open],
        returned=[one for one in expeditions(view, limit=_PAST_SHOWN).items if not one.out],
    )


@page(router, "/c/{campaign}/desk/secrets")
def kept_secrets(visit: Visit) -> Response:
    visit.require_gm("read the secrets")
    kept = secrets(visit.view, visit.number("before"), _SECRETS_A_PAGE, all_by_the_page=True)
    return visit.render(
        "desk/secrets.html", secrets=kept, terms=_roll_terms(visit), table=_under_way(visit.view)
    )
