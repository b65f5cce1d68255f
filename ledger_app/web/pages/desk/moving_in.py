"""The desk's page that imports a thread: its saved pages, then a preview, then the import.

The server keeps nothing between the two forms, so the preview carries the pages, compressed.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from fastapi import APIRouter, Response

from ledger.errors import Unusable
from ledger_app.service import imports
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit

router = APIRouter()

_TO = "move a game in"
_FIELD = 500_000  # characters, since a form's fields are limited one by one


def _packed(wish: imports.ThreadToImport) -> list[str]:
    text = urlsafe_b64encode(zlib.compress(wish.model_dump_json().encode())).decode()
    return [text[start : start + _FIELD] for start in range(0, len(text), _FIELD)]


def _unpacked(sent: Submission) -> imports.ThreadToImport:
    try:
        packed = urlsafe_b64decode("".join(sent.all("_pages")))
        whole = zlib.decompressobj().decompress(packed, 2 * imports.MOST_SENT)
        return imports.ThreadToImport.model_validate_json(whole)
    except (ValueError, zlib.error):
        raise Unusable("The pages were damaged on their way. Choose them again.") from None


def _preview(visit: Visit, sent: Submission) -> Response:
    visit.require_gm(_TO)
    pages = imports.saved_pages(sent.files("files"))
    wish = sent.command(imports.ThreadToImport, files=pages, dry_run=True)
    return _show(visit, found=imports.import_thread(visit.context, wish), pages=_packed(wish))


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
    limit=imports.AT_ONCE,
)
def moving_in(visit: Visit) -> Response:
    visit.require_gm(_TO)
    return _show(visit)
