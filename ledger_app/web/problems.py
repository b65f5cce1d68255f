"""Errors as HTTP answers, in the problem+json form of RFC 9457."""

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Match

from ledger_app.service.errors import Crowded
from ledger_app.service.faults import Fault, FaultKind, fault, fault_of
from moves.validation import exact, explain

MEDIA_TYPE = "application/problem+json"

# In place of Starlette's words. Its only 400 is for a form that it can't parse.
_OF_STARLETTE = {
    400: "That form is too large, or was damaged on its way. Go back, and send less at a time.",
    404: "There is nothing at this address. Check it for a slip.",
    405: "This address doesn't take that method. See the Allow header.",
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
            # Programs send these, so each field has its own spelling, less the part of the request.
            words = explain(error.errors()[:10], lambda location: exact(location[1:]))
            return fault(FaultKind.UNUSABLE, words)
        case HTTPException(__cause__=Crowded() as cause):
            return fault_of(cause)
        case HTTPException(status_code=status):
            detail = _OF_STARLETTE.get(status, str(error.detail))
            kind = next((kind for kind in FaultKind if kind.status == status), FaultKind.MALFORMED)
            return fault(kind, detail).model_copy(update={"status": status})
    return fault_of(error)
