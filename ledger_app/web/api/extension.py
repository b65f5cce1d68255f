"""The API, as the server mounts it."""

from functools import cache
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ledger_app.service.faults import Fault
from ledger_app.service.host import Host
from ledger_app.web.api import openapi
from ledger_app.web.api.reference import page
from ledger_app.web.api.routes import (
    bridges,
    campaigns,
    commands,
    health,
    passes,
    posts,
    queries,
    rolls,
    rules,
    stream,
)
from ledger_app.web.extension import Extension, base_url_of
from ledger_app.web.problems import problem

_OWN_PATHS = ("/api/", "/healthz", "/readyz")


def api(host: Host) -> Extension:
    routers = [
        health.router,
        campaigns.router_for(host),
        passes.router,
        queries.router,
        rolls.router,
        posts.router,
        stream.router,
        rules.router,
        bridges.router,
    ]
    return Extension(
        routes=[commands.command_route(host)],
        routers=[*routers, _documentation(routers, host.settings.public_url)],
        render_fault=_always_a_problem,
    )


def _always_a_problem(request: Request, fault: Fault) -> Response | None:
    return problem(fault) if request.scope["path"].startswith(_OWN_PATHS) else None


def _documentation(routers: list[APIRouter], public_url: str) -> APIRouter:
    """Made when first asked for, so that the server starts without building every schema."""
    router = APIRouter(prefix="/api", include_in_schema=False)

    @cache
    def document() -> dict[str, Any]:
        return openapi.document([commands.described(), *routers], public_url)

    @cache
    def reference() -> str:
        return page.render(document())

    @router.get("")
    def front(request: Request) -> Response:
        return RedirectResponse(f"{base_url_of(request)}/api/docs")

    @router.get("/openapi.json")
    def specification() -> Response:
        return Response(orjson.dumps(document()), media_type="application/json")

    @router.get("/docs")
    def docs() -> Response:
        return HTMLResponse(reference(), headers={"Content-Security-Policy": page.POLICY})

    @router.get("/docs.css")
    def style() -> Response:
        return Response(page.STYLE.read_bytes(), media_type="text/css")

    return router
