"""How the API, pages, feeds and bridges each add themselves to the server."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from fastapi import APIRouter, Request, Response
from starlette.routing import BaseRoute

from ledger_app.service.faults import Fault
from ledger_app.service.host import Host

# Runs in a thread of its own in every worker, until the event is set. It restarts if it raises.
Task = Callable[[Host, threading.Event], None]
# Runs on the event loop. None leaves the fault to the next extension, and at last to problem+json.
FaultRenderer = Callable[[Request, Fault], Response | None]


@dataclass(frozen=True, slots=True)
class Extension:
    routers: Sequence[APIRouter] = ()
    routes: Sequence[BaseRoute] = ()  # plain routes and mounts, tried before any router
    tasks: Sequence[Task] = ()
    render_fault: FaultRenderer | None = None
    body_limits: Mapping[str, int] = field(default_factory=dict)  # bytes, by exact path


def host_of(request: Request) -> Host:
    host: Host = request.app.state.host
    return host


def base_url_of(request: Request) -> str:
    host = host_of(request)
    return host.settings.public_url or host.base_url(str(request.base_url))
