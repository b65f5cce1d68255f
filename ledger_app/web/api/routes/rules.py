"""Rule packs and odds: the built-in packs, and a campaign's own rules."""

from typing import Annotated, Any

from fastapi import Depends, Path, Query

from ledger_app.service import rules
from ledger_app.service.gate import Gate
from ledger_app.service.rules import Checked, OddsAt, OddsQuestion, Packs, PackText, Word
from ledger_app.web.api.bodies import json_router
from ledger_app.web.api.parameters import ANYONE, Caller, Viewer
from moves.odds import Odds
from moves.packs.loader import builtin_names, json_schema
from projections.model import Named

router = json_router("Rules and odds", "/api")
_GATE = Gate(4, "checks of a pack or tables of odds")

PackName = Annotated[str, Path(description="A built-in pack.", examples=["west-marches"])]
MoveName = Annotated[
    str, Path(max_length=200, description="Its id or name.", examples=["go-into-battle"])
]
StatName = Annotated[str, Path(max_length=200, description="A stat or a track.")]


async def _question(
    stats: Annotated[
        list[Word],
        Query(
            alias="stat",
            default_factory=list,
            max_length=100,
            description="Such as `force=2`. One that is left out takes the pack's default.",
        ),
    ],
    words: Annotated[
        list[Word],
        Query(
            alias="with",
            default_factory=list,
            max_length=50,
            description="Such as `advantage`, `risky`, a stat, or a move that alters this one.",
        ),
    ],
    modifier: Annotated[int, Query(ge=-10_000, le=10_000)] = 0,
    max_damage: Annotated[int | None, Query(ge=0, le=10_000, description="The weapon's.")] = None,
) -> OddsQuestion:
    return OddsQuestion(
        stats=tuple(stats), words=tuple(words), modifier=modifier, max_damage=max_damage
    )


Question = Annotated[OddsQuestion, Depends(_question)]


@router.get("/packs", openapi_extra=ANYONE)
def list_packs() -> list[Named]:
    """The built-in packs."""
    packs = (rules.builtin_rules(name).packs[-1] for name in builtin_names())
    return [Named(id=pack.id, name=pack.name) for pack in packs]


@router.get("/packs/{pack}", openapi_extra=ANYONE)
def get_pack(pack: PackName) -> Packs:
    """A built-in pack, after any that it extends."""
    return Packs(packs=list(rules.builtin_rules(pack).packs))


@router.get("/packs/{pack}/odds/{move}", openapi_extra=ANYONE)
def get_pack_odds(pack: PackName, move: MoveName, asked: Question) -> Odds:
    """Exact odds, from the engine that resolves real rolls."""
    return rules.odds_of(rules.builtin_rules(pack), move, asked)


@router.get("/packs/{pack}/odds/{move}/across/{across}", openapi_extra=ANYONE)
def get_pack_odds_across(
    pack: PackName, move: MoveName, across: StatName, asked: Question
) -> list[OddsAt]:
    """The odds at each value of one stat."""
    with _GATE.entered():
        return rules.odds_across(rules.builtin_rules(pack), move, across, asked)


@router.post("/rules/check", openapi_extra=ANYONE)
def check_pack(pack: PackText) -> Checked:
    """Every problem in a pack, with its place, cause and a suggestion. Nothing is stored."""
    with _GATE.entered():
        return rules.check(pack.toml)


@router.get("/rules/schema", openapi_extra=ANYONE)
def get_pack_schema() -> dict[str, Any]:
    """The JSON Schema of a pack, for editors that check TOML as it is typed."""
    return json_schema()


@router.get("/campaigns/{campaign}/packs")
def get_packs_in_force(viewer: Viewer) -> Packs:
    """The campaign's packs, whole."""
    return Packs(packs=list(viewer.view().rules.packs))


@router.post("/campaigns/{campaign}/rules/check")
def check_pack_for_campaign(caller: Caller, pack: PackText) -> Checked:
    """Check a pack as it would stand beside the campaign's own. Nothing is stored."""
    with _GATE.entered():
        return rules.check(pack.toml, caller.view().rules.packs)


@router.get("/campaigns/{campaign}/odds/{move}")
def get_odds(viewer: Viewer, move: MoveName, asked: Question) -> Odds:
    """Exact odds under the campaign's rules, house moves included."""
    return rules.odds_of(viewer.view().rules, move, asked)


@router.get("/campaigns/{campaign}/odds/{move}/across/{across}")
def get_odds_across(
    viewer: Viewer, move: MoveName, across: StatName, asked: Question
) -> list[OddsAt]:
    """The odds at each value of one stat, under the campaign's rules."""
    with _GATE.entered():
        return rules.odds_across(viewer.view().rules, move, across, asked)
