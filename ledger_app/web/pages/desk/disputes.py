"""The page of open disputes and past rulings."""

from fastapi import APIRouter, Response

from ledger.core.tags import type_tag
from ledger.domain.rolls.record import record_of
from ledger.domain.rolls.ruling_events import EventCorrected, RulingMade
from ledger_app.web.pages.environment import TEMPLATES
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from moves.engines import Engine
from projections.log import describe
from projections.pages import page_of_events
from projections.rolls import roll
from projections.view import View
from projections.waiting import owed

router = APIRouter()

_RULINGS_A_PAGE = 20


def engine_of_roll(view: View, seq: int) -> Engine:
    """The engine of the rules that the roll was made under."""
    return record_of(view, seq).engine


def outcomes_of(engine: Engine) -> list[tuple[str, str]]:
    return [(key, engine.outcome_name(key).capitalize()) for key in engine.outcomes]


TEMPLATES.globals.update(engine_of_roll=engine_of_roll, outcomes_of=outcomes_of)


@page(router, "/c/{campaign}/desk/disputes")
def disputes(visit: Visit) -> Response:
    visit.require_gm("rule on disputes")
    view = visit.view
    if number := visit.number("roll"):
        return visit.redirect(visit.event_url(number))
    unsettled = owed(view, lambda one: one.kind == "dispute")
    made, older = page_of_events(
        view,
        [[type_tag(RulingMade), type_tag(EventCorrected)]],
        cursor=visit.number("before"),
        limit=_RULINGS_A_PAGE,
    )
    return visit.render(
        "desk/disputes.html",
        unsettled=unsettled,
        disputed={debt.roll: roll(view, debt.roll) for debt in unsettled if debt.roll},
        rulings=[describe(view, event) for event in made],
        older=older,
    )
