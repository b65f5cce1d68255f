"""The API's route class. A body is JSON whatever its Content-Type says, so `curl -d` works."""

import codecs
import warnings
from collections.abc import Callable, Coroutine
from typing import Any

import orjson
from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security.utils import get_authorization_scheme_param
from starlette.concurrency import run_in_threadpool

from ledger.errors import LedgerError
from ledger_app.service.errors import Malformed
from ledger_app.service.weights import Weight, weight_of
from ledger_app.web.rationing import RationedRoute
from ledger_app.web.state import host_of
from moves import room

MAX_DEPTH = 32
MAX_VALUES = 20_000  # each may earn an error, which takes a kilobyte
_OF_PACKS = ("packs", "rules")

# FastAPI silences this false alarm when it adds a route, but our models are built later, on use.
warnings.filterwarnings("ignore", "The 'alias' attribute with value")


def read_json(body: bytes) -> dict[str, Any]:
    """An empty body is an object with no fields."""
    try:
        fields = orjson.loads(body.removeprefix(codecs.BOM_UTF8).strip() or b"{}")
    except orjson.JSONDecodeError as error:
        raise Malformed(f"The body is not JSON in UTF-8: {error}.") from None
    if not isinstance(fields, dict):
        raise Malformed('The body must be a JSON object, such as {"line": "roll 2d6"}.')
    if body.count(b"{") + body.count(b"[") > MAX_DEPTH and _too_deep(fields):
        raise Malformed(f"The body is nested more than {MAX_DEPTH} deep. No request needs that.")
    if len(body) > MAX_VALUES and _count_values(fields) > MAX_VALUES:
        raise Malformed(f"The body holds more than {MAX_VALUES:,} values. No request needs that.")
    return fields


def _count_values(fields: dict[str, Any]) -> int:
    """Apart from those inside packs, which have limits of their own."""
    packs = (fields.get(name) for name in _OF_PACKS)
    count = sum(len(one) for one in packs if isinstance(one, list | dict))
    level = [value for name, value in fields.items() if name not in _OF_PACKS]
    while level and (count := count + len(level)) <= MAX_VALUES:
        level = _inside(level)
    return count


def _inside(level: list[Any]) -> list[Any]:
    holders = (one for one in level if isinstance(one, dict | list))
    return [value for one in holders for value in (one.values() if type(one) is dict else one)]


def _too_deep(fields: dict[str, Any]) -> bool:
    level: list[Any] = [fields]
    for _ in range(MAX_DEPTH):
        level = [value for value in _inside(level) if isinstance(value, dict | list)]
    return bool(level)


def _as_body(body: bytes) -> int:
    """The bytes, the parser's copy of them, the values, and the models made of those."""
    return 2 * len(body) + room.as_json(body) * 3 - room.as_text(body) * 3 // 2


class _JsonRequest(Request):
    async def body(self) -> bytes:
        return await super().body() or b"{}"

    async def json(self) -> Any:
        """The fields or, if there are none to read, the bytes, which no model accepts."""
        body = await self.body()
        try:
            return read_json(body)
        except Malformed:
            return body


class JsonRoute(RationedRoute):
    """A route that reads its body by `read_json`, and whose answers are never cached."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        if weight_of(endpoint):
            options["responses"] = {429: {}, **(options.get("responses") or {})}
        super().__init__(path, endpoint, **options)

    def credential(self, request: Request) -> str | None:
        return get_authorization_scheme_param(request.headers.get("authorization"))[1] or None

    def identify(self, request: Request, weight: Weight) -> str | None:
        host, secret = host_of(request), self.credential(request)
        if (campaign := request.path_params.get("campaign")) is None:
            return host.require_host_key(secret)
        member = host.member(campaign, secret)
        if weight.for_gms:
            member.require_gm(weight.for_gms)
        return member.actor

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_as_json(request: Request) -> Response:
            others = (one for one in request.scope["headers"] if one[0] != b"content-type")
            request.scope["headers"] = [*others, (b"content-type", b"application/json")]
            request = _JsonRequest(request.scope, request.receive)
            if self.body_field and room.current_room():
                await run_in_threadpool(room.keep, _as_body, await request.body())
            try:
                response = await handle(request)
            except (LedgerError, RequestValidationError) as error:
                if self.body_field:
                    self.raise_earlier_error(await request.body(), error)
                raise
            response.headers["Cache-Control"] = "no-store"  # it may hold secrets
            return response

        return handle_as_json

    def raise_earlier_error(self, body: bytes, error: Exception) -> None:
        """Clients rely on which of two errors is reported. Here a bad body is first of all."""
        fields = read_json(body)
        if self.body_field and (problems := self.body_field.validate(fields, loc=("body",))[1]):
            raise RequestValidationError(problems)


class CommandRoute(JsonRoute):
    """A `JsonRoute` that reports a bad token first, then a bad parameter, then a bad body."""

    def raise_earlier_error(self, body: bytes, error: Exception) -> None:
        if isinstance(error, RequestValidationError) and error.errors()[0]["loc"][0] == "body":
            read_json(body)
