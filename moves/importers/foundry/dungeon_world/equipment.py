"""Foundry's equipment as gear, and the tags that equipment and monsters share."""

import json
import re

from moves.errors import quoted
from moves.importers.foundry.dungeon_world.entries import EntryNotes, number_in, passage_of
from moves.importers.foundry.items import FoundryItem
from moves.importers.foundry.markup import one_line
from moves.importers.ids import slug
from moves.model import Gear

MAX_TAGS = 20
_COUNTED = re.compile(r"\+?(\d{1,6}) ?(armou?r|coins?|ammo|weight|uses?)", re.I)


def tags_of(item: FoundryItem) -> list[str]:
    """As they were typed. Foundry keeps them as JSON in a string, and again with commas."""
    stored = item.fields.get("tags")
    if isinstance(stored, str):
        try:
            stored = json.loads(stored)
        except (ValueError, RecursionError):
            stored = stored.split(",")
    listed = stored if isinstance(stored, list) else []
    typed = [one.get("value") if isinstance(one, dict) else one for one in listed]
    words = [one_line(one) for one in typed if isinstance(one, str)]
    return [*filter(None, words)] or [
        *filter(None, map(one_line, item.text("tagsString").split(",")))
    ]


def as_keywords(item: FoundryItem, tags: list[str], doubts: EntryNotes) -> tuple[str, ...]:
    """As in `plus-1-damage`, `2-piercing` and `ignores-armor`, which count in a fight."""
    signed = (re.sub(r"^[-−–](?=\d)", "minus ", tag.replace("+", " plus ")) for tag in tags)
    keywords = [*dict.fromkeys(filter(None, map(slug, signed)))]
    if len(keywords) > MAX_TAGS:
        doubts.add(item.name, f"only its first {MAX_TAGS} tags are kept.")
    return tuple(keywords[:MAX_TAGS])


def to_gear(item: FoundryItem, doubts: EntryNotes) -> Gear:
    counted: dict[str, int] = {}
    tags = []
    for tag in tags_of(item):
        if found := _COUNTED.fullmatch(tag):
            counted[found[2].lower().replace("armour", "armor").rstrip("s")] = int(found[1])
            # Armour with no plus doesn't add to other such armour.
            tags += ["worn"] * (found[2].lower().startswith("armo") and not tag.startswith("+"))
        else:
            tags.append(tag)
    for what, most in (("armor", 100), ("weight", 100), ("ammo", 10_000), ("use", 10_000)):
        if counted.get(what, 0) > most:
            doubts.add(item.name, f"its tag {quoted(f'{counted.pop(what)} {what}')} is left out.")
    uses = number_in(item, doubts, "uses", most=10_000) or counted.get("use") or None
    weight = number_in(item, doubts, "weight")
    quantity = number_in(item, doubts, "quantity", most=10_000) or 1
    # The built-in moves spend these from tracks, so they are counted there and not twice.
    adds = {"ammo": counted["ammo"]} if "ammo" in counted else {}
    if {"ration", "rations"} & {tag.lower() for tag in tags}:
        adds["rations"] = uses or 1
    return Gear(
        name=item.name[:120],
        tags=as_keywords(item, tags, doubts),
        quantity=quantity if quantity > 1 else None,
        uses=None if adds or uses == 1 else uses,  # what has one use is used up
        weight=weight or counted.get("weight", weight),
        armour=counted.get("armor"),
        does=passage_of(item, "description").text(),
        price=counted.get("coin"),
        adds=adds,
    )
