"""A small made-up game in Datasworn's layout, with the stock phrases of the games that use it."""

import json
from pathlib import PurePath

from moves.importers import SourceFile, import_files

FREE = "https://creativecommons.org/licenses/by/4.0"
NOT_FOR_SALE = "https://creativecommons.org/licenses/by-nc-sa/4.0"
STATS = ("nerve", "grace", "brawn", "guile", "lore")
_RANKS = "troublesome={}; dangerous={}; formidable={}; extreme={}; epic={}"


def link(category, name):
    return f"[{name}](datasworn:{move_id(category, name)})"


def move_id(category, name):
    return f"move:tides/{category}/{key_of(name)}"


def key_of(name):
    return name.lower().replace(" ", "_")


def keyed(*entries):
    return {key_of(entry["name"]): entry for entry in entries}


def rolling(*keys, method="player_choice", text=None):
    options = [
        {"using": "stat", "stat": key}
        if key in STATS
        else {"using": "condition_meter", "condition_meter": key}
        if isinstance(key, str)
        else key
        for key in keys
    ]
    return {"method": method, "roll_options": options, "text": text}


def move(category, name, text, *ways, results=(), **more):
    names = ("strong_hit", "weak_hit", "miss")
    outcomes = {
        key: {"text": f"On a __{key.replace('_', ' ')}__, {said}"}
        for key, said in zip(names, results, strict=False)
    }
    return {
        "_id": move_id(category, name),
        "name": name,
        "text": "\n\n".join([text, *(one["text"] for one in outcomes.values())]),
        "roll_type": "action_roll" if results else "no_roll",
        "trigger": {"text": f"When you {name.lower()}...", "conditions": list(ways) or None},
        "outcomes": outcomes or None,
    } | more


def oracle(path, name, *rows, dice="1d100", **more):
    listed = [
        {"roll": {"min": least, "max": most}, "text": text, **(extra[0] if extra else {})}
        for least, most, text, *extra in rows
    ]
    return {
        "_id": f"oracle_rollable:tides/{path}",
        "name": name,
        "dice": dice,
        "rows": listed,
    } | more


def ability(text, *enhances, when=None, rolled=None, **more):
    conditions = [{"text": when, "roll_options": rolled}] if when or rolled else None
    enhancement = {"enhances": enhances, "trigger": {"conditions": conditions}}
    return {"text": text, "enhance_moves": [enhancement] if enhances else []} | more


def asset(category, name, *abilities, **more):
    key = f"asset:tides/{key_of(category)}/{key_of(name)}"
    return {"_id": key, "name": name, "category": category, "abilities": abilities} | more


def _moves():
    toll, hurt = link("fate", "Pay the Toll"), link("fate", "Take a Knock")
    beast = {"using": "asset_control", "control": "health", "assets": ["asset:*/companion/*"]}
    daring = keyed(
        move(
            "daring",
            "Brave the Surf",
            "When __you wade in__, roll. If you know this shore, add +1.",
            rolling("nerve"),
            rolling("brawn"),
            results=(
                "you are through, dry or nearly. Take +1 momentum.",
                f"it drags at you. Choose one.\n\n  * A rock: {hurt} (2 harm).\n"
                "  * A pack floats off: Suffer -1 supply.\n"
                "  * You learn its ways: Add +1 on your next move (not a progress move).",
                f"you go under, or are thrown back. {toll}.",
            ),
        ),
        move(
            "daring",
            "Dry Off",
            "When __you light a fire__, roll.",
            rolling("lore"),
            rolling("lore", "grace", method="lowest", text="In the rain"),
            results=(
                "it catches. If you are soaked, clear the impact and take +1 health. "
                "Otherwise, take +2 health.",
                "it smokes. If anyone is hunting you, suffer -2 momentum. Take +1 health.",
                "you may burn your gear and take +1 health.",
            ),
        ),
    )
    oaths = keyed(
        move(
            "oaths",
            "Give Your Word",
            "When __you promise on salt__, name the oath and give it a rank. Roll +nerve.",
            rolling("nerve"),
            results=("they believe you. Take +2 momentum.", "take +1 momentum.", "they laugh."),
        ),
        move("oaths", "Make Headway", "When __the oath comes nearer__, you may mark progress."),
        move(
            "oaths",
            "Keep Your Word",
            "When __it is done__, roll your progress.",
            results=(
                "it is kept. Mark a reward on your deeds legacy track per the oath's rank: "
                + _RANKS.format("1 tick", "2 ticks", "1 box", "2 boxes", "3 boxes."),
                f"it is half kept. Mark experience ({_RANKS.format(0, 1, 2, 3, 4)}).",
                "there is more to do. Raise the oath's rank by one.",
            ),
            roll_type="progress_roll",
            tracks={"category": "Oath"},
        ),
    )
    tolls = oracle("fate/pay_the_toll.toll", "Pay the Toll", (1, 60, "Coin"), (61, 100, "Blood"))
    fate = keyed(
        move(
            "fate",
            "Pay the Toll",
            "When __the sea wants its due__, roll on the table below.\n\n"
            f"{{{{table>{tolls['_id']}}}}}",
            oracles={"toll": tolls},
        ),
        move(
            "fate",
            "Take a Knock",
            "When __you are struck__, suffer -health equal to the blow. Momentum takes any "
            "remaining loss. Then roll.",
            rolling("brawn", "health", method="highest"),
            results=("you shrug.", "you wince.", "mark __soaked__."),
        ),
        move(
            "fate",
            "Calm Your Beast",
            "When __your beast bolts__, roll its health.",
            rolling(beast),
            results=("it stays.", "it shies.", "it runs."),
        ),
        move(
            "fate",
            "Grow Wiser",
            "When __you fill a box on a legacy track__, nothing more is needed: when you fill a "
            "box on any legacy track, take 2 experience.",
            trigger={"text": "When you fill a box..."},
        ),
    )
    named = {"daring": daring, "oaths": oaths, "fate": fate}
    return {key: {"name": f"{key.title()} Moves", "contents": one} for key, one in named.items()}


def _assets():
    surf, its_health = move_id("daring", "Brave the Surf"), {"using": "asset_control"}
    wading = link("daring", "Brave the Surf")
    call = move(
        "x",
        "Call the Wind",
        "When you whistle, roll +lore.",
        rolling("lore"),
        results=("it comes. Take +1 momentum.", "it is late.", "it doesn't."),
    )
    diver = asset(
        "Path",
        "Diver",
        ability(
            f"When you {wading} headfirst, add +1 and take +1 momentum on a hit.",
            surf,
            when="headfirst",
            enabled=True,
        ),
        ability(f"When you {wading} at night, reroll any dice.", surf, when="at night"),
        ability("Seals take you for one of their own. Mark 1 experience when one speaks."),
    )
    whistler = asset("Path", "Whistler", ability(call["text"], enabled=True, moves={"call": call}))
    beasts = [
        asset(
            "Companion",
            name,
            ability(
                f"When you {wading} holding on to it, roll +its health.",
                surf,
                rolled=[its_health | {"control": "health"}],
                name="Strong",
            ),
            controls={"health": {"field_type": "condition_meter", "max": most, "value": most}},
            options={"name": {"label": "name", "field_type": "text"}},
        )
        for name, most in (("Otter", 2), ("Walrus", 5))
    ]
    return {
        "path": {"name": "Paths", "contents": keyed(diver, whistler)},
        "companion": {"name": "Companions", "contents": keyed(*beasts)},
    }


def _oracles():
    again = {"oracle_rolls": [{"oracle": None, "number_of_rolls": 2}]}
    flotsam = oracle(
        "shore/flotsam",
        "Flotsam",
        (1, 3, "A __sealed__ jar", {"text2": "It hums"}),
        (4, 5, "[Weather](datasworn:oracle_rollable:tides/shore/north/weather)"),
        (6, 6, "Two things", again),
        dice="1d6",
    )
    odds = oracle("shore/even", "Even Odds", (1, 50, "Yes"), (51, 100, "No"), match={"text": "Oh."})
    coasts = {
        key: {
            "name": key.title(),
            "contents": keyed(oracle(f"shore/{key}/weather", "Weather", (1, 100, weather))),
        }
        for key, weather in (("north", "Sleet"), ("south", "Haze"))
    }
    return {"shore": {"name": "Shore", "contents": keyed(flotsam, odds), "collections": coasts}}


def tides():
    credit = {"title": "Tides", "authors": [{"name": "The Test Suite"}], "license": FREE}
    eel = {"_id": "npc:tides/deep/eel", "name": "Eel", "rank": 2, "nature": "Sea beast"}
    elder = eel | {"_id": "npc.variant:tides/deep/eel.elder_eel", "name": "Elder eel", "rank": 4}
    eel |= {"tactics": ["Coil"], "variants": {"elder": elder}}
    eel["_source"] = credit | {"license": NOT_FOR_SALE}
    meter = {"min": 0, "max": 5, "value": 5}
    soaked = {"label": "soaked", "prevents_recovery": ["health"]}
    game = credit | {
        "_id": "tides",
        "datasworn_version": "0.1.0",
        "rules": {
            "stats": {key: {"label": key} for key in STATS},
            "condition_meters": {
                "health": meter | {"label": "health"},
                "supply": meter | {"label": "supply", "shared": True},
            },
            "impacts": {"woes": {"contents": {"soaked": soaked}}},
            "special_tracks": {"deeds_legacy": {"label": "deeds"}},
        },
        "moves": _moves(),
        "assets": _assets(),
        "oracles": _oracles(),
        "npcs": {"deep": {"name": "The Deep", "contents": {"eel": eel}}},
        "truths": {"moon": {"name": "The Moon"}},
    }
    return json.loads(json.dumps(game))


def imported(*packages):
    return import_files(
        [
            SourceFile(PurePath(f"{number}.json"), json.dumps(one).encode())
            for number, one in enumerate(packages or [tides()])
        ]
    )
