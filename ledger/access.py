"""Invites, tokens and host keys. They live beside the stream, and only as hashes."""

import hashlib
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from ledger.application import Ledger
from ledger.core import times
from ledger.domain.campaign.members import MemberLeft, RoleChanged
from ledger.errors import NotFound, Refused
from ledger.persistence.campaign import StoredCampaign
from ledger.persistence.errors import Conflict
from ledger.persistence.rows import Record

# A token acts as its member, an invite is exchanged for one, and a feed key only reads.
Kind = Literal["token", "invite", "feed"]
KINDS: tuple[Kind, ...] = ("token", "invite", "feed")
INVITE_DAYS = 14
START_DAYS = 2  # a start key is printed, so it may lie in a log
_HOST, HOST_KEY = "", "host-key"
_ID_DIGITS = 12
_SECRET_BYTES = 24


@dataclass(frozen=True, slots=True)
class Pass:
    """A secret as it may be listed. `id` is enough to revoke it, and useless for anything else."""

    id: str
    kind: str
    member: str | None  # None: a host key, or a feed key for what the whole table sees
    label: str
    created: str
    expires: str | None = None


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.strip().encode(errors="replace")).hexdigest()


def _listed(record: Record) -> Pass:
    value = record.value
    return Pass(
        record.key[:_ID_DIGITS],
        record.kind,
        value.get("member"),
        value.get("label", ""),
        value["created"],
        value.get("expires"),
    )


def new_secret(kind: Kind, entropy: bytes | None = None) -> str:
    """Random, unless the caller brings 24 bytes or more that nobody could guess."""
    drawn = (entropy or secrets.token_bytes(_SECRET_BYTES))[:_SECRET_BYTES]
    return f"pbp{kind[0]}_{urlsafe_b64encode(drawn).decode()}"


def id_of(secret: str) -> str:
    return _digest(secret)[:_ID_DIGITS]


def _fell_with_its_issuer(campaign: StoredCampaign, value: Mapping[str, Any]) -> bool:
    """A GM has seen what they issued for others, so it must not let them back in.

    One who steps down leaves it good, or their successor's invite could go with them.
    """
    issuer = value["issuer"]
    if value["member"] is None:
        seat = campaign.state.members.get(issuer)
        return seat is None or seat.left > value["seq"]
    return not campaign.state.is_gm(issuer) and any(
        isinstance(event.data, MemberLeft | RoleChanged) and event.actor != issuer
        for event in campaign.events(issuer, after=value["seq"])
    )


class Access:
    """The issuing, checking and revoking of passes.

    Callers decide who may issue and revoke: a GM for anyone, a member for themself.
    """

    def __init__(self, ledger: Ledger) -> None:
        self._ledger, self._store = ledger, ledger.store

    def mint(
        self,
        campaign: str,
        kind: Kind,
        member: str | None,
        seq: int = 0,
        label: str = "",
        secret: str | None = None,
    ) -> tuple[str, Record]:
        """A new secret and its unsaved record, for `Ledger.create` to save."""
        secret, now = secret or new_secret(kind), self._ledger.clock()
        value = {"member": member, "seq": seq, "label": label[:120], "created": times.stamp(now)}
        if kind == "invite":
            value["expires"] = times.stamp(now + timedelta(days=INVITE_DAYS))
        return secret, Record(campaign, kind, _digest(secret), value)

    def issue(
        self,
        campaign: StoredCampaign,
        kind: Kind,
        member: str | None,
        label: str = "",
        secret: str | None = None,
        issuer: str | None = None,
        lasts: timedelta | None = None,
    ) -> str:
        """The secret is returned this once. `issuer` is the member who is shown it."""
        seat = campaign.state.members.get(member or "")
        if not (seat and seat.active) and (member or kind != "feed"):
            raise Refused("That member has left, or never had a seat. Seat them first.")
        secret, record = self.mint(campaign.name, kind, member, campaign.state.seq, label, secret)
        if issuer not in (None, member):
            record = record._replace(value={**record.value, "issuer": issuer})
        if lasts:
            record.value["expires"] = times.stamp(self._ledger.clock() + lasts)
        self._store.put_record(record)
        return secret

    def check(self, campaign: StoredCampaign, kind: Kind, secret: str) -> Pass | None:
        """Whose secret this is, if it is good. Looking doesn't use an invite up."""
        record = self._store.record(campaign.name, kind, _digest(secret))
        return _listed(record) if record and self._is_good(campaign, record) else None

    def _is_good(self, campaign: StoredCampaign, record: Record) -> bool:
        value = record.value
        if value["member"] is not None:
            seat = campaign.state.members.get(value["member"])
            if seat is None or not seat.active or seat.left > value["seq"]:
                return False
        if "issuer" in value and _fell_with_its_issuer(campaign, value):
            return False
        return not (self._has_expired(record) or value.get("used"))

    def redeem(
        self, campaign: StoredCampaign, invite: str, label: str = "", token: str | None = None
    ) -> tuple[str, str]:
        """Use an invite up. Returns its member and their new token."""
        spent = NotFound("This invite is used, revoked or out of date. Ask the GM for a new one.")
        record = self._store.record(campaign.name, "invite", _digest(invite))
        if record is None or not self._is_good(campaign, record):
            raise spent
        member = record.value["member"]
        # The token comes first: a crash in between leaves the invite good and the token unknown.
        token = self.issue(campaign, "token", member, label, token)
        try:
            self._store.put_record(record._replace(value={**record.value, "used": True}))
        except Conflict as error:
            self.discard(campaign.name, "token", token)
            raise spent from error
        return member, token

    def passes(self, campaign: StoredCampaign) -> list[Pass]:
        records = (r for kind in KINDS for r in self._store.records(campaign.name, kind))
        good = (_listed(record) for record in records if self._is_good(campaign, record))
        return sorted(good, key=lambda one: (one.created, one.id))

    def discard(self, campaign: str, kind: Kind, secret: str) -> None:
        self._store.delete_record(campaign, kind, _digest(secret))

    def revoke(self, campaign: str, pass_id: str) -> None:
        self._delete(campaign, KINDS, pass_id)

    def _delete(self, campaign: str, kinds: tuple[str, ...], pass_id: str) -> None:
        for kind in kinds:
            for record in self._store.records(campaign, kind):
                if record.key[:_ID_DIGITS] == pass_id:
                    self._store.delete_record(campaign, kind, record.key)
                    return
        raise NotFound(f"There is no invite, token or key with the id {pass_id[:40]}.")

    def issue_host_key(self, label: str = "", days: int | None = None) -> str:
        """A key whose holder may create campaigns on this host."""
        secret, now = f"pbph_{secrets.token_urlsafe(24)}", self._ledger.clock()
        value = {"label": label[:120], "created": times.stamp(now)}
        if days:
            value["expires"] = times.stamp(now + timedelta(days=days))
        self._store.put_record(Record(_HOST, HOST_KEY, _digest(secret), value))
        return secret

    def renew_start_key(self) -> str:
        """A host key that soon expires, in place of any such before it."""
        for earlier in self.host_keys():
            if earlier.expires:
                self.revoke_host_key(earlier.id)
        return self.issue_host_key("start link", START_DAYS)

    def is_host_key(self, secret: str) -> bool:
        record = self._store.record(_HOST, HOST_KEY, _digest(secret))
        return record is not None and not self._has_expired(record)

    def _has_expired(self, record: Record) -> bool:
        expires = record.value.get("expires")
        return expires is not None and expires < times.stamp(self._ledger.clock())

    def host_keys(self) -> list[Pass]:
        return [_listed(record) for record in self._store.records(_HOST, HOST_KEY)]

    def revoke_host_key(self, pass_id: str) -> None:
        self._delete(_HOST, (HOST_KEY,), pass_id)
