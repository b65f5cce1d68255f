"""A server's settings. They travel in the environment, so that every worker has the same."""

import os
import re
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, ValidationError

from ledger.core.fields import Frozen
from ledger.errors import Unusable
from moves.validation import explain

_ADDRESS = re.compile(r"https?://[\w.:\[\]-]+(/[\w.~%/-]*)?", re.IGNORECASE)


def _address(url: str) -> str:
    url = url.strip().rstrip("/")
    if url and not _ADDRESS.fullmatch(url):
        raise ValueError("must be an address such as https://ledger.example.org")
    return url


def _words(value: object) -> object:
    return value.lower().replace(",", " ").split() if isinstance(value, str) else value


def _off_is_zero(value: object) -> object:
    return 0 if isinstance(value, str) and value.lower() == "off" else value


Address = Annotated[str, AfterValidator(_address)]
Hosts = Annotated[tuple[str, ...], BeforeValidator(_words)]
Rate = Annotated[int, Field(ge=0, le=10**9), BeforeValidator(_off_is_zero)]


class Settings(Frozen):
    """The settings, each also a variable: `public_url` is PBP_PUBLIC_URL. Rate 0 is no limit."""

    db: str = Field(repr=False)  # a URL may hold a password
    public_url: Address = ""  # left empty, links use the address that each request came to
    listening_url: Address = ""  # set by `serve`, for links made outside any request
    writes_per_minute: Rate = 1200
    erasures_per_hour: Rate = 60
    outgoing_hosts: Hosts = ()  # the only hosts, or host:port, that messages may be sent to
    trusted_proxies: Hosts = ("127.0.0.1", "::1")  # whose X-Forwarded-* headers are believed
    poll_seconds: Annotated[float, Field(gt=0, le=3600)] = 30  # between readings of a lively topic
    log_requests: bool = False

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

    def environment(self) -> dict[str, str]:
        """The variables from which `from_environment` makes these settings again."""
        return {
            # A lone comma is an empty list, where an empty variable would mean the default.
            _variable(name): (",".join(value) or ",") if isinstance(value, tuple) else str(value)
            for name, value in self
        }


def _variable(field: object) -> str:
    return f"PBP_{field}".upper()
