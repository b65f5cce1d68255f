"""Routes for listing, creating and joining campaigns."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from ledger_app.service.campaigns import Founded, NewCampaign, create
from ledger_app.service.directory import Campaigns
from ledger_app.service.parameters import Limit
from ledger_app.service.passes import Admitted, Joining, redeem
from ledger_app.service.weights import PACKS, heavy
from ledger_app.web.api.dependencies import (
    OR_ANONYMOUS,
    CampaignName,
    HostKey,
    IdempotencyKey,
    current_host_key,
    secret_of,
)
from ledger_app.web.api.json_route import JsonRoute
from ledger_app.web.state import base_url_of, host_of

router = APIRouter(prefix="/api/campaigns", route_class=JsonRoute)


@router.get("", tags=["Campaigns"], openapi_extra=OR_ANONYMOUS)
def list_campaigns(
    request: Request,
    sent: HostKey,
    cursor: Annotated[str, Query(description="The `next` of the page before.")] = "",
    limit: Limit = 50,
) -> Campaigns:
    """The public campaigns by name, or with a host key all of them."""
    host, secret = host_of(request), secret_of(sent) or ""
    for_the_host = secret.startswith("pbph_") and bool(host.require_host_key(secret))
    return host.directory.page(for_the_host, cursor, limit)


@router.post("", status_code=201, tags=["Campaigns"])
@heavy(PACKS)
def create_campaign(
    request: Request,
    host_key: Annotated[str, Depends(current_host_key)],
    form: NewCampaign,
    key: IdempotencyKey = None,
) -> Founded:
    """Answers with the GM's token. For a day, a repeat with the same key gets it again."""
    return create(host_of(request), host_key, form, base_url_of(request), key)


@router.post("/{campaign}/join", status_code=201, tags=["Invites and tokens"])
def redeem_invite(
    request: Request, campaign: CampaignName, form: Joining, key: IdempotencyKey = None
) -> Admitted:
    """Use an invite up, and get its member's token."""
    return redeem(host_of(request), campaign, form, key)
