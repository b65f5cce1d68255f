"""E-mail addresses and the URL of an SMTP server, as people type them. No error repeats either."""

import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import unquote, urlsplit

from moves.names import visible

# No quotes, comments or routes (% and !), which could make one address reach another.
_ATOM = r"[A-Za-z0-9#$&'*+/=^_`{|}~-]+"
_ADDRESS = re.compile(rf"{_ATOM}(?:\.{_ATOM})*@[a-z0-9-]+(?:\.[a-z0-9-]+)*")
_NAMED = re.compile(r"([^<>@]*)<([^<>]*)>")
_LONGEST = 254


def named_address(typed: str) -> tuple[str, str]:
    """The name, if any, and the address of “Ana <ana@example.org>”. Raises ValueError."""
    text = " ".join(visible(typed).split())
    name, address = found.groups() if (found := _NAMED.fullmatch(text)) else ("", text)
    local, _, domain = address.strip().removeprefix("mailto:").rpartition("@")
    try:
        address = f"{local}@{domain.rstrip('.').encode('idna').decode().lower()}"
    except UnicodeError:
        address = ""
    if len(address) > _LONGEST or not _ADDRESS.fullmatch(address):
        raise ValueError("must look like ana@example.org: just one, with no accent before the @")
    return name.strip(' "'), address


def public_address(typed: str) -> str:
    """An address out in the world, and not a bare name or number on the host's own network."""
    address = named_address(typed)[1]
    if not re.search(r"@.+\.[a-z][a-z0-9-]+$", address):
        raise ValueError("must end in a whole domain, as ana@example.org does")
    return address


@dataclass(frozen=True, slots=True)
class SmtpServer:
    host: str
    port: int
    tls_first: bool  # else STARTTLS
    on_loopback: bool
    user: str = field(repr=False)
    password: str = field(repr=False)


def smtp_server(url: str) -> SmtpServer:
    """Raises ValueError."""
    try:
        parts = urlsplit(url)
        port = parts.port or {"smtp": 25, "smtps": 465}[parts.scheme]
        host = (parts.hostname or "").encode("idna").decode()
        if parts.scheme not in ("smtp", "smtps") or not host:
            raise ValueError
        if parts.path.strip("/") or parts.query or parts.fragment:
            raise ValueError
    except (ValueError, KeyError):
        raise ValueError(
            "must be such as smtp://USER:PASSWORD@mail.example.org:587, or smtps://… for port 465. "
            "In a password, write / as %2F, # as %23, ? as %3F and % as %25"
        ) from None
    user, password = unquote(parts.username or ""), unquote(parts.password or "")
    if not (user + password).isascii():
        raise ValueError("must have a user and a password in ASCII")
    return SmtpServer(host, port, parts.scheme == "smtps", _is_loopback(host), user, password)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
