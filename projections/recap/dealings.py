"""Who has had to do with which foe, which says whose story a foe's events belong to."""

from collections.abc import Iterable, Iterator

from ledger.core.event import AnyEvent
from ledger.domain.world.fights import FightEvent
from projections.view import View

_SOON = 12  # a foe's events after its meeting, among which a party may first deal with it


def is_a_foe(key: str) -> bool:
    return key.startswith("n")


def foes_in(event: AnyEvent) -> list[str]:
    data, of = event.data, event.data.common
    named = of.npc, of.against, of.character, of.owner
    changed = (change.character for change in data.sheet_changes())
    fought = data.npcs if isinstance(data, FightEvent) else ()
    return [*dict.fromkeys(key for key in (*named, *fought, *changed) if key and is_a_foe(key))]


def characters_in(event: AnyEvent) -> list[str]:
    of = event.data.common
    return [key for key in of.party or [of.character] if key and not is_a_foe(key)]


def meetings(view: View, events: Iterable[AnyEvent], after: int) -> Iterator[AnyEvent]:
    """A foe is brought in for nobody by name, so that goes with the first party to deal with it."""
    own = {one.seq: foes_in(one) for one in events} if view.state.npcs else {}
    for foe in {key for foes in own.values() for key in foes}:
        if (met := view.state.npcs[foe].met) > after and met not in own:
            later = view.events(foe, met, limit=_SOON)
            first = next((one for one in later if one.seq in own or characters_in(one)), None)
            if first and first.seq in own:
                yield from (view.event(met), *(one for one in later if one.seq < first.seq))


def opponents(events: Iterable[AnyEvent]) -> dict[int, str]:
    """For each event that is of foes alone, who last faced one of them, or else next will."""
    found: dict[int, str] = {}
    faced: dict[str, str] = {}
    unplaced: dict[str, list[int]] = {}
    for event in events:
        who = characters_in(event)
        for foe in foes_in(event):
            if who:
                faced[foe] = who[0]
                found.update(dict.fromkeys(unplaced.pop(foe, ()), who[0]))
            elif foe in faced:
                found[event.seq] = faced[foe]
            else:
                unplaced.setdefault(foe, []).append(event.seq)
    return found
