"""The page that imports a game: its files, then what they were taken for, then the loading."""

from collections.abc import Sequence

from fastapi import APIRouter, Response

from ledger.domain.campaign.rules import LoadRules
from ledger_app.service import rule_imports
from ledger_app.service.weights import IMPORT, heavy
from ledger_app.web.pages.carried import packed, unpacked
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from moves.model import Pack
from moves.packs.loader import loads
from moves.packs.source.text import MAX_BYTES

router = APIRouter()

_TO = "import rules"


def previewed_game(sent: Submission, known: Sequence[Pack] = ()) -> dict[str, object]:
    """What `_import.html` shows of the chosen files, and the pack for the next form to carry."""
    words = (sent.get(name) for name in ("pack_name", "credit", "licence"))
    found = rule_imports.read_game(sent.files("files"), known, *words)
    return {"found": found, "carried": packed(found.toml.encode())}


def carried_game(sent: Submission, known: Sequence[Pack]) -> list[Pack]:
    return loads(unpacked(sent, "files", MAX_BYTES + 1), known)


def _read(visit: Visit, sent: Submission) -> Response:
    visit.require_gm(_TO)
    return _show(visit, **previewed_game(sent, visit.view.rules.packs))


def _load(visit: Visit, sent: Submission) -> LoadRules:
    visit.require_gm(_TO)
    return sent.command(LoadRules, packs=carried_game(sent, visit.view.rules.packs))


def _show(visit: Visit, **shown: object) -> Response:
    return visit.render("desk/import.html", most=rule_imports.MOST_SENT, **shown)


@page(
    router,
    "/c/{campaign}/rules/import",
    actions={"read-game": _read, "load-game": _load},
)
@heavy(IMPORT)
def import_form(visit: Visit) -> Response:
    visit.require_gm(_TO)
    return _show(visit)
