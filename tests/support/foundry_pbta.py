"""Two made-up games in the layout of modules for Foundry's PbtA system."""

import json
import struct
from io import BytesIO
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile

from moves.importers import SourceFile

SCRIPT = """
export const configSheet = async () => {
  game.pbta.sheetConfig = {
    rollFormula: "2d6", minMod: -2, maxMod: 3,
    rollResults: {
      miss: { start: null, end: 6, label: game.i18n.localize("LW.results.miss") },
      weakHit: { start: 7, end: 9, label: "Weak Hit" },
      strongHit: { start: 10, end: 11, label: 'Strong Hit' }, // the usual best
      blaze: { start: 12, end: null, label: "Blaze!" },
    },
    actorTypes: { character: {
      stats: { nerve: { label: game.i18n.localize("LW.nerve") }, wit: { label: "Wit" } },
      attributes: {
        xp: { label: "Lore", type: "Xp", max: 3, steps: Array(3).fill(false) },
        oil: { label: "Oil", type: "Resource", value: 2, max: 4, playbook: "Lamplighter" },
        look: { label: "Look", type: "LongText" },
        ails: { type: "ListMany", condition: true, options: {
          0: { label: "Dazzled (-2 to peer)" }, 1: { label: "Cold (-1 to Wit)" },
          2: { label: "Lost (you can't go home)" } } },
      },
      moveTypes: { street: { label: "Street moves", creation: true }, veteran: { label: "Late" } },
    } },
  };
  throw new Error("This was run.");
};
"""
SHEET_TOML = """
rollFormula = "2d6"
minMod = -2
maxMod = 3
[rollResults]
miss = { range = "6-", label = "Snuffed" }
weakHit = { range = "7-9", label = "Weak Hit" }
strongHit = { range = "10-11", label = "Strong Hit" }
blaze = { range = "12+", label = "Blaze!" }
unused = { range = false, label = "Never" }
[character.stats]
nerve = "Steady Nerve"
wit = "Wit"
[character.attributesTop]
xp = { label = "Lore", type = "Xp", max = 3 }
oil = { label = "Oil", type = "Resource", default = 2, max = 4, playbook = "Lamplighter" }
look = "LongText"
"""


def bullets(*lines):
    return "<ul>" + "".join(f"<li>{line}</li>" for line in lines) + "</ul>"


def record(name, kind, **fields):
    return {"_id": "".join(filter(str.isalnum, name)), "name": name, "type": kind, "system": fields}


def move(name, roll="", text="", results=(), kind="basic", **fields):
    stored = zip(("strong-hit", "weak-hit", "miss"), results, strict=False)
    fields |= {"moveResults": {key: {"value": words} for key, words in stored}}
    text = text or f"<p>When you {name.lower()}, see what comes of it.</p>"
    return record(
        name,
        "move",
        description=text,
        rollType=roll,
        moveType=kind,
        actorType="character",
        **fields,
    )


def choice_set(title, hint, *records):
    choices = [{"uuid": f"Compendium.game.pack.Item.{one['_id']}"} for one in records]
    return {"title": title, "desc": hint, "grantOn": int(bool(hint)), "choices": choices}


def playbook(name, stats, *sets, **fields):
    stats = {key: {"value": value} for key, value in stats.items()}
    return record(name, "playbook", stats=stats, choiceSets=sets, **fields)


GAINS = bullets("You find a coin: mark Lore", "They run and mark XP", "If it rains, mark Lore")
PEER = [
    f"<p>Choose two.</p>{GAINS}",
    f"<p>Choose one.</p>{GAINS}",
    "Mark XP, and the GM makes a move.",
]
TRIM = move("Trim", text="When you trim a wick, gain 1 oil. Moths may come.", kind="own")
STARE = move("Stare", "wit", "When you peer unblinking, roll+Wit.", PEER, "own")
SOOT = move("Soot", text="You can roll+Wit instead of +Nerve to Stand Fast.", kind="own")
POLE = record("Pole", "equipment", tags='[{"value":"2-harm"},{"value":"reach"}]', weight=1)
LANTERN_WATCH = [
    move("Peer Into Fog", "nerve", results=PEER, kind="street"),
    move("Stand Fast", "nerve", results=["You hold.", "They choose one: flee, shout, or kneel."]),
    move("Night Shift", "ask", kind="veteran"),
    *(TRIM, STARE, SOOT, POLE),
    playbook(
        "The Lamplighter",
        {"nerve": 1, "wit": -1},
        choice_set("Start", "", TRIM, POLE),
        choice_set("Tricks", "Pick one of these", STARE, SOOT),
        statsDetail="Add 1 to a stat of your choice.",
    ),
    record("Fog Hound", "npc", attributes={"harm": {"max": 4}, "armor": {"value": 1}})
    | {"items": [record("Bay", "npcMove", description="<p>Call the pack.</p>")]},
    record("The Fog", "npcMove", description=bullets("Hide a street", "Carry a voice")),
    record("reach", "tag", description="Long."),
]


def files_of(records, folder="packs"):
    return {f"{folder}/{one['_id']}.json": json.dumps(one) for one in records}


def lantern_watch():
    """The whole module, as text by path."""
    manifest = {
        "title": "Lantern Watch",
        "authors": [{"name": "The Watch"}],
        "license": "CC0",
        "languages": [{"lang": "en", "path": "lang/en.json"}],
    }
    labels = {"LW": {"nerve": "Steady Nerve", "results.miss": "Snuffed"}}
    return files_of(LANTERN_WATCH) | {
        "module.json": json.dumps(manifest),
        "lang/en.json": json.dumps(labels),
        "module/sheet.mjs": SCRIPT,
        "jsconfig.json": "// a tool's file, and no JSON",
    }


def young_heroes():
    """Our own few words under the names of the stats and moves of Masks."""
    blows = bullets("Dodge", "Grab something")
    engage = [f"Pick two.{blows}", f"Pick one.{blows}", "Mark potential, and the GM makes a move."]
    plain = ["It goes well.", "It goes so-so."]
    stand = move("Suck it, Domitian", "savior", "Engage bravely.", engage, "playbook")
    labels = {"danger": -1, "freak": -1, "savior": 2, "superior": 0, "mundane": 2}
    bull = {"danger": 2, "freak": 1, "savior": -1, "superior": 1, "mundane": -1}
    rules = ("Enter Battle as a Team", "Spending Team", "Influence Over ?")
    return files_of(
        [
            move("Directly Engage a Threat", "danger", results=engage),
            move("Defend", "savior", results=plain),
            move("Comfort or Support", "mundane", results=plain),
            move("Take a Powerful Blow", "prompt", "Roll + conditions.", plain),
            *(move(name, kind="rules") for name in rules),
            stand,
            playbook("The Beacon", labels, choice_set("Beacon Moves", "Choose one", stand)),
            playbook("The Bull", bull),
        ]
    )


def uploads(texts):
    return [
        SourceFile(PurePosixPath(path), text if isinstance(text, bytes) else text.encode())
        for path, text in texts.items()
    ]


def zipped(texts, compression=ZIP_DEFLATED):
    with ZipFile(data := BytesIO(), "w", compression) as archive:
        for path, text in texts.items():
            archive.writestr(f"module/{path}", text)
    return data.getvalue()


def leveldb_log(*writes):
    """LevelDB's log of one batch. Each write is a key and a record, or None to delete it."""

    def sized(data):
        low, high = len(data) % 128, len(data) // 128
        return (bytes([low + 128, high]) if high else bytes([low])) + data

    batch = struct.pack("<QI", 1, len(writes))
    for key, value in writes:
        batch += bytes([value is not None]) + sized(key.encode())
        batch += b"" if value is None else sized(json.dumps(value).encode())
    return struct.pack("<IHB", 0, len(batch), 1) + batch
