"""One foe in full, and all that a reader has met."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from ledger.core.sheet import Npc
from ledger.domain.characters.lookup import is_around
from ledger.domain.characters.vitals import changes_to, count_up
from projections.clocks import owned_clocks
from projections.log import log
from projections.log.context import LogContext
from projections.names import Names
from projections.npcs.model import NpcSheet, NpcSummary
from projections.sheets.builder import condition_entries
from projections.sheets.model import Traced
from projections.sheets.ties import tie_entries
from projections.sheets.tracer import Tracer
from projections.sheets.words import description_of, field_entries, filled_in
from projections.view import View
from projections.vitals import health_in_words, numbers_in_words

HISTORY = 30


def npcs(view: View, region: str | None = None, around: bool | None = None) -> list[NpcSummary]:
    """Whom the table has met and, for a GM, the hidden too, newest first.

    `region` keeps those who live there. `around` keeps the living, or else the dead and the gone.
    """
    names = Names(view)
    known = [one for one in foes_known(view) if around in (None, is_around(one))]
    if region:
        place = names.find_region(region)
        view.prefetch(one.place for one in known)
        known = [one for one in known if place == _place(view, one).get("region")]
    return npc_summaries(view, known)


def foes_known(view: View) -> list[Npc]:
    """Newest first."""
    return [one for one in reversed(view.state.npcs.values()) if one.met or view.is_gm]


def npc_summaries(view: View, foes: Sequence[Npc]) -> list[NpcSummary]:
    context = LogContext(view)
    view.prefetch(part for one in foes for part in (one.name, description_of(one), one.place))
    return [npc_summary(context, one) for one in foes]


def npc(view: View, ref: str) -> NpcSheet:
    """A foe by id or name. To a player a hidden one is not there at all."""
    foe = view.state.npcs[Names(view).find_npc(ref)]
    tracer = Tracer(view, foe.id)
    context, fields = tracer.context, field_entries(view, tracer, foe)
    return NpcSheet(
        **dict(npc_summary(context, foe)),
        edited=context.edited([description_of(foe)]),
        seq=view.seq,
        created=foe.seq,
        may_act=view.is_gm and view.seq == view.head,
        fields=filled_in(view, foe, fields),
        field_entries=fields,
        condition_entries=condition_entries(view, tracer, foe),
        numbers_entry=Traced(**tracer.traced("numbers")),
        status_entry=Traced(**tracer.traced("status")),
        clocks=owned_clocks(context, [foe.id]),
        ties=tie_entries(view, tracer),
        history=log(view, character=foe.id, limit=HISTORY).items,
    )


def _place(view: View, foe: Npc) -> dict[str, Any]:
    return view.sealed(foe.place) or {"region": foe.region, "danger": foe.danger}


def npc_summary(context: LogContext, foe: Npc) -> NpcSummary:
    view, names = context.view, context.names
    changes, place = list(changes_to(view, foe)), _place(view, foe)
    vitals = count_up(changes, view.sealed)
    blows = {one.source: one.blow for one in changes}.values()
    hit_for = sum(blow.amount for blow in blows if blow)
    seen = f"hit for {hit_for} so far" if hit_for else ""
    return NpcSummary.model_validate(
        {
            **dict(names.npc(foe.id)),
            "description": view.text(description_of(foe)) or "",
            "status": foe.standing,
            "hidden": not foe.met,
            "numbers_hidden": foe.secret_numbers,
            "met": foe.met or None,
            "region": names.region(place["region"]) if place.get("region") else None,
            "danger": place["danger"],
            **(asdict(vitals) if vitals else {}),
            "hit_for": hit_for,
            "health": (health_in_words(vitals) if vitals else "") or seen,
            "numbers": numbers_in_words(vitals) if vitals else "",
            "conditions": list(map(names.condition, foe.conditions.values())),
            "opponents": list(map(names.character, foe.opponents))
            if foe.standing == "active"
            else [],
        }
    )
