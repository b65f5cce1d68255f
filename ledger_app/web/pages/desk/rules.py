"""The pages that show a campaign's rules and their changes, and that load a pack."""

from fastapi import APIRouter, Response

from ledger.core.tags import type_tag
from ledger.domain.campaign.rules import HOUSE_PACK, LoadRules, RulesLoaded
from ledger.errors import NotFound, Unusable
from ledger_app.service.rules import packs_from
from ledger_app.service.weights import LONG_READ, PACKS, heavy
from ledger_app.web.pages.desk.packs import built_in, text_of, uploaded
from ledger_app.web.pages.forms import Refusal
from ledger_app.web.pages.move_lists import MoveList, move_list
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from moves.english import plural
from moves.errors import PackError, Problem
from moves.packs.difference import difference
from moves.packs.loader import dumps
from moves.packs.rulebook import Rulebook
from projections.log import describe
from projections.pages import page_of_events
from projections.table import rules
from projections.table.move_search import by_heading

router = APIRouter()

_CHANGES_A_PAGE = 10


def _grouped(book: Rulebook, listed: MoveList) -> dict[str, list[str]]:
    if listed.typed:
        return {"Found": list(listed.shown)} if listed.shown else {}
    house = [key for key in listed.shown if book.moves[key].pack == HOUSE_PACK]
    others = by_heading(book, (key for key in listed.shown if key not in house))
    return {"House moves": house} | others if house else others


@page(router, "/c/{campaign}/rules")
def rules_in_force(visit: Visit) -> Response:
    view = visit.view
    changes, older = page_of_events(
        view, [[type_tag(RulesLoaded)]], cursor=visit.number("before"), limit=_CHANGES_A_PAGE
    )
    book, every = rules(view), view.rules.moves
    first = {key for key, rule in every.items() if rule.common or rule.pack == HOUSE_PACK}
    listed = move_list(visit, list(every), first)
    return visit.render(
        "desk/rules.html",
        rules=book,
        listed=listed,
        groups=_grouped(view.rules, listed),
        by_id={move.id: move for move in book.moves},
        house=HOUSE_PACK,
        changes=[describe(view, event) for event in changes],
        older=older,
    )


@page(router, "/c/{campaign}/rules/packs/{pack}.toml")
@heavy(LONG_READ)
def pack_file(visit: Visit, pack: str) -> Response:
    found = next((one for one in visit.view.rules.packs if one.id == pack), None)
    if found is None:
        raise NotFound("This campaign has no such pack.")
    headers = {"Content-Disposition": f'attachment; filename="{found.id}.toml"'}
    return Response(dumps(found), media_type="application/toml", headers=headers)


def _load(visit: Visit, sent: Submission) -> Response | LoadRules:
    visit.require_gm("load rules")
    known = visit.view.rules.packs
    try:
        packs = uploaded(sent, known) or packs_from(sent.all("built_in"), known)
    except PackError as error:
        count = plural(len(error.problems), "problem")
        visit.refusal = Refusal(sent, f"The pack has {count}. Nothing was loaded.")
        return load_form(visit, problems=error.problems)
    if not packs:
        raise Unusable("Choose a pack’s file, or paste its text.")
    if not sent.get("_check"):
        return sent.command(LoadRules, packs=packs)
    before = {pack.id: pack for pack in known}
    changes = [line for pack in packs for line in difference(before.get(pack.id), pack)]
    return load_form(visit, sent, changes=changes or ["Nothing: those rules are already in force."])


@page(router, "/c/{campaign}/rules/load", actions={"load-pack": _load})
@heavy(PACKS)
def load_form(
    visit: Visit,
    sent: Submission | None = None,
    problems: list[Problem] | None = None,
    changes: list[str] | None = None,
) -> Response:
    visit.require_gm("load rules")
    in_force = {pack.id for pack in visit.view.rules.packs}
    sent = sent or (visit.refusal.sent if visit.refusal else Submission([]))
    return visit.render(
        "desk/load.html",
        422 if problems else 200,
        games=[game for game in built_in() if game[0] not in in_force],
        toml=text_of(sent),
        why=sent.get("text"),
        problems=problems,
        changes=changes,
    )
