"""A member's own page: their name, devices, keys and linked accounts."""

from functools import partial

from fastapi import APIRouter, Response

from ledger.access import Kind, id_of
from ledger.domain.campaign.members import Leave
from ledger_app.bridges.accounts import issue_link_code, unlink_account
from ledger_app.bridges.forms import AccountRef, CodeRequest
from ledger_app.bridges.status import get_bridges
from ledger_app.mail import subscriptions
from ledger_app.service.idempotency import KeyedRequest
from ledger_app.service.passes import PassWish, issue
from ledger_app.service.passes import revoke as revoke_pass
from ledger_app.web.pages.caller import SEAT
from ledger_app.web.pages.routes import Action, page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.names import Names
from projections.rosters import played_by
from projections.sheets import characters

router = APIRouter()


def _token(visit: Visit) -> str:
    return visit.cookie(SEAT + visit.campaign) or ""


def _issue(kind: Kind, label: str, visit: Visit, sent: Submission) -> Response:
    """A secret is shown in the answer itself, never in an address. A reload shows the same one."""
    form = sent.command(PassWish, member=None, label=sent.get("label").strip() or label)
    again = KeyedRequest(sent.key, _token(visit)) if sent.key else None
    issued = issue(visit.host, visit.reader, kind, form, visit.base_url, again)
    return visit.render("campaign/issued.html", kind=kind, issued=issued)


def _link(visit: Visit, sent: Submission) -> Response:
    form = sent.command(CodeRequest, member=None)
    code = issue_link_code(visit.context, form)
    return visit.render("campaign/issued.html", kind=form.platform, issued=code)


def _unlink(visit: Visit, sent: Submission) -> Response:
    unlink_account(visit.context, sent.command(AccountRef, member=None))
    return visit.redirect(visit.url("/me", ended="link"))


def _revoke(kind: Kind, visit: Visit, sent: Submission) -> Response:
    revoke_pass(visit.host, visit.reader, kind, sent.get("id"))
    return visit.redirect(visit.url("/me", ended=kind))


def _ask_for_mail(visit: Visit, sent: Submission) -> Response:
    subscriptions.ask_for_mail(visit.context, sent.command(subscriptions.MailWish))
    return visit.redirect(visit.url("/me") + "#mail")


def _set_notices(visit: Visit, sent: Submission) -> Response:
    subscriptions.set_notices(visit.context, sent.command(subscriptions.NoticesWish))
    return visit.redirect(visit.url("/me") + "#mail")


def _erase_address(visit: Visit, sent: Submission) -> Response:
    subscriptions.erase_address(visit.context)
    return visit.redirect(visit.url("/me", ended="address"))


def _leave(visit: Visit, sent: Submission) -> Response:
    visit.host.execute(visit.reader, Leave(), key=sent.key)
    visit.remember(SEAT + visit.campaign, None)
    return visit.redirect(visit.site())


_LABELS: dict[Kind, str] = {"invite": "another device", "token": "command line", "feed": "feeds"}
_ACTIONS: dict[str, Action] = {
    **{f"issue-{kind}": partial(_issue, kind, label) for kind, label in _LABELS.items()},
    **{f"revoke-{kind}": partial(_revoke, kind) for kind in _LABELS},
    "link": _link,
    "unlink": _unlink,
    "mail": _ask_for_mail,
    "notices": _set_notices,
    "erase-address": _erase_address,
    "leave": _leave,
}


@page(router, "/c/{campaign}/me", actions=_ACTIONS)
def me(visit: Visit) -> Response:
    campaign = visit.reader.campaign
    member = visit.member or (visit.reader.member if visit.is_gm else None)
    if member is None:
        return visit.render("campaign/onlooker.html")
    bridges = get_bridges(visit.context)
    return visit.render(
        "campaign/me.html",
        me=Names(visit.reader.view()).member(member),
        role=campaign.state.members[member].role,
        public=campaign.state.settings.public,
        played=characters(
            visit.view, (one.id for one in played_by(visit.view.state, [member])[member])
        ),
        passes=[one for one in visit.host.access.passes(campaign) if one.member == member],
        this_device=id_of(_token(visit)),
        mail=subscriptions.get_mail(visit.context) if member == visit.reader.member else None,
        connections=bridges.connections,
        linked={one.platform for one in bridges.accounts if one.member.id == member},
    )
