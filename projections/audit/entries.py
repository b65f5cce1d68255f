"""One line of an export: an event, and those of its parts that are open."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Any

import orjson
from pydantic import ValidationError

from ledger.core.event import AnyEvent
from ledger.domain.catalogue import EVENTS
from ledger.domain.codec import VERSION, decode, encode
from ledger.errors import Unusable, in_plain_words
from ledger.persistence.rows import EventRow, PartRow
from ledger.proof.canonical import canonical, canonical_trusted, strict_loads
from ledger.proof.errors import ProofError
from ledger.proof.merkle import leaf_hash

_START, _OPEN, _TYPE, _END = b'{"event":', b',"open":', b'"type":"', b'","v":1}'
# A pack is the one field of no fixed shape, so it gets the full check for floats and depth.
_OF_FIXED_SHAPE = {kind.encode(): kind for kind in EVENTS if kind != "rules.loaded"}


@dataclass(slots=True)
class ExportLine:
    body: bytes  # the event's canonical bytes
    leaf: bytes
    open: dict[str, Any]


@dataclass(slots=True)
class ExportEntry(ExportLine):
    event: AnyEvent

    @property
    def row(self) -> EventRow:
        return EventRow(self.event.seq, self.event.type, self.body)

    def value(self, part: str | None) -> Any:
        """None unless the part is open here."""
        found = self.open.get(part or "")
        return found["value"] if found else None

    def part_rows(self, only: Container[str] | None = None) -> list[PartRow]:
        """The open parts of a line that has been audited. Later events say which are opened."""
        return [
            PartRow(
                part.hash,
                self.event.seq,
                part.audience,
                bytes.fromhex(found["salt"]),
                canonical_trusted(found["value"]),
            )
            for part in self.event.parts
            if (found := self.open.get(part.hash)) and (only is None or part.hash in only)
        ]


@dataclass(slots=True)
class MalformedLine(ExportLine):
    """Sound JSON, and a leaf of the tree, but no event that the ledger could have written."""

    reason: str


def read_line(line: bytes) -> ExportEntry | MalformedLine:
    """Raises ProofError for a line that has no canonical form."""
    return _as_exported(line) or _as_respelled(line)


def skim_line(line: bytes) -> ExportEntry | MalformedLine:
    """As `read_line`, but to be believed only where that gives the same leaf."""
    return _as_exported(line, checked=False) or _as_respelled(line)


def _as_exported(line: bytes, checked: bool = True) -> ExportEntry | None:
    """The quick way. Bytes that encode back to themselves hide no duplicate or unknown key."""
    line = line.rstrip()
    cut = line.rfind(_END + _OPEN) + len(_END)
    body, parts = line[len(_START) : cut], line[cut + len(_OPEN) : -1]
    kind = _OF_FIXED_SHAPE.get(body[body.rfind(_TYPE) + len(_TYPE) : -len(_END)])
    if kind is None or not line.startswith(_START) or not line.endswith(b"}}"):
        return None
    try:
        event, opened = decode(kind, body), orjson.loads(parts)
        if not checked or (encode(event) == body and canonical_trusted(opened) == parts):
            return ExportEntry(body, leaf_hash(body), opened, event)
    except (ValueError, TypeError, Unusable):
        pass
    return None


def _as_respelled(line: bytes) -> ExportEntry | MalformedLine:
    fields = strict_loads(line, floats=True)
    if not isinstance(fields, dict) or not isinstance(fields.get("event"), dict):
        raise ProofError("it holds no event")
    opened = fields.get("open") or {}
    if not isinstance(opened, dict):
        raise ProofError("its `open` is not a table of parts")
    body = canonical(fields["event"])
    event = _event_or_reason(fields["event"], body)
    if isinstance(event, str):
        return MalformedLine(body, leaf_hash(body), opened, event)
    return ExportEntry(body, leaf_hash(body), opened, event)


def _event_or_reason(fields: dict[str, Any], body: bytes) -> AnyEvent | str:
    kind = fields.get("type")
    if not isinstance(kind, str) or kind not in EVENTS or fields.get("v") != VERSION:
        return (
            f"Its type or version is unknown here ({kind!r:.60}, version {fields.get('v')!r:.20}). "
            "No revision of the rules that the export names has such an event."
        )
    try:
        event = decode(kind, body)
    except ValidationError as error:
        return f"It is not a well-formed {kind} event. {in_plain_words(error, most=1)}"
    if encode(event) != body:
        return f"It is not written as a {kind} event is: a field is missing, null or mistyped."
    return event
