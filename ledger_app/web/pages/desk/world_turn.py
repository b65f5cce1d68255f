"""A world turn: all clocks and the regions' news in one form, recorded together or not at all."""

from string import digits

from fastapi import APIRouter, Response

from ledger.core.command import Command
from ledger.domain.characters.lookup import is_around
from ledger.domain.world.clocks import CAMPAIGN, TickClock
from ledger.domain.world.lore import AddLore
from ledger.errors import Unusable
from ledger_app.web.pages.controls import is_long
from ledger_app.web.pages.paging import paged_by_name
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.submission import Submission
from ledger_app.web.pages.visit import Visit
from projections.clocks import ClockFace, OwnedClock
from projections.npcs.builder import foes_known
from projections.regions import World, part_of_the_world
from projections.rosters import Roster

router = APIRouter()

_REGIONS_A_PAGE = 40
# By the letter that their owners' ids start with.
_HEADINGS = {CAMPAIGN: "The campaign", "e": "Parties", "c": "Characters", "n": "Foes"}


def _steps(clock: ClockFace) -> list[tuple[int, str]]:
    """Every change that the clock has room for: on first, and then back."""
    changes = [*range(1, clock.size - clock.filled + 1), *range(-1, -clock.filled - 1, -1)]
    return [
        (by, f"On {by}: it fills" if clock.filled + by == clock.size else _step(clock, by))
        for by in changes
    ]


def _step(clock: ClockFace, by: int) -> str:
    return f"{'On' if by > 0 else 'Back'} {abs(by)}, to {clock.filled + by} of {clock.size}"


def _part(sent: Submission, key: str) -> Submission:
    """The fields of one clock or one region, which are named `t1.by` and the like."""
    named = ((name.partition("."), sent.get(name)) for name in sent.values)
    own = ((field, value) for (owner, _, field), value in named if owner == key)
    return Submission([*own, ("markup", sent.get("markup"))])


def _turn(visit: Visit, sent: Submission) -> list[Command]:
    visit.require_gm("take a world turn")
    commands: list[Command] = []
    # In the form's order, and by its ids: a clock that has since been removed refuses the turn.
    for key in sent.all("clocks"):
        tick = _part(sent, key)
        if tick.all("by"):
            commands.append(tick.command(TickClock, clock=key))
        elif tick.all("text"):
            raise Unusable("You wrote why a clock moves, but left it standing. Say how far.")
    for key in sent.all("regions"):
        if (news := _part(sent, key)).all("text"):
            commands.append(news.command(AddLore, region=key))
    if not commands:
        raise Unusable("Nothing changes in this turn. Move a clock, or write some news.")
    return commands


def _by_owner(clocks: list[OwnedClock]) -> dict[str, list[OwnedClock]]:
    groups = {
        heading: [one for one in clocks if one.owner.id.rstrip(digits) == kind]
        for kind, heading in _HEADINGS.items()
    }
    return {heading: group for heading, group in groups.items() if group}


def _owners(visit: Visit, known: World) -> list[tuple[str, str]]:
    """Whoever could be given a clock here. In a large game the rest have the form on their page."""
    foes = Roster(visit.view, (one.id for one in foes_known(visit.view) if is_around(one)))
    return [
        (CAMPAIGN, "The campaign"),
        *((one.id, f"{one.name} (region)") for one in known.regions),
        *((one.id, f"{one.name} (party)") for one in known.parties),
        *((one.id, one.name) for one in (() if is_long(visit.cast) else visit.cast)),
        *((one.id, f"{one.name} (foe)") for one in (() if is_long(foes) else foes)),
    ]


@page(router, "/c/{campaign}/desk/world-turn", actions={"world-turn": _turn})
def world_turn(visit: Visit) -> Response:
    visit.require_gm("take a world turn")
    listed = paged_by_name(visit, visit.regions, _REGIONS_A_PAGE)
    owners: list[str] | None = None if listed.number == 1 and not listed.typed else []
    known = part_of_the_world(visit.view, listed.items, ["impulse"], owners)
    return visit.render(
        "desk/world_turn.html",
        listed=listed,
        regions=known.regions,
        others=_by_owner(known.other_clocks),
        owners=_owners(visit, known),
        steps=_steps,
    )
