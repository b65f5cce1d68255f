"""The route class that serves what is marked `heavy` within the worker's allowance."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial
from ipaddress import IPv6Address, IPv6Network
from tempfile import SpooledTemporaryFile
from typing import IO

import anyio
from fastapi import Request
from fastapi.routing import APIRoute
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect
from starlette.types import Message, Receive, Scope, Send

from ledger.application import campaign_name
from ledger.errors import LedgerError
from ledger.persistence.errors import Unavailable
from ledger_app.service.allowance import Allowance, Claim, Claimant
from ledger_app.service.weights import SMALL_BODY, Weight, weight_of

TRANSFER_SECONDS = 300  # for a body to arrive, or for a piece of an answer to be taken
HELD = "pbp.held"  # in the scope of an ordinary request: the `ExitStack` of what counts it as one
ROOM = "pbp.room"  # in the scope of an upload
_PIECE = 16_384


def address_of(scope: Scope) -> str:
    """Where a request comes from. With IPv6, one household has a whole network of addresses."""
    address: str = (scope.get("client") or ("",))[0]
    try:
        one = IPv6Address(address)
    except ValueError:
        return address
    return str(one.ipv4_mapped or IPv6Network((int(one), 64), strict=False))


class RationedRoute(APIRoute):
    """A heavy request claims its share, is read to disk, waits its turn and only then runs.

    It is dropped as soon as its reader has gone. While it waits, it holds no thread.
    """

    def credential(self, request: Request) -> str | None:
        """The secret that the request shows, if it shows one."""
        return None

    def identify(self, request: Request, weight: Weight) -> str | None:
        """The member or host key that sent it. It refuses an upload that isn't theirs to send."""
        return None

    async def handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        weight = weight_of(self.endpoint)
        if weight is None or not _applies(weight, request := Request(scope, receive)):
            return await super().handle(scope, receive, send)
        scope.pop(HELD).close()
        allowance: Allowance = request.app.state.allowance
        who, handle = await self._claimant(request, weight), super().handle
        with ExitStack() as stack:
            claim = stack.enter_context(allowance.claim(who, weight))
            if weight.upload:
                scope[ROOM] = stack.enter_context(allowance.room_for_an_upload(who))
            body = stack.enter_context(SpooledTemporaryFile(SMALL_BODY))
            await _spool(request, body)

            async def answer() -> None:
                await claim.take_turn()
                await handle(scope, _replay(body), partial(_send_out_of_turn, claim, send))

            return await _unless_gone(answer, receive)

    async def _claimant(self, request: Request, weight: Weight) -> Claimant:
        campaign = campaign_name(request.path_params.get("campaign", "")) or None
        name = None
        if weight.for_gms or self.credential(request):
            try:
                name = await run_in_threadpool(self.identify, request, weight)
            except LedgerError:
                if weight.for_gms:
                    raise
        return Claimant(name or address_of(request.scope), campaign, known=bool(name))


def _applies(weight: Weight, request: Request) -> bool:
    if weight.upload and request.method != "POST":
        return False
    if weight.only_large:
        length = request.headers.get("content-length", "")
        return "transfer-encoding" in request.headers or float(length or 0) > SMALL_BODY
    return not weight.only_with or any(map(request.query_params.get, weight.only_with))


async def _spool(request: Request, body: IO[bytes]) -> None:
    try:
        async for piece in request.stream():
            body.write(piece)
        body.seek(0)
    except OSError as error:
        raise Unavailable(f"An upload can't be held in the temporary folder: {error}") from error


def _replay(body: IO[bytes]) -> Receive:
    ended = False

    async def receive() -> Message:
        nonlocal ended
        # Forms are parsed on the event loop, so other requests get a look in between the pieces.
        await (anyio.sleep_forever() if ended else anyio.sleep(0))
        piece = body.read(_PIECE)
        ended = len(piece) < _PIECE
        return {"type": "http.request", "body": piece, "more_body": not ended}

    return receive


async def _send_out_of_turn(claim: Claim, send: Send, message: Message) -> None:
    """A slow reader holds no place, and a long download lets others in between its pieces."""
    if message["type"] != "http.response.body":
        return await send(message)
    claim.end_turn()
    with anyio.move_on_after(TRANSFER_SECONDS) as sending:
        await send(message)
    if sending.cancelled_caught:
        raise ClientDisconnect
    if message.get("more_body"):
        await claim.take_turn(patient=True)
    return None


async def _unless_gone(answer: Callable[[], Awaitable[None]], receive: Receive) -> None:
    """Work in a thread ends at its next `give_way`, and keeps its place until then."""
    failure = None
    async with anyio.create_task_group() as tasks:

        async def watch() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass
            tasks.cancel_scope.cancel()

        tasks.start_soon(watch)
        try:
            await answer()
        except Exception as error:  # the group would wrap it, and hide it from its handler
            failure = error
        tasks.cancel_scope.cancel()
    if failure:
        raise failure
