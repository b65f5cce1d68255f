"""The beats of what happened to characters outside their rolls."""

import re

from ledger.core.changes import Change, ConditionChange, CountChange, GearChange, NumberChange
from ledger.core.event import AnyEvent, SheetEvent, holds
from ledger.core.sheet import Item, SheetCondition, tie_and_other
from ledger.domain.characters.advancement import MoveGained, MoveLost, PlaybookChanged
from ledger.domain.characters.bonuses import AidGiven
from ledger.domain.characters.creation import CharacterCreated
from ledger.domain.characters.fates import StatusChanged
from ledger.domain.characters.gear import GearCounted, GearGained, GearLost
from ledger.domain.characters.handover import HandedOver
from ledger.domain.characters.membership import CrewFormed, CrewJoined
from ledger.domain.characters.numbers import ConditionCleared, ConditionGained, TrackChanged
from ledger.domain.story.sessions import XP
from moves.model import Track
from projections.changes import describe_change, gear_once_held, number_name
from projections.recap.beats import BOOKKEEPING, NOTABLE, SLIGHT, USUAL, Beat, Clash
from projections.recap.english import as_a_state, definite, series, the
from projections.recap.writer import RecapWriter

HOARD = 10  # of anything
_AWARD = re.compile(r"For session \d+\.")
_OF_ONE_ENTRY = (TrackChanged, ConditionGained, ConditionCleared)
_PLURAL = {"is": "are", "was": "were", "has": "have"}
_STATUS = {"dead": "died", "retired": "retired", "active": "came back"}


def tell_arrival(writer: RecapWriter, seq: int, data: CharacterCreated) -> None:
    name = writer.who(data.character)
    name += f" {writer.playbook(data.playbook)}" if data.playbook else ""
    beat = Beat(seq, f"{name} joined the company", always=True, framed=True, heft=0.6)
    last = writer.beats[-1] if writer.beats else None
    if last and last.told.endswith(" joined the company"):
        beat.shorter = last.seq, f"So did {name}"
    writer.reached.add(data.character)
    writer.add(beat, data.description)


def tell_crew(writer: RecapWriter, seq: int, data: CrewFormed) -> None:
    members = writer.view.state_at(seq).members_of(data.character)
    party = data.party or tuple(one.id for one in members)
    name = writer.whom(data.character)
    told = f"{writer.party(party)} formed {name}" if party else f"There was word of {name}"
    writer.add(Beat(seq, told, weight=USUAL), data.text)


def tell_sheet_event(writer: RecapWriter, event: AnyEvent, data: SheetEvent) -> None:
    """What has no words to it is mostly left to “Changed”."""
    part = None if is_an_award(writer, event) else data.text
    # What a member does to something shared is told of the crew.
    whose = data.changes[0].character if isinstance(data, _OF_ONE_ENTRY) else data.character
    name, worded = writer.who(whose), bool(writer.view.text(part))
    beat = Beat(
        event.seq, f"{name} {_deed(writer, data)}", weight=SLIGHT if worded else BOOKKEEPING
    )
    if not writer.view.state.is_gm(event.actor) or data.PLAYERS_ACT:
        beat.speaker = writer.who(data.character)
    if isinstance(data, PlaybookChanged | StatusChanged):
        beat.always, beat.weight = True, USUAL
    elif isinstance(data, AidGiven):
        beat.weight, beat.heft = SLIGHT, 0.8
        beat.clash = Clash("aid", (), (data.target,), by=data.character)
    elif isinstance(data, HandedOver):
        beat.weight = USUAL
    elif worded and any(is_a_hoard(writer, change) for change in data.changes):
        beat.weight = NOTABLE
    writer.add(beat, part)


def is_an_award(writer: RecapWriter, event: AnyEvent) -> bool:
    """XP that the GM gave as a session closed, whose note is the ledger's own."""
    if not (holds(event, TrackChanged) and event.data.track == XP):
        return False
    return bool(_AWARD.fullmatch(writer.view.text(event.data.text) or ""))


def is_a_hoard(writer: RecapWriter, change: Change) -> bool:
    """A great many of a thing, or money that is much beside what they had."""
    if isinstance(change, GearChange):
        return change.gained and (change.item.quantity or 1) >= HOARD
    if isinstance(change, CountChange):
        return change.of == "quantity" and change.by >= HOARD
    if not (isinstance(change, NumberChange) and change.kind == "track"):
        return False
    track = writer.then.rules.tracks.get(change.key)
    return bool(track and track.money) and abs(change.by) >= max(HOARD, (change.to - change.by) / 3)


def _deed(writer: RecapWriter, data: SheetEvent) -> str:
    gear = [writer.gear(one.item) for one in data.changes if isinstance(one, GearChange)]
    match data:
        case PlaybookChanged():
            was = f" (was {writer.playbook(data.before)})" if data.before else ""
            return f"became {writer.playbook(data.playbook)}{was}"
        case StatusChanged():
            return _STATUS[data.status]
        case CrewJoined():
            return f"joined {writer.whom(data.crew)}"
        case AidGiven():
            return f"helped {writer.who(data.target)}"
        case GearGained():
            return f"gained {_pieces(writer, data, data.quantity or 1)}"
        case GearCounted(quantity=0):
            verb = "drew on" if data.uses < 0 else "replenished"
            return f"{verb} {the(definite(writer.gear(_item(writer, data))))}"
        case GearCounted():
            verb = "gained" if data.quantity > 0 else "used"
            return f"{verb} {_pieces(writer, data, abs(data.quantity))}"
        case GearLost():
            return f"lost {definite(gear[0])}"
        case HandedOver():
            return f"gave {_given(writer, data, gear)} to {writer.who(data.target)}"
        case MoveGained():
            found = writer.is_item(data.move)
            return f"{'gained' if found else 'learned'} {writer.move(data.move)}"
        case MoveLost():
            return f"lost {writer.move(data.move)}"
    for change in data.changes:
        if isinstance(change, ConditionChange):
            verb, state = condition_phrase(writer, change.condition, change.gained, past=True)
            return f"{agreeing(writer, data.character, verb)} {state}"
        if isinstance(change, NumberChange) and change.kind != "uses" and change.by:
            return " ".join(number_phrase(writer, change.kind, change.key, change.by))
    changes = series(describe_change(writer.then, one) for one in data.changes)
    return f"had a change of fortune ({changes})" if changes else "was as before"


def _item(writer: RecapWriter, data: SheetEvent) -> Item:
    change = next(one for one in data.changes if isinstance(one, GearChange | CountChange))
    return item_of(writer, change)


def item_of(writer: RecapWriter, change: GearChange | CountChange) -> Item:
    if isinstance(change, GearChange):
        return change.item
    item = gear_once_held(writer.view, change.character, change.item) or Item(id=change.item)
    return item.model_copy(update={"quantity": change.to}) if change.of == "quantity" else item


def _pieces(writer: RecapWriter, data: SheetEvent, count: int) -> str:
    return writer.so_many(_item(writer, data), count)


def _given(writer: RecapWriter, data: HandedOver, gear: list[str]) -> str:
    first = data.changes[0]
    if isinstance(first, NumberChange):
        return number_phrase(writer, first.kind, first.key, first.by)[1]
    if isinstance(first, CountChange):
        return _pieces(writer, data, -first.by)
    return definite(gear[0]) if gear else writer.move(data.item)


def agreeing(writer: RecapWriter, who: str, verb: str) -> str:
    """“are now”, for a foe whose name is plural."""
    if not writer.is_plural(who):
        return verb
    return " ".join(_PLURAL.get(word, word) for word in verb.split())


def condition_phrase(
    writer: RecapWriter, condition: SheetCondition, gained: bool, *, past: bool = False
) -> tuple[str, str]:
    """The verb and the rest: “is now weary”, but “has a broken arm”."""
    state, adjective = as_a_state(writer.names.condition(condition).name)
    if adjective:
        verbs = ("was left", "was no longer") if past else ("is now", "is no longer")
    else:
        verbs = ("was left with", "was rid of") if past else ("now has", "no longer has")
    return verbs[not gained], state


def number_phrase(writer: RecapWriter, kind: str, key: str, by: int) -> tuple[str, str]:
    """The verb and the rest: “took 2 harm”."""
    if kind == "tie":
        return "gained" if by > 0 else "lost", _so_much_of_a_tie(writer, key, abs(by))
    track = writer.then.rules.tracks.get(key) if kind == "track" else None
    up, down = "gained", "lost"
    if isinstance(track, Track) and track.harm:
        up, down = ("took", "healed") if track.harm == "up" else ("healed", "lost")
    elif track and track.money:
        down = "parted with"
    words = number_name(writer.then, kind, key).split()
    unit = " ".join(word if word.isupper() else word.lower() for word in words)
    unit = unit.removesuffix("s") if abs(by) == 1 and unit.endswith(("ions", "points")) else unit
    return up if by > 0 else down, f"{abs(by)} {unit}"


def _so_much_of_a_tie(writer: RecapWriter, key: str, count: int) -> str:
    """“2 Strings with Orrin”, “1 String with Orrin”, or “Influence with Orrin” if 1 is all."""
    tie, other = tie_and_other(key)
    defined = writer.then.rules.ties.get(tie)
    name = defined.name if defined else tie
    if not (defined and (defined.min, defined.max) == (0, 1)):
        name = f"{count} {re.sub(r'(?<=[^su])s$', '', name) if count == 1 else name}"
    return f"{name} with {writer.whom(other)}"
