"""The page that says what erasing a roll or a post deletes and leaves, and lets one pick."""

from fastapi import APIRouter, Response

from ledger.domain.story.secrets import Erase
from ledger.errors import Unusable
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.log.erasure import erasures

router = APIRouter()


def _erase(visit: Visit, sent: Submission, seq: int) -> Erase:
    # To the command, no pick means everything.
    if not sent.all("only"):
        raise Unusable("Tick the words to erase.")
    return sent.command(Erase)


@page(router, "/c/{campaign}/e/{seq:seq}/erase", actions={"erase": _erase})
def erasure_page(visit: Visit, seq: int) -> Response:
    visit.require_member()
    return visit.render("play/erase.html", seq=seq, erasures=erasures(visit.view, seq))
