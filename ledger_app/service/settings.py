"""A server's settings. They travel in the environment, so that every worker has the same."""

import os
import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, ValidationError

from ledger.core.fields import Frozen
from ledger.errors import Unusable
from ledger_app.service.mail_addresses import named_address, smtp_server
from moves.validation import explain

_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~%/-]*)?", re.IGNORECASE)


def _address(url: str) -> str:
    url = url.strip().rstrip("/")
    if url and not _ADDRESS.fullmatch(url):
        raise ValueError("must be an address such as https://ledger.example.org")
    return url


def _read_by(read: Callable[[str], object]) -> AfterValidator:
    def checked(text: str) -> str:
        if text:
            read(text)
        return text

    return AfterValidator(checked)


def _words(value: object) -> object:
    return value.lower().replace(",", " ").split() if isinstance(value, str) else value


def _off_is_zero(value: object) -> object:
    return 0 if isinstance(value, str) and value.lower() == "off" else value


Address = Annotated[str, AfterValidator(_address)]
Hosts = Annotated[tuple[str, ...], BeforeValidator(_words)]
Rate = Annotated[int, Field(ge=0, le=10**9), BeforeValidator(_off_is_zero)]


class Settings(Frozen):
    """The settings, each also a variable: `public_url` is PBP_PUBLIC_URL. Rate 0 is no limit."""

    model_config = ConfigDict(hide_input_in_errors=True)

    db: str = Field(repr=False)  # a URL may hold a password
    public_url: Address = ""  # left empty, links use the address that each request came to
    listening_url: Address = ""  # set by `serve`, for links made outside any request
    writes_per_minute: Rate = 1200
    erasures_per_hour: Rate = 60
    outgoing_hosts: Hosts = ()  # the only hosts, or host:port, that messages may be sent to
    trusted_proxies: Hosts = ("127.0.0.1", "::1")  # whose X-Forwarded-* headers are believed
    poll_seconds: Annotated[float, Field(gt=0, le=3600)] = 30  # between readings of a lively topic
    log_requests: bool = False
    smtp_url: Annotated[str, _read_by(smtp_server)] = Field("", repr=False)  # else no mail
    mail_from: Annotated[str, _read_by(named_address)] = ""

    @classmethod
    def from_environment(cls, environ: Mapping[str, str] = os.environ, **given: Any) -> Self:
        """What is `given`, unless it is None, comes before the environment."""
        found = {name: environ.get(_variable(name), "").strip() for name in cls.model_fields}
        fields = {name: value for name, value in found.items() if value}
        fields |= {name: value for name, value in given.items() if value is not None}
        try:
            return cls.model_validate(fields)
        except ValidationError as error:
            words = explain(error.errors(), lambda field: f"The setting {_variable(field[0])}")
            raise Unusable(words) from None

    def check_mail(self) -> None:
        """A request's own address is whatever its sender says, so mail never links to that."""
        for name in ("mail_from", "public_url") if self.smtp_url else ():
            if not getattr(self, name):
                raise Unusable(f"To send e-mail through PBP_SMTP_URL, set {_variable(name)} too.")

    def environment(self) -> dict[str, str]:
        """The variables from which `from_environment` makes these settings again."""
        return {
            # A lone comma is an empty list, where an empty variable would mean the default.
            _variable(name): (",".join(value) or ",") if isinstance(value, tuple) else str(value)
            for name, value in self
        }


def _variable(field: object) -> str:
    return f"PBP_{field}".upper()
