"""The stream itself: events as they are stored, and the proofs that they are in it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

import orjson
from pydantic import Field

from ledger.core.event import AnyEvent, PartRef
from ledger.export import export_lines, may_read
from ledger.persistence.campaign import StoredCampaign
from ledger.persistence.rows import Append, PartRow
from ledger_app.service.host import Reader
from projections.model import Page, Shown
from projections.view import View

_EXPORT_CHUNK_BYTES = 256_000


class StoredEvent(Shown):
    """Its RFC 8785 canonical bytes are a leaf of the campaign's Merkle tree."""

    seq: int
    type: str
    v: int
    at: str
    actor: str
    data: dict[str, Any] = Field(description="Mechanics, ids, and the hashes of parts.")
    parts: list[PartRef]


class OpenPart(Shown):
    salt: str
    value: dict[str, Any]


class RawEvent(Shown):
    """An event, as on a line of an export."""

    event: StoredEvent
    open: dict[str, OpenPart] = Field(description="The parts that you may read, by hash.")


class SignedHead(Shown):
    size: int
    root: str = Field(description="In hex.")
    checkpoint: str = Field(description="A C2SP signed note.")
    key: str = Field(description="The campaign's verifier key, as in its first event.")


class Inclusion(Shown):
    """That an event is in the tree which the checkpoint signs."""

    event: StoredEvent
    size: int
    checkpoint: str = Field(description="A C2SP signed note.")
    proof: list[str] = Field(
        description="RFC 6962 audit path, in hex. The leaf's index is seq - 1."
    )


class Consistency(Shown):
    """That the newer tree only adds to the older."""

    old: int
    new: int
    checkpoint: str = Field(description="A C2SP signed note, at the size `new`.")
    proof: list[str] = Field(description="RFC 6962 consistency proof, in hex.")


def entries(
    campaign: StoredCampaign,
    events: Sequence[AnyEvent],
    audience: str,
    upto: int,
    append: Append | None = None,
) -> list[dict[str, Any]]:
    """Each is a `RawEvent` for orjson, with the stored bytes passed through as they are.

    `append` is the one that has just stored these events, if one has.
    """
    rows: Mapping[str, PartRow]
    if append and not (append.opens or append.erases):
        bodies = {row.seq: row.body for row in append.events}
        rows = {one.hash: one for one in append.parts}
    else:
        bodies = campaign.bodies(event.seq for event in events)
        rows = campaign.parts([part.hash for event in events for part in event.parts])
    readable = {
        part: {"salt": row.salt.hex(), "value": orjson.Fragment(row.value)}
        for part, row in rows.items()
        if may_read(audience, row, upto)
    }
    return [
        {
            "event": orjson.Fragment(bodies[event.seq]),
            "open": {one.hash: readable[one.hash] for one in event.parts if one.hash in readable},
        }
        for event in events
    ]


def _typed(campaign: StoredCampaign, view: View, events: Sequence[AnyEvent]) -> list[RawEvent]:
    found = entries(campaign, events, view.audience, view.seq)
    return [RawEvent.model_validate_json(orjson.dumps(one)) for one in found]


def entry(campaign: StoredCampaign, view: View, seq: int) -> RawEvent:
    return _typed(campaign, view, [view.event(seq)])[0]


def entry_page(
    campaign: StoredCampaign, view: View, cursor: int = 0, limit: int = 50, kind: str | None = None
) -> Page[RawEvent]:
    """Oldest first, from after the event `cursor`."""
    events = view.events(kind and f"type:{kind}", after=cursor, limit=limit + 1)
    following = events[limit - 1].seq if len(events) > limit else None
    return Page[RawEvent](items=_typed(campaign, view, events[:limit]), next=following)


def signed_head(campaign: StoredCampaign, size: int | None = None) -> SignedHead:
    signed = campaign.checkpoint(size)
    return SignedHead(
        size=signed.size, root=signed.root.hex(), checkpoint=signed.note, key=campaign.state.key
    )


def inclusion(campaign: StoredCampaign, seq: int, size: int | None = None) -> Inclusion:
    size = size or campaign.state.seq
    proof = campaign.inclusion(seq, size)
    return Inclusion(
        event=StoredEvent.model_validate_json(campaign.body(seq)),
        size=size,
        checkpoint=campaign.checkpoint(size).note,
        proof=[node.hex() for node in proof],
    )


def consistency(campaign: StoredCampaign, old: int, new: int | None = None) -> Consistency:
    new = new or campaign.state.seq
    proof = [node.hex() for node in campaign.consistency(old, new)]
    return Consistency(old=old, new=new, checkpoint=campaign.checkpoint(new).note, proof=proof)


def export(reader: Reader, audience: Literal["table", "gm"]) -> Iterator[bytes]:
    """Refuses at once, and otherwise streams whole lines, many at a time."""
    if audience == "gm":
        reader.require_gm("export the GM's secrets")
    return _in_chunks(export_lines(reader.campaign, audience))


def _in_chunks(lines: Iterator[bytes]) -> Iterator[bytes]:
    chunk = bytearray()
    for line in lines:
        chunk += line
        if len(chunk) >= _EXPORT_CHUNK_BYTES:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)
