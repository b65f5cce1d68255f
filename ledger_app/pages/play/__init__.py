"""Joining, a player's home, rolling, and the page of each event."""

from fastapi import APIRouter

from ledger_app.pages.play import events, home, joining, moves

router = APIRouter()
for _pages in (joining, home, moves, events):
    router.include_router(_pages.router)
