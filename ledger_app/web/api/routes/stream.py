"""Raw events, exports and proofs."""

from typing import Annotated, Literal

from fastapi import Query
from fastapi.responses import StreamingResponse

from ledger.core.fields import MAX_SEQ
from ledger_app.service import stream
from ledger_app.service.stream import Consistency, Inclusion, RawEvent, SignedHead
from ledger_app.web.api.bodies import json_router
from ledger_app.web.api.parameters import Caller, Cursor, EventNumber, Limit, Viewer
from projections.model import Page

router = json_router("Events and proofs")

Size = Annotated[
    int | None, Query(ge=1, le=MAX_SEQ, description="A count of events. By default, all of them.")
]


class JsonLines(StreamingResponse):
    media_type = "application/x-ndjson"


@router.get("/events")
def list_events(
    viewer: Viewer,
    type: Annotated[str | None, Query(max_length=64, description="Such as hold.spent.")] = None,
    cursor: Cursor = None,
    limit: Limit = 50,
) -> Page[RawEvent]:
    """Events as stored, oldest first. To follow a campaign, pass your last `seq` as `cursor`."""
    reader = viewer.reader()
    return stream.entry_page(reader.campaign, viewer.view(reader), cursor or 0, limit, type or None)


@router.get("/events/{seq}")
def get_event(viewer: Viewer, seq: EventNumber) -> RawEvent:
    """One event as stored, with the parts that you may read."""
    reader = viewer.reader()
    return stream.entry(reader.campaign, viewer.view(reader), seq)


@router.get("/events/{seq}/inclusion")
def prove_inclusion(caller: Caller, seq: EventNumber, size: Size = None) -> Inclusion:
    """Proof that the event is among the first `size`."""
    return stream.inclusion(caller.reader().campaign, seq, size)


@router.get("/checkpoint")
def get_checkpoint(caller: Caller, size: Size = None) -> SignedHead:
    """The signed root of the tree over the first `size` events."""
    return stream.signed_head(caller.reader().campaign, size)


@router.get("/consistency")
def prove_consistency(
    caller: Caller,
    old: Annotated[int, Query(ge=1, le=MAX_SEQ, description="The size that you last saw.")],
    new: Size = None,
) -> Consistency:
    """Proof that history has only grown since a checkpoint that you kept."""
    return stream.consistency(caller.reader().campaign, old, new)


@router.get("/export", response_class=JsonLines, status_code=200)
def export_campaign(
    caller: Caller,
    audience: Annotated[
        Literal["table", "gm"], Query(description="`gm` adds the secrets, and is for GMs.")
    ] = "table",
) -> JsonLines:
    """The whole campaign as JSON Lines, streamed. `pbp verify` checks it offline."""
    reader = caller.reader()
    filename = f"{reader.campaign.name}-{reader.campaign.state.seq}-{audience}.jsonl"
    headers = {
        "Content-Disposition": f'attachment; filename="{filename}"',
        "Cache-Control": "no-store",
    }
    return JsonLines(stream.export(reader, audience), headers=headers)
