"""The only way out of the server: to allowed hosts, with no redirects and nothing logged."""

import functools
import ipaddress
import logging
import math
import re
import time
from collections.abc import Collection, Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import Any

import httpx
import orjson

from ledger.errors import Refused, Unusable
from ledger_app.formats.markup import plain

CALL_SECONDS = 10
_MOST_BYTES = 8_000_000  # a forum's page of 25 posts, each as long as a post may be
_LONGEST_WAIT = 86_400
_COOKIE = re.compile(r"([!-:<>-~]+)=([!-:<-~]*)")
# Discord asks for this form.
_AGENT = "DiscordBot (pbp-ledger, 1)"
_BROWSING_AGENT = "pbp-ledger/1 (forum bridge for a tabletop game)"


class Undelivered(Refused):
    """A call failed. The words hold no credential, and no address beyond the host's name.

    `unsent` says that the next try should send without asking whether this one arrived.
    """

    def __init__(
        self,
        reason: str,
        *,
        lasting: bool,
        wait: float = 0,
        status: int = 0,
        unsent: bool = False,
        code: int = 0,
    ) -> None:
        super().__init__(reason)
        self.lasting, self.wait, self.status, self.unsent = lasting, wait, status, unsent
        self.code = code  # the platform's own number for the error


@dataclass(frozen=True, slots=True)
class PlatformReply:
    body: Any
    wait: float  # how long the platform wants before the next call


@dataclass(frozen=True, slots=True)
class WebReply:
    status: int
    headers: httpx.Headers
    text: str
    cookies: dict[str, str]  # those that it sets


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
    logging.getLogger("httpcore.http11").setLevel(logging.INFO)  # below that, it logs cookies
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
    headers = {"User-Agent": _AGENT, "Accept": "application/json", **(headers or {})}
    response, content = _exchange(httpx.Request(method, url, json=body, headers=headers))
    try:
        said = orjson.loads(content or b"")
    except orjson.JSONDecodeError:
        said = None
    if not response.is_success:
        raise failure(url.host, response.status_code, response.headers, said, secret)
    if content is None and method == "GET":  # of a write, the status says all that matters
        raise _too_much(url.host)
    spent = response.headers.get("X-RateLimit-Remaining") == "0"
    return PlatformReply(
        said, _seconds(response.headers.get("X-RateLimit-Reset-After")) if spent else 0
    )


def browse(
    hosts: Collection[str],
    address: str,
    cookies: Mapping[str, str],
    form: Mapping[str, str] | None = None,
) -> WebReply:
    """Gets a page, or submits a form. Any status is an answer, and a redirect is not followed."""
    url = allowed_url(address, hosts)
    headers = {"User-Agent": _BROWSING_AGENT, "Accept": "text/html"}
    if cookies:
        headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in cookies.items())
    method = "GET" if form is None else "POST"
    response, content = _exchange(httpx.Request(method, url, data=form, headers=headers))
    if content is None:
        raise _too_much(url.host)
    # Not a cookie jar, which would log, and drop those of a forum that has its own domain wrong.
    found = map(_COOKIE.match, response.headers.get_list("Set-Cookie"))
    given = {cookie[1]: cookie[2] for cookie in found if cookie}
    return WebReply(response.status_code, response.headers, content.decode(errors="replace"), given)


def _exchange(request: httpx.Request) -> tuple[httpx.Response, bytes | None]:
    """The answer, and its body unless that is too long or too slow."""
    request.headers["Accept-Encoding"] = "identity"  # so the limit is on what is held in memory
    request.extensions["timeout"] = httpx.Timeout(CALL_SECONDS).as_dict()
    try:
        with closing(_transport().handle_request(request)) as response:
            deadline, body = time.monotonic() + CALL_SECONDS, bytearray()
            for chunk in response.iter_raw():
                body += chunk
                if len(body) > _MOST_BYTES or time.monotonic() > deadline:
                    return response, None
            return response, bytes(body)
    except (httpx.HTTPError, OSError, UnicodeError) as error:
        reason = f"{request.url.host} could not be reached ({type(error).__name__})."
        raise Undelivered(reason, lasting=False) from None


def _too_much(host: str) -> Undelivered:
    limits = f"{_MOST_BYTES // 1_000_000} MB or {CALL_SECONDS} s"
    return Undelivered(f"The answer of {host} took more than {limits}.", lasting=False)


def _seconds(value: Any) -> float:
    try:
        seconds = float(value)
    except (TypeError, ValueError):
        return 0
    return min(max(seconds, 0), _LONGEST_WAIT) if math.isfinite(seconds) else 0


def failure(
    host: str, status: int, headers: httpx.Headers, said: Any = None, secret: str = ""
) -> Undelivered:
    """What a status other than success means. `said` is the answer's JSON."""
    fields = said if isinstance(said, dict) else {}
    if status == httpx.codes.TOO_MANY_REQUESTS:
        asked = (headers.get("Retry-After"), fields.get("retry_after"))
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
