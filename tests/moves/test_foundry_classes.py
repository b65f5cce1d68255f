"""Dungeon World's classes, gear, spells and monsters, as they are imported."""

import json
import re
from pathlib import Path

import pytest
import yaml

from moves.errors import RulesError
from moves.importers import import_path
from moves.packs.loader import dumps, loads
from moves.packs.rulebook import Rulebook
from tests.support.foundry_classes import (
    FIGHTER,
    ITEMS,
    WIZARD,
    a_class,
    gear,
    monster,
    move,
    write,
)

REAL = Path(__file__).parents[3] / "shared/data/dungeon-world-packs"
real = pytest.mark.skipif(not REAL.is_dir(), reason="the Foundry packs are not beside the checkout")


@pytest.fixture
def bring(tmp_path):
    return lambda *items: import_path(write(tmp_path, items))


def said(entry):
    return entry.model_dump(mode="json", exclude_defaults=True)


def noted(imported, *words):
    return any(all(word in note for word in words) for note in imported.notes)


def test_a_class_comes_with_its_numbers_gear_and_choices(bring):
    imported = bring(*ITEMS)
    fighter, wizard = (imported.pack.playbooks[key] for key in ("the-fighter", "the-wizard"))
    assert fighter.tracks.items() >= {"base-hp": 10, "base-load": 12, "damage-die": 10}.items()
    assert [one.name for one in fighter.gear] == ["Oatcakes"]
    steps = [(one.id, len(one.options), one.pick, one.up_to) for one in fighter.choices]
    assert steps[2:] == [("defenses", 2, 1, False), ("gear", 3, 3, True)]
    assert [(one.id, one.pick) for one in wizard.choices][::3] == [("race", 1), ("spells", 3)]
    assert "glimmer" in wizard.moves and "spark" not in wizard.moves
    assert noted(imported, FIGHTER, "how much of some gear")
    assert "CC BY 3.0" in imported.pack.licence and "LaTorra" in imported.pack.credit


def test_a_class_offers_its_bonds_and_one_of_a_group_of_moves(bring):
    either = [move(name, FIGHTER, "It shows.", moveGroup="coat") for name in ("Wool", "Wax")]
    imported = bring(a_class(FIGHTER, bonds={"0": "___ owes me a candle."}), *either)
    _, bonds, group = imported.pack.playbooks["the-fighter"].choices
    assert (bonds.field, bonds.options[0].name) == ("bonds", "___ owes me a candle.")
    assert [one.moves for one in group.options] == [("wool",), ("wax",)]


def test_what_a_class_lacks_is_noted(bring):
    lacking = a_class(FIGHTER, equipment=[("Starting gear", "checkbox", ["Rope"])], hp="lots")
    imported = bring(lacking, move("Squint", WIZARD, "You see."))
    assert noted(imported, FIGHTER, '"lots"', "no usable damage-die", "not among the files")
    assert noted(imported, "no class among the files", WIZARD)


@pytest.mark.parametrize(
    ("tags", "fields", "expected"),
    [
        ("2 armor, 12 coins", {}, {"armour": 2, "price": 12, "tags": ["worn"]}),
        ("+1 Armour", {}, {"armour": 1}),
        ("close, +1 damage, 2 piercing", {}, {"tags": ["close", "plus-1-damage", "2-piercing"]}),
        ("3 ammo", {"uses": 3}, {"adds": {"ammo": 3}}),
        ("ration", {"uses": "7"}, {"adds": {"rations": 7}, "tags": ["ration"]}),
        (
            "",
            {"uses": 5, "quantity": 2, "tagsString": "slow"},
            {"uses": 5, "quantity": 2, "tags": ["slow"]},
        ),
    ],
)
def test_gear_takes_its_numbers_from_its_tags(bring, tags, fields, expected):
    imported = bring(gear("Thing", tags, **fields))
    assert said(imported.pack.gear["thing"]) == {"name": "Thing", "weight": 1} | expected
    assert (imported.notes, imported.pack.extends) == ([], ("dungeon-world",))


def test_a_monster_keeps_for_the_gm_what_the_table_should_not_read(bring):
    story = "<p>It drips.</p><p>Instinct: To smother</p><ul><li>Slump</li></ul>"
    hulk = monster("Hulk", 15, 2, "2d8kh+1", "close, Solitary", story, piercing="ignores armor")
    hulk["items"] = [{"name": "Drip", "type": "npcMove", "data": {"description": "Hot."}}]
    imported = bring(hulk)
    assert said(imported.pack.npcs["hulk"]) == {
        "name": "Hulk",
        "text": "It drips.",
        "hp": 15,
        "armour": 2,
        "damage": "2d8kh1+1",
        "tags": ["ignores-armor", "close", "solitary"],
        "moves": [
            "Instinct: To smother",
            "Special qualities: Smells of tallow",
            "Slump",
            "Drip: Hot.",
        ],
    }
    assert (imported.pack.moves, imported.notes) == ({}, [])


def test_numbers_that_cannot_be_read_are_noted(bring):
    imported = bring(monster("Wisp", None, -1, "by touch"), gear("", weight=0.5))
    assert "Damage: by touch" in imported.pack.npcs["wisp"].text
    assert noted(imported, "Wisp", "no HP", '"-1"', '"by touch"')
    assert noted(imported, "Unnamed", '"0.5"') and noted(imported, "has no name")


@pytest.mark.parametrize("odd", [None, 7, "x", [None, [1], {"items": 3}], {"0": {"label": []}}])
def test_fields_of_the_wrong_shape_do_not_stop_the_import(bring, odd):
    items = json.loads(json.dumps([ITEMS[0], ITEMS[7], ITEMS[-1]]))
    for item in items:
        item["data"] = dict.fromkeys([*item["data"], "tags", "bonds"], odd)
    pack = bring(*items).pack
    assert (len(pack.gear), len(pack.playbooks), len(pack.npcs)) == (1, 1, 1)


def test_a_class_with_too_many_races_is_refused_by_name(bring):
    with pytest.raises(RulesError, match=r"Fighter.* over 100 entries in its races"):
        bring(a_class(FIGHTER, dict.fromkeys(map(str, range(101)), "")))


@pytest.mark.parametrize(
    ("text", "alters"),
    [
        ("When you spout lore about maps, take +1.", {"move": "spout-lore", "modifier": 1}),
        ("When you parley, you take -1.", {"move": "parley", "modifier": -1, "always": True}),
        ("When you Parley by post, use INT instead of CHA.", {"move": "parley", "stat": "int"}),
        ("When you parley, your friends take +1 to Defend.", None),
        ("When you polish a lamp, take +1.", None),
        ("While it rains you deal +1d4 damage to toads and -2 damage to newts.", None),
    ],
)
def test_a_standing_bonus_alters_its_move_or_is_noted(bring, text, alters):
    imported = bring(move("Knack", FIGHTER, text, 2))
    found = imported.pack.moves["knack"].alters
    if alters:
        assert said(found) == alters | ({} if "always" in alters else {"when": text})
    assert (found is None) == (alters is None) == noted(imported, "Knack", "table")


def test_a_greater_bonus_replaces_the_one_that_it_requires(bring):
    imported = bring(*ITEMS)
    assert imported.pack.moves["heavier-hand"].replaces == "heavy-hand"
    assert noted(imported, "replace it", "heavier-hand")


def test_what_happens_on_any_hit_is_not_lost_on_a_7_to_9(bring):
    results = {"success": "On a hit, hold 2. It is bright.", "partial": "It also smokes."}
    text = "When you share a flame, roll+Bond."
    pack = bring(move("Share", FIGHTER, text, rollType="BOND", moveResults=results)).pack
    partial = pack.moves["share"].on["partial"]
    assert (partial.text, partial.hold) == ("On a hit, hold 2.\nIt also smokes.", 2)
    assert (pack.moves["share"].stat, [*pack.ties]) == ("bond", ["bond"])


def test_beside_classes_a_basic_move_keeps_its_effects_unless_it_rolls_otherwise(bring):
    camp = move("Make Camp", "", "Bank the fire.", moveType="special")
    volley = move("Volley", "", "Squint, and roll+WIS.", moveType="basic", rollType="WIS")
    imported = bring(a_class(FIGHTER), camp, volley)
    moves = imported.pack.moves
    assert moves["make-camp"].text.startswith("Bank the fire.")
    assert (moves["make-camp"].on["use"].tracks["rations"], moves["volley"].stat) == (-1, "wis")
    assert noted(imported, "keep the built-in", "make-camp") and noted(imported, "place", "volley")


@real
def test_all_of_the_published_game_comes_over_and_whatever_rolls_can_be_rolled():
    book = Rulebook(loads(dumps(import_path(REAL).pack)))
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    items = [yaml.load(file.read_bytes(), loader) for file in REAL.glob("*/*.yml")]
    for kind, table in (("class", book.playbooks), ("equipment", book.gear), ("npc", book.npcs)):
        names = sorted(item["name"].strip() for item in items if item["type"] == kind)
        assert sorted(one.name for one in table.values()) == names
    rolling = []
    for item in (item for item in items if item["type"] in ("move", "spell")):
        fields = item.get("system") or item["data"]
        words = re.sub(r"<[^>]+>|&nbsp;", " ", fields["description"])
        if fields.get("rollType") or re.search(r"(?i)\brolls? *\+ *[a-z]", words):
            rolling.append(item["name"].replace("&", "and").lower())
    rolled = [
        one.move.name.replace("&", "and").lower() for one in book.moves.values() if one.rolled
    ]
    assert sorted(rolling) == sorted(name for name in rolled if name in rolling)
    assert len(rolling) == 52
