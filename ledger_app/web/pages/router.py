"""The router of all the pages, and the page that shows an error."""

from fastapi import APIRouter, Request, Response

from ledger_app.service.faults import Fault
from ledger_app.web.pages import campaign, desk, play
from ledger_app.web.pages.caller import Caller

BODY_LIMITS = {"/audit": desk.audit.MOST_BYTES}

router = APIRouter(include_in_schema=False)
for _part in (play, campaign, desk):
    router.include_router(_part.router)


def error_page(request: Request, fault: Fault) -> Response:
    # What a page had learned of its visitor gives the error page its navigation.
    caller: Caller = getattr(request.state, "caller", None) or Caller(request)
    return caller.finish(caller.render("error.html", fault.status, fault=fault))
