"""The list of recaps, each recap with the GM's steering of it, and the book."""

from fastapi import APIRouter, Response

from ledger.domain.catalogue import COMMANDS
from ledger_app.formats.posts import recap_post
from ledger_app.service.weights import LONG_READ, heavy
from ledger_app.web.pages.environment import day
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.log.steering import Steering, steerings
from projections.recap import Recap, length_named, recap
from projections.table import expeditions, sessions

router = APIRouter()

_SCOPES = ("mine", "since", "session", "expedition", "character", "region")


def _steer(visit: Visit, sent: Submission) -> Response:
    """Leads back to the line, and not the top of the page, as a GM steers several in turn."""
    visit.require_member()
    visit.host.execute(visit.reader, sent.command(COMMANDS[sent.get("_do")]), key=sent.key)
    line = sent.get("_line") or sent.get("event")
    return visit.redirect(visit.here() + (f"#line-{line}" if line.isdecimal() else ""))


@page(
    router,
    "/c/{campaign}/recaps",
    actions=dict.fromkeys(("steer-recap", "introduce-recap", "correct"), _steer),
)
@heavy(LONG_READ.given(*_SCOPES, "all", "length"))
def recaps(visit: Visit) -> Response:
    """The list of recaps or, where the query names a stretch of play, that one."""
    whole = not any(visit.text(name) for name in _SCOPES)
    if whole and not (visit.text("all") or visit.text("length")):
        return _index(visit)
    length = length_named(visit.text("length") or "standard")
    may_steer = visit.is_gm and not visit.read_only and length != "full"
    steering = may_steer and bool(visit.text("steer"))
    told = recap(
        visit.view,
        session=visit.number("session"),
        expedition=visit.text("expedition"),
        character=visit.text("character"),
        region=visit.text("region"),
        since=visit.text("since"),
        mine=bool(visit.text("mine")),
        length=length,
        cursor=visit.number("cursor"),
        left_out=steering,
    )
    single = bool(visit.text("session") or visit.text("expedition")) and len(told.chapters) == 1
    # A book would hold every word twice, and nobody posts one: its sessions each have a post.
    to_post = told.chapters and not steering and (single or length != "full")
    return visit.render(
        "campaign/book.html" if length == "full" else "campaign/recap.html",
        recap=told,
        whole=whole,
        single=single,
        heading=told.chapters[0].title if single else _heading(visit, told),
        back=_back(visit, told),
        may_steer=may_steer,
        steering=steering,
        steered=_steered(visit, told) if steering else {},
        pieces=visit.post(recap_post(told, visit.base_url)) if to_post else [],
    )


def _heading(visit: Visit, told: Recap) -> str:
    if told.about:
        return told.about.name
    if visit.text("mine"):
        return "Since your last post"
    # By now it has been understood as an event's number or a date.
    since = (visit.text("since") or "").removeprefix("#").upper()
    if not since:
        return "The story so far"
    return f"Since event #{since}" if since.isdigit() else f"Since {day(since)}"


def _back(visit: Visit, told: Recap) -> tuple[str, str]:
    if told.about is None:
        return "/recaps", "Recaps"
    folder = "characters" if visit.text("character") else "regions"
    return f"/{folder}/{told.about.id}", told.about.name


def _steered(visit: Visit, told: Recap) -> dict[int, Steering]:
    lines = [one for chapter in told.chapters for one in chapter.left_out]
    lines += (one for c in told.chapters for scene in c.scenes for one in scene.sentences)
    return steerings(visit.view, {one.seq for one in lines})


def _index(visit: Visit) -> Response:
    return visit.render(
        "campaign/recaps.html",
        sessions=sessions(visit.view, cursor=visit.number("sessions"), limit=20),
        expeditions=expeditions(visit.view, cursor=visit.number("expeditions"), limit=20),
    )
