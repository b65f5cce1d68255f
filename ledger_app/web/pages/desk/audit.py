"""The page that audits an export and a saved thread. Nothing that is uploaded is kept."""

from contextlib import ExitStack
from io import BytesIO

from fastapi import APIRouter, Response
from markupsafe import Markup
from pydantic import BaseModel

from ledger.core.fields import Seq
from ledger.errors import Unusable
from ledger_app.formats.markup import Format, Heading, render
from ledger_app.service.verify import Report, report_document, report_text, verdict, verify
from ledger_app.service.weights import AUDIT, heavy
from ledger_app.web.pages.caller import SEAT, Caller
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from projections.audit import ExportFile

router = APIRouter()

MOST_BYTES = 25_000_000
MOST_UNPACKED = 100_000_000


class _About(BaseModel):
    roll: Seq | None = None


def _verified(sent: Submission) -> Report:
    if not sent.files("export"):
        raise Unusable("Choose the campaign’s export. A GM downloads it from the desk’s settings.")
    roll = Submission([("roll", sent.get("roll").strip().removeprefix("#"))]).command(_About).roll
    threads = sent.files("threads")
    threads += [("the pasted text", text.encode(errors="replace")) for text in sent.all("pasted")]
    with ExitStack() as stack:
        export, *against = (
            stack.enter_context(ExportFile(BytesIO(content), name, MOST_UNPACKED))
            for name, content in (*sent.files("export")[:1], *sent.files("against")[:1])
        )
        return verify(export, threads, roll, against[0] if against else None)


def _sections(report: Report) -> list[tuple[str, list[Markup]]]:
    """The report without its verdict, as HTML under each heading. Every word is escaped."""
    sections: list[tuple[str, list[Markup]]] = [("", [])]
    for block in report_document(report)[1:]:
        if isinstance(block, Heading):
            sections.append((str(block.content), []))
        else:
            sections[-1][1].extend(map(Markup, render([block], Format.HTML)))
    return [section for section in sections if section[1]]


def _audit(caller: Caller, sent: Submission) -> Response:
    report = _verified(sent)
    thread = report.thread
    uncertain = report.unposted or (thread and (thread.findings or not thread.receipts))
    return caller.render(
        "desk/verdict.html",
        tone="bad" if report.faults else "unsure" if uncertain or not report.ok else "good",
        checked=report.ok,
        verdict=verdict(report).partition(": ")[2],
        sections=_sections(report),
        text=report_text(report, caller.format),
        files=[name for field in ("export", "threads", "against") for name, _ in sent.files(field)],
    )


@page(router, "/audit", actions={"audit": _audit})
@heavy(AUDIT)
def audit(caller: Caller) -> Response:
    seats = sorted(one.removeprefix(SEAT) for one in caller.request.cookies if one.startswith(SEAT))
    return caller.render("desk/audit.html", most_bytes=MOST_BYTES, seats=seats)
