"""The pages that show a campaign's rules and their changes, and that load a pack."""

from fastapi import APIRouter, Response

from ledger.core.tags import type_tag
from ledger.domain.campaign.rules import HOUSE_PACK, LoadRules, RulesLoaded
from ledger.errors import NotFound, Unusable
from ledger_app.service.rules import packs_from
from ledger_app.web.pages.desk.packs import built_in, text_of, uploaded
from ledger_app.web.pages.forms import Refusal
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from moves.english import plural
from moves.errors import PackError, Problem
from moves.packs.difference import difference
from moves.packs.loader import dumps
from projections.log import describe
from projections.pages import page_of_events
from projections.table import MoveInfo, rules

router = APIRouter()

_CHANGES_A_PAGE = 10
_HEADINGS = {
    "basic": "Basic moves",
    "special": "Special moves",
    "playbook": "Playbook moves",
    "advance": "Advances",
    "spell": "Spells",
    "item": "Items",
    "ritual": "Rituals",
    "region": "Moves of regions",
}


def _by_kind(moves: list[MoveInfo]) -> dict[str, list[MoveInfo]]:
    groups = {"House moves": [move for move in moves if move.pack == HOUSE_PACK]}
    for kind, heading in _HEADINGS.items():
        groups[heading] = [one for one in moves if one.kind == kind and one.pack != HOUSE_PACK]
    return {heading: group for heading, group in groups.items() if group}


@page(router, "/c/{campaign}/rules")
def rules_in_force(visit: Visit) -> Response:
    view = visit.view
    changes, older = page_of_events(
        view, [[type_tag(RulesLoaded)]], cursor=visit.number("before"), limit=_CHANGES_A_PAGE
    )
    book = rules(view)
    return visit.render(
        "desk/rules.html",
        rules=book,
        groups=_by_kind(book.moves),
        house=HOUSE_PACK,
        changes=[describe(view, event) for event in changes],
        older=older,
    )


@page(router, "/c/{campaign}/rules/packs/{pack}.toml")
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
