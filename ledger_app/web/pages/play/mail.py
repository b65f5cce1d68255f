"""The pages that e-mail links to, and the one that asks for a link to sign in.

Opening a link changes nothing, since mail scanners open them all.
"""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from ledger.application import campaign_name
from ledger_app.mail.letters import SIGN_IN_MINUTES
from ledger_app.mail.mailbox import masked
from ledger_app.mail.subscriptions import (
    MailLink,
    MailWish,
    link_to_confirm,
    link_to_stop,
    require_mail,
)
from ledger_app.web.pages.caller import Caller
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.state import host_of
from projections.names import Names
from projections.view import View

router = APIRouter()


def _show(caller: Caller, template: str, link: MailLink, address: str) -> Response:
    names = Names(View(link.campaign))
    return caller.render(
        template,
        title=names.title(),
        member=names.member(link.member).name,
        home=caller.site(f"/c/{link.campaign.name}"),
        address=masked(address),
        waiting=bool(link.box.asked),
        stopped=link.box.stopped,
    )


def _confirm(caller: Caller, sent: Submission, name: str, secret: str) -> Response:
    link_to_confirm(caller.host, name, secret).confirm()
    return caller.redirect(caller.here())


# Not `{campaign}`: a mail app's browser has no seat.
@page(router, "/c/{name}/mail/confirm/{secret}", actions={"confirm": _confirm})
def confirming_mail(caller: Caller, name: str, secret: str) -> Response:
    link = link_to_confirm(caller.host, name, secret)
    return _show(caller, "mail/confirm.html", link, link.box.asked or link.box.address)


_STOP = "/c/{name}/mail/stop/{secret}"


@router.post(_STOP)
def stop_mail(request: Request, name: str, secret: str) -> Response:
    """RFC 8058: a mail program sends this with no cookie, and must not be redirected."""
    link_to_stop(host_of(request), name, secret).stop()
    if "text/html" not in request.headers.get("accept", ""):
        return PlainTextResponse("Stopped.")
    caller = Caller(request)
    return caller.finish(stopping_mail(caller, name, secret))


@router.post(_STOP + "/erase")
def erase_mail(request: Request, name: str, secret: str) -> Response:
    caller = Caller(request)
    link_to_stop(caller.host, name, secret).erase()
    return caller.finish(caller.render("mail/erased.html"))


@page(router, _STOP)
def stopping_mail(caller: Caller, name: str, secret: str) -> Response:
    link = link_to_stop(caller.host, name, secret)
    return _show(caller, "mail/stop.html", link, link.box.address)


def _ask_to_sign_in(caller: Caller, sent: Submission) -> Response:
    require_mail(caller.host.settings)
    address, campaign = sent.command(MailWish).address, caller.text("campaign") or ""
    caller.request.app.state.mailer.ask_to_sign_in(address, campaign_name(campaign)[:80])
    return caller.redirect(caller.here(asked=1))


@page(router, "/sign-in", actions={"sign-in": _ask_to_sign_in})
def signing_in(caller: Caller) -> Response:
    return caller.render("mail/sign_in.html", minutes=SIGN_IN_MINUTES)
