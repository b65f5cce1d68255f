"""JSON in and out. Whatever its Content-Type says, a body is read as JSON, so `curl -d` works."""

import codecs
import warnings
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute
from pydantic_core import to_json

from ledger_app.service.errors import Malformed

MAX_DEPTH = 32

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
    return fields


def _too_deep(fields: dict[str, Any]) -> bool:
    level: list[Any] = [fields]
    for _ in range(MAX_DEPTH):
        inner = (value for one in level for value in (one.values() if type(one) is dict else one))
        level = [value for value in inner if isinstance(value, dict | list)]
    return bool(level)


def json_response(body: bytes, status: int = 200) -> Response:
    # Answers differ by token and may hold secrets, so nothing on the way may keep one.
    return Response(body, status, {"Cache-Control": "no-store"}, "application/json")


class _JsonRequest(Request):
    async def body(self) -> bytes:
        return await super().body() or b"{}"

    async def json(self) -> Any:
        return self.scope["fields"]


class JsonRoute(APIRoute):
    """Serialises what a blocking endpoint returns in its own thread, and doesn't validate it."""

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        @wraps(endpoint)
        def answering(**arguments: Any) -> Response:
            result = endpoint(**arguments)
            if isinstance(result, Response):
                return result
            if result is None:
                return Response(status_code=204)
            return json_response(to_json(result), options.get("status_code") or 200)

        super().__init__(path, answering, **options)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def handle_as_json(request: Request) -> Response:
            others = (one for one in request.scope["headers"] if one[0] != b"content-type")
            request.scope["headers"] = [*others, (b"content-type", b"application/json")]
            request = _JsonRequest(request.scope, request.receive)
            request.scope["fields"] = read_json(await request.body())
            return await handle(request)

        return handle_as_json if self.body_field else handle


def json_router(tag: str, prefix: str = "/api/campaigns/{campaign}") -> APIRouter:
    """An endpoint's name is its operation id."""
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        route_class=JsonRoute,
        generate_unique_id_function=lambda route: route.name,
    )
