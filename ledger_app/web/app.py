"""The FastAPI app: its routers, error handlers, middleware and lifespan."""

import asyncio
import gc
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, nullcontext
from functools import partial

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ledger.errors import LedgerError
from ledger.persistence.errors import StoreError
from ledger_app.bridges.discord.doorway import Doorway
from ledger_app.bridges.poller import Poller
from ledger_app.bridges.sender import Sender
from ledger_app.mail.mailer import Mailer
from ledger_app.service.allowance import Allowance
from ledger_app.service.host import Host
from ledger_app.service.logs import log
from ledger_app.service.settings import Settings
from ledger_app.web import assets, webhooks
from ledger_app.web.api import campaigns, commands, docs, export, health, openapi, operations, rules
from ledger_app.web.background import in_background
from ledger_app.web.middleware import RequestMiddleware
from ledger_app.web.pages import router as pages
from ledger_app.web.problems import error_headers, http_fault_of, problem
from ledger_app.web.timekeeper import Timekeeper
from moves.errors import RulesError
from moves.room import NoRoom

_API_PATHS = ("/api/", "/healthz", "/readyz")
_WRITERS = 32
_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def create_app(settings: Settings) -> FastAPI:
    """Opens the database, which the app closes when it shuts down."""
    app = FastAPI(
        lifespan=_lifespan,
        openapi_url=None,  # `docs` serves it, from a thread, since it is slow to build
        generate_unique_id_function=lambda route: route.name,
    )
    app.openapi = partial(openapi.document, app)  # type: ignore[method-assign]
    app.state.host = host = Host(settings)
    app.state.allowance = allowance = Allowance()
    app.state.sender = Sender(host)
    app.state.mailer = Mailer(host) if settings.smtp_url else None
    app.state.poller = Poller(app.state.sender)
    app.state.doorway = Doorway(host.ledger.store, allowance)
    app.state.writers = ThreadPoolExecutor(_WRITERS, "pbp-writer")

    # Routes are tried in order, so the commands come first.
    for part in (commands, operations, export, campaigns, rules, health, docs, webhooks, pages):
        app.include_router(part.router)
    app.mount("/static", assets.Assets(directory=assets.FOLDER))
    app.mount("/api/swagger-ui", assets.Assets(packages=[docs.SWAGGER_UI]))

    ours = LedgerError, RulesError, StoreError, NoRoom
    for expected in (*ours, HTTPException, RequestValidationError):
        app.add_exception_handler(expected, _answer_error)
    body_limits = pages.BODY_LIMITS | operations.BODY_LIMITS | rules.BODY_LIMITS
    app.add_middleware(
        RequestMiddleware, allowance, _answer_error, body_limits, settings.log_requests
    )
    return app


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    try:
        await asyncio.to_thread(app.state.doorway.learn_keys)
        async with (
            in_background(app.state.sender.run),
            in_background(app.state.poller.run),
            in_background(Timekeeper(app.state.host.ledger).run),
            in_background(app.state.doorway.keep_learning),
            in_background(app.state.mailer.run) if app.state.mailer else nullcontext(),
        ):
            yield
    finally:
        await asyncio.to_thread(app.state.writers.shutdown)
        await asyncio.to_thread(app.state.doorway.close)
        app.state.host.close()


async def _answer_error(request: Request, error: Exception) -> Response:
    """A page for a browser outside the API, and otherwise a problem."""
    if isinstance(error, StoreError):
        log.warning("The database failed: %s", error)
    fault, in_api = http_fault_of(error), request.scope["path"].startswith(_API_PATHS)
    wants_page = not in_api and "text/html" in request.headers.get("accept", "")
    response = pages.error_page(request, fault) if wants_page else problem(fault)
    response.headers.update(error_headers(request, error, fault))
    return response


def app_for_a_process(settings: Settings) -> FastAPI:
    """`create_app`, in a process that will do nothing else."""
    app = create_app(settings)
    # What is loaded by now stays for good, and what a request makes is nearly all gone by its end.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    return app


def app_from_environment() -> FastAPI:
    """What each worker process runs."""
    return app_for_a_process(Settings.from_environment())
