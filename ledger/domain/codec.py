"""Events to and from their canonical bytes."""

from functools import cache
from typing import cast

from ledger.core.event import AnyEvent, Data, Event, PartRef
from ledger.domain.catalogue import EVENTS
from ledger.errors import Unusable
from ledger.proof.canonical import canonical_trusted
from moves.pacing import give_way

# When a type's shape must change, raise its `v` and upcast the old shape in `decode`.
VERSION = 1


@cache
def event_class(kind: str) -> type[AnyEvent]:
    if kind not in EVENTS:
        raise Unusable(f"Events of type {kind!r} are unknown here. Upgrade pbp-ledger.")
    return cast(type[AnyEvent], Event.__class_getitem__(EVENTS[kind]))


def envelop(seq: int, at: str, actor: str, data: Data, parts: tuple[PartRef, ...]) -> AnyEvent:
    kind = data.TYPE
    return event_class(kind)(
        seq=seq, type=kind, v=VERSION, at=at, actor=actor, data=data, parts=parts
    )


def encode(event: AnyEvent) -> bytes:
    return canonical_trusted(event.__pydantic_serializer__.to_python(event, exclude_none=True))


def decode(kind: str, body: bytes) -> AnyEvent:
    give_way()
    event: AnyEvent = event_class(kind).__pydantic_validator__.validate_json(body)
    if event.v != VERSION:
        raise Unusable(f"Event #{event.seq} is of a newer version. Upgrade pbp-ledger.")
    return event
