"""Which events are told, and by whom."""

from collections.abc import Callable
from typing import Any

from ledger.core.event import Event
from ledger.domain.rolls.trail import roll_number
from ledger.domain.rulings.dependents import CORRECTABLE
from projections.recap import people, rulings, world
from projections.recap.answers import tell_pick
from projections.recap.deeds import tell_deed
from projections.recap.teller import SHORT_SCENE, Teller


def tell(teller: Teller, event: Event[Any]) -> None:
    if event.type in CORRECTABLE and (correction := teller.correction(event.seq)):
        teller.amendments[correction.seq] = correction
        teller.told.add(event.seq)
    elif way := WAYS[event.type]:
        way(teller, event)


def _roll(teller: Teller, event: Event[Any]) -> None:
    """A roll is told whole at the first of its events that the chapter holds."""
    trail = teller.trail(roll_number(event) or 0)
    if not teller.first_time(trail.seq):
        return
    if not trail.void:
        tell_deed(teller, trail)
    for ruling in trail.rulings:
        teller.amendments[ruling.seq] = ruling
        rulings.tell_ruling(teller, ruling)


def _pick(teller: Teller, event: Event[Any]) -> None:
    if event.type == "option.chosen":
        _roll(teller, event)
    trail = teller.trail(event.data.roll)
    seq = event.data.question if event.type == "question.answered" else event.seq
    for pick in trail.picks:
        if pick.seq == seq and teller.first_time(seq):
            tell_pick(teller, trail, pick)


def _session(teller: Teller, event: Event[Any]) -> None:
    if event.type == "session.closed" and event.data.text:
        teller.new_scene(SHORT_SCENE)
    teller.narrate(event.seq, event.data.text)


def _region(teller: Teller, event: Event[Any]) -> None:
    found = event.type == "region.revealed"
    if found or not event.data.hidden:
        world.tell_region(teller, event.seq, event.data.region, found=found)


def _lore(teller: Teller, event: Event[Any]) -> None:
    if not event.data.sealed:
        world.tell_lore(teller, event.seq, event.data.__dict__)


def _opened(teller: Teller, event: Event[Any]) -> None:
    for seq in event.data.events:
        if teller.correction(seq) is None:
            world.tell_opened(teller, event.seq, teller.view.event(seq))


def _words_only(teller: Teller, event: Event[Any]) -> None:
    teller.narrate(event.seq, event.data.text)


_ABOUT_SHEETS = (
    *("aid.given", "gear.gained", "gear.lost", "item.handed_over", "playbook.changed"),
    *("move.gained", "move.lost", "move.restored", "character.status_changed"),
    *("condition.gained", "condition.cleared", "stat.changed", "track.changed"),
)
_JOURNEYS = ("started", "moved", "party_changed", "ended")
# The table's own business, and steps that are told with what they lead to or under “Still open”.
_UNTOLD = (
    *("campaign.created", "campaign.configured", "rules.loaded", "rules.revised", "text.erased"),
    *("member.added", "member.role_changed", "member.left", "character.assigned"),
    *("roll.proposed", "roll.requested", "dangers.named", "request.withdrawn", "hold.lapsed"),
    *("hidden_roll.resolved", "bonus.granted", "bonus.ended", "dispute.opened"),
    *("lore.suggested", "region.move_set", "roll.closed", "name.changed"),
)

WAYS: dict[str, Callable[[Teller, Event[Any]], None] | None] = {
    **dict.fromkeys(_UNTOLD),
    **dict.fromkeys(_ABOUT_SHEETS, people.tell_sheet_event),
    **dict.fromkeys(("roll.declared", "roll.resolved", "roll.swap_decided"), _roll),
    **dict.fromkeys(("move.used", "harm.entered"), _roll),
    **dict.fromkeys(("option.chosen", "question.asked", "hold.spent", "question.answered"), _pick),
    **{f"expedition.{step}": world.tell_journey for step in _JOURNEYS},
    **{f"clock.{step}": world.tell_clock for step in ("added", "ticked", "revealed", "removed")},
    **dict.fromkeys(("session.opened", "session.closed"), _session),
    **dict.fromkeys(("region.added", "region.revealed"), _region),
    "character.created": people.tell_arrival,
    "story.narrated": world.tell_narration,
    "hidden_roll.declared": world.tell_hidden_roll,
    "lore.added": _lore,
    "lore.retired": _words_only,
    "suggestion.reviewed": world.tell_suggestion,
    "secret.opened": _opened,
    "ruling.made": rulings.tell_ruling,
    "event.corrected": rulings.tell_correction,
}
