"""What Discord sends, once its signature has been checked."""

from datetime import datetime
from enum import IntEnum

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from pydantic import BaseModel, Field, ValidationError

from ledger_app.bridges.records import DiscordApp
from ledger_app.service.errors import Malformed, Unauthenticated

FRESH_SECONDS = 300
_USER_INSTALL = "1"


class InteractionKind(IntEnum):
    PING = 1
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4


class _Option(BaseModel):
    name: str
    value: bool | int | str = ""
    focused: bool = False


class _Data(BaseModel):
    name: str = ""
    options: list[_Option] = []
    custom_id: str = ""
    values: list[str] = []


class _User(BaseModel):
    id: int = Field(ge=0, lt=2**64)


class _Member(BaseModel):
    user: _User


class Interaction(BaseModel):
    type: InteractionKind
    id: int = Field(0, ge=0, lt=2**64)
    token: str = Field("", pattern=r"^[\w.:=-]*$", repr=False)
    channel_id: int = 0
    member: _Member | None = None  # in a server
    user: _User | None = None  # in a direct message
    data: _Data = _Data()
    authorizing_integration_owners: dict[str, object] = {}

    @property
    def is_for_user_only(self) -> bool:
        """Whether the application is installed for the user, and not where they are asking."""
        return self.authorizing_integration_owners.keys() == {_USER_INSTALL}

    @property
    def user_id(self) -> int:
        user = self.member.user if self.member else self.user
        return user.id if user else 0

    def option(self, name: str) -> str:
        """Empty if it was left out, or is false."""
        return next((str(o.value or "").strip() for o in self.data.options if o.name == name), "")


def verified(
    application: DiscordApp | None, signature: str, timestamp: str, body: bytes, now: datetime
) -> tuple[DiscordApp, Interaction]:
    """The same refusal whether or not there is such a campaign, or such a bridge."""
    try:
        if application is None:
            raise InvalidSignature
        key = Ed25519PublicKey.from_public_bytes(bytes.fromhex(application.public_key))
        key.verify(bytes.fromhex(signature), timestamp.encode() + body)
        age = abs(now.timestamp() - int(timestamp))
    except (InvalidSignature, ValueError, OverflowError):
        raise Unauthenticated("The signature is wrong. Check the address and public key.") from None
    if age > FRESH_SECONDS:
        raise Unauthenticated("The request is stale. Check this server's clock.")
    try:
        return application, Interaction.model_validate_json(body)
    except ValidationError:
        raise Malformed("This is no interaction that the ledger knows.") from None
