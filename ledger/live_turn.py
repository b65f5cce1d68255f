"""A turn in live play: its new events, and the side rows that are saved with them."""

import secrets
from collections.abc import Collection, Mapping, Set
from typing import Any

import orjson

from ledger.core.event import AnyEvent, Data, PartRef
from ledger.core.fields import GM, TABLE, Markup, Sealed, Words
from ledger.core.tags import type_tag
from ledger.core.turn import Turn
from ledger.domain.campaign.rules import rulebook_at
from ledger.domain.codec import decode, encode, envelop
from ledger.domain.story.secrets import TextErased
from ledger.errors import Refused
from ledger.persistence.aggregate import CampaignEvent
from ledger.persistence.campaign import StoredCampaign
from ledger.persistence.rows import Append, PartRow
from ledger.proof.canonical import canonical_trusted
from ledger.proof.dice import SEED_BYTES
from ledger.proof.dice import client_commit as commit_client
from ledger.proof.dice import server_commit as commit_server
from ledger.proof.merkle import leaf_hash
from ledger.proof.parts import SALT_BYTES, part_hash
from moves.packs.rulebook import Rulebook


class LiveTurn(Turn):
    """A turn that gathers its events unsaved. Each command sees those of the ones before it."""

    def __init__(self, base: StoredCampaign, actor: str, at: str) -> None:
        self.base, self.actor, self.history = base, actor, self
        self.aggregate = base.aggregate.fork()
        self.state = self.aggregate.state
        self.at = at
        self.side_rows = Append(base.name)
        self.events: list[AnyEvent] = []
        self.answer_from = self.seq
        self._listed: list[PartRef] = []
        self._values: dict[str, dict[str, Any]] = {}
        self._seeds: dict[int, tuple[bytes, bytes]] = {}
        self._rulebooks: dict[int, Rulebook] = {}

    @property
    def answer(self) -> list[AnyEvent]:
        """The events that the caller's commands wrote, without a revision that went before."""
        return self.events[self.answer_from - self.base.state.seq - 1 :]

    @property
    def now(self) -> str:
        return self.at

    def _time(self) -> str:
        # Time runs backwards only by a correction, so that a date can be looked up in a stream.
        return max(self.at, self.state.at)

    def emit(self, data: Data) -> AnyEvent:
        at = self.now if data.SETS_TIME else self._time()
        event = envelop(self.seq, at, self.actor, data, tuple(self._listed))
        self._listed.clear()
        body = encode(event)
        self.aggregate.advance(event, body, self.side_rows.derived)
        self.events.append(event)
        self.aggregate.pending.append(CampaignEvent(self.base.name, event.seq, event, body))
        if opens := data.opened():
            stored = self.base.parts(opens)
            here = {*stored, *self._values, *self.side_rows.erases}
            _check_openable(self.base, set(opens) - here)
            already = {part for part, row in stored.items() if row.opened}
            already.update(part for part, _ in self.side_rows.opens)
            self.side_rows.opens += [(part, event.seq) for part in opens if part not in already]
        self.side_rows.erases += data.erased()
        if member := data.forgets():
            self.side_rows.forgets.append(member)
        return event

    def write(self, text: str, audience: str = TABLE, markup: Markup | None = None) -> Words:
        return self.seal({"text": text, "markup": markup} if markup else {"text": text}, audience)

    def seal(self, value: dict[str, Any], audience: str = GM) -> Sealed:
        salt, canonical = secrets.token_bytes(SALT_BYTES), canonical_trusted(value)
        part = part_hash(salt, canonical)
        self._listed.append(PartRef(hash=part, audience=audience))
        self._values[part] = value
        self.side_rows.parts.append(PartRow(part, self.seq, audience, salt, canonical))
        return part

    def commit_seeds(self, client_commit: str | None) -> tuple[str, str]:
        server = secrets.token_bytes(SEED_BYTES)
        if client_commit:
            self.side_rows.seeds.append((self.seq, server))
            return client_commit, commit_server(server)
        client = secrets.token_bytes(SEED_BYTES)
        self._seeds[self.seq] = client, server
        return commit_client(client), commit_server(server)

    def reveal_seeds(self, declared: int, client_seed: str | None) -> tuple[bytes, bytes] | None:
        if client_seed is None:
            return self._seeds[declared]
        # Only a committed declaration may be finished: its seed is read from the store.
        server = self.base.store.seed(self.base.name, declared)
        return (bytes.fromhex(client_seed), server) if server else None

    def _is_new(self, seq: int) -> bool:
        return self.base.state.seq < seq <= self.state.seq

    def event(self, seq: int) -> AnyEvent:
        if self._is_new(seq):
            return self.events[seq - self.base.state.seq - 1]
        return self.base.event(seq)

    def leaf(self, seq: int) -> bytes:
        if self._is_new(seq):
            return leaf_hash(self.aggregate.pending[seq - self.base.state.seq - 1].body)
        return self.base.leaf(seq)

    def following(self, seq: int, tag: str) -> list[AnyEvent]:
        new = self.events[max(0, seq - self.base.state.seq) :]
        stored = self.base.following(seq, tag) if seq < self.base.state.seq else []
        return stored + [event for event in new if tag in event.data.subjects(event.seq)]

    def sealed(self, part: str) -> dict[str, Any] | None:
        if part in self._values:
            value: dict[str, Any] = orjson.loads(canonical_trusted(self._values[part]))
            return value
        stored = self.base.sealed(part)
        if stored is None:
            raise _lost_secret(self.base, part)
        return stored

    def names(self, parts: Collection[str]) -> Mapping[str, str]:
        new = {part: self._values[part]["text"] for part in parts if part in self._values}
        return {**self.base.names([part for part in parts if part not in new]), **new}

    def rulebook(self, version: int) -> Rulebook:
        if not self._is_new(version):
            return self.base.rulebook(version)
        if version not in self._rulebooks:
            self._rulebooks[version] = rulebook_at(self, version)
        return self._rulebooks[version]


def _check_openable(campaign: StoredCampaign, absent: Set[str]) -> None:
    """Of parts that the store lacks, only erased ones may be opened to the table."""
    if absent:
        erasures = campaign.events(type_tag(TextErased))
        if lost := absent - {part for one in erasures for part in one.data.erased()}:
            raise _lost_secret(campaign, min(lost))


def _lost_secret(campaign: StoredCampaign, part: str) -> Refused:
    """The refusal of play that needs a lost secret, since a guess would fail its audit."""
    rows = campaign.store.all_events(campaign.name)
    row = next(row for row in rows if part.encode() in row.body)
    data = decode(row.type, row.body).data
    way_round = data.IF_LOST if data.common.sealed else f"erase the words of #{row.seq} (erase)"
    return Refused(
        f"That needs a secret of #{row.seq}, which was lost when the campaign was restored. "
        f"Restore a GM's export that holds it, or {way_round}."
    )
