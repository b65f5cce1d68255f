"""One request for a page: its addresses, its cookies and its forms."""

import hashlib
import hmac
import re
import secrets
from collections.abc import Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse

from ledger.errors import Unusable
from ledger_app.formats.markup import Format
from ledger_app.web.assets import versioned
from ledger_app.web.pages.environment import FORMAT_NAMES, TEMPLATES
from ledger_app.web.pages.forms import Form, Refusal
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.writing import MARKUPS
from ledger_app.web.state import base_url_of, host_of

SEAT = "pbp_seat_"
_BROWSER, _FORMAT, _MARKUP = "pbp_browser", "pbp_format", "pbp_markup"
_COOKIE_SECONDS = 400 * 86_400  # the longest that browsers allow

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
}


def with_query(path: str, query: Mapping[str, object]) -> str:
    kept = {name: value for name, value in query.items() if value is not None and value != ""}
    return f"{path}?{encoded}" if kept and (encoded := urlencode(kept, doseq=True)) else path


class Caller:
    """One request for a page, with the helpers that pages and templates use."""

    in_campaign = False
    read_only = False

    def __init__(self, request: Request) -> None:
        self.request, self.host, self.query = request, host_of(request), request.query_params
        self.base_url = base_url_of(request)
        self.root = urlsplit(self.base_url).path
        self.wants_json = request.headers.get("accept") == "application/json"
        self.refusal: Refusal | None = None
        self._cookies: dict[str, str | None] = {}
        self._forms = 0
        if (chosen := self.query.get("format", "")) in FORMAT_NAMES:
            self.remember(_FORMAT, chosen)

    @property
    def links_stay_here(self) -> bool:
        """Whether the links on this page open only on the machine that serves it."""
        name = urlsplit(self.base_url).hostname or ""
        return name in ("localhost", "::1", "0.0.0.0") or name.startswith("127.")

    @property
    def sends_mail(self) -> bool:
        return bool(self.host.settings.smtp_url)

    def site(self, path: str = "/", /, **query: object) -> str:
        return with_query(self.root + path, query)

    def static(self, name: str) -> str:
        return self.root + versioned(name)

    def here(self, **changes: object) -> str:
        query = {name: self.query.getlist(name) for name in self.query if name != "done"}
        # To a browser, two slashes at the start would begin the name of another site.
        path = "/" + self.request.scope["path"].lstrip("/")
        return self.site(quote(path, errors="replace"), **query | changes)

    @cached_property
    def address(self) -> str:
        """Where this page's forms are sent."""
        return self.here()

    def text(self, name: str) -> str | None:
        return self.query.get(name, "").strip() or None

    def number(self, name: str) -> int | None:
        typed = self.query.get(name, "").strip().removeprefix("#")
        if typed and not re.fullmatch(r"[0-9]{1,15}", typed):
            raise Unusable(f"In this address, “{name}” must be a whole number.")
        return int(typed) if typed else None

    def cookie(self, name: str) -> str | None:
        return self._cookies.get(name, self.request.cookies.get(name)) or None

    def remember(self, name: str, value: str | None) -> None:
        """Set a cookie with the response or, with None, remove it."""
        self._cookies[name] = value

    def sign_in(self, campaign: str, token: str) -> None:
        self.remember(SEAT + campaign, token)

    @property
    def format(self) -> Format:
        kept = self.cookie(_FORMAT) or ""
        # Until they name their forum, a post keeps the formatting that they wrote it with.
        return Format(kept if kept in FORMAT_NAMES else self.markup or Format.TEXT)

    @property
    def markup(self) -> str:
        """What this browser's owner writes in. Plain text is the empty string."""
        kept = self.cookie(_MARKUP) or ""
        return kept if kept in MARKUPS else ""

    def note_markup(self, sent: Submission) -> None:
        if sent.get("_remember") and sent.get("markup") in MARKUPS:
            self.remember(_MARKUP, sent.get("markup"))

    def _own_secret(self) -> str:
        """What this browser holds and no other site can read."""
        secret = self.cookie(_BROWSER) or secrets.token_urlsafe(24)
        self.remember(_BROWSER, secret)
        return secret

    @cached_property
    def csrf(self) -> str:
        secret = self._own_secret().encode(errors="replace")
        return hmac.new(secret, b"pbp form", hashlib.sha256).hexdigest()

    def sent_it(self, sent: Submission) -> bool:
        """Whether the form came from one of our pages, in this browser."""
        if self.request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none"):
            return False
        return hmac.compare_digest(sent.get("_csrf").encode(errors="replace"), self.csrf.encode())

    def form(self, do: str, fixed: Mapping[str, object], name: str = "") -> Form:
        self._forms += 1
        name = name or with_query(do, fixed)
        refusal = self.refusal
        if refusal is None or refusal.shown or refusal.sent.get("_form") != name:
            return Form(name, self._forms, None)
        refusal.shown = True
        return Form(name, self._forms, refusal)

    def render(self, template: str, status: int = 200, /, **values: Any) -> Response:
        return HTMLResponse(TEMPLATES.get_template(template).render(values, visit=self), status)

    def redirect(self, url: str) -> Response:
        return RedirectResponse(url, 303)

    def finish(self, response: Response) -> Response:
        for header, text in _HEADERS.items():
            response.headers.setdefault(header, text)
        for name, value in self._cookies.items():
            # Lax, since players arrive by links in their forum and must arrive signed in.
            response.set_cookie(
                name,
                value or "",
                max_age=_COOKIE_SECONDS if value else 0,
                path=self.root or "/",
                secure=self.base_url.lower().startswith("https:"),
                httponly=True,
                samesite="lax",
            )
        return response
