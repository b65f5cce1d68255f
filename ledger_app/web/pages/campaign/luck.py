"""The page of dice statistics, with charts."""

from fastapi import APIRouter, Response

from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.rolls import dice_stats

router = APIRouter()


@page(router, "/c/{campaign}/dice")
def dice(visit: Visit) -> Response:
    stats = dice_stats(visit.view, visit.query.get("member", "").strip() or None)
    mine_first = sorted(stats.players, key=lambda luck: luck.player.id != visit.member)
    return visit.render("campaign/dice.html", stats=stats, players=mine_first)
