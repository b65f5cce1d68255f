"""The desk's page that imports a thread: its saved pages, then a preview, then the import.

The server keeps nothing between the two forms, so the preview carries the pages, compressed.
"""

from fastapi import APIRouter, Response
from pydantic import ValidationError
from pydantic_core import to_json

from ledger_app.service import imports
from ledger_app.service.weights import IMPORT, heavy
from ledger_app.web.pages.carried import damaged, packed, unpacked
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from moves import room

router = APIRouter()

_TO = "move a game in"


def _unpacked(sent: Submission) -> imports.ThreadToImport:
    try:
        whole = unpacked(sent, "pages", imports.MOST_SENT)
        room.keep(room.as_json, whole)
        return imports.ThreadToImport.model_validate_json(whole)
    except ValidationError:
        raise damaged("pages") from None


def _preview(visit: Visit, sent: Submission) -> Response:
    visit.require_gm(_TO)
    pages = imports.saved_pages(sent.files("files"))
    wish = sent.command(imports.ThreadToImport, files=pages, dry_run=True)
    found = imports.import_thread(visit.context, wish)
    whole = to_json(wish)
    if len(whole) > imports.MOST_SENT:
        raise room.NoRoom(for_now=False)
    return _show(visit, found=found, pages=packed(whole))


def _import(visit: Visit, sent: Submission) -> Response:
    visit.require_gm(_TO)
    rows = (key.removeprefix("name.") for key in sent.values if key.startswith("name."))
    choices = {sent.get(f"name.{row}"): sent.get(f"choice.{row}") for row in rows}
    kinds = ("gm", "leave_out", "as_themselves")
    chosen = {kind: [name for name, one in choices.items() if one == kind] for kind in kinds}
    authors = {name: one for name, one in choices.items() if one not in kinds}
    fields = dict(_unpacked(sent)) | chosen | {"authors": authors, "dry_run": False}
    wish = sent.command(imports.ThreadToImport, **fields)
    return _show(visit, found=imports.import_thread(visit.context, wish))


def _show(visit: Visit, **shown: object) -> Response:
    cast = [visit.names.character(key) for key in visit.view.state.characters]
    return visit.render("desk/moving_in.html", cast=cast, limits=imports, **shown)


@page(
    router,
    "/c/{campaign}/desk/moving-in",
    actions={"read-thread": _preview, "import-thread": _import},
)
@heavy(IMPORT)
def moving_in(visit: Visit) -> Response:
    visit.require_gm(_TO)
    return _show(visit)
