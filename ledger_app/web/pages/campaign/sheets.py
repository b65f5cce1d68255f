"""The cast, one character's sheet, and the pages behind its entries."""

from collections.abc import Mapping

from fastapi import APIRouter, Response

from ledger.errors import NotFound
from ledger_app.formats.posts import sheet_post
from ledger_app.web.pages.campaign.belongings import BELONGING_ACTIONS
from ledger_app.web.pages.campaign.fields import FIELD_ACTIONS
from ledger_app.web.pages.campaign.timeline import timeline
from ledger_app.web.pages.environment import TEMPLATES
from ledger_app.web.pages.move_lists import move_list
from ledger_app.web.pages.paging import paged_by_name
from ledger_app.web.pages.play.roll_forms import ROLLING
from ledger_app.web.pages.routes import page
from ledger_app.web.pages.visit import Visit
from projections.log.context import LogContext
from projections.names import Names
from projections.progress import kinds_of_progress
from projections.recap import lately
from projections.rolls import roll_history
from projections.rosters import Roster
from projections.sheets import Sheet, advances, causes, characters, crews, sheet
from projections.sheets.model import NumberEntry
from projections.sheets.ties import others_met
from projections.table.growth import level_ups
from projections.table.rulebook import track_info
from projections.waiting.dues import dues_on_sheets

router = APIRouter()
TEMPLATES.globals["others_met"] = others_met

_LATEST_ROLLS = 5
_PAGE = 25
_CAST_A_PAGE = 60
_CAUSES_SHOWN = dict.fromkeys(("move", "gear", "condition", "bonus", "progress", "money"), 1)
_CAUSES_SHOWN["field"] = 2
_ENTRY_KINDS: Mapping[str, str] = {
    "move": "A move once held",
    "gear": "Gear once carried",
    "condition": "A past condition",
    "bonus": "Past forward or ongoing",
    "hold": "Past hold",
    "progress": "A past track",
    "playbook": "Playbook",
    "status": "In and out of play",
    "field": "A field",
    "tie": "A tie",
    "crew": "Their crew",
}


def _sheet(visit: Visit, ref: str, latest: Mapping[str, int] | None = None) -> Sheet:
    """With only the `latest` causes of the kinds of entry that the page tells them of."""
    try:
        return sheet(visit.view, ref, latest or {})
    except NotFound:
        if not visit.at:
            raise
    present = visit.view.at(visit.view.head)
    later = Names(present).character(Names(present).find_sheet(ref))
    created = present.state.anyone(later.id).seq
    if created <= visit.view.seq:
        return sheet(visit.view, later.id, latest or {})  # asked for by a name that came later
    raise NotFound(f"{later.name} had not joined the story by then. That was at event #{created}.")


def _render(visit: Visit, template: str, own: Sheet, **values: object) -> Response:
    home, acts = f"/characters/{own.id}", own.may_act and visit.can_play
    return visit.render(f"campaign/{template}.html", sheet=own, home=home, acts=acts, **values)


@page(router, "/c/{campaign}/characters")
def cast(visit: Visit) -> Response:
    view, every = visit.view, visit.view.state.characters

    def rank(key: str) -> tuple[bool, bool]:
        gone = every[key].status != "active"
        return gone, gone or visit.member is None or every[key].player != visit.member

    listed = paged_by_name(visit, Roster(view, sorted(every, key=rank)), _CAST_A_PAGE)
    shown = characters(view, listed.items)
    return visit.render("campaign/cast.html", listed=listed, cast=shown, crews=crews(view))


@page(
    router,
    "/c/{campaign}/characters/{character}",
    actions=FIELD_ACTIONS | BELONGING_ACTIONS | ROLLING,
)
def character_sheet(visit: Visit, character: str) -> Response:
    own, view = _sheet(visit, character, _CAUSES_SHOWN), visit.view
    every_crew = crews(view)
    others = [*visit.cast.ids, *(one.id for one in every_crew)] if own.may_act else []
    owed = dues_on_sheets(LogContext(view), [own.id]) if own.dues else ()
    return _render(
        visit,
        "sheet",
        own,
        time=timeline(visit, own.created or 1, character=own.id),
        rolls=None if own.is_a_crew else roll_history(view, own.id, limit=_LATEST_ROLLS),
        lately=lately(view, own.id),
        pieces=visit.post(sheet_post(view, own.id)),
        tracks={key: track_info(view.rules, key) for key in view.rules.tracks},
        level_ups=level_ups(view, own.id),
        others=Roster(view, others).without(own.id),
        crews=every_crew,
        progress_kinds=[] if own.is_a_crew else kinds_of_progress(view.rules),
        debts={one.due: one for one in owed},
    )


@page(router, "/c/{campaign}/characters/{character}/causes")
def entry_causes(visit: Visit, character: str) -> Response:
    own, key = _sheet(visit, character), visit.query.get("entry", "").strip().lower() or "status"
    found = causes(visit.view, own.id, key, visit.number("cursor"), _PAGE)
    numbers: list[NumberEntry] = [*own.stat_entries, *own.tracks]
    number = next((one for one in numbers if key in (one.key, one.id)), None)
    names = {one.key: one.text for one in own.bonuses}
    names |= {one.key: f"Hold from {one.name}" for one in own.hold}
    for entries in (own.conditions, own.gear, own.moves, own.field_entries, own.progress):
        names |= {one.key: one.name for one in entries}
    names |= {one.key: one.label for one in own.ties if one.holder.id == own.id}
    names[own.description_entry.key] = "Description"
    kind = key.replace("/", ":").partition(":")[0]
    name = number.label if number else names.get(key) or _ENTRY_KINDS.get(kind, "An entry")
    # The first description came with the character, and so is no change to the sheet.
    first = visit.view.state.anyone(own.id).description
    ends_there = key == own.description_entry.key and found.next is None
    book = visit.view.rules
    tracks = [track_info(book, one) for one in book.tracks] if number else []
    return _render(
        visit,
        "causes",
        own,
        causes=found,
        number=number,
        name=name,
        at_first=visit.view.words(first) if ends_there else "",
        thresholds=[
            text for one in tracks if key in (one.id, f"track:{one.id}") for text in one.thresholds
        ],
    )


@page(router, "/c/{campaign}/characters/{character}/rolls")
def character_rolls(visit: Visit, character: str) -> Response:
    own = _sheet(visit, character)
    rolls = roll_history(visit.view, own.id, visit.number("cursor"), _PAGE)
    return _render(visit, "rolls", own, rolls=rolls)


@page(router, "/c/{campaign}/characters/{character}/advances")
def character_advances(visit: Visit, character: str) -> Response:
    own = _sheet(visit, character)
    offers, levels = advances(visit.view, own.id), level_ups(visit.view, own.id)
    its_own = own.playbook and own.playbook.id
    first = {one.id for one in offers.moves if one.playbook and one.playbook.id == its_own}
    first = first or {one.id for one in offers.moves if one.available}
    listed = move_list(visit, [one.id for one in offers.moves], first)
    by_id = {one.id: one for one in offers.moves}
    shown = [by_id[key] for key in listed.shown]
    return _render(
        visit, "advances", own, advances=offers, level_ups=levels, listed=listed, shown=shown
    )


@page(router, "/c/{campaign}/characters/{character}/playbook")
def playbook_change(visit: Visit, character: str) -> Response:
    own = _sheet(visit, character)
    offers = advances(visit.view, own.id)
    chosen = next((one for one in offers.playbooks if one.id == visit.query.get("to")), None)
    return _render(visit, "playbook", own, advances=offers, chosen=chosen)
