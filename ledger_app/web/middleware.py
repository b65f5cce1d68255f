"""The one middleware: it bounds each request's body, catches what no route did, and logs."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ledger_app.service.allowance import Allowance
from ledger_app.service.errors import Crowded
from ledger_app.service.logs import log, redact
from ledger_app.service.weights import SMALL_BODY
from ledger_app.web import memory
from ledger_app.web.rationing import HELD, ROOM, TRANSFER_SECONDS, address_of

# Starlette's own limit answers in plain text, where ours must be a problem or a page.
MAX_BODY = 1_000_000

ErrorHandler = Callable[[Request, Exception], Awaitable[Response]]


class RequestMiddleware:
    """ASGI middleware. `body_limits` gives the paths that take more than `MAX_BODY` bytes.

    In those, * stands for a campaign's name.
    """

    def __init__(
        self,
        app: ASGIApp,
        allowance: Allowance,
        on_error: ErrorHandler,
        body_limits: Mapping[str, int],
        log_requests: bool,
    ) -> None:
        self._app, self._allowance, self._on_error = app, allowance, on_error
        self._log_requests = log_requests
        self._body_limits = [
            (re.compile(path.replace("*", "[^/]+")), most) for path, most in body_limits.items()
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        limit = MAX_BODY
        for pattern, larger in self._body_limits:
            limit = larger if pattern.fullmatch(scope["path"]) else limit
        began, received, status = time.perf_counter(), 0, 0
        arriving, held = True, ExitStack()

        async def receive_within_limit() -> Message:
            nonlocal received, arriving
            if not arriving:
                return await receive()
            try:
                async with asyncio.timeout(began + TRANSFER_SECONDS - time.perf_counter()):
                    message = await receive()
            except TimeoutError:
                raise HTTPException(422, _TOO_SLOW) from None
            before, arriving = received, message.get("more_body", False)
            received += len(message.get("body", b""))
            if received > limit:
                raise _too_large(limit)
            if before <= SMALL_BODY < received and HELD in scope:
                try:
                    held.enter_context(self._allowance.room_for_a_body(address_of(scope)))
                except Crowded as error:
                    raise HTTPException(429) from error
            return message

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                headers = message.get("headers", ())
                if _NO_SNIFFING not in headers:
                    message["headers"] = [*headers, _NO_SNIFFING]
            await send(message)

        try:
            if _declared_length(scope) > limit:
                raise _too_large(limit)
            with held:
                scope[HELD] = held
                held.enter_context(self._allowance.ordinary())
                await self._app(scope, receive_within_limit, send_noting_status)
        except ClientDisconnect:
            pass
        except Exception as error:
            if status:
                raise  # break the connection, so that half an answer can't pass for a whole one
            if not isinstance(error, HTTPException):
                log.exception("%s failed", _named(scope))
            response = await self._on_error(Request(scope), error)
            await response(scope, receive, send_noting_status)
        memory.let_go(scope)
        if ROOM in scope:
            await memory.give_back_after(scope[ROOM])
        if self._log_requests:
            log.info("%s %d %.0f ms", _named(scope), status, (time.perf_counter() - began) * 1000)
        return None


_TOO_SLOW = "That took too long to arrive. Send it again on a better connection."
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")


def _declared_length(scope: Scope) -> float:
    for name, value in scope["headers"]:
        if name == b"content-length" and value.strip().isdigit():
            return float(value)
    return 0


def _too_large(limit: int) -> HTTPException:
    # FastAPI lets only this class pass unchanged through its reading of a body.
    return HTTPException(413, f"A request here is at most {limit / 1_000_000:g} MB. Send less.")


def _named(scope: Scope) -> str:
    return f"{scope['method']} {redact(quote(scope['path'], errors='replace'))[:200]}"
