"""The router of all the pages, and the page that shows an error."""

from fastapi import APIRouter, Request, Response

from ledger_app.service.faults import Fault
from ledger_app.service.imports import MOST_SENT
from ledger_app.service.rule_imports import MOST_SENT as MOST_OF_A_GAME
from ledger_app.service.rules import MOST_WITH_PACKS
from ledger_app.web.pages.caller import Caller
from ledger_app.web.pages.campaign import (
    creation,
    embeds,
    history,
    npcs,
    recaps,
    seat,
    sheets,
    world,
)
from ledger_app.web.pages.desk import (
    audit,
    bridges,
    cast,
    disputes,
    house_moves,
    members,
    moving_in,
    new_campaign,
    odds,
    owed,
    play,
    rule_imports,
    rules,
    settings,
    world_turn,
)
from ledger_app.web.pages.play import erasure, events, home, join, mail, moves, tables

BODY_LIMITS = {
    "/audit": audit.MOST_BYTES,
    "/c/*/desk/moving-in": MOST_SENT,
    "/c/*/rules/import": MOST_OF_A_GAME,
    **dict.fromkeys(("/c/*/rules/load", "/new", "/new/*"), MOST_WITH_PACKS),
}

router = APIRouter(include_in_schema=False)
# Creation comes before sheets, or `/characters/new` would be read as a character's name.
for _part in (
    *(join, mail, home, moves, tables, events, erasure),
    *(creation, sheets, npcs, world, history, recaps, seat, embeds),
    *(new_campaign, owed, play, world_turn, disputes, members, settings, bridges, moving_in),
    *(rules, rule_imports, house_moves, odds, audit, cast),
):
    router.include_router(_part.router)


def error_page(request: Request, fault: Fault) -> Response:
    # What a page had learned of its visitor gives the error page its navigation.
    caller: Caller = getattr(request.state, "caller", None) or Caller(request)
    return caller.finish(caller.render("error.html", fault.status, fault=fault))
