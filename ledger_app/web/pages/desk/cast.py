"""The page that imports a cast: choose the file, see what would come of it, and confirm."""

from fastapi import APIRouter, Response

from ledger.errors import Unusable
from ledger_app.service.cast.columns import OTHERS
from ledger_app.service.cast.model import CastFile, CastImport
from ledger_app.service.cast.operations import get_blank_cast, import_cast
from ledger_app.service.weights import IMPORT, heavy
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit

router = APIRouter()

_TO = "import a cast"


def _look(visit: Visit, sent: Submission) -> Response:
    visit.require_gm(_TO)
    if not (files := sent.files("table")):
        raise Unusable("Choose the file that holds the cast.")
    form = sent.command(CastFile, content=CastFile.content_of(files[0][1]), dry_run=True)
    return import_a_cast(visit, form, import_cast(visit.context, form))


def _confirm(visit: Visit, sent: Submission) -> Response:
    """The file comes back in a hidden field, since a browser forgets a chosen one."""
    visit.require_gm(_TO)
    form = sent.command(CastFile, dry_run=bool(sent.get("_check")))
    told = import_cast(visit.context, form)
    return import_a_cast(Visit(visit.request, visit.campaign), form, told)


@page(router, "/c/{campaign}/desk/cast", actions={"look": _look, "import-cast": _confirm})
@heavy(IMPORT)
def import_a_cast(
    visit: Visit, form: CastFile | None = None, told: CastImport | None = None
) -> Response:
    visit.require_gm(_TO)
    headings = get_blank_cast(visit.context).headings
    return visit.render(
        "desk/cast.html",
        file=form,
        told=told,
        headings=headings,
        meanings=[*((key, one.label) for key, one in OTHERS.items()), *((h, h) for h in headings)],
    )


@page(router, "/c/{campaign}/desk/cast/blank.csv")
def blank_cast(visit: Visit) -> Response:
    visit.require_gm(_TO)
    download = {"Content-Disposition": f'attachment; filename="{visit.campaign}-cast.csv"'}
    return Response(get_blank_cast(visit.context).csv, media_type="text/csv", headers=download)
