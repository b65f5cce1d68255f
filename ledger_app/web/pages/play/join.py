"""This host's front page, taking a seat by invite, and signing out."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from ledger.application import campaign_name
from ledger.errors import NotFound
from ledger_app.service.errors import Unauthenticated
from ledger_app.service.host import Reader
from ledger_app.service.passes import Joining, redeem
from ledger_app.web.pages.caller import SEAT, Caller
from ledger_app.web.pages.devices import device_name
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.log.context import LogContext
from projections.names import Names
from projections.waiting import Owings

router = APIRouter()

_LOOKED_AT = 100  # campaigns opened for one page of the public list


@dataclass(frozen=True, slots=True)
class FrontPageEntry:
    name: str
    title: str
    games: list[str]
    at: str
    seat: str = ""
    waiting: int = 0


def _listed(reader: Reader) -> FrontPageEntry:
    view = reader.view()
    names, games = Names(view), [pack.name for pack in view.rules.packs]
    if reader.member is None:
        return FrontPageEntry(view.campaign, names.title(), games, view.state.at)
    seat = names.member(reader.member).name
    owed = len(Owings(LogContext(view)).of(reader.member))
    return FrontPageEntry(view.campaign, names.title(), games, view.state.at, seat, owed)


def _seated(caller: Caller, campaign: str) -> Reader | None:
    try:
        return caller.host.member(campaign, caller.cookie(SEAT + campaign))
    except Unauthenticated:
        return None


@page(router, "/")
def front(caller: Caller) -> Response:
    held = [name.removeprefix(SEAT) for name in caller.request.cookies if name.startswith(SEAT)]
    seats = {name: seat for name in sorted(held)[:_LOOKED_AT] if (seat := _seated(caller, name))}
    # Paged by the names of public campaigns: a position among all would count the private ones.
    found = caller.host.directory.page(False, caller.query.get("from", ""), _LOOKED_AT)
    others = (caller.host.find(one.name) for one in found.items if one.name not in seats)
    return caller.render(
        "play/front.html",
        joined=[_listed(seat) for seat in seats.values()],
        public=[_listed(Reader(one)) for one in others if one and one.state.settings.public],
        more=found.next,
    )


def _join(caller: Caller, sent: Submission, name: str, secret: str) -> Response:
    device = device_name(caller.request)
    form = sent.command(Joining, invite=secret, label=sent.get("label").strip() or device)
    admitted = redeem(caller.host, name, form, sent.key)
    caller.sign_in(admitted.campaign, admitted.token)
    return caller.redirect(caller.site(f"/c/{admitted.campaign}", by=caller.text("by")))


# Not `{campaign}`: whoever is invited may not read it yet.
@page(router, "/c/{name}/join/{secret}", actions={"join": _join})
def invitation(caller: Caller, name: str, secret: str) -> Response:
    """Looking uses nothing up, so a chat app's link preview does no harm."""
    found, seated = caller.host.find(name), _seated(caller, campaign_name(name))
    invite = found and caller.host.access.check(found, "invite", secret)
    if not (found and invite and invite.member):
        if seated:
            return caller.redirect(caller.site(f"/c/{seated.campaign.name}"))
        raise NotFound("This invite is used, revoked or out of date. Ask the GM for a new one.")
    names = Names(Reader(found).view())
    return caller.render(
        "play/join.html",
        title=names.title(),
        device=device_name(caller.request),
        guest=names.member(invite.member).name,
        role=found.state.members[invite.member].role,
        seated=names.member(seated.actor).name if seated else None,
    )


def _sign_out(visit: Visit, sent: Submission) -> Response:
    if token := visit.cookie(SEAT + visit.campaign):
        visit.host.access.discard(visit.campaign, "token", token)
    visit.remember(SEAT + visit.campaign, None)
    return visit.redirect(visit.site())


@page(router, "/c/{campaign}/sign-out", actions={"sign-out": _sign_out})
def signing_out(visit: Visit) -> Response:
    visit.require_member()
    return visit.render("play/sign_out.html")
