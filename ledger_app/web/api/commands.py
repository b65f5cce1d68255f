"""A route for each command of the catalogue."""

import asyncio
from collections.abc import Callable
from inspect import getdoc
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Query, Request, Response
from pydantic import BeforeValidator
from starlette.concurrency import run_in_threadpool

from ledger.core.command import Command
from ledger.core.fields import listing
from ledger.domain.campaign.rules import LoadRules
from ledger.domain.catalogue import COMMANDS, SUBJECTS
from ledger.errors import NotFound
from ledger_app.formats.markup import Format
from ledger_app.service.commands import Done, body_model, command_from, done_json
from ledger_app.service.host import Reader
from ledger_app.service.weights import PACKS, heavy
from ledger_app.web.api.dependencies import CampaignName, IdempotencyKey, Token, current_member
from ledger_app.web.api.json_route import CommandRoute
from ledger_app.web.state import base_url_of, host_of
from moves.errors import quoted
from moves.names import suggest
from moves.room import current_room

T = TypeVar("T")

router = APIRouter(prefix="/api/campaigns/{campaign}/commands", route_class=CommandRoute)

_WHO = {
    "gm": "For GMs.",
    "player": "For players, with their own characters, and for GMs.",
    "member": "For any member.",
}
_REPLAYED = {"description": "`true` if this repeats an answer.", "schema": {"type": "string"}}


async def _in_writer_thread(request: Request, work: Callable[[], T]) -> T:
    """Commands have threads of their own, so that long reads never hold up a roll."""
    if current_room():  # an upload is paced and counted only in a thread of anyio's
        return await run_in_threadpool(work)
    return await asyncio.get_running_loop().run_in_executor(request.app.state.writers, work)


async def _writer(request: Request, campaign: CampaignName, token: Token) -> Reader:
    return await _in_writer_thread(request, lambda: current_member(request, campaign, token))


Writer = Annotated[Reader, Depends(_writer)]
PostWanted = Annotated[
    Format | None,
    BeforeValidator(lambda name: name or None),
    Query(description="Also write the text to post, in this markup."),
]


async def _may_load_rules(member: Writer) -> None:
    """Packs are costly to validate, so only a GM's are read at all."""
    member.require_gm("load rules")


def _add_route(command: type[Command], subject: str) -> None:
    model = body_model(command)

    @router.post(
        f"/{command.NAME}",
        name=command.NAME.replace("-", "_"),
        summary=command.NAME.replace("-", " ").capitalize(),
        description=f"{getdoc(command)}\n\n{_WHO[command.WHO]}",
        tags=[subject],
        dependencies=[Depends(_may_load_rules)] if command is LoadRules else [],
        response_model=Done,
        responses={200: {"headers": {"Idempotent-Replayed": _REPLAYED}}},
    )
    @heavy(PACKS if command is LoadRules else None)
    async def endpoint(
        request: Request,
        member: Writer,
        body: model,  # type: ignore[valid-type]
        format: PostWanted = None,
        key: IdempotencyKey = None,
    ) -> Response:
        def execute() -> Response:
            written = host_of(request).execute(member, command_from(member, body), key=key)
            done = done_json(written, member.actor, format, base_url_of(request))
            headers = {"Idempotent-Replayed": "true"} if written.repeated else None
            return Response(done, headers=headers, media_type="application/json")

        return await _in_writer_thread(request, execute)


for _subject, _commands in SUBJECTS.items():
    for _command in _commands:
        _add_route(_command, _subject)


@router.post("/{command}", include_in_schema=False)
async def unknown_command(command: str) -> None:
    close = suggest(command[:100], dict.fromkeys(COMMANDS, ""))
    remedy = f"Did you mean {listing(close)}?" if close else "They are listed at /api/docs."
    raise NotFound(f"There is no command {quoted(command)}. {remedy}")
