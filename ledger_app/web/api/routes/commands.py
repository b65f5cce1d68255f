"""One address for each command of the catalogue.

A single plain route serves them all: it is the path of every roll, and FastAPI's resolving of
parameters would cost as much as the roll. `described` gives each its typed OpenAPI operation.
"""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request, Response
from starlette.routing import Route

from ledger.core.command import Command
from ledger.core.fields import listing
from ledger.domain.catalogue import COMMANDS, SUBJECTS
from ledger.errors import NotFound
from ledger_app.formats.markup import Format
from ledger_app.service.commands import Done, body_model
from ledger_app.service.host import Host
from ledger_app.web.api.dispatch import Dispatcher, Sent
from ledger_app.web.api.parameters import MEMBER, CampaignName, Key
from moves.errors import quoted
from moves.names import suggest

_PATH = "/api/campaigns/{campaign}/commands/"
_PostWanted = Annotated[
    Format | None, Query(description="Also write the text to post, in this markup.")
]
_WHO = {
    "gm": "For GMs.",
    "player": "For players, with their own characters, and for GMs.",
    "member": "For any member.",
}


def command_route(host: Host) -> Route:
    dispatcher = Dispatcher(host)

    async def endpoint(request: Request) -> Response:
        body, named = await request.body(), request.path_params
        command = _command_named(named["command"])
        return await dispatcher.carry_out(Sent(request, named["campaign"], command, body))

    return Route(_PATH + "{command}", endpoint, methods=["POST"])


def _command_named(name: str) -> type[Command]:
    if name not in COMMANDS:
        close = suggest(name[:100], dict.fromkeys(COMMANDS, ""))
        remedy = f"Did you mean {listing(close)}?" if close else "They are listed at /api/docs."
        raise NotFound(f"There is no command {quoted(name)}. {remedy}")
    return COMMANDS[name]


def described() -> APIRouter:
    """For the OpenAPI document only."""
    router = APIRouter()
    replayed = {"description": "`true` if this repeats an answer.", "schema": {"type": "string"}}
    for subject, commands in SUBJECTS.items():
        for command in commands:
            router.add_api_route(
                _PATH + command.NAME,
                _signature_of(command),
                methods=["POST"],
                tags=[subject],
                operation_id=command.NAME.replace("-", "_"),
                summary=command.NAME.replace("-", " ").capitalize(),
                description=f"{inspect.getdoc(command)}\n\n{_WHO[command.WHO]}",
                response_model=Done,
                responses={200: {"headers": {"Idempotent-Replayed": replayed}}},
                openapi_extra=MEMBER,
            )
    return router


def _signature_of(command: type[Command]) -> Callable[..., None]:
    def signature(
        campaign: CampaignName, body: Any, format: _PostWanted = None, key: Key = None
    ) -> None: ...

    signature.__annotations__["body"] = Annotated[body_model(command), Body()]
    return signature
