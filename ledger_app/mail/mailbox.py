"""What is kept of a member's e-mail, beside the stream."""

import hashlib
import secrets

from pydantic import ConfigDict, Field

from ledger.persistence.rows import PERSONAL
from ledger_app.bridges.records import BridgeRecord


class Mailbox(BridgeRecord):
    """Kept under the member's id, and erased with their seat or their name."""

    KIND = PERSONAL
    model_config = ConfigDict(hide_input_in_errors=True)

    address: str = Field("", repr=False)  # confirmed
    stop: str = Field("", repr=False)  # the secret of its link to stop, which is in every message
    stopped: bool = False

    asked: str = Field("", repr=False)  # not yet confirmed
    asked_until: str = ""  # empty until its message has gone, or was refused
    code: str = ""  # the hash of the secret in that message

    wants_sign_in: bool = False
    sign_ins: tuple[str, ...] = ()  # when they were lately asked for

    # A debt's key passes from one of these to the next.
    noticed: dict[str, str] = {}  # noqa: RUF012 (pydantic copies it)
    told: dict[str, str] = {}  # noqa: RUF012
    reminded: tuple[str, ...] = ()

    position: int  # the last event that the mailer has looked at
    due: str = ""  # when it must look again, even with no new event
    held: bool = False  # not before then: a worker is sending, or the server has put it off
    attempts: int = 0
    trouble: str = ""


NEVER = "never"  # as a `due`, which sorts after every time


def new_link_secret() -> str:
    return f"pbpm_{secrets.token_hex(20)}"


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def masked(address: str) -> str:
    """Enough for its owner to know it by. A GM can sign in to any seat, and a phone can be lost."""
    local, _, domain = address.partition("@")
    return f"{local[: min(2, len(local) // 2)]}***@{domain}"
