"""Checks for a supervisor or a load balancer."""

from typing import Literal

from fastapi import APIRouter, Request

from ledger_app.web.state import host_of
from projections.model import Shown

router = APIRouter(tags=["Server"])

_AHEAD = "A campaign is dated ahead of this server's clock. The server's log names it."


class Health(Shown):
    status: Literal["ok"]


class Readiness(Health):
    warning: str | None = None  # left out while there is none


@router.get("/healthz", operation_id="health", summary="Check that the server is running")
@router.head("/healthz", include_in_schema=False)
async def health() -> Health:
    """Answers without asking the database."""
    return Health(status="ok")


@router.get(
    "/readyz",
    operation_id="readiness",
    summary="Check that the server can write",
    response_model_exclude_none=True,
)
@router.head("/readyz", include_in_schema=False)
def readiness(request: Request) -> Readiness:
    """503 while the database is locked, full or out of reach. Wrong dates get only a `warning`."""
    ledger = host_of(request).ledger
    ledger.store.ping()
    return Readiness(status="ok", warning=_AHEAD if ledger.date_watch.ahead else None)
