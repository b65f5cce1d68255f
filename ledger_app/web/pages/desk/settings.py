"""The page of a campaign's settings, and the download of its exports."""

from fastapi import APIRouter, Response
from fastapi.responses import StreamingResponse

from ledger.errors import NotFound
from ledger_app.service.stream import export
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.table import table

router = APIRouter()


@page(router, "/c/{campaign}/desk/settings")
def settings(visit: Visit) -> Response:
    visit.require_gm("change the settings")
    return visit.render("desk/settings.html", table=table(visit.view))


@page(router, "/c/{campaign}/desk/export/{audience}")
def download(visit: Visit, audience: str) -> Response:
    """An export as a file. Whoever may read the campaign may download the table's."""
    if audience not in ("table", "gm"):
        raise NotFound("There are two exports: table and gm.")
    lines = export(visit.reader, "gm" if audience == "gm" else "table")
    name = f"{visit.campaign}-{audience}-{visit.view.head}.jsonl"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(lines, media_type="application/jsonl", headers=headers)
