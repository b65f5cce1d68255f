"""The page of a campaign's settings, and the download of its exports."""

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from ledger.domain.campaign.settings import Configure
from ledger.errors import NotFound
from ledger_app.service.stream import export
from ledger_app.service.weights import LONG_READ, heavy
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.table import table

router = APIRouter()

_TO = "change the settings"


def _save(visit: Visit, sent: Submission) -> Response | Configure:
    """The form sends every setting, and only those that differ are recorded."""
    visit.require_gm(_TO)
    now = dict(table(visit.view).settings) | {"title": visit.title}
    wanted = sent.command(Configure).model_dump(exclude_defaults=True)
    changed = {name: value for name, value in wanted.items() if value != now[name]}
    if not changed:
        return visit.redirect(visit.url("/desk/settings", unchanged=1))
    return Configure(**changed)


@page(router, "/c/{campaign}/desk/settings", actions={"configure": _save})
def settings(visit: Visit) -> Response:
    visit.require_gm(_TO)
    return visit.render("desk/settings.html", table=table(visit.view))


@page(router, "/c/{campaign}/desk/export/{audience}")
@heavy(LONG_READ)
def download(visit: Visit, audience: str) -> Response:
    """An export as a file. Whoever may read the campaign may download the table's."""
    if audience not in ("table", "gm"):
        raise NotFound("There are two exports: table and gm.")
    lines = export(visit.reader, "gm" if audience == "gm" else "table")
    name = f"{visit.campaign}-{audience}-{visit.view.head}.jsonl"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(lines, media_type="application/jsonl", headers=headers)
