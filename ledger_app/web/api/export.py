"""The route that streams a campaign's export."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query
from fastapi.responses import StreamingResponse

from ledger_app.service import stream
from ledger_app.service.weights import LONG_READ, heavy
from ledger_app.web.api.dependencies import OR_ANONYMOUS, CurrentReader
from ledger_app.web.api.json_route import JsonRoute

router = APIRouter(
    prefix="/api/campaigns/{campaign}", tags=["Events and proofs"], route_class=JsonRoute
)


class JsonLines(StreamingResponse):
    media_type = "application/x-ndjson"


@router.get("/export", response_class=JsonLines, status_code=200, openapi_extra=OR_ANONYMOUS)
@heavy(LONG_READ)
def export_campaign(
    reader: CurrentReader,
    audience: Annotated[
        Literal["table", "gm"], Query(description="`gm` adds the secrets, and is for GMs.")
    ] = "table",
) -> JsonLines:
    """The whole campaign as JSON Lines, streamed. `pbp verify` checks it offline."""
    filename = f"{reader.campaign.name}-{reader.campaign.state.seq}-{audience}.jsonl"
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return JsonLines(stream.export(reader, audience), headers=headers)
