"""The bridge's account on a board: signing in, and asking for pages as that member."""

import hashlib
import math
import threading
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from time import monotonic, sleep

import httpx

from ledger_app.bridges.outbound import Undelivered, browse, failure
from ledger_app.bridges.phpbb.screen import Screen
from ledger_app.formats.forums.elements import tree_of

_GUEST = 1
_SIGN_IN = "ucp.php?mode=login"
# phpBB takes a form that returns within the second in which it was made for a spammer's.
_FORM_SECONDS = 1.05
# By default, 50 failed sign-ins in 6 hours lock out everyone at this server's address.
_SECONDS_AFTER_REFUSAL = 900


@dataclass(slots=True)
class BoardVisit:
    """What this process knows of one account. The lock keeps it to one request at a time."""

    lock: threading.RLock = field(default_factory=threading.RLock)
    cookies: dict[str, str] = field(default_factory=dict, repr=False)
    refusal: str = ""
    refused_until: float = -math.inf
    saving_until: float = -math.inf  # the board may still be at work on a reply that timed out
    page_size: int = 10
    began: dict[int, datetime | None] = field(default_factory=dict)  # by topic


_visits: dict[tuple[str, str, bytes], BoardVisit] = {}


class BoardAccount:
    def __init__(self, hosts: tuple[str, ...], url: str, username: str, password: str) -> None:
        self.url, self.username = url.rstrip("/"), username
        self._hosts, self._password = hosts, password
        key = (self.url, username, hashlib.sha256(password.encode()).digest())
        self.visit = _visits.setdefault(key, BoardVisit())

    @property
    def host(self) -> str:
        return httpx.URL(self.url).host

    def user(self) -> int:
        """The account's id, for which it signs in if it must."""
        with self.visit.lock:
            if user := self._signed_in_as():
                return user
            if monotonic() < self.visit.refused_until:
                raise _shut_out(self.visit.refusal)
            return self.sign_in()

    def sign_in(self) -> int:
        with self.visit.lock:
            self.visit.cookies.clear()
            screen = self._request(_SIGN_IN)
            if not screen.shows("form#login input[name=password]"):
                raise self.unexpected(screen)
            fields = self.filled(screen, "form#login")
            fields |= {"username": self.username, "password": self._password, "login": "1"}
            screen = self._request(_SIGN_IN, fields)
            if not (user := self._signed_in_as()):
                raise self._refused(screen)
            self.visit.refused_until = -math.inf
            return user

    def get(self, path: str) -> Screen:
        """The page as the account sees it, and never as a guest does."""
        with self.visit.lock:
            for _ in range(2):
                self.user()
                screen = self._request(path)
                if self._signed_in_as():
                    return screen
            raise self._remembered(
                f"{self.host} forgets the bridge as soon as it has signed in. Ask the board's "
                "admin whether its sessions are tied to an IP address that changes."
            )

    def filled(self, screen: Screen, form: str) -> dict[str, str]:
        """The form's fields, once it is old enough to submit."""
        sleep(_FORM_SECONDS)
        return screen.fields(form)

    def submit(self, path: str, fields: Mapping[str, str]) -> Screen:
        with self.visit.lock:
            screen = self._request(path, fields)
            if not self._signed_in_as():
                reason = f"{self.host} signed the bridge out while it was posting."
                raise Undelivered(reason, lasting=False)
            return screen

    def unexpected(self, screen: Screen) -> Undelivered:
        """Why this is not the page that was asked for."""
        status, host = screen.reply.status, self.host
        if screen.shows("form#login_forum") or status == httpx.codes.UNAUTHORIZED:
            reason = (
                f"{host} asks for a password besides the account's, which the bridge can't give. "
                "Ask the board's admin to limit the forum to a group instead."
            )
            return Undelivered(reason, lasting=True, status=status)
        if screen.notice:  # with a plain 200, the board is closed for maintenance or overloaded
            lasting = httpx.codes.is_client_error(status)
            return Undelivered(f"{host} says: {screen.notice}", lasting=lasting, status=status)
        if status != httpx.codes.OK:
            return failure(host, status, screen.reply.headers)
        reason = (
            f"{host} answered with a page that the bridge can't read. Check the board's address, "
            "and that the account uses prosilver or a style that is built on it."
        )
        return Undelivered(reason, lasting=False)

    def _request(self, path: str, fields: Mapping[str, str] | None = None) -> Screen:
        cookies = self.visit.cookies
        reply = browse(self._hosts, f"{self.url}/{path}", cookies, fields)
        known = [*cookies.items(), *reply.cookies.items()]
        sessions = [value for name, value in known if name.endswith("_sid")]
        cookies |= reply.cookies
        # An answer of no stated length can end early with no error.
        if reply.status == httpx.codes.OK and "</html>" not in reply.text.lower():
            raise Undelivered(f"{self.host} did not send a whole page.", lasting=False)
        return Screen(reply, tree_of(reply.text), (self._password, *sessions))

    def _signed_in_as(self) -> int | None:
        cookies = self.visit.cookies
        for name, user in cookies.items():
            if name.endswith("_u") and f"{name[:-2]}_sid" in cookies and user.isdecimal():
                return int(user) if int(user) > _GUEST else None
        return None

    def _refused(self, screen: Screen) -> Undelivered:
        said = screen.says("form#login .error") or screen.notice
        if not said or httpx.codes.is_server_error(screen.reply.status):
            return self.unexpected(screen)
        start = f"{self.host} did not let {self.username} sign in."
        again = "and then set the bridge up again"
        if screen.shows("form#login fieldset.fields2, form#login [name$=confirm_id]"):
            return self._remembered(
                f"{start} It asks for a CAPTCHA. Sign the account in with a browser once, {again}."
            )
        # Only a wrong name or password comes with this link. Three tries would bring a CAPTCHA.
        if screen.shows("form#login .error a[href*=contactadmin]"):
            return self._remembered(
                f"{start} The name or the password is wrong. Check them in a browser, {again}.",
                math.inf,
            )
        return self._remembered(f"{start} Put that right, {again}. It says: {said}")

    def _remembered(self, reason: str, seconds: float = _SECONDS_AFTER_REFUSAL) -> Undelivered:
        self.visit.refusal, self.visit.refused_until = reason, monotonic() + seconds
        return _shut_out(reason)


def _shut_out(reason: str) -> Undelivered:
    return Undelivered(reason, lasting=True, status=httpx.codes.UNAUTHORIZED.value)
