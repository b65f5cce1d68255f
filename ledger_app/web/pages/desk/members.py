"""The page of members, their invites and their characters."""

from functools import partial

from fastapi import APIRouter, Response

from ledger.access import INVITE_DAYS, KINDS, id_of
from ledger.core.event import data_of
from ledger.domain.campaign.members import AddMember, Leave, MemberAdded, SetRole
from ledger.errors import Unusable
from ledger_app.mail.subscriptions import erase_address
from ledger_app.service.idempotency import KeyedRequest
from ledger_app.service.passes import Issued, Listed, PassWish, held_by, issue, revoke
from ledger_app.web.pages.caller import SEAT
from ledger_app.web.pages.paging import paged_by_name
from ledger_app.web.pages.routes import Action, after, page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.rosters import Roster
from projections.table.seats import seats

router = APIRouter()

_TO = "manage the members"
_SEATS_A_PAGE = 20


def _with_invite(visit: Visit, sent: Submission, form: PassWish) -> Response:
    """The page with a new invite's link, shown only here. A reload shows the same link."""
    token = visit.cookie(SEAT + visit.campaign)
    again = KeyedRequest(sent.key, token) if sent.key and token else None
    invite = issue(visit.host, visit.reader, "invite", form, visit.base_url, again)
    return members(visit, invite)


def _seat(visit: Visit, sent: Submission) -> Response:
    written = visit.host.execute(visit.reader, sent.command(AddMember), key=sent.key)
    form = PassWish(member=data_of(MemberAdded, written.events[0]).member)
    return _with_invite(Visit(visit.request, visit.campaign), sent, form)


def _invite(visit: Visit, sent: Submission) -> Response:
    visit.require_gm(_TO)
    return _with_invite(visit, sent, sent.command(PassWish))


def _revoke(visit: Visit, sent: Submission) -> Response:
    visit.require_gm(_TO)
    kind = next((kind for kind in KINDS if kind == sent.get("kind")), None)
    if kind is None:
        raise Unusable("That is no invite, sign-in or key. Reload the page and try again.")
    revoke(visit.host, visit.reader, kind, sent.get("id"))
    return visit.redirect(visit.here(revoked=kind))


def _erase_address(visit: Visit, sent: Submission) -> Response:
    visit.require_gm(_TO)
    erase_address(visit.context, sent.get("member"))
    return visit.redirect(visit.here(revoked="address"))


def _reseat(command: type[SetRole | Leave], visit: Visit, sent: Submission) -> Response:
    """A GM who steps down or leaves can't come back to this page."""
    written = visit.host.execute(visit.reader, sent.command(command), key=sent.key)
    state, actor = written.campaign.state, visit.reader.actor
    if not state.members[actor].active:
        visit.remember(SEAT + visit.campaign, None)
        return visit.redirect(visit.site())
    then = "" if state.is_gm(actor) else visit.url(seen_as=None)
    return visit.redirect(after(visit, written, then))


_ACTIONS: dict[str, Action] = {
    "seat": _seat,
    "invite": _invite,
    "revoke": _revoke,
    "erase-address": _erase_address,
    "set-role": partial(_reseat, SetRole),
    "leave": partial(_reseat, Leave),
}


@page(router, "/c/{campaign}/desk/members", actions=_ACTIONS)
def members(visit: Visit, invite: Issued | None = None) -> Response:
    visit.require_gm(_TO)
    view, every = visit.view, visit.view.state.members
    roster = Roster(view, sorted(every, key=lambda key: not every[key].active))
    wanted = invite.member.id if invite and invite.member else visit.text("member")
    shown = paged_by_name(visit, roster, _SEATS_A_PAGE, holding=wanted)
    passes: dict[str | None, list[tuple[str, Listed]]] = {key: [] for key in (None, *shown.items)}
    for kind, one in held_by(visit.host, visit.reader, passes.keys()):
        passes[one.member.id if one.member else None].append((kind, one))
    return visit.render(
        "desk/members.html",
        listed=shown,
        seats=seats(view, shown.items),
        passes=passes,
        this_browser=id_of(visit.cookie(SEAT + visit.campaign) or ""),
        invite=invite,
        invite_days=INVITE_DAYS,
    )
