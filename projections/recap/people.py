"""The beats of what happened to characters outside their rolls."""

from ledger.core.changes import ConditionChange, GearChange, NumberChange
from ledger.core.event import AnyEvent, SheetEvent
from ledger.core.sheet import SheetCondition
from ledger.domain.characters.advancement import MoveGained, MoveLost, PlaybookChanged
from ledger.domain.characters.bonuses import AidGiven
from ledger.domain.characters.creation import CharacterCreated
from ledger.domain.characters.fates import StatusChanged
from ledger.domain.characters.gear import GearGained, GearLost, HandedOver
from moves.model import Track
from projections.changes import describe_change, number_name
from projections.recap.beats import BOOKKEEPING, SLIGHT, USUAL, Beat
from projections.recap.english import as_a_state, definite, series
from projections.recap.writer import RecapWriter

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


def tell_sheet_event(writer: RecapWriter, event: AnyEvent, data: SheetEvent) -> None:
    """What has no words to it is mostly left to “Changed”."""
    name, worded = writer.who(data.character), bool(writer.view.text(data.text))
    beat = Beat(
        event.seq, f"{name} {_deed(writer, data)}", weight=SLIGHT if worded else BOOKKEEPING
    )
    if not writer.view.state.is_gm(event.actor) or data.PLAYERS_ACT:
        beat.speaker = name
    if isinstance(data, PlaybookChanged | StatusChanged):
        beat.always, beat.weight = True, USUAL
    elif isinstance(data, AidGiven):
        beat.weight, beat.heft = SLIGHT, 0.8
    elif isinstance(data, HandedOver):
        beat.weight = USUAL
    writer.add(beat, data.text)


def _deed(writer: RecapWriter, data: SheetEvent) -> str:
    gear = [writer.gear(one.item) for one in data.changes if isinstance(one, GearChange)]
    match data:
        case PlaybookChanged():
            was = f" (was {writer.playbook(data.before)})" if data.before else ""
            return f"became {writer.playbook(data.playbook)}{was}"
        case StatusChanged():
            return _STATUS[data.status]
        case AidGiven():
            return f"helped {writer.who(data.target)}"
        case GearGained():
            return f"gained {gear[0]}"
        case GearLost():
            return f"lost {definite(gear[0])}"
        case HandedOver():
            given = definite(gear[0]) if gear else writer.move(data.item)
            return f"gave {given} to {writer.who(data.target)}"
        case MoveGained():
            found = writer.is_item(data.move)
            return f"{'gained' if found else 'learned'} {writer.move(data.move)}"
        case MoveLost():
            return f"lost {writer.move(data.move)}"
    for change in data.changes:
        if isinstance(change, ConditionChange):
            return " ".join(condition_phrase(writer, change.condition, change.gained, past=True))
        if isinstance(change, NumberChange) and change.kind != "uses" and change.by:
            return " ".join(number_phrase(writer, change.kind, change.key, change.by))
    changes = series(describe_change(writer.then, one) for one in data.changes)
    return f"had a change of fortune ({changes})" if changes else "was as before"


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
    track = writer.then.rules.tracks.get(key) if kind == "track" else None
    up, down = "gained", "lost"
    if isinstance(track, Track) and track.harm:
        up, down = ("took", "healed") if track.harm == "up" else ("healed", "lost")
    words = number_name(writer.then, kind, key).split()
    unit = " ".join(word if word.isupper() else word.lower() for word in words)
    unit = unit.removesuffix("s") if abs(by) == 1 and unit.endswith(("ions", "points")) else unit
    return up if by > 0 else down, f"{abs(by)} {unit}"
