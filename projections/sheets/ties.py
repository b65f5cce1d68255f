"""The ties of a character or a foe: what they hold on others, and what others hold on them."""

from collections.abc import Iterator

from ledger.core.sheet import Character, tie_and_other
from projections.rosters import Roster
from projections.sheets.model import TieEntry
from projections.sheets.tracer import Tracer
from projections.view import View


def tie_entries(view: View, tracer: Tracer) -> list[TieEntry]:
    """Those that have left their defaults, in the pack's order, and their own first in each."""
    state, order = view.state, list(view.rules.ties)
    everyone = (*state.characters.values(), *state.npcs.values()) if order else ()
    found = [one for holder in everyone if holder.ties for one in _held_by(view, tracer, holder)]
    return sorted(found, key=lambda one: (order.index(one.id), one.holder.id != tracer.who))


def others_met(view: View, who: str) -> Roster:
    """Whom someone could be tied to: the others in play, their own party first, and then foes."""
    state = view.state
    if who in state.npcs and not state.npcs[who].met:
        return Roster(view, ())
    everyone = (
        *state.characters.values(),
        *(one for one in reversed(state.npcs.values()) if one.met),
    )
    people = (one.id for one in everyone if one.id != who and one.status in ("active", "down"))
    return Roster(view, people).led_by(state.comrades_of(who))


def _held_by(view: View, tracer: Tracer, holder: Character) -> Iterator[TieEntry]:
    names = tracer.context.names
    for key, value in holder.ties.items():
        tie, other = tie_and_other(key)
        defined = view.rules.ties.get(tie)
        if defined and value != defined.default and tracer.who in (holder.id, other):
            yield TieEntry(
                id=tie,
                name=defined.name,
                holder=names.character(holder.id),
                other=names.character(other),
                value=value,
                min=defined.min,
                max=defined.max,
                **tracer.traced("tie", key, holder.id),
            )
