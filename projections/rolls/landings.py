"""What landed on a foe or a character, and what was taken back, in a sentence each.

The sentences are in the past tense, which reads the same for a Troll and for Reed Wardens.
"""

from collections.abc import Iterable, Iterator, Sequence

from ledger.core.changes import Change, DownChange, NpcChange, NumberChange
from ledger.core.event import AnyEvent, Event
from ledger.domain.characters.vitals import Vitals, changes_to, count_up
from ledger.domain.rolls.blows import blows_landed
from ledger.domain.rolls.harm import HarmDealt
from ledger.domain.rolls.record import RollRecord
from projections.changes import number_name
from projections.model import Named
from projections.names import Names
from projections.records import as_of
from projections.rolls.model import Landing
from projections.view import View
from projections.vitals import health_in_words


def landings_of(view: View, record: RollRecord) -> list[Landing]:
    """A roll's harm as it stands: on each of its foes, and then on the roller."""
    if record.void or not record.attempt.against:
        return []
    landed = [_on_a_foe(view, one, record.events) for one in blows_landed(record).values()]
    if record.harm and record.rule and (track := record.rule.harm_track):
        entry = record.harm.data
        amount = max(0, entry.taken + sum(one.taken for one in record.chosen()))
        if amount or entry.taken:
            who, events = record.attempt.character or "", list(_since(record, record.harm))
            by = record.attempt.against if len(set(record.foes())) == 1 else None
            landed.append(_on_a_character(view, who, by, track, amount, entry.armour or 0, events))
    return landed


def _since(record: RollRecord, harm: AnyEvent) -> Iterator[AnyEvent]:
    """The harm, and each option chosen or taken back after it that changed what was taken."""
    yield harm
    for event in record.events:
        if event.seq > harm.seq and (
            as_of(record, event.seq).taken() != as_of(record, event.seq - 1).taken()
        ):
            yield event


def landing_of(view: View, event: Event[HarmDealt]) -> Landing:
    """Harm that was dealt outside any roll."""
    data = event.data
    if blow := next((one for one in data.changes if isinstance(one, NpcChange)), None):
        return _on_a_foe(view, blow, [event])
    track, armour = data.track or "", data.armour or 0
    return _on_a_character(view, data.character, data.npc, track, data.amount, armour, [event])


def undone_on_foes(view: View, event: AnyEvent) -> Iterator[str]:
    """What a ruling or a correction did to foes' numbers."""
    for change in event.data.sheet_changes():
        if not isinstance(change, NpcChange):
            continue
        name, earlier = Names(view).npc(change.character).name, _earlier(view, change)
        was = next((one for one in reversed(earlier) if one.source == change.source), None)
        if change.blow:
            yield _on_a_foe(view, change, [event], instead=bool(was and was.blow)).text
        else:
            blow = was and was.blow
            what = f"The blow of {blow.amount} to" if blow else "The change to"
            left = _leaving(count_up([*earlier, change], view.sealed))
            yield f"{what} {name} was taken back{left}."
        down = _is_down_after(change.character, [event])
        if down is False or (down and not change.blow):
            yield f"{name} {'went down' if down else 'got up again'}."


def is_a_foes_harm(view: View, change: Change) -> bool:
    """Such a change is told by a `Landing`, or by `undone_on_foes`."""
    return isinstance(change, NpcChange | DownChange) and change.character in view.state.npcs


def is_told_by(landing: Landing, seq: int, change: Change) -> bool:
    """Whether the sentence has already said what this change of that event would."""
    if change.character != landing.to.id or seq not in landing.events:
        return False
    if isinstance(change, NumberChange):
        return (change.kind, change.key) == ("track", landing.track)
    return isinstance(change, NpcChange) or (isinstance(change, DownChange) and change.down)


def _earlier(view: View, change: NpcChange) -> list[NpcChange]:
    changes = changes_to(view, view.state.npcs[change.character])
    return [one for one in changes if one.seq < change.seq]


def _on_a_foe(
    view: View, change: NpcChange, events: Sequence[AnyEvent], instead: bool = False
) -> Landing:
    blow, to, earlier = change.blow, Names(view).npc(change.character), _earlier(view, change)
    assert blow
    before = count_up((one for one in earlier if one.source != change.source), view.sealed)
    after = count_up([*earlier, change], view.sealed)
    fell = bool(_is_down_after(to.id, events))
    harm = before.harm_from(blow) if before else None
    told = f"was hit for {blow.amount}" if harm is None else _took(blow.amount, harm)
    told += " instead" * instead
    if before and after and before.count and not fell:
        each = min(blow.times or 1, before.count)
        lost = before.count - (after.count or 0)
        told += f" on each of {each}" * (each > 1) + f" and lost {lost}" * (lost > 0)
    return Landing(
        to=to,
        events=[change.seq],
        amount=blow.amount,
        harm=harm,
        fell=fell,
        text=_sentence(to, told, fell, _leaving(after)),
    )


def _on_a_character(
    view: View,
    who: str,
    by: str | None,
    track: str,
    amount: int,
    armour: int,
    events: Sequence[AnyEvent],
) -> Landing:
    to, harm = Names(view).character(who), max(0, amount - armour)
    fell, left = bool(_is_down_after(who, events)), ""
    for change in _changes_of(who, events):
        if isinstance(change, NumberChange) and (change.kind, change.key) == ("track", track):
            defined = view.rules.tracks.get(track)
            verb = "leaving" if defined and defined.harm == "down" else "making"
            left = f", {verb} {change.to} {number_name(view, 'track', track)}"
    told = _took(amount, harm) + (f" from {Names(view).npc(by).name}" if by else "")
    return Landing(
        to=to,
        events=[event.seq for event in events],
        amount=amount,
        harm=harm,
        track=track,
        fell=fell,
        text=_sentence(to, told, fell, left if harm else ""),
    )


def _took(amount: int, harm: int) -> str:
    stopped = f" ({amount} less {amount - harm} armour)" * (harm < amount)
    return f"took {harm or 'no harm'}{stopped}"


def _leaving(vitals: Vitals | None) -> str:
    health = health_in_words(vitals) if vitals else ""
    return f", leaving {health}" if health else ""


def _sentence(to: Named, told: str, fell: bool, left: str) -> str:
    return f"{to.name} {told}{' and went down' if fell else left}."


def _changes_of(who: str, events: Iterable[AnyEvent]) -> Iterator[Change]:
    return (one for event in events for one in event.data.sheet_changes() if one.character == who)


def _is_down_after(who: str, events: Iterable[AnyEvent]) -> bool | None:
    """None if these events neither felled them nor raised them."""
    falls = [one.down for one in _changes_of(who, events) if isinstance(one, DownChange)]
    return falls[-1] if falls else None
