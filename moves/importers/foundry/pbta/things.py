"""Foundry's equipment, NPCs and tables as a pack's gear, foes and random tables."""

import re

from moves.importers.foundry.items import FoundryItem, dig, text_of
from moves.importers.foundry.markup import one_line
from moves.importers.foundry.pbta.module import MAX_TEXT, FoundryModule
from moves.importers.foundry.pbta.values import Table, entries, filled, table, whole
from moves.importers.ids import slug

_MOST_NPC_MOVES = 20
_GEAR_NUMBERS = ("quantity", "weight", "uses")


def _tags(item: FoundryItem, module: FoundryModule) -> list[str]:
    """Foundry keeps them as JSON inside a string."""
    names = re.findall(r'"value": ?"([^"]{1,200})"', item.text("tags"))
    tags = (slug(module.label(name) or name.rpartition(".")[2]) for name in names)
    return list(dict.fromkeys(filter(None, tags)))[:20]


def _count(value: object, *keys: str, most: int = 100) -> int:
    return max(0, min(whole(value, *keys) or 0, most))


def gear(item: FoundryItem, module: FoundryModule) -> Table:
    tags = _tags(item, module)
    rated = {
        m[2]: int(m[1]) for tag in tags if (m := re.fullmatch(r"(\d\d?)-(harm|armo)u?r?", tag))
    }
    if any(item.text(key) and whole(item.fields, key) is None for key in _GEAR_NUMBERS):
        module.doubts.add(
            "A quantity, weight or number of uses that isn't whole is left out", item.name
        )
    quantity = _count(item.fields, "quantity", most=10_000)
    return filled(
        name=item.name,
        does=one_line(module.passage(item.text("description"), item.name).text()),
        tags=tags,
        max_damage=rated.get("harm"),
        armour=rated.get("armo"),
        quantity=quantity > 1 and quantity,
        uses=_count(item.fields, "uses", most=10_000),
        weight=_count(item.fields, "weight"),
    )


def npc(item: FoundryItem, inside: list[FoundryItem], module: FoundryModule) -> Table:
    groups = ("details", "attributes", "attrTop", "attrLeft")
    parts = {key: one for name in groups for key, one in table(item.fields.get(name)).items()}
    health = parts.pop("harm", None) or parts.pop("hp", None)
    armour = parts.pop("armour", None) or parts.pop("armor", None)
    lines = [
        f"{module.label(one, 'label') or key.capitalize()}: {words.text()}"
        for key, one in parts.items()
        if (words := module.passage(text_of(one), item.name)) and dig(one, "value") is not False
    ]
    moves = [
        f"{one.name}: {module.passage(one.text('description'), item.name).text()}".rstrip(": ")
        for one in inside
    ]
    return filled(
        name=item.name,
        text="\n".join([*lines, *moves[_MOST_NPC_MOVES:]])[:MAX_TEXT],
        hp=_count(health, "max", most=10_000),
        armour=_count(armour),
        tags=_tags(item, module),
        moves=moves[:_MOST_NPC_MOVES],
    )


def npc_moves(item: FoundryItem, module: FoundryModule) -> Table:
    """A move that no one NPC has is the GM's, to read or to roll on."""
    words = module.passage(item.text("description"), item.name)
    rows = [line for one in words.lists for line in one]
    text = words.prose if rows else ""
    return filled(
        name=item.name, text=text, group="NPC moves", rows=rows or [words.text() or item.name]
    )


def roll_table(item: FoundryItem, module: FoundryModule) -> Table:
    """Empty, if it has no rows."""
    rows = []
    for row in entries(item.record.get("results")):
        html = text_of(row, "text") or f"{text_of(row, 'name')} {text_of(row, 'description')}"
        start = whole(next(iter(entries(dig(row, "range"))), None))
        rows.append({"at_least": start, "text": module.passage(html, item.name).text() or "…"})
    dice, starts = text_of(item.record, "formula"), {row["at_least"] for row in rows} - {None}
    if len(starts) == len(rows) and re.fullmatch(r"[1-9]?d[1-9][0-9]{0,2}", dice):
        rows.sort(key=lambda row: row["at_least"] or 0)
    else:
        module.doubts.add(
            "These tables give no row its own numbers, so all are as likely", item.name
        )
        dice, rows = "", [{"text": row["text"]} for row in rows]
    text = module.passage(text_of(item.record, "description"), item.name).text()
    return filled(name=item.name, text=text, roll=dice, rows=rows) if rows else {}
