"""Joining, a player's home, rolling, and the page of each event."""

from fastapi import APIRouter

from ledger_app.web.pages.play import events, home, join, moves

router = APIRouter()
for _pages in (join, home, moves, events):
    router.include_router(_pages.router)
