"""The `page` decorator: a route that shows a page on GET, and takes its forms on POST."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool
from starlette.convertors import IntegerConvertor, register_url_convertor

from ledger.application import Written, campaign_name
from ledger.core.command import Command
from ledger.domain.catalogue import COMMANDS
from ledger.errors import Forbidden, KeyReused, LaterEventsRestOnIt, LedgerError, NotFound, Unusable
from ledger.persistence.errors import StoreError
from ledger_app.service.errors import Unauthenticated
from ledger_app.service.faults import fault_of
from ledger_app.service.weights import Weight, heavy, weight_of
from ledger_app.web.pages.caller import SEAT, Caller
from ledger_app.web.pages.environment import TEMPLATES
from ledger_app.web.pages.forms import Refusal
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from ledger_app.web.pages.writing import previewed
from ledger_app.web.rationing import RationedRoute
from ledger_app.web.state import host_of
from moves import room
from moves.errors import RulesError
from projections.log import entry

Show = TypeVar("Show", bound=Callable[..., Response])
Action = Callable[..., Response | Command | Sequence[Command]]
ShutOut = Callable[..., Response | None]

_MOST_DEPENDENTS = 50
_MOST_FILES = 1000


class _Seq(IntegerConvertor):
    regex = "[0-9]{1,15}"


register_url_convertor("seq", _Seq())


class _PageRoute(RationedRoute):
    def credential(self, request: Request) -> str | None:
        campaign = campaign_name(request.path_params.get("campaign", ""))
        return request.cookies.get(SEAT + campaign) or request.path_params.get("key")

    def identify(self, request: Request, weight: Weight) -> str | None:
        host, secret = host_of(request), self.credential(request)
        if (campaign := request.path_params.get("campaign")) is None:
            return secret if secret and host.access.is_host_key(secret) else None
        if not weight.for_gms:
            return host.reader(campaign, secret).member
        visit = Visit(request, campaign)
        visit.require_gm(weight.for_gms)
        return visit.reader.member


def page(
    router: APIRouter,
    path: str,
    actions: Mapping[str, Action] | None = None,
    shut_out: ShutOut | None = None,
) -> Callable[[Show], Show]:
    """Register a page.

    `shut_out` may give a page to someone who can't read the campaign, in place of their error.
    """

    def register(show: Show) -> Show:
        @heavy(weight_of(show))
        async def endpoint(request: Request) -> Response:
            sent = await _read(request) if request.method == "POST" else None
            return await run_in_threadpool(_answer, request, sent, show, actions or {}, shut_out)

        router.add_api_route(
            path,
            endpoint,
            methods=["GET", "HEAD", "POST"],
            name=show.__name__,
            route_class_override=_PageRoute,
        )
        return show

    return register


async def _read(request: Request) -> Submission:
    values, files = [], []
    async with request.form(max_fields=5000, max_files=_MOST_FILES) as form:
        for name, value in form.multi_items():
            if isinstance(value, str):
                room.keep(room.as_text, value)
                values.append((name, value))
            elif value.filename:
                room.keep(len, content := await value.read())
                files.append((name, value.filename, content))
    return Submission(values, files)


def _answer(
    request: Request,
    sent: Submission | None,
    show: Callable[..., Response],
    actions: Mapping[str, Action],
    shut_out: ShutOut | None,
) -> Response:
    values: dict[str, Any] = dict(request.path_params)
    campaign = values.pop("campaign", None)
    try:
        caller = Caller(request) if campaign is None else Visit(request, campaign)
    except (NotFound, Unauthenticated):
        stranger = Caller(request)
        if shut_out and not sent and (response := shut_out(stranger, campaign, **values)):
            return stranger.finish(response)
        raise
    request.state.caller = caller
    if sent is None:
        return caller.finish(show(caller, **values))
    if not caller.sent_it(sent):
        # Nothing that another site sent is put back in a form for the visitor to confirm.
        raise Forbidden(
            "That form was not sent from this site's own page, or you have signed in or out "
            "since it was opened. Go back, reload the page and send it again. Cookies must be on."
        )
    caller.note_markup(sent)
    try:
        if sent.get("_preview") and isinstance(caller, Visit):
            return caller.finish(_preview(caller, sent, lambda: show(caller, **values)))
        with _draft_taken(caller, sent.get("_draft")):
            response = _act(caller, sent, actions, values)
        return caller.finish(response)
    except (LedgerError, RulesError, StoreError) as error:
        if caller.wants_json:
            raise
        caller.refusal = _refusal(caller, sent, error)
        response, fault = show(caller, **values), fault_of(error)
        if response.status_code != 200:
            raise
        response.status_code = 403 if fault.status == 401 else fault.status
        return caller.finish(response)


def _preview(visit: Visit, sent: Submission, show: Callable[[], Response]) -> Response:
    """The prose alone for a script, or else the page again with all that was typed."""
    visit.require_member()
    words = previewed(sent)
    if visit.wants_json:
        html = TEMPLATES.get_template("_preview.html").render(previewed=words)
        return JSONResponse({"html": html})
    gone = "Nothing was sent, and its form is no longer on this page."
    visit.refusal = Refusal(sent, gone, previewed=words)
    return show()


@contextmanager
def _draft_taken(caller: Caller, version: str) -> Iterator[None]:
    """Names a draft for `drafts.js` to clear: on the page that an action draws, or the next."""
    caller.request.state.taken = version
    try:
        yield
    finally:
        caller.request.state.taken = ""
    if re.fullmatch(r"[0-9]{1,20}", version):
        caller.remember("pbp_taken", version)


def _act(
    caller: Caller, sent: Submission, actions: Mapping[str, Action], values: Mapping[str, Any]
) -> Response:
    do = sent.get("_do")
    if caller.read_only:
        raise Forbidden("Nothing can be changed while you look at the past, or as someone else.")
    if do in actions:
        result = actions[do](caller, sent, **values)
    elif do in COMMANDS and isinstance(caller, Visit):
        caller.require_member()
        result = sent.command(COMMANDS[do])
    else:
        raise Unusable("This page has no such form. Reload it and try again.")
    if isinstance(result, Response):
        return result
    if not isinstance(caller, Visit):
        raise Unusable("That can only be done within a campaign.")
    commands = [result] if isinstance(result, Command) else result
    written = caller.host.execute(caller.reader, *commands, key=sent.key)
    return caller.redirect(after(caller, written, sent.get("_then")))


def after(visit: Visit, written: Written, then: str = "") -> str:
    """Where a form leads: `event`, an address within the campaign, or else its own page."""
    if then == "event":
        then = visit.event_url(written.seq)
    elif not re.fullmatch(re.escape(visit.url(seen_as=None, at=None)) + r"([/?#][!-~]*)?", then):
        then = visit.here()
    then = then.partition("#")[0]
    return f"{then}{'&' if '?' in then else '?'}done={written.events[0].seq}-{written.seq}#done"


def _refusal(caller: Caller, sent: Submission, error: Exception) -> Refusal:
    match error:
        case LaterEventsRestOnIt() if isinstance(caller, Visit):
            later = [entry(caller.view, seq) for seq in error.dependents[:_MOST_DEPENDENTS]]
            more = len(error.dependents) - len(later)
            note = f" These are the first {len(later)}; {more} more follow." if more else ""
            return Refusal(sent, f"Later events rest on this. What becomes of them?{note}", later)
        case KeyReused():
            message = (
                "This form was already sent once, filled in differently, and that was recorded. "
                "Send it again only if you mean to do it a second time."
            )
            return Refusal(sent, message, key_is_spent=True)
        case StoreError():
            message = (
                "The database didn’t answer. Send this again in a moment: it counts only once."
            )
            return Refusal(sent, message)
    return Refusal(sent, fault_of(error).detail)
