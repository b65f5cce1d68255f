"""Puts the server together."""

import asyncio
import gc
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from ledger.errors import LedgerError
from ledger.persistence.errors import StoreError
from ledger_app.service.host import Host
from ledger_app.service.settings import Settings
from ledger_app.web.api.extension import api
from ledger_app.web.background import Background
from ledger_app.web.extension import Extension
from ledger_app.web.middleware import Guard
from ledger_app.web.pages.extension import pages
from ledger_app.web.problems import Problems
from ledger_app.web.webhooks import bridges
from moves.errors import RulesError

_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def extensions(host: Host) -> list[Extension]:
    """All that is served. The first to match an address, or to render a fault, has it."""
    return [
        api(host),
        bridges(host),
        pages(),
    ]


def create_app(settings: Settings, more: Sequence[Extension] = ()) -> FastAPI:
    """Opens the database, which the app closes when it shuts down."""
    host = Host(settings)
    served = [*extensions(host), *more]

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        background = Background(host, [task for one in served for task in one.tasks])
        background.start()
        try:
            yield
        finally:
            await asyncio.to_thread(background.stop)
            host.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.host = host
    app.router.routes += [route for one in served for route in one.routes]
    for router in (router for one in served for router in one.routers):
        app.include_router(router)

    problems = Problems([one.render_fault for one in served if one.render_fault])
    for expected in (LedgerError, RulesError, StoreError, HTTPException, RequestValidationError):
        app.add_exception_handler(expected, problems.answer)
    limits = {path: limit for one in served for path, limit in one.body_limits.items()}
    app.add_middleware(Guard, problems, limits, settings.log_requests)
    return app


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
