"""The rows that the store keeps, as bytes that need no rule of play."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

# The kind of record that is kept under a member's id, and erased when an event forgets them.
PERSONAL = "mailbox"


class EventRow(NamedTuple):
    seq: int
    type: str
    body: bytes  # canonical bytes: the Merkle leaf


class PartRow(NamedTuple):
    hash: str
    seq: int  # the event that lists it
    audience: str
    salt: bytes
    value: bytes  # canonical bytes
    opened: int | None = None  # the event that opened it to the table


class RequestRow(NamedTuple):
    """The events that a request with an idempotency key wrote."""

    key: str
    fingerprint: bytes
    first: int
    last: int


class Record(NamedTuple):
    """Something kept beside the stream that may change: a token's hash, a bridge's position."""

    campaign: str  # "" for the host's own
    kind: str
    key: str
    value: dict[str, Any]
    version: int = 0  # 0: not stored yet


@dataclass(slots=True)
class Derived:
    """Data that can be dropped and made again from the events."""

    nodes: list[tuple[int, bytes]] = field(default_factory=list)  # seq, the hashes it completes
    tags: list[tuple[str, int]] = field(default_factory=list)  # tag, seq
    snapshots: list[tuple[int, bytes]] = field(default_factory=list)  # seq, state


@dataclass(slots=True)
class Append:
    """Events and their side rows, which are stored in one durable transaction."""

    campaign: str
    events: list[EventRow] = field(default_factory=list)
    derived: Derived = field(default_factory=Derived)
    parts: list[PartRow] = field(default_factory=list)
    opens: list[tuple[str, int]] = field(default_factory=list)  # part hash, seq
    erases: list[str] = field(default_factory=list)  # part hashes
    forgets: list[str] = field(default_factory=list)  # members
    seeds: list[tuple[int, bytes]] = field(default_factory=list)  # seq of roll.declared, seed
    request: RequestRow | None = None
    signing_key: bytes | None = None  # set by the append that creates the campaign
    records: list[Record] = field(default_factory=list)  # each is written as by `put_record`
