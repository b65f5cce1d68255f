"""Idempotency for the requests that answer with a secret.

Only hashes of secrets are stored, so a repeat can't look its answer up. The secret is derived
instead, from the caller's own credential and key and a salt in the database. Neither the database
nor the request gives it alone, and only for a day will the server derive it again.
"""

import hmac
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

import orjson

from ledger.access import Kind, new_secret
from ledger.core import times
from ledger.core.fields import Frozen
from ledger.errors import KeyReused, LedgerError
from ledger.persistence.errors import Conflict
from ledger.persistence.rows import Record
from ledger.persistence.store import Store
from ledger_app.service.host import Host

_REPEATABLE_FOR = timedelta(days=1)
_SALT, _DONE = ("", "salt", "requests"), "secret-request"


@dataclass(frozen=True, slots=True)
class KeyedRequest:
    """A request's idempotency key, and the secret that it was made with."""

    key: str
    credential: str


def idempotent_secret(
    host: Host,
    campaign: str,
    kind: Kind,
    form: Frozen,
    keyed: KeyedRequest | None,
    save: Callable[[str], object],
) -> str:
    """A new secret, given to `save`; or the one that the same request was given before."""
    if keyed is None:
        save(secret := new_secret(kind))
        return secret
    store, now, salt = host.ledger.store, host.ledger.clock(), _salt(host.ledger.store)

    def derived(*more: str) -> bytes:
        asked = [keyed.credential.strip(), keyed.key, *more]
        return hmac.digest(salt, ascii(asked).encode(), "sha256")

    request = campaign, kind, orjson.dumps(form.model_dump(mode="json")).decode()
    secret = new_secret(kind, derived("secret", *request))
    slot, fingerprint = derived("slot").hex(), derived("fingerprint", *request).hex()
    if first := store.record("", _DONE, slot):
        if first.value["fingerprint"] != fingerprint:
            raise KeyReused(
                "That key was used for a different request. Use a new key for this one."
            )
        if first.value["at"] < times.stamp(now - _REPEATABLE_FOR):
            raise KeyReused("That key was used more than a day ago. Its secret isn't shown again.")
        return secret
    try:
        save(secret)
    except (LedgerError, Conflict):
        # A twin of this request may have saved it: one running now, or one cut off by a crash.
        found = host.find(campaign)
        if not (found and host.access.check(found, kind, secret)):
            raise
    with suppress(Conflict):
        done = {"fingerprint": fingerprint, "at": times.stamp(now)}
        store.put_record(Record("", _DONE, slot, done))
    return secret


def _salt(store: Store) -> bytes:
    while (record := store.record(*_SALT)) is None:
        with suppress(Conflict):
            store.put_record(Record(*_SALT, {"salt": secrets.token_hex(32)}))
    return bytes.fromhex(record.value["salt"])
