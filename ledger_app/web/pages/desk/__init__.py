"""The GM's desk, the rules, and the host's own pages: a new campaign, odds and the audit."""

from fastapi import APIRouter

from ledger_app.web.pages.desk import (
    audit,
    bridges,
    disputes,
    house_moves,
    members,
    new_campaign,
    odds,
    owed,
    play,
    rules,
    settings,
    world_turn,
)

router = APIRouter()
for _part in (
    *(new_campaign, owed, play, world_turn, disputes, members, settings, bridges),
    *(rules, house_moves, odds, audit),
):
    router.include_router(_part.router)
