"""The routes that Discourse and Discord call."""

import asyncio
import time
from functools import partial

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, PlainTextResponse
from starlette.background import BackgroundTask

from ledger_app.bridges.discord.interaction import verified
from ledger_app.bridges.discord.responder import Responder
from ledger_app.bridges.discourse.inbox import receive
from ledger_app.web.rationing import HELD
from ledger_app.web.state import base_url_of, host_of

router = APIRouter(prefix="/bridges/{campaign}", include_in_schema=False)


@router.post("/discourse")
async def discourse(request: Request, campaign: str) -> Response:
    sender = request.app.state.sender
    outcome, thread = await asyncio.to_thread(
        receive,
        sender.host,
        sender.reasons,
        campaign,
        request.headers.get("X-Discourse-Event", ""),
        request.headers.get("X-Discourse-Event-Signature", ""),
        await request.body(),
    )
    if thread:
        sender.wake(campaign, thread)
    return PlainTextResponse(outcome)


@router.post("/discord")
async def discord(request: Request, campaign: str) -> Response:
    """Nothing here may wait for the database, or for a thread that other requests use."""
    arrived, host, doorway = time.monotonic(), host_of(request), request.app.state.doorway
    verify = partial(
        verified,
        signature=request.headers.get("X-Signature-Ed25519", ""),
        timestamp=request.headers.get("X-Signature-Timestamp", ""),
        body=await request.body(),
        now=host.ledger.clock(),
    )
    application, interaction = await doorway.admit(campaign, verify, arrived)
    responder = Responder(host, doorway, campaign, application, interaction, base_url_of(request))
    if interaction.data.name == "recap":
        request.scope.pop(HELD).close()  # or the recap would give way to its own request
    body, afterwards = await responder.respond(arrived)
    return JSONResponse(body, background=BackgroundTask(afterwards) if afterwards else None)
