"""Any error as an HTTP status and words for a person: an RFC 9457 problem."""

from enum import Enum

from pydantic import Field, ValidationError

from ledger import errors
from ledger.persistence.errors import Conflict, Unavailable, UnusableStore
from ledger_app.service.errors import Crowded, Malformed, TooFast, Unauthenticated
from moves.errors import RulesError
from moves.room import NoRoom
from projections.model import Shown

TYPE_PREFIX = "urn:pbp-ledger:problem:"
_RETRY_STORE_SECONDS = 2


class FaultKind(Enum):
    """The kinds of problem. Clients rely on these names, which end each problem's `type`."""

    MALFORMED = 400, "The request can't be read"
    UNAUTHENTICATED = 401, "A good token or key is needed"
    FORBIDDEN = 403, "Not allowed to this member"
    NOT_FOUND = 404, "Not found"
    METHOD_NOT_ALLOWED = 405, "Method not allowed"
    REFUSED = 409, "Refused by the rules"
    LATER_EVENTS_REST_ON_IT = 409, "Later events rest on it"
    KEY_REUSED = 409, "The idempotency key was used for another request"
    TOO_LARGE = 413, "The request is too large"
    UNUSABLE = 422, "The input can't be used"
    TOO_FAST = 429, "Too many requests"
    INTERNAL = 500, "The server failed"
    UNAVAILABLE = 503, "The database is unavailable"

    def __init__(self, status: int, title: str) -> None:
        self.status, self.title = status, title
        self.type = TYPE_PREFIX + self.name.lower().replace("_", "-")


class Fault(Shown):
    """An error, as RFC 9457 describes."""

    type: str = Field(description="Stable: match on this, not on the words.")
    title: str
    status: int
    detail: str = Field(description="The cause and the remedy, fit to show to a person.")
    dependents: list[int] | None = Field(None, description="The later events that rest on it.")
    retry_after: int | None = Field(None, description="Seconds, as in the Retry-After header.")

    @property
    def headers(self) -> dict[str, str]:
        if self.status == FaultKind.UNAUTHENTICATED.status:
            return {"WWW-Authenticate": "Bearer"}
        return {"Retry-After": str(self.retry_after)} if self.retry_after else {}


def fault(
    kind: FaultKind,
    detail: str,
    dependents: list[int] | None = None,
    retry_after: int | None = None,
) -> Fault:
    return Fault(
        type=kind.type,
        title=kind.title,
        status=kind.status,
        detail=detail.encode(errors="replace").decode(),  # it may quote half a surrogate pair
        dependents=dependents,
        retry_after=retry_after,
    )


# Subclasses come before their bases.
_KINDS: dict[type[Exception], FaultKind] = {
    Malformed: FaultKind.MALFORMED,
    Unauthenticated: FaultKind.UNAUTHENTICATED,
    errors.Forbidden: FaultKind.FORBIDDEN,
    errors.NotFound: FaultKind.NOT_FOUND,
    errors.KeyReused: FaultKind.KEY_REUSED,
    errors.Refused: FaultKind.REFUSED,
    errors.Unusable: FaultKind.UNUSABLE,
    RulesError: FaultKind.UNUSABLE,
}


def fault_of(error: Exception) -> Fault:
    """What the asker is told. The store's own words name files, so they are only logged."""
    match error:
        case errors.LaterEventsRestOnIt():
            return fault(FaultKind.LATER_EVENTS_REST_ON_IT, str(error), list(error.dependents))
        case NoRoom(for_now=True):
            return fault_of(Crowded())
        case NoRoom():
            detail = (
                "That holds more than this server can read at once. Send it in smaller parts, or "
                "use the command pbp on the files themselves, as in `pbp verify`."
            )
            return fault(FaultKind.TOO_LARGE, detail)
        case TooFast() | Crowded():
            return fault(FaultKind.TOO_FAST, str(error), retry_after=error.seconds)
        case Unavailable() | Conflict():
            detail = (
                "The database is busy, full or out of reach. Send the same request again in a "
                "moment: with the same Idempotency-Key it is never done twice."
            )
            return fault(FaultKind.UNAVAILABLE, detail, retry_after=_RETRY_STORE_SECONDS)
        case UnusableStore():
            return fault(
                FaultKind.UNAVAILABLE, "The database needs repair. Tell whoever runs the server."
            )
        case ValidationError():
            return fault(FaultKind.UNUSABLE, errors.in_plain_words(error))
    for error_class, kind in _KINDS.items():
        if isinstance(error, error_class):
            return fault(kind, str(error))
    return fault(
        FaultKind.INTERNAL, "This is a bug. Tell whoever runs the server: its log says where."
    )
