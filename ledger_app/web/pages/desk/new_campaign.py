"""The page on which the holder of a host key starts a campaign."""

import re

from fastapi import APIRouter, Response

from ledger.errors import Forbidden, Unusable
from ledger_app.service.campaigns import NewCampaign, create
from ledger_app.service.rules import MOST_WITH_PACKS, packs_from
from ledger_app.service.weights import PACKS, heavy
from ledger_app.web.pages.caller import Caller
from ledger_app.web.pages.desk.packs import built_in, uploaded
from ledger_app.web.pages.desk.rule_imports import carried_game, previewed_game
from ledger_app.web.pages.devices import device_name
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from moves.names import fold

router = APIRouter()


def _address_from(title: str) -> str:
    words = re.findall(r"[a-z0-9]+", re.sub("['’]", "", fold(title)))
    if not words:
        raise Unusable("Fill in the address too: the title has no letters a to z to make one from.")
    return "-".join(words)[:63].rstrip("-")


def _host_key(caller: Caller, sent: Submission, key: str) -> str:
    key = key or sent.get("host_key").strip().rstrip("/").rpartition("/")[2]
    if not caller.host.access.is_host_key(key):
        raise Forbidden("That is not a host key of this server. Ask whoever runs it for one.")
    return key


def _read(caller: Caller, sent: Submission, key: str) -> Response:
    _host_key(caller, sent, key)
    return _show(caller, key, **previewed_game(sent))


def _found(caller: Caller, sent: Submission, key: str = "") -> Response:
    key = _host_key(caller, sent, key)
    packs = packs_from(sent.all("built_in"))
    packs += carried_game(sent, packs) if sent.all("_files") else []
    packs = list({pack.id: pack for pack in (*packs, *uploaded(sent, packs))}.values())
    if not packs:
        raise Unusable("Tick at least one game, or upload a rule pack.")
    name = sent.get("name").strip() or _address_from(sent.get("title"))
    form = sent.command(NewCampaign, name=name, rules=packs)
    founded = create(caller.host, key, form, caller.base_url, sent.key, device_name(caller.request))
    caller.sign_in(founded.campaign, founded.token)
    return caller.redirect(caller.site(f"/c/{founded.campaign}/desk"))


@page(router, "/new/{key}", actions={"found": _found, "read-game": _read})
@page(router, "/new", actions={"found": _found})
@heavy(PACKS)
def new_campaign(caller: Caller, key: str = "") -> Response:
    """The form. Opening it doesn't use the key up, so a chat app's link preview does no harm."""
    if key and not caller.host.access.is_host_key(key):
        raise Forbidden(
            "This link is out of date. Use the one that the server printed when it last started, "
            "or ask whoever runs it for a new one."
        )
    return _show(caller, key, carried=caller.refusal.sent.all("_files") if caller.refusal else [])


def _show(caller: Caller, key: str, **shown: object) -> Response:
    games = built_in()
    return caller.render(
        "desk/new.html", has_key=bool(key), games=games, most=MOST_WITH_PACKS, **shown
    )
