"""The only way out of the server: to allowed hosts, with no redirects and nothing logged."""

import functools
import ipaddress
import math
import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

import httpx
import orjson

from ledger.errors import Refused, Unusable
from ledger_app.formats.markup import plain

CALL_SECONDS = 10
_MOST_BYTES = 1_000_000
_LONGEST_WAIT = 86_400
# Discord asks for this form.
_AGENT = "DiscordBot (pbp-ledger, 1)"


class Undelivered(Refused):
    """A call failed. The words hold no credential, and no address beyond the host's name."""

    def __init__(
        self, reason: str, *, lasting: bool, wait: float = 0, status: int = 0, code: int = 0
    ) -> None:
        super().__init__(reason)
        self.lasting, self.wait, self.status = lasting, wait, status
        self.code = code  # the platform's own number for the error


@dataclass(frozen=True, slots=True)
class PlatformReply:
    body: Any
    wait: float  # how long the platform wants before the next call


def allowed_url(address: str, hosts: Collection[str]) -> httpx.URL:
    """Decides from the address alone. A host listed with no port is allowed on its usual one."""
    try:
        url = httpx.URL(address)
        name = url.raw_host.decode("ascii").lower()
    except (httpx.InvalidURL, ValueError):
        url, name = httpx.URL(), ""
    if url.scheme not in ("http", "https") or not name or url.userinfo:
        raise Unusable("That is not an address such as https://forum.example.org.")
    host = f"[{name}]" if ":" in name else name
    usual = 443 if url.scheme == "https" else 80
    port = usual if url.port is None else url.port
    entry = host if port == usual else f"{host}:{port}"
    if entry not in hosts and f"{host}:{port}" not in hosts:
        raise Undelivered(
            f"This server may not send to {entry[:100]}. "
            "Ask its owner to add that to PBP_OUTGOING_HOSTS.",
            lasting=False,
        )
    if url.scheme == "http" and not _is_loopback(name):
        raise Unusable("Use an https:// address: over http:// the credentials could be read.")
    return url


def _is_loopback(name: str) -> bool:
    try:
        return ipaddress.ip_address(name).is_loopback
    except ValueError:
        return name == "localhost"


@functools.cache
def _transport() -> httpx.HTTPTransport:
    # A bare transport, since httpx's client logs each URL and a webhook's URL is its password.
    return httpx.HTTPTransport(limits=httpx.Limits(max_keepalive_connections=0))


def call(
    hosts: Collection[str],
    method: str,
    address: str,
    body: object = None,
    headers: Mapping[str, str] | None = None,
    secret: str = "",
) -> PlatformReply:
    """Raises `Undelivered`, with `secret` taken out of whatever the other side said."""
    url = allowed_url(address, hosts)
    request = httpx.Request(
        method,
        url,
        json=body,
        headers={"User-Agent": _AGENT, "Accept": "application/json", **(headers or {})},
        extensions={"timeout": httpx.Timeout(CALL_SECONDS).as_dict()},
    )
    try:
        response = _transport().handle_request(request)
        try:
            said = _read(response)
        finally:
            response.close()
    except (httpx.HTTPError, OSError, UnicodeError) as error:
        reason = f"{url.host} could not be reached ({type(error).__name__})."
        raise Undelivered(reason, lasting=False) from None
    if not response.is_success:
        raise _failure(url.host, response, said, secret)
    spent = response.headers.get("X-RateLimit-Remaining") == "0"
    return PlatformReply(
        said, _seconds(response.headers.get("X-RateLimit-Reset-After")) if spent else 0
    )


def _read(response: httpx.Response) -> Any:
    deadline, body = time.monotonic() + CALL_SECONDS, b""
    for chunk in response.iter_raw():
        body += chunk
        if len(body) > _MOST_BYTES or time.monotonic() > deadline:
            return None
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        return None


def _seconds(value: Any) -> float:
    try:
        seconds = float(value)
    except (TypeError, ValueError):
        return 0
    return min(max(seconds, 0), _LONGEST_WAIT) if math.isfinite(seconds) else 0


def _failure(host: str, response: httpx.Response, said: Any, secret: str) -> Undelivered:
    status, fields = response.status_code, said if isinstance(said, dict) else {}
    if status == httpx.codes.TOO_MANY_REQUESTS:
        asked = (response.headers.get("Retry-After"), fields.get("retry_after"))
        wait = max(map(_seconds, asked)) or 60
        reason = f"{host} asked for a pause of {math.ceil(wait)} s (429)."
        return Undelivered(reason, lasting=False, wait=wait, status=status)
    errors = fields.get("errors")
    words = " ".join(map(str, errors)) if isinstance(errors, list) else fields.get("message", "")
    words = str(words).replace(secret, "[hidden]") if secret else str(words)
    if httpx.codes.is_redirect(status):
        words = "Redirects are not followed. Set the bridge up with the final address."
    reason = f"{host} answered {status}. {plain(words[:300])}".strip()
    lasting = status < 500 and status != httpx.codes.REQUEST_TIMEOUT
    code = fields["code"] if isinstance(fields.get("code"), int) else 0
    return Undelivered(reason, lasting=lasting, status=status, code=code)
