"""A recap's sentences for what happened to characters outside their rolls."""

from ledger.core.changes import ConditionChange, GearChange
from ledger.core.event import SheetEvent
from ledger.domain.characters.advancement import MoveGained, MoveLost, PlaybookChanged
from ledger.domain.characters.bonuses import AidGiven
from ledger.domain.characters.creation import CharacterCreated, StatusChanged
from ledger.domain.characters.gear import GearGained, GearLost, HandedOver
from ledger.domain.characters.numbers import ConditionCleared, ConditionGained
from projections.recap.english import aside, definite, series, with_words
from projections.recap.writer import FULL_SCENE, SHORT_SCENE, RecapWriter

_STATUS = {"dead": "died", "retired": "retired", "active": "came back"}


def tell_arrival(writer: RecapWriter, seq: int, data: CharacterCreated) -> None:
    writer.new_scene(2 * FULL_SCENE if writer.subject == "arrivals" else SHORT_SCENE)
    calling = f" {writer.playbook(data.playbook)}" if data.playbook else ""
    way = "{} joined the company"
    if writer.subject == "arrivals":
        way = writer.vary("So did {}", "Then came {}", "There was also {}", "And there was {}")
    told = way.replace("{}", f"{writer.who(data.character)}{calling}")
    writer.say(seq, with_words(told, writer.words(data.description)), by="arrivals")


def tell_sheet_event(writer: RecapWriter, seq: int, data: SheetEvent) -> None:
    """Bookkeeping with no words to it is left to “Changed”."""
    name, words = writer.who(data.character), writer.words(data.text)
    if isinstance(data, PlaybookChanged):
        writer.new_scene(SHORT_SCENE)
        before = f"ceased to be {writer.playbook(data.before)} and " if data.before else ""
        told = f"{name} {before}became {writer.playbook(data.playbook)}"
        writer.say(seq, with_words(told, words))
    elif deed := _deed(writer, data, worded=bool(words)):
        if isinstance(data, AidGiven):
            writer.new_scene(FULL_SCENE)
            writer.say(seq, f"{name} {deed}{aside(words)}.", by="aid")
        else:
            writer.say(seq, with_words(f"{name} {deed}", words), by=data.character)
    else:
        writer.narrate(seq, data.text)


def _deed(writer: RecapWriter, data: SheetEvent, *, worded: bool) -> str | None:
    gear = [writer.gear(one.item) for one in data.changes if isinstance(one, GearChange)]
    conditions = [
        writer.names.condition(one.condition).name.lower()
        for one in data.changes
        if isinstance(one, ConditionChange)
    ]
    match data:
        case AidGiven():
            way = writer.vary("lent {} a hand", "came to the aid of {}", "backed {} up")
            return way.replace("{}", writer.who(data.target))
        case GearGained():
            return f"came by {gear[0]}"
        case GearLost():
            return f"lost {definite(gear[0])}"
        case HandedOver():
            given = definite(gear[0]) if gear else writer.move(data.item)
            return f"gave {given} to {writer.who(data.target)}"
        case MoveGained():
            found = writer.is_item(data.move)
            return f"{'came by' if found else 'learned'} {writer.move(data.move)}"
        case MoveLost():
            return f"lost {writer.move(data.move)}"
        case StatusChanged():
            return _STATUS[data.status]
        case ConditionGained() if worded:
            return f"was left {series(conditions)}"
        case ConditionCleared() if worded:
            return f"was no longer {series(conditions)}"
    return None
