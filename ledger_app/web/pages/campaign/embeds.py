"""Cards and feeds, for any forum. They are fetched by strangers, so they get the table's view."""

import hashlib
from collections.abc import Callable
from html import escape
from importlib.metadata import version

from fastapi import APIRouter, Request, Response

from ledger.core.fields import TABLE
from ledger.errors import Unusable
from ledger_app.formats import feeds
from ledger_app.formats.cards import roll_card, sheet_card
from ledger_app.formats.posts import receipt
from ledger_app.service.host import Reader
from ledger_app.service.passes import PassWish, issue
from ledger_app.service.weights import CARD, SHORT_READ, heavy
from ledger_app.web.pages.caller import with_query
from ledger_app.web.pages.campaign.keys import admit, card_address
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from ledger_app.web.rationing import RationedRoute
from ledger_app.web.state import base_url_of, host_of
from projections.rolls import roll
from projections.sheets import sheet
from projections.view import View

router = APIRouter(route_class=RationedRoute)

_FETCH = ["GET", "HEAD"]
_RELEASE = version("pbp-ledger")  # a release may draw the same card differently


def _admitted(request: Request, campaign: str, card: str | None = None) -> tuple[Reader, View]:
    query = request.query_params
    reader = admit(host_of(request), campaign, query.get("key"), card)
    return reader, View(reader.campaign, TABLE, query.get("at", "").strip() or None)


def _served(
    request: Request, reader: Reader, kind: str, shown: bytes, make: Callable[[], bytes]
) -> Response:
    """Caches must ask each time, so an erasure or a revocation holds at once. Asking is cheap."""
    tag = f'"{hashlib.sha256(_RELEASE.encode() + shown).hexdigest()[:32]}"'
    public = reader.campaign.state.settings.public
    headers = {
        "ETag": tag,
        "Cache-Control": "no-cache" if public else "private, no-cache",
        "Cross-Origin-Resource-Policy": "cross-origin",
        "Content-Security-Policy": "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'",
        "Referrer-Policy": "no-referrer",
    } | ({} if public else {"X-Robots-Tag": "noindex"})
    held = request.headers.get("if-none-match", "").split(",")
    if {tag, "*"} & {one.strip().removeprefix("W/") for one in held}:
        return Response(status_code=304, headers=headers)
    return Response(make(), media_type=kind, headers=headers)


@router.api_route("/c/{campaign}/characters/{character}/card.png", methods=_FETCH)
@heavy(CARD)
def sheet_image(request: Request, campaign: str, character: str) -> Response:
    reader, view = _admitted(request, campaign, f"characters/{character}")
    own = sheet(view, character)
    shown = own.model_dump_json(exclude={"head"}).encode()
    return _served(request, reader, "image/png", shown, lambda: sheet_card(own))


@router.api_route("/c/{campaign}/e/{seq:seq}/card.png", methods=_FETCH)
@heavy(CARD)
def roll_image(request: Request, campaign: str, seq: int) -> Response:
    reader, view = _admitted(request, campaign, f"e/{seq}")
    rolled = roll(view, seq)
    code = receipt(reader.campaign, rolled.last_seq).code
    shown = (code + rolled.model_dump_json()).encode()
    return _served(request, reader, "image/png", shown, lambda: roll_card(rolled, code))


def _feed(request: Request, reader: Reader, write: Callable[[str, str], bytes]) -> Response:
    base_url, name = base_url_of(request), request.url.path.rpartition("/")[2]
    query = {key: request.query_params.get(key) for key in ("member", "at", "key")}
    body = write(base_url, with_query(f"{base_url}/c/{reader.campaign.name}/{name}", query))
    return _served(request, reader, feeds.MEDIA_TYPE, body, lambda: body)


@router.api_route("/c/{campaign}/feed.atom", methods=_FETCH)
@heavy(SHORT_READ)
def campaign_feed(request: Request, campaign: str) -> Response:
    reader, view = _admitted(request, campaign)
    return _feed(request, reader, lambda *urls: feeds.campaign_feed(view, *urls))


@router.api_route("/c/{campaign}/waiting.atom", methods=_FETCH)
@heavy(SHORT_READ)
def waiting_feed(request: Request, campaign: str) -> Response:
    reader, view = _admitted(request, campaign)
    member = request.query_params.get("member", "").strip() or reader.member
    if member is None:
        raise Unusable("Say whose feed this is: add member=NAME, or use that member's own key.")
    return _feed(request, reader, lambda *urls: feeds.waiting_feed(view, member, *urls))


def _allow_cards(visit: Visit, sent: Submission, **_card: object) -> Response:
    """The key itself is never shown: it serves only to derive and revoke the cards' keys."""
    if card_address(visit, "") is None:
        issue(visit.host, visit.reader, "feed", PassWish(label="cards"), visit.base_url)
    return visit.redirect(visit.here())


def _card_page(visit: Visit, card: str, name: str, section: str) -> Response:
    path, snippets = card_address(visit, card), {}
    if path:
        image, link = visit.base_url + path, f"{visit.base_url}/c/{visit.campaign}/{card}"
        # No name goes into a snippet, so none can close its tags.
        alt = "Character sheet" if section == "characters" else "Roll"
        snippets = {
            "BBCode": f"[url={link}][img]{image}[/img][/url]",
            "Markdown": f"[![{alt}]({image})]({link})",
            "HTML": f'<a href="{escape(link)}"><img src="{escape(image)}" alt="{alt}"></a>',
            "Address": image,
        }
    return visit.render(
        "campaign/card.html", card=card, name=name, section=section, path=path, snippets=snippets
    )


@page(router, "/c/{campaign}/characters/{character}/card", actions={"allow-cards": _allow_cards})
def sheet_card_page(visit: Visit, character: str) -> Response:
    own = visit.names.character(visit.names.find_sheet(character))
    return _card_page(visit, f"characters/{own.id}", own.name, "characters")


@page(router, "/c/{campaign}/e/{seq:seq}/card", actions={"allow-cards": _allow_cards})
def roll_card_page(visit: Visit, seq: int) -> Response:
    rolled = roll(visit.view.for_table(), seq)
    return _card_page(visit, f"e/{rolled.seq}", f"Roll #{rolled.seq}", "log")
