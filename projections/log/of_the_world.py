"""Sentences for regions, lore, clocks and expeditions."""

from typing import Any

from ledger.domain.world import clocks, expeditions, lore, regions
from moves.english import plural
from projections.log.sentences import LogLine, tells
from projections.table.outings import expedition_named
from projections.view import View

_LORE = {"terrain": "terrain", "impulse": "an impulse", "gm-move": "a GM move"}


def lore_fields(view: View, data: lore.LoreAdded | lore.LoreSuggested) -> dict[str, Any]:
    """The event's fields, with the `kind` and `to` of veiled lore where the reader may know."""
    return data.__dict__ | (view.sealed(data.__dict__.get("sealed")) or {})


def _lore(t: LogLine, data: lore.LoreAdded | lore.LoreSuggested) -> str:
    """As in "a site, The Bell, in Glass Marsh"."""
    fields, name = lore_fields(t.reading.view, data), t.say(data.name)
    kind = fields["kind"] or "secret"
    what = _LORE.get(kind, f"a {kind}") + (f", {name}," if name else "")
    if fields["to"]:
        return f"{what} from {t.region(data.region)} to {t.region(fields['to'])}"
    return f"{what} for {t.region(data.region)}"


@tells(regions.RegionAdded)
def _region_added(t: LogLine, data: regions.RegionAdded) -> str:
    t.words = t.say(data.description)
    where = "as a hidden region" if data.hidden else "to the map"
    return f"{t.actor} added {t.region(data.region)} {where}."


@tells(regions.RegionRevealed)
def _region_revealed(t: LogLine, data: regions.RegionRevealed) -> str:
    return f"{t.region(data.region)} is now on the map."


@tells(regions.RegionMoveSet)
def _region_move(t: LogLine, data: regions.RegionMoveSet) -> str:
    can = "can no longer" if data.remove else "can now"
    return f"{t.move(data.move)} {can} be made in {t.region(data.region)}."


@tells(lore.LoreAdded)
def _lore_added(t: LogLine, data: lore.LoreAdded) -> str:
    return f"{t.actor} wrote {_lore(t, data)}."


@tells(lore.LoreRetired)
def _lore_retired(t: LogLine, data: lore.LoreRetired) -> str:
    retired = t.reading.view.event(data.event).data.__dict__
    if suggestion := retired.get("suggestion"):
        retired = t.reading.view.event(suggestion).data.__dict__
    t.note("It was", t.say(retired.get("name")) or t.say(retired["text"]))
    return f"What #{data.event} told of {t.region(data.region)} is no longer so."


@tells(lore.LoreSuggested)
def _suggested(t: LogLine, data: lore.LoreSuggested) -> str:
    return f"{t.actor} suggested {_lore(t, data)}."


@tells(lore.SuggestionReviewed)
def _reviewed(t: LogLine, data: lore.SuggestionReviewed) -> str:
    suggested = t.reading.view.event(data.suggestion)
    assert isinstance(suggested.data, lore.LoreSuggested)
    t.note("Suggested", t.say(suggested.data.text))
    verb, whose = "accepted" if data.accept else "declined", t.member(suggested.actor)
    return f"{t.actor} {verb} {whose}'s suggestion of {_lore(t, suggested.data)}."


def _clock(t: LogLine, key: str, region: str) -> str:
    return f"{t.say(t.reading.clock(key)['name'])} in {t.region(region)}"


@tells(clocks.ClockAdded)
def _clock_added(t: LogLine, data: clocks.ClockAdded) -> str:
    view = t.reading.view
    face = view.sealed(data.sealed) or data.__dict__
    t.note("When it fills", view.text(data.consequence))
    stands = f", at {face['filled']} of {face['size']}" if face["size"] else ""
    hidden = "hidden " if data.sealed else ""
    return f"{t.actor} started the {hidden}clock {_clock(t, data.clock, data.region)}{stands}."


@tells(clocks.ClockTicked)
def _ticked(t: LogLine, data: clocks.ClockTicked) -> str:
    face = t.reading.view.sealed(data.sealed) or data.__dict__
    clock = _clock(t, data.clock, data.region)
    t.note("Now a fact", t.say(data.fact))
    if not face["by"]:
        return f"The clock {clock} moved."
    went = "advanced" if face["by"] > 0 else "went back"
    full = ", and is full" if face["filled"] == face["size"] else ""
    moved = f"{went} {plural(abs(face['by']), 'segment')} to {face['filled']} of {face['size']}"
    return f"The clock {clock} {moved}{full}."


@tells(clocks.ClockRevealed)
def _clock_revealed(t: LogLine, data: clocks.ClockRevealed) -> str:
    t.note("Now a fact", t.say(data.fact))
    clock = _clock(t, data.clock, data.region)
    return f"{t.actor} showed the clock {clock}, at {data.filled} of {data.size}."


@tells(clocks.ClockRemoved)
def _clock_removed(t: LogLine, data: clocks.ClockRemoved) -> str:
    return f"{t.actor} stopped the clock {_clock(t, data.clock, data.region)}."


def _expedition(t: LogLine, data: expeditions.ExpeditionEvent) -> str:
    return expedition_named(t.reading.view, data.expedition).name


@tells(expeditions.ExpeditionStarted)
def _started(t: LogLine, data: expeditions.ExpeditionStarted) -> str:
    start = f" from {t.region(data.location)}" if data.location else ""
    goal = f" for {t.region(data.destination)}" if data.destination else ""
    return f"{t.party(data.party)} set out{start}{goal} ({_expedition(t, data)})."


@tells(expeditions.ExpeditionMoved)
def _moved(t: LogLine, data: expeditions.ExpeditionMoved) -> str:
    return f"{t.party(data.party)} reached {t.region(data.region)}."


@tells(expeditions.PartyChanged)
def _party_changed(t: LogLine, data: expeditions.PartyChanged) -> str:
    changes = ((data.join, "joined"), (data.leave, "left"))
    told = " and ".join(f"{t.party(some)} {verb}" for some, verb in changes if some)
    return f"{told} the party ({_expedition(t, data)})."


@tells(expeditions.ExpeditionEnded)
def _ended(t: LogLine, data: expeditions.ExpeditionEnded) -> str:
    return f"The journey of {t.party(data.party)} ended ({_expedition(t, data)})."
