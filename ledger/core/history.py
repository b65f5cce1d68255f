"""The little of the past that a rule may look up."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any, Protocol

import orjson

from ledger.core.event import AnyEvent, Data
from ledger.core.tags import event_tag
from ledger.proof.canonical import canonical_trusted
from moves.model import Pack
from moves.packs.rulebook import Rulebook

ORDERED_TABLES = ("stats", "tracks", "conditions", "moves", "playbooks")


class History(Protocol):
    """The stored campaign, or an export under audit."""

    def event(self, seq: int) -> AnyEvent:
        """Raises NotFound."""

    def following(self, seq: int, tag: str) -> list[AnyEvent]:
        """The events after `seq` that have the tag among their subjects, in order."""

    def leaf(self, seq: int) -> bytes: ...

    def sealed(self, part: str) -> dict[str, Any] | None:
        """A part that holds mechanics; None where an export keeps it sealed."""

    def names(self, parts: Collection[str]) -> Mapping[str, str]:
        """Words by hash, to match what people type and to word refusals. No rule reads them."""

    def rulebook(self, version: int) -> Rulebook: ...


def was_struck(history: History, seq: int) -> bool:
    """Whether the event was corrected, or fell with a ruling."""
    return any(
        later.data.__dict__.get("event") == seq
        if later.type == "event.corrected"
        else seq in later.data.__dict__.get("struck", ())
        for later in history.following(seq, event_tag(seq))
    )


def _in_order(loaded: Mapping[str, Any]) -> Pack:
    pack = dict(loaded["pack"])
    for table, keys in loaded["order"].items():
        if table in pack:
            pack[table] = {key: pack[table][key] for key in keys if key in pack[table]} | pack[
                table
            ]
    return Pack.model_validate(pack)


def pack_of(loaded: Data) -> Pack:
    """The pack that a `rules.loaded` event holds, in its author's order."""
    return _in_order(loaded.__dict__)


def rulebook_at(history: History, version: int) -> Rulebook:
    """The rules that the event `version` put in force."""
    in_force: tuple[int, ...] = history.event(version).data.__dict__["in_force"]
    loaded = (history.event(seq).data.__dict__ for seq in in_force)
    return _shared_rulebook(
        tuple(canonical_trusted({"pack": one["pack"], "order": one["order"]}) for one in loaded)
    )


@lru_cache(maxsize=64)
def _shared_rulebook(packs: tuple[bytes, ...]) -> Rulebook:
    # Most campaigns on a host play the same few packs, so they share one copy.
    return Rulebook([_in_order(orjson.loads(pack)) for pack in packs])
