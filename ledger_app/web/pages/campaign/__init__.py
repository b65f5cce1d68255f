"""Sheets, the world, the log, recaps, a member's own settings, and cards and feeds."""

from fastapi import APIRouter

from ledger_app.web.pages.campaign import creation, embeds, history, luck, seat, sheets, world

router = APIRouter()
# Creation comes first, or `/characters/new` would be read as a character's name.
for _part in (creation, sheets, world, history, luck, seat, embeds):
    router.include_router(_part.router)
