"""Creating and listing campaigns."""

from typing import Annotated

from fastapi import APIRouter, Query, Request

from ledger_app.service.campaigns import Campaigns, Directory, Founded, NewCampaign, found
from ledger_app.service.host import Host
from ledger_app.web.api.bodies import json_router
from ledger_app.web.api.parameters import HOST_KEY, Key, Limit, bearer, repeatable
from ledger_app.web.extension import base_url_of


def router_for(host: Host) -> APIRouter:
    router, directory = json_router("Campaigns", "/api/campaigns"), Directory(host)

    @router.get("", openapi_extra={"security": [{"hostKey": []}, {}]})
    def list_campaigns(
        request: Request,
        cursor: Annotated[str, Query(description="The `next` of the page before.")] = "",
        limit: Limit = 50,
    ) -> Campaigns:
        """The public campaigns by name, or with a host key all of them."""
        secret = bearer(request) or ""
        for_the_host = secret.startswith("pbph_") and bool(host.require_host_key(secret))
        return directory.page(for_the_host, cursor, limit)

    @router.post("", status_code=201, openapi_extra=HOST_KEY)
    def create_campaign(request: Request, wish: NewCampaign, key: Key = None) -> Founded:
        """Answers with the GM's token. For a day, a repeat with the same key gets it again."""
        host.limiter.take(host.require_host_key(bearer(request)))
        return found(host, wish, base_url_of(request), repeatable(request, key))

    return router
