"""Foundry's classes as playbooks, with the steps of making a character."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from moves.errors import RulesError, quoted
from moves.importers.foundry.dungeon_world.entries import (
    EntryNotes,
    number_in,
    passage_of,
    rich_text,
)
from moves.importers.foundry.items import FoundryItem, text_of
from moves.importers.foundry.markup import one_line
from moves.importers.ids import slug, unused
from moves.model import Gear, Offer, Playbook, StartingChoice

_GIVEN = re.compile(r"start(ing)?\b", re.I)
_MOST_STEPS, _MOST_OFFERS = 20, 100


def to_playbook(
    item: FoundryItem,
    gear: Mapping[str, Gear],
    race_moves: Callable[[str, str], tuple[str, ...]],
    doubts: EntryNotes,
) -> Playbook:
    """`gear` is by Foundry's id. `race_moves` makes the moves of a race, from its name and text."""
    races = [
        race.model_copy(update={"moves": race_moves(race.name, race.text)})
        for race in _offers(item, "races")
    ]
    steps = [
        StartingChoice(id=key, name=key.title(), options=tuple(offers), field=key)
        for key, offers in (("race", races), ("alignment", _offers(item, "alignments")))
        if offers
    ]
    if bonds := _offers(item, "bonds"):
        text = "Write a comrade's name into each on your sheet, and count it as a bond with them."
        some = {"options": tuple(bonds), "pick": len(bonds), "up_to": True, "field": "bonds"}
        steps.append(StartingChoice.model_validate({"id": "bonds", "text": text} | some))
    else:
        doubts.add(item.name, "it has no bonds in Foundry. Players write their own.")
    given = _equipment(item, gear, steps, doubts)
    return Playbook(
        name=item.name[:200],
        text=passage_of(item, "description").text(),
        tracks=_numbers(item, doubts) | {"ammo": 0, "rations": 0},
        gear=tuple(given),
        choices=tuple(steps),
    )


def _numbers(item: FoundryItem, doubts: EntryNotes) -> dict[str, int]:
    die = re.fullmatch(r"1?d?([2-9]|1[0-9]|20)", item.text("damage").lower())
    read = {
        "base-hp": number_in(item, doubts, "hp"),
        "base-load": number_in(item, doubts, "load"),
        "damage-die": int(die[1]) if die else None,
    }
    for key in (key for key, value in read.items() if value is None):
        doubts.add(item.name, f"Foundry gives it no usable {key}, so the built-in one stands.")
    return {key: value for key, value in read.items() if value is not None}


def _entries(item: FoundryItem, key: str, most: int) -> list[Any]:
    """Foundry keeps a list as a table, by number."""
    stored = item.fields.get(key)
    found = [*stored.values()] if isinstance(stored, dict) else stored
    entries = [one for one in found if one] if isinstance(found, list) else []
    if len(entries) > most:
        raise RulesError(f"{quoted(item.name)} has over {most} entries in its {key}. Shorten that.")
    return entries


def _offers(item: FoundryItem, key: str) -> list[Offer]:
    offers = []
    for entry in _entries(item, key, _MOST_OFFERS):
        text = rich_text(item.name, text_of(entry, "description")).text()
        name = one_line(text_of(entry, "label") or text_of(entry))[:200]
        if name or text:
            offers.append(Offer(name=name or text[:200], text=text if name else ""))
    return offers


def _equipment(
    item: FoundryItem, gear: Mapping[str, Gear], steps: list[StartingChoice], doubts: EntryNotes
) -> list[Gear]:
    """What every one of the class carries. The rest is added to `steps`."""
    given: list[Gear] = []
    for group in _entries(item, "equipment", _MOST_STEPS):
        label = one_line(text_of(group, "label"))[:200] or "Gear"
        listed = group.get("items") if isinstance(group, dict) else None
        ids = [one for one in listed if isinstance(one, str)] if isinstance(listed, list) else []
        found = [gear[key] for key in dict.fromkeys(ids) if key in gear][:_MOST_OFFERS]
        if len(found) < len(set(ids)):
            point = "some of its gear is not among the files. Import the equipment with it."
            doubts.add(item.name, point)
        one_only = text_of(group, "mode") == "radio"
        if _GIVEN.match(label) and not one_only:
            given += found
        elif found:
            if not one_only:
                point = "Foundry doesn't say how much of some gear may be taken, so all of it may."
                doubts.add(item.name, point)
            name, remark = _step_name(label)
            amount = "" if one_only else "Take as much as your playbook or the GM allows."
            steps.append(
                StartingChoice(
                    id=unused(slug(name, 24) or "gear", [step.id for step in steps]),
                    name=name,
                    text=f"{remark} {amount}".strip(),
                    options=tuple(Offer(name=one.name, gear=(one,)) for one in found),
                    pick=1 if one_only else len(found),
                    up_to=not one_only,
                )
            )
    return given


def _step_name(label: str) -> tuple[str, str]:
    """“Choose your weapon” is Weapon. A label that names nothing is kept as a remark."""
    words = re.sub(r"^(choose|pick) (your |an? |(one|two)\b.*)?", "", label, flags=re.I)
    return (words[0].upper() + words[1:], "") if words else ("Gear", f"{label.rstrip('.:')}.")
