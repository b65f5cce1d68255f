"""The GM's desk, the rules, and the host's own pages: a new campaign, odds and the audit."""

from fastapi import APIRouter

from ledger_app.pages.desk import (
    audit,
    bridges,
    disputes,
    founding,
    house_moves,
    members,
    odds,
    owed,
    rules,
    running,
    settings,
    world_turn,
)

router = APIRouter()
for _part in (
    *(founding, owed, running, world_turn, disputes, members, settings, bridges),
    *(rules, house_moves, odds, audit),
):
    router.include_router(_part.router)
