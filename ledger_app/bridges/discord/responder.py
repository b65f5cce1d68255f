"""Answers Discord within its three seconds, and sends afterwards whatever did not fit."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from ledger.core import times
from ledger_app.bridges.channels import discord_message
from ledger_app.bridges.discord.autocomplete import completions
from ledger_app.bridges.discord.exchange import Exchange, Reply
from ledger_app.bridges.discord.interaction import Interaction, InteractionKind
from ledger_app.bridges.outbound import Undelivered, call
from ledger_app.bridges.records import ONLY, DiscordApp, Failure, Records
from ledger_app.service.host import Host
from ledger_app.service.logs import log

ANSWER_SECONDS = 2.0  # of Discord's three; the rest is for the network
_PONG, _MESSAGE, _DEFERRED, _CHOICES = 1, 4, 5, 8
_PRIVATE = 1 << 6
_TRIES, _PAUSE_SECONDS, _LONGEST_PAUSE = 4, 0.5, 10

Json = dict[str, Any]
Afterwards = Callable[[], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Responder:
    host: Host
    campaign: str
    application: DiscordApp
    interaction: Interaction
    base_url: str

    async def respond(self, arrived: float) -> tuple[Json, Afterwards | None]:
        """The body to answer with, and what to run once it has been sent."""
        if self.interaction.type == InteractionKind.PING:
            return {"type": _PONG}, None
        left = max(0, arrived + ANSWER_SECONDS - time.monotonic())
        if self.interaction.type == InteractionKind.AUTOCOMPLETE:
            looking = asyncio.to_thread(completions, self.host, self.campaign, self.interaction)
            try:
                choices = await asyncio.wait_for(looking, left)
            except TimeoutError:
                choices = []
            return {"type": _CHOICES, "data": {"choices": choices}}, None

        exchange = Exchange(self.host, self.campaign, self.interaction, self.base_url)
        work = asyncio.create_task(asyncio.to_thread(_reply_of, exchange))
        in_time, _ = await asyncio.wait([work], timeout=left)

        async def afterwards() -> None:
            await asyncio.to_thread(self._finish, exchange, await work, not in_time)

        if in_time:
            return {"type": _MESSAGE, "data": _messages(work.result())[0]}, afterwards
        # Whether a reply is private can't be changed later, and this one may yet be an error.
        return {"type": _DEFERRED, "data": {"flags": _PRIVATE}}, afterwards

    def _finish(self, exchange: Exchange, reply: Reply, deferred: bool) -> None:
        messages, failure = _messages(reply), None
        try:
            if deferred:
                done = discord_message("Done. The answer follows in the channel.")
                first = done if reply.public else messages.pop(0)
                first.pop("flags", None)
                self._call("PATCH", "/messages/@original", first)
            for message in messages if deferred else messages[1:]:
                self._call("POST", "", message)
        except Undelivered as error:
            failure = Failure(at=times.stamp(self.host.ledger.clock()), reason=str(error))
        exchange.settle(None if failure else reply.span)
        if failure or (deferred and self.application.failure):
            records = Records(self.host.ledger.store, self.campaign)
            records.change(DiscordApp, ONLY, lambda kept: kept.but(failure=failure))

    def _call(self, method: str, path: str, body: Json) -> None:
        token, hosts = self.interaction.token, self.host.settings.outgoing_hosts
        address = f"{self.application.api_url}/webhooks/{self.application.id}/{token}{path}"
        for tries_left in reversed(range(_TRIES)):
            try:
                wait = call(hosts, method, address, body, secret=token).wait
            except Undelivered as error:
                # Discord knows the token only once it has read the first answer.
                hopeless = (error.lasting and error.status != 404) or error.wait > _LONGEST_PAUSE
                if hopeless or not tries_left:
                    raise
                time.sleep(error.wait or _PAUSE_SECONDS)
            else:
                return time.sleep(min(wait, _LONGEST_PAUSE))
        return None


def _reply_of(exchange: Exchange) -> Reply:
    try:
        return exchange.reply()
    except Exception:
        log.exception("A slash command failed")
        return Reply(["The ledger failed. See the campaign's pages before you try again."])


def _messages(reply: Reply) -> list[Json]:
    flags = {} if reply.public else {"flags": _PRIVATE}
    messages = [discord_message(piece) | flags for piece in reply.pieces]
    if reply.components:
        messages[-1]["components"] = reply.components
    return messages
