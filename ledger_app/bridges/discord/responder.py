"""Answers Discord within its three seconds, and sends afterwards whatever did not fit."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, TypeVar

import anyio.to_thread

from ledger.core import times
from ledger.persistence.errors import Conflict, StoreError, Unavailable
from ledger_app.bridges.channels import discord_message
from ledger_app.bridges.discord.autocomplete import completions
from ledger_app.bridges.discord.doorway import Doorway
from ledger_app.bridges.discord.exchange import Exchange, Reply
from ledger_app.bridges.discord.interaction import Interaction, InteractionKind
from ledger_app.bridges.outbound import Undelivered, call
from ledger_app.bridges.records import ONLY, DiscordApp, Failure, Records
from ledger_app.service.allowance import Claimant
from ledger_app.service.errors import Crowded
from ledger_app.service.host import Host
from ledger_app.service.logs import log
from ledger_app.service.weights import LONG_READ

ANSWER_SECONDS = 1.5  # of Discord's three; the rest is for the network and a busy machine
PATIENCE_SECONDS = 120  # with a stalled database; the token lasts 15 minutes
_RETRY_SECONDS = 1
_PONG, _MESSAGE, _DEFERRED, _CHOICES = 1, 4, 5, 8
_PRIVATE = 1 << 6
_TRIES, _PAUSE_SECONDS, _LONGEST_PAUSE = 4, 0.5, 10

T = TypeVar("T")
Json = dict[str, Any]
Afterwards = Callable[[], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Responder:
    host: Host
    doorway: Doorway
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
            try:
                choices = await asyncio.wait_for(_on(self.doorway.suggesting, self._choices), left)
            except (TimeoutError, StoreError):
                choices = []
            return {"type": _CHOICES, "data": {"choices": choices}}, None

        exchange = Exchange(self.host, self.campaign, self.interaction, self.base_url)
        work = asyncio.create_task(self._reply(exchange))
        in_time, _ = await asyncio.wait([work], timeout=left)

        async def afterwards() -> None:
            reply, deferred = await work, not in_time
            failure = await _on(self.doorway.sending, lambda: self._send(reply, deferred))
            try:
                await self._patiently(lambda: self._settle(exchange, reply, deferred, failure))
            except StoreError as error:
                log.warning("A slash command's answer could not be noted: %s", error)

        if in_time:
            return {"type": _MESSAGE, "data": _messages(work.result())[0]}, afterwards
        # Whether a reply is private can't be changed later, and this one may yet be an error.
        return {"type": _DEFERRED, "data": {"flags": _PRIVATE}}, afterwards

    def _is_still_connected(self) -> bool:
        stored = Records(self.host.ledger.store, self.campaign).get(DiscordApp)
        return stored is not None and stored.public_key == self.application.public_key

    def _choices(self) -> list[dict[str, str]]:
        if not self._is_still_connected():
            return []
        return completions(self.host, self.campaign, self.interaction)

    async def _reply(self, exchange: Exchange) -> Reply:
        gone = Reply(["This application is no longer connected to the campaign."])
        run = self._in_turn if self.interaction.data.name == "recap" else self._patiently
        try:
            return await run(lambda: exchange.reply() if self._is_still_connected() else gone)
        except Crowded as error:
            return Reply([str(error)])
        except (Unavailable, Conflict) as error:
            log.warning("A slash command gave up on the database: %s", error)
            cause = "The ledger's database is busy or out of reach."
        except Exception:
            log.exception("A slash command failed")
            cause = "The ledger failed."
        return Reply([f"{cause} See the campaign's pages before you try again."])

    async def _in_turn(self, work: Callable[[], T]) -> T:
        """A heavy read takes none of the threads that roll."""
        who = Claimant(f"discord:{self.interaction.user_id}", self.campaign, known=True)
        with self.doorway.allowance.claim(who, LONG_READ) as claim:
            await claim.take_turn()
            return await anyio.to_thread.run_sync(work)

    async def _patiently(self, work: Callable[[], T]) -> T:
        """Try until the database takes it. Each write has a key, so none is made twice."""
        deadline = time.monotonic() + PATIENCE_SECONDS

        def unless_late() -> T:
            if time.monotonic() > deadline:  # it may have been long in the queue
                raise Unavailable("It was stalled for too long.")
            return work()

        while True:
            try:
                return await _on(self.doorway.working, unless_late)
            except (Unavailable, Conflict):
                if time.monotonic() > deadline:
                    raise
                await asyncio.sleep(_RETRY_SECONDS)

    def _send(self, reply: Reply, deferred: bool) -> Failure | None:
        messages = _messages(reply)
        try:
            if deferred:
                done = discord_message("Done. The answer follows in the channel.")
                first = done if reply.public else messages.pop(0)
                first.pop("flags", None)
                self._call("PATCH", "/messages/@original", first)
            for message in messages if deferred else messages[1:]:
                self._call("POST", "", message)
        except Undelivered as error:
            return Failure(at=times.stamp(self.host.ledger.clock()), reason=str(error))
        return None

    def _settle(
        self, exchange: Exchange, reply: Reply, deferred: bool, failure: Failure | None
    ) -> None:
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


def _on(threads: Executor, work: Callable[[], T]) -> Awaitable[T]:
    return asyncio.get_running_loop().run_in_executor(threads, work)


def _messages(reply: Reply) -> list[Json]:
    flags = {} if reply.public else {"flags": _PRIVATE}
    messages = [discord_message(piece) | flags for piece in reply.pieces]
    if reply.components:
        messages[-1]["components"] = reply.components
    return messages
