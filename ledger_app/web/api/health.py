"""Checks for a supervisor or a load balancer."""

from typing import Literal

from fastapi import APIRouter, Request

from ledger_app.web.state import host_of
from projections.model import Shown

router = APIRouter(tags=["Server"])


class Health(Shown):
    status: Literal["ok"]


@router.get("/healthz", operation_id="health", summary="Check that the server is running")
@router.head("/healthz", include_in_schema=False)
async def health() -> Health:
    """Answers without asking the database."""
    return Health(status="ok")


@router.get("/readyz", operation_id="readiness", summary="Check that the server can write")
@router.head("/readyz", include_in_schema=False)
def readiness(request: Request) -> Health:
    """503 while the database is locked, full or out of reach."""
    host_of(request).ledger.store.ping()
    return Health(status="ok")
