"""What befell characters apart from their rolls."""

from typing import Any

from ledger.core.changes import ConditionChange, GearChange
from ledger.core.event import Event
from projections.recap.english import aside, definite, series, with_words
from projections.recap.teller import FULL_SCENE, SHORT_SCENE, Teller

_STATUS = {"dead": "died", "retired": "retired", "active": "came back"}


def tell_arrival(teller: Teller, event: Event[Any]) -> None:
    data = event.data
    teller.new_scene(2 * FULL_SCENE if teller.subject == "arrivals" else SHORT_SCENE)
    calling = f" {teller.playbook(data.playbook)}" if data.playbook else ""
    way = "{} joined the company"
    if teller.subject == "arrivals":
        way = teller.vary("So did {}", "Then came {}", "There was also {}", "And there was {}")
    told = way.replace("{}", f"{teller.who(data.character)}{calling}")
    teller.say(event.seq, with_words(told, teller.words(data.description)), by="arrivals")


def tell_sheet_event(teller: Teller, event: Event[Any]) -> None:
    """Bookkeeping with no words to it is left to “Changed”."""
    data = event.data
    name, words = teller.who(data.character), teller.words(data.text)
    if event.type == "playbook.changed":
        teller.new_scene(SHORT_SCENE)
        before = f"ceased to be {teller.playbook(data.before)} and " if data.before else ""
        told = f"{name} {before}became {teller.playbook(data.playbook)}"
        teller.say(event.seq, with_words(told, words))
    elif deed := _deed(teller, event, worded=bool(words)):
        if event.type == "aid.given":
            teller.new_scene(FULL_SCENE)
            teller.say(event.seq, f"{name} {deed}{aside(words)}.", by="aid")
        else:
            teller.say(event.seq, with_words(f"{name} {deed}", words), by=data.character)
    else:
        teller.narrate(event.seq, data.text)


def _deed(teller: Teller, event: Event[Any], *, worded: bool) -> str | None:
    data = event.data
    gear = [teller.gear(one.item) for one in data.changes if isinstance(one, GearChange)]
    conditions = [
        teller.names.condition(one.condition).name.lower()
        for one in data.changes
        if isinstance(one, ConditionChange)
    ]
    match event.type:
        case "aid.given":
            way = teller.vary("lent {} a hand", "came to the aid of {}", "backed {} up")
            return way.replace("{}", teller.who(data.target))
        case "gear.gained":
            return f"came by {gear[0]}"
        case "gear.lost":
            return f"lost {definite(gear[0])}"
        case "item.handed_over":
            given = definite(gear[0]) if gear else teller.move(data.item)
            return f"gave {given} to {teller.who(data.target)}"
        case "move.gained":
            found = teller.is_item(data.move)
            return f"{'came by' if found else 'learned'} {teller.move(data.move)}"
        case "move.lost":
            return f"lost {teller.move(data.move)}"
        case "character.status_changed":
            return _STATUS[data.status]
        case "condition.gained" if worded:
            return f"was left {series(conditions)}"
        case "condition.cleared" if worded:
            return f"was no longer {series(conditions)}"
    return None
