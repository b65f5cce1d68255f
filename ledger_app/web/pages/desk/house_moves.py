"""The page on which a GM writes or rewrites a move, spell, item or ritual."""

from fastapi import APIRouter, Response

from ledger.domain.campaign.rules import WriteMove, house_pack
from ledger.errors import NotFound, Refused
from ledger_app.web.pages.desk import move_form
from ledger_app.web.pages.desk.charts import ChartRequest, chart
from ledger_app.web.pages.desk.move_form import MoveForm
from ledger_app.web.pages.forms import Form, Refusal
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from moves.engines import engine_of
from moves.names import fold
from projections.table.move_texts import move_info

router = APIRouter()


def _form(visit: Visit) -> MoveForm:
    visit.require_gm("write moves")
    book = visit.view.rules
    if key := visit.query.get("move"):
        if key not in house_pack(book).moves:
            raise NotFound("There is no such house move. A pack’s moves are changed in its file.")
        return MoveForm(book, book.moves[key].system, key, book.moves[key].move)
    chosen = move_form.systems_of(book).get(visit.query.get("dice", ""))
    return MoveForm(book, chosen or move_form.house_system(book))


def _save(visit: Visit, sent: Submission) -> WriteMove:
    form = _form(visit)
    move, _ = form.read(sent)
    for key, rule in form.book.moves.items():
        # The very same move is the form sent twice, which the ledger answers as it did before.
        if key != form.key and fold(rule.move.name) == fold(move.name) and rule.move != move:
            raise Refused(f"There is already a move called {rule.move.name}. Pick another name.")
    grant = Submission((name, sent.get(name)) for name in ("character", "region"))
    return grant.command(WriteMove, move=move, id=form.key if form.before else None)


def _preview(visit: Visit, sent: Submission) -> Response:
    return write_form(visit, sent)


@page(router, "/c/{campaign}/rules/write", actions={"write-move": _save, "preview": _preview})
def write_form(visit: Visit, tried: Submission | None = None) -> Response:
    form, preview, odds = _form(visit), None, None
    if tried:
        _, book = form.read(tried)
        preview = move_info(book, book.moves[form.key])
        odds = chart(book, ChartRequest(form.key)) if preview.rolled else None
    sent = tried or (visit.refusal.sent if visit.refusal else form.filled())
    stats = move_form.stats_for(form.book, form.system)
    if form.before and (own := form.before.stat):
        stats.setdefault(own, own)
    ways = [*stats.items(), (move_form.ANY_STAT, "A stat that the player picks")]
    if form.engine.formula:
        ways.append((move_form.PLAIN_DICE, "The dice alone"))
    return visit.render(
        "desk/write.html",
        form=form,
        kept=Form("move", 0, Refusal(sent, "")),
        ways=ways,
        systems=move_form.systems_of(form.book),
        engine_of=engine_of,
        regions=visit.regions,
        preview=preview,
        odds=odds,
    )
