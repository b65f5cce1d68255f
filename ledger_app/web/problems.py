"""Errors as HTTP answers, in the problem+json form of RFC 9457."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Match

from ledger_app.service.faults import Fault, FaultKind, fault, fault_of

MEDIA_TYPE = "application/problem+json"

_OF_ROUTING = {
    "Not Found": "There is nothing at this address. Check it for a slip.",
    "Method Not Allowed": "This address doesn't take that method. See the Allow header.",
}


def problem(fault: Fault) -> Response:
    body = fault.model_dump_json(exclude_none=True)
    return Response(body, fault.status, {"Cache-Control": "no-store"}, MEDIA_TYPE)


def error_headers(request: Request, error: Exception, found: Fault) -> dict[str, str]:
    """The headers of an error's answer, whether that is a problem or a page."""
    headers = found.headers
    if isinstance(error, HTTPException):
        headers |= error.headers or {}
    if found.status == FaultKind.METHOD_NOT_ALLOWED.status and (allowed := _allowed(request)):
        headers["Allow"] = allowed
    return headers


def _allowed(request: Request) -> str:
    """The router names only the methods of the first route at an address."""
    scope = {key: request.scope[key] for key in ("type", "path", "root_path", "headers")}

    def is_served(method: str) -> bool:
        matches = (route.matches(scope | {"method": method}) for route in request.app.routes)
        return any(match is Match.FULL for match, _ in matches)

    return ", ".join(filter(is_served, ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE")))


def http_fault_of(error: Exception) -> Fault:
    """`fault_of`, also for the errors that FastAPI and Starlette raise."""
    match error:
        case RequestValidationError():
            causes = (
                (".".join(map(str, one["loc"][1:]))[:80], one["msg"].removeprefix("Value error, "))
                for one in error.errors()[:10]
            )
            words = (f"{field}: {cause}." if field else f"{cause}." for field, cause in causes)
            return fault(FaultKind.UNUSABLE, " ".join(words))
        case HTTPException(status_code=status):
            detail = _OF_ROUTING.get(error.detail, str(error.detail))
            kind = next((kind for kind in FaultKind if kind.status == status), FaultKind.MALFORMED)
            return fault(kind, detail).model_copy(update={"status": status})
    return fault_of(error)
