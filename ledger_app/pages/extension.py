"""The pages, as the server mounts them."""

from fastapi import APIRouter, Request, Response
from starlette.routing import Mount

from ledger_app.pages import desk, play, reading
from ledger_app.pages.assets import Assets
from ledger_app.pages.caller import Caller
from ledger_app.server.extension import Extension
from ledger_app.server.faults import Fault

BODY_LIMITS = {"/audit": desk.audit.MOST_BYTES}


def pages() -> Extension:
    router = APIRouter(include_in_schema=False)
    for part in (play, reading, desk):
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
