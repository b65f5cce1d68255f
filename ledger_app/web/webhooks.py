"""The addresses that Discourse and Discord call, and the sender that runs beside them."""

import asyncio
import time

from starlette.background import BackgroundTask
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from ledger_app.bridges.discord.interaction import verified
from ledger_app.bridges.discord.responder import Responder
from ledger_app.bridges.discourse.inbox import receive
from ledger_app.bridges.records import DiscordApp, Records
from ledger_app.bridges.sender import Sender
from ledger_app.service.host import Host
from ledger_app.web.extension import Extension, base_url_of


def bridges(host: Host) -> Extension:
    sender = Sender(host)

    async def discourse(request: Request) -> Response:
        outcome = await asyncio.to_thread(
            receive,
            sender,
            request.path_params["campaign"],
            request.headers.get("X-Discourse-Event", ""),
            request.headers.get("X-Discourse-Event-Signature", ""),
            await request.body(),
        )
        return PlainTextResponse(outcome)

    async def discord(request: Request) -> Response:
        arrived, campaign = time.monotonic(), request.path_params["campaign"]
        application, interaction = verified(
            await asyncio.to_thread(Records(host.ledger.store, campaign).get, DiscordApp),
            request.headers.get("X-Signature-Ed25519", ""),
            request.headers.get("X-Signature-Timestamp", ""),
            await request.body(),
            host.ledger.clock(),
        )
        responder = Responder(host, campaign, application, interaction, base_url_of(request))
        body, afterwards = await responder.respond(arrived)
        return JSONResponse(body, background=BackgroundTask(afterwards) if afterwards else None)

    return Extension(
        routes=[
            Route("/bridges/{campaign}/discourse", discourse, methods=["POST"]),
            Route("/bridges/{campaign}/discord", discord, methods=["POST"]),
        ],
        tasks=[sender.run],
    )
