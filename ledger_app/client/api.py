"""An HTTP client that repeats a request while that is safe, and raises problems as our errors."""

import random
import re
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import closing
from functools import cache
from typing import Any, cast

import httpx
from pydantic import BaseModel, TypeAdapter, ValidationError

from ledger import errors
from ledger.application import MAX_KEY
from ledger_app.client.errors import NeverSent, Unreachable
from ledger_app.service.errors import Unauthenticated
from ledger_app.service.faults import Fault, FaultKind
from ledger_app.service.operations import T

PAUSES = (0.2, 0.5, 1.0, 2.0)  # seconds before each further try
PATIENCE = 60  # seconds of further waiting, where a server only asks for it
_LONGEST_PAUSE = 10
_TIMEOUT = httpx.Timeout(60, connect=10)
_adapter = cache(TypeAdapter)
_LOOPBACK = re.compile(r"(localhost|127(\.\d+){3}|\[?::1\]?)(:\d+)?(/.*)?", re.IGNORECASE)
_ERRORS: dict[str, type[errors.LedgerError]] = {
    FaultKind.UNAUTHENTICATED.type: Unauthenticated,
    FaultKind.FORBIDDEN.type: errors.Forbidden,
    FaultKind.NOT_FOUND.type: errors.NotFound,
    FaultKind.REFUSED.type: errors.Refused,
    FaultKind.KEY_REUSED.type: errors.KeyReused,
    FaultKind.TOO_FAST.type: Unreachable,
    FaultKind.INTERNAL.type: Unreachable,
    FaultKind.UNAVAILABLE.type: Unreachable,
}


def address(typed: str) -> str:
    """A server's address, from it or from the address of any of its campaign's pages."""
    typed = typed.strip()
    if "://" not in typed:
        typed = f"{'http' if _LOOPBACK.fullmatch(typed) else 'https'}://{typed}"
    try:
        url = httpx.URL(typed)
        usable = url.scheme in ("http", "https") and url.host and (url.port or 0) < 2**16
    except (httpx.InvalidURL, UnicodeError):
        usable = False
    if not usable or url.userinfo:
        raise errors.Unusable("A server's address is like https://ledger.example.org.")
    path = re.sub(r"/c/[^/]+(/.*)?$|/api/?$", "", url.path).rstrip("/")
    return f"{url.scheme}://{url.netloc.decode()}{path}"


def check_key(key: str | None) -> str:
    """The caller's idempotency key, or a random one."""
    if key is None:
        return secrets.token_hex(16)
    if not re.fullmatch(r"[!-~]([ -~]*[!-~])?", key) or len(key) > MAX_KEY:
        raise errors.Unusable(f"An idempotency key is 1 to {MAX_KEY} plain ASCII characters.")
    return key


class ApiClient:
    """A connection to one server's API."""

    def __init__(self, url: str) -> None:
        self.url = address(url)
        scheme, _, place = self.url.partition("://")
        self._client = httpx.Client(
            base_url=f"{self.url}/api",
            timeout=_TIMEOUT,
            verify=scheme == "https",  # plain HTTP needs no certificates, which are slow to load
            trust_env=not _LOOPBACK.fullmatch(place),
        )

    def close(self) -> None:
        self._client.close()

    def send(
        self,
        answer: type[T],
        method: str,
        path: str,
        token: str | None,
        params: Mapping[str, Any] | None = None,
        body: BaseModel | None = None,
        key: str | None = None,
    ) -> T:
        """A POST carries `key` or a random one, so only a DELETE's lost answer is final."""
        given = {name: one for name, one in (params or {}).items() if one is not None}
        headers = _headers(token)
        if method == "POST":
            headers["Idempotency-Key"] = check_key(key)
        data = None if body is None else _sent(body)
        request = self._client.build_request(method, path, params=given, json=data, headers=headers)
        response = self._answered(request, again=method != "DELETE")
        try:
            found: T = _adapter(cast(Any, answer)).validate_json(response.content or b"null")
        except ValidationError:
            raise Unreachable(
                f"The answer from {self.url} can't be read. Check the address, or upgrade pbp."
            ) from None
        return found

    def stream(self, path: str, token: str | None, params: Mapping[str, str]) -> Iterator[bytes]:
        request = self._client.build_request("GET", path, params=params, headers=_headers(token))
        with closing(self._answered(request, again=True, stream=True)) as response:
            try:
                yield from response.iter_bytes()
            except httpx.RequestError as error:
                raise Unreachable(f"{self.url} broke off part way. Try again.") from error

    def _answered(
        self, request: httpx.Request, again: bool, stream: bool = False
    ) -> httpx.Response:
        sent, pauses, patience = False, iter(PAUSES if again else ()), PATIENCE
        while True:
            try:
                response = self._client.send(request, stream=stream)
                if response.is_success:
                    return response
                response.read()
            except httpx.RequestError as error:
                sent |= not isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
                cause = f"No answer from {self.url} ({str(error) or 'it timed out'})."
                remedy = "Check the address and your connection, then run this again."
                failure = (Unreachable if sent else NeverSent)(f"{cause} {remedy}")
                wait = 0
            else:
                sent, refusal = True, self._error(response)
                asked = response.headers.get("retry-after", "")
                wait = int(asked) if asked.isdecimal() else 0
                if response.status_code not in (429, 502, 503, 504) or wait > _LONGEST_PAUSE:
                    raise refusal
                failure = Unreachable(str(refusal))
                if response.status_code == 429 and 0 < wait <= patience:
                    # Nothing was done. The spread keeps those refused together from coming back so.
                    patience -= wait
                    time.sleep(wait * random.uniform(1, 1.5))
                    continue
            if (pause := next(pauses, None)) is None:
                raise failure
            time.sleep(max(pause, wait))

    def _error(self, response: httpx.Response) -> errors.LedgerError:
        try:
            fault = Fault.model_validate_json(response.content)
        except ValidationError:
            moved = response.headers.get("location", "").partition("/api/")[0][:200]
            remedy = f"It points to {moved}." if moved else "Check the address, or try again later."
            return Unreachable(
                f"{self.url} answered {response.status_code}, and not as a ledger does. {remedy}"
            )
        if fault.dependents:
            error = errors.LaterEventsRestOnIt(0, fault.dependents)
            error.args = (fault.detail,)
            return error
        return _ERRORS.get(fault.type, errors.Unusable)(fault.detail)


def _headers(token: str | None) -> dict[str, str]:
    if not token:
        return {}
    if not re.fullmatch(r"[!-~]+", token := token.strip()):
        raise errors.Unusable("That is no token. One starts with pbpt_ and has no spaces.")
    return {"Authorization": f"Bearer {token}"}


def _sent(body: BaseModel) -> dict[str, Any]:
    """Defaults are left out, which an older server may not know. But a 0 that was given counts."""
    given = {name: getattr(body, name) for name in body.model_fields_set}
    zeros = {name: 0 for name, value in given.items() if type(value) is int and not value}
    return zeros | body.model_dump(mode="json", exclude_defaults=True)
