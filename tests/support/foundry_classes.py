"""A small made-up source in the layout of Foundry's Dungeon World system."""

import json


def _item(name, kind, text="", **fields):
    key = f"{kind}-{name}-{fields.get('class', '')}"
    return {"_id": key, "name": name, "type": kind, "data": {"description": text, **fields}}


def gear(name, tags="", text="", **fields):
    stored = json.dumps([{"value": tag} for tag in tags.split(", ") if tag])
    return _item(name, "equipment", text, **{"tags": stored, "itemType": "", "weight": 1} | fields)


def move(name, of, text, level=0, **fields):
    placed = {"class": of, "moveType": "advanced" if level else "starting", "requiresLevel": level}
    return _item(name, "move", f"<p>{text}</p>", **placed | fields)


def spell(name, level, text):
    return _item(name, "spell", f"<p>{text}</p>", **{"class": WIZARD, "spellLevel": level})


def a_class(name, races=None, equipment=(), **fields):
    def numbered(entries):
        return {str(number): entry for number, entry in enumerate(entries)}

    def described(entries):
        return numbered({"label": key, "description": text} for key, text in entries.items())

    groups = (
        {"label": label, "mode": mode, "items": [f"equipment-{one}-" for one in names]}
        for label, mode, names in equipment
    )
    return _item(
        name,
        "class",
        races=described(races or {}),
        alignments=described({"Good": "Share your last candle.", "Evil": "Snuff another's."}),
        equipment=numbered(groups),
        **fields,
    )


def monster(name, hp, armour, damage, tags="", story="", **attack):
    attributes = {
        "hp": {"value": hp, "max": hp},
        "ac": {"value": armour},
        "damage": {"value": damage, **attack},
        "specialQualities": {"value": "Smells of tallow"},
    }
    return _item(name, "npc", attributes=attributes, details={"biography": story}, tagsString=tags)


FIGHTER, WIZARD = "The Fighter", "The Wizard"
_PRICES = (
    "<p>It goes off, but choose one:</p><ul><li>Every moth for a mile sees it.</li>"
    "<li>Your wick smokes: take -1 ongoing to cast a spell until the next time you trim it.</li>"
    "<li>It gutters, and the spell is forgotten.</li></ul>"
)

ITEMS = [
    gear("Oatcakes", "ration", uses=5),
    gear("Quilted Coat", "2 armor, worn, 12 coins", weight=3),
    gear("Lamp Hook", "close, +1 damage", "Made for shutters, good on shins.", weight=2),
    gear("Wick Awl", "hand, 1 piercing"),
    gear("Sling", "near"),
    gear("Pebbles", "3 ammo", uses=3),
    gear("Salve", "slow", uses=2, weight=0),
    a_class(
        FIGHTER,
        {"Dwarf": "When you parley over a pipe, you may use CON instead of CHA.", "Human": "Tall."},
        [
            ("Starting gear", "checkbox", ["Oatcakes"]),
            ("Choose your defenses", "radio", ["Quilted Coat", "Salve"]),
            ("Choose gear", "checkbox", ["Sling", "Pebbles", "Salve"]),
        ],
        hp=10,
        load=12,
        damage="d10",
    ),
    a_class(
        WIZARD,
        {"Elf": "Find Draught is a cantrip for you.", "Human": "Stubborn."},
        [
            ("Starting gear", "checkbox", ["Oatcakes"]),
            ("Choose your weapon", "radio", ["Wick Awl", "Sling"]),
        ],
        hp=4,
        load=7,
        damage="d4",
    ),
    move("Heavy Hand", FIGHTER, "When you deal damage, you deal +1d4 damage.", 2),
    move(
        "Heavier Hand",
        FIGHTER,
        "When you deal damage, you deal +1d8 damage.",
        6,
        requiresMove="Heavy Hand",
    ),
    move("Calluses", FIGHTER, "You have +1 armor.", 2),
    move(
        "Night School",
        FIGHTER,
        "Take one move from another class. Treat your level as one lower when you do.",
        2,
    ),
    move("Map Reader", WIZARD, "When you spout lore about maps, take +1.", 2),
    move("Cold Eye", WIZARD, "When you discern realities by lamp, use INT instead of WIS.", 2),
    move(
        "Cast a Spell",
        WIZARD,
        "When you set a wick alight, roll+INT.",
        rollType="INT",
        moveResults={"success": {"value": "It goes off."}, "partial": {"value": _PRICES}},
    ),
    move(
        "Prepare Spells",
        WIZARD,
        "Trim wicks for spells whose total levels do not exceed your level + 1.",
    ),
    move(
        "Wick Case",
        WIZARD,
        "You start with three first level spells. Whenever you gain a level, you add a new spell.",
    ),
    spell("Glimmer", 0, "A thumb glows."),
    spell("Spark", 1, "It spits. Deal 2d4 damage to whatever it lands on."),
    spell("Find Draught", 1, "The flame leans."),
    spell("Watch Light", 1, "It flares at a footfall."),
    spell(
        "Speak With Moths",
        1,
        "They gossip. While this spell is ongoing, you take -1 to cast a spell.",
    ),
    spell("Warm Hands", 1, "Heal an ally by the fire of 1d8 damage."),
    spell("Flare", 3, "It roars out, inflicting 2d6 damage that ignores armor."),
    monster(
        "Tallow Hulk",
        15,
        2,
        "d10",
        "close, solitary",
        "<p>It drips.</p><p>Instinct: To smother</p><ul><li>Slump over a doorway</li></ul>",
    ),
]


def write(folder, items=ITEMS):
    (path := folder / "lamps.db").write_text("\n".join(map(json.dumps, items)))
    return path
