"""Routes for the built-in packs and their odds, and for checking a pack. None needs a token."""

from typing import Annotated, Any

from fastapi import APIRouter, Path, Query

from ledger_app.service import rules
from ledger_app.service.parameters import MoveName, StatName
from ledger_app.service.rules import Checked, OddsAt, OddsQuestion, Packs, PackText
from ledger_app.service.weights import CHECK, LONG_READ, SHORT_READ, heavy
from ledger_app.web.api.json_route import JsonRoute
from moves.odds import Odds
from moves.packs.loader import builtin_names, json_schema
from projections.model import Named

router = APIRouter(prefix="/api", tags=["Rules and odds"], route_class=JsonRoute)

BODY_LIMITS = dict.fromkeys(
    ("/api/campaigns", "/api/campaigns/*/commands/load-rules"), rules.MOST_WITH_PACKS
)

PackName = Annotated[str, Path(description="A built-in pack.", examples=["west-marches"])]
Question = Annotated[OddsQuestion, Query()]


@router.get("/packs")
def list_packs() -> list[Named]:
    """The built-in packs."""
    packs = (rules.builtin_rules(name).packs[-1] for name in builtin_names())
    return [Named(id=pack.id, name=pack.name) for pack in packs]


@router.get("/packs/{pack}")
def get_pack(pack: PackName) -> Packs:
    """A built-in pack, after any that it extends."""
    return Packs(packs=list(rules.builtin_rules(pack).packs))


@router.get("/packs/{pack}/odds/{move}")
@heavy(SHORT_READ)
def get_pack_odds(pack: PackName, move: MoveName, asked: Question) -> Odds:
    """Exact odds, from the engine that resolves real rolls."""
    return rules.odds_of(rules.builtin_rules(pack), move, asked)


@router.get("/packs/{pack}/odds/{move}/across/{across}")
@heavy(LONG_READ)
def get_pack_odds_across(
    pack: PackName, move: MoveName, across: StatName, asked: Question
) -> list[OddsAt]:
    """The odds at each value of one stat."""
    return rules.odds_across(rules.builtin_rules(pack), move, across, asked)


@router.post("/rules/check")
@heavy(CHECK)
def check_pack(pack: PackText) -> Checked:
    """Every problem in a pack, with its place, cause and a suggestion. Nothing is stored."""
    return rules.check(pack.toml)


@router.get("/rules/schema")
def get_pack_schema() -> dict[str, Any]:
    """The JSON Schema of a pack, for editors that check TOML as it is typed."""
    return json_schema()
