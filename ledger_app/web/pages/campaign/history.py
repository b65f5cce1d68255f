"""The pages of what has happened: the log with its filters, and dice statistics."""

from collections.abc import Sequence
from typing import Any

from fastapi import APIRouter, Response

from ledger.domain.characters.lookup import is_around
from ledger.errors import NotFound, Unusable
from ledger_app.service.weights import LONG_READ, heavy
from ledger_app.web.pages.controls import is_long
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.log import KINDS, Entry, entry, log
from projections.log.search import events_named
from projections.model import Named, Page
from projections.rolls import dice_stats
from projections.rosters import Roster
from projections.table import expeditions, sessions

router = APIRouter()

_PAGE = 40
_MOST_STRETCHES = 3  # of a search that finds nothing, before the reader is asked to go on
_NAMED_FILTERS = ("search", "kind", "character", "region", "member", "expedition")


def _found(visit: Visit, filters: dict[str, Any]) -> Page[Entry]:
    cursor, newest_first = visit.number("cursor"), visit.query.get("order") != "oldest"
    for _ in range(_MOST_STRETCHES):
        found = log(visit.view, cursor=cursor, limit=_PAGE, newest_first=newest_first, **filters)
        if found.items or (cursor := found.next) is None:
            break
    return found


def _named(visit: Visit, found: Page[Entry]) -> list[Entry]:
    """The events asked for by number that lie beyond the first page of results."""
    wanted = set(events_named(visit.text("search") or "")) - {one.seq for one in found.items}
    if found.next is None or visit.text("cursor"):
        return []
    return [entry(visit.view, seq) for seq in sorted(wanted) if 1 <= seq <= visit.view.seq]


def _options(visit: Visit) -> dict[str, Sequence[Named] | None]:
    """What each filter offers; None where there are so many that a name is typed instead."""
    view = visit.view
    state = view.state
    foes = {key: one for key, one in reversed(state.npcs.items()) if visit.names.has_met(key)}
    # The dead and the gone are marked, since their names can be used again.
    marks = {key: f" ({one.status})" for key, one in foes.items() if not is_around(one)}
    rosters = {
        "character": Roster(view, [*state.characters, *foes]),
        "region": visit.regions,
        "member": Roster(view, state.members),
    }
    return {
        name: None
        if is_long(roster)
        else [Named(id=one.id, name=one.name + marks.get(one.id, "")) for one in roster]
        for name, roster in rosters.items()
    }


@page(router, "/c/{campaign}/log")
@heavy(LONG_READ.given("search", "kind", "member"))
def log_page(visit: Visit) -> Response:
    view = visit.view
    filters: dict[str, Any] = {name: visit.text(name) for name in _NAMED_FILTERS}
    found, problem, status = Page[Entry](items=[]), "", 200
    try:
        filters["session"] = visit.number("session")
        found = _found(visit, filters)
    except (NotFound, Unusable) as error:
        problem, status = str(error), 404 if isinstance(error, NotFound) else 422
    return visit.render(
        "campaign/log.html",
        status,
        entries=found,
        named=_named(visit, found),
        problem=problem,
        filtered=any(value is not None for value in filters.values()),
        kinds=list(KINDS),
        offered=_options(visit),
        has_foes=any(map(visit.names.has_met, view.state.npcs)),
        sessions=[(one.number, one.name) for one in sessions(view).items],
        expeditions=expeditions(view).items,
    )


@page(router, "/c/{campaign}/dice")
@heavy(LONG_READ)
def dice(visit: Visit) -> Response:
    stats = dice_stats(visit.view, visit.text("member"))
    mine_first = sorted(stats.players, key=lambda luck: luck.player.id != visit.member)
    return visit.render("campaign/dice.html", stats=stats, players=mine_first)
