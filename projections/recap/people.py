"""What befell characters apart from their rolls."""

from ledger.core.changes import ConditionChange, GearChange
from ledger.core.event import SheetEvent
from ledger.domain.characters.advancement import MoveGained, MoveLost, PlaybookChanged
from ledger.domain.characters.bonuses import AidGiven
from ledger.domain.characters.creation import CharacterCreated, StatusChanged
from ledger.domain.characters.gear import GearGained, GearLost, HandedOver
from ledger.domain.characters.numbers import ConditionCleared, ConditionGained
from projections.recap.english import aside, definite, series, with_words
from projections.recap.teller import FULL_SCENE, SHORT_SCENE, Teller

_STATUS = {"dead": "died", "retired": "retired", "active": "came back"}


def tell_arrival(teller: Teller, seq: int, data: CharacterCreated) -> None:
    teller.new_scene(2 * FULL_SCENE if teller.subject == "arrivals" else SHORT_SCENE)
    calling = f" {teller.playbook(data.playbook)}" if data.playbook else ""
    way = "{} joined the company"
    if teller.subject == "arrivals":
        way = teller.vary("So did {}", "Then came {}", "There was also {}", "And there was {}")
    told = way.replace("{}", f"{teller.who(data.character)}{calling}")
    teller.say(seq, with_words(told, teller.words(data.description)), by="arrivals")


def tell_sheet_event(teller: Teller, seq: int, data: SheetEvent) -> None:
    """Bookkeeping with no words to it is left to “Changed”."""
    name, words = teller.who(data.character), teller.words(data.text)
    if isinstance(data, PlaybookChanged):
        teller.new_scene(SHORT_SCENE)
        before = f"ceased to be {teller.playbook(data.before)} and " if data.before else ""
        told = f"{name} {before}became {teller.playbook(data.playbook)}"
        teller.say(seq, with_words(told, words))
    elif deed := _deed(teller, data, worded=bool(words)):
        if isinstance(data, AidGiven):
            teller.new_scene(FULL_SCENE)
            teller.say(seq, f"{name} {deed}{aside(words)}.", by="aid")
        else:
            teller.say(seq, with_words(f"{name} {deed}", words), by=data.character)
    else:
        teller.narrate(seq, data.text)


def _deed(teller: Teller, data: SheetEvent, *, worded: bool) -> str | None:
    gear = [teller.gear(one.item) for one in data.changes if isinstance(one, GearChange)]
    conditions = [
        teller.names.condition(one.condition).name.lower()
        for one in data.changes
        if isinstance(one, ConditionChange)
    ]
    match data:
        case AidGiven():
            way = teller.vary("lent {} a hand", "came to the aid of {}", "backed {} up")
            return way.replace("{}", teller.who(data.target))
        case GearGained():
            return f"came by {gear[0]}"
        case GearLost():
            return f"lost {definite(gear[0])}"
        case HandedOver():
            given = definite(gear[0]) if gear else teller.move(data.item)
            return f"gave {given} to {teller.who(data.target)}"
        case MoveGained():
            found = teller.is_item(data.move)
            return f"{'came by' if found else 'learned'} {teller.move(data.move)}"
        case MoveLost():
            return f"lost {teller.move(data.move)}"
        case StatusChanged():
            return _STATUS[data.status]
        case ConditionGained() if worded:
            return f"was left {series(conditions)}"
        case ConditionCleared() if worded:
            return f"was no longer {series(conditions)}"
    return None
