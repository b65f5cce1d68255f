"""The pages, as the server mounts them."""

from fastapi import APIRouter, Request, Response
from starlette.routing import Mount

from ledger_app.service.faults import Fault
from ledger_app.web.extension import Extension
from ledger_app.web.pages import campaign, desk, play
from ledger_app.web.pages.assets import Assets
from ledger_app.web.pages.caller import Caller

BODY_LIMITS = {"/audit": desk.audit.MOST_BYTES}


def pages() -> Extension:
    router = APIRouter(include_in_schema=False)
    for part in (play, campaign, desk):
        router.include_router(part.router)
    return Extension(
        routes=[Mount("/static", Assets())],
        routers=[router],
        render_fault=_error_page,
        body_limits=BODY_LIMITS,
    )


def _error_page(request: Request, fault: Fault) -> Response | None:
    if "text/html" not in request.headers.get("accept", ""):
        return None
    # What a page had learned of its visitor gives the error page its navigation.
    caller: Caller = getattr(request.state, "caller", None) or Caller(request)
    return caller.finish(caller.render("error.html", fault.status, fault=fault))
