"""Answers every error: as an extension's own page, or else as problem+json."""

from collections.abc import Sequence

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Match

from ledger.persistence.errors import StoreError
from ledger_app.service.faults import Fault, FaultKind, fault, fault_of
from ledger_app.service.logs import log
from ledger_app.web.extension import FaultRenderer

MEDIA_TYPE = "application/problem+json"

_OF_ROUTING = {
    "Not Found": "There is nothing at this address. Check it for a slip.",
    "Method Not Allowed": "This address doesn't take that method. See the Allow header.",
}


def problem(fault: Fault) -> Response:
    body = fault.model_dump_json(exclude_none=True)
    return Response(body, fault.status, {"Cache-Control": "no-store"}, MEDIA_TYPE)


class Problems:
    def __init__(self, renderers: Sequence[FaultRenderer]) -> None:
        self._renderers = renderers

    async def answer(self, request: Request, error: Exception) -> Response:
        found = _fault_of(error)
        if isinstance(error, StoreError):
            log.warning("The database failed: %s", error)
        pages = (render(request, found) for render in self._renderers)
        response = next(filter(None, pages), None) or problem(found)
        response.headers.update(found.headers)
        if isinstance(error, HTTPException):
            response.headers.update(error.headers or {})
        if found.status == FaultKind.METHOD_NOT_ALLOWED.status and (allowed := _allowed(request)):
            response.headers["Allow"] = allowed
        return response


def _allowed(request: Request) -> str:
    """The router names only the methods of the first route at an address."""
    scope = {key: request.scope[key] for key in ("type", "path", "root_path", "headers")}

    def is_served(method: str) -> bool:
        matches = (route.matches(scope | {"method": method}) for route in request.app.routes)
        return any(match is Match.FULL for match, _ in matches)

    return ", ".join(filter(is_served, ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")))


def _fault_of(error: Exception) -> Fault:
    match error:
        case RequestValidationError():
            causes = (
                f"{'.'.join(map(str, one['loc'][1:] or one['loc']))[:80]}: "
                f"{one['msg'].removeprefix('Value error, ')}."
                for one in error.errors()[:10]
            )
            return fault(FaultKind.UNUSABLE, " ".join(causes))
        case HTTPException(status_code=status):
            detail = _OF_ROUTING.get(error.detail, str(error.detail))
            kind = next((kind for kind in FaultKind if kind.status == status), FaultKind.MALFORMED)
            return fault(kind, detail).model_copy(update={"status": status})
    return fault_of(error)
