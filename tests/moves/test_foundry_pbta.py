import json

import pytest

from moves.importers import import_files
from moves.importers.foundry.pbta.known_games import known_games
from moves.packs.loader import dumps, loads
from moves.packs.rulebook import Rulebook
from tests.support.foundry_pbta import (
    LANTERN_WATCH,
    SHEET_TOML,
    bullets,
    files_of,
    lantern_watch,
    move,
    playbook,
    record,
    uploads,
    zipped,
)


def bring(texts, **given):
    return import_files(uploads({"game.zip": zipped(texts)}), **given)


@pytest.fixture(scope="module")
def watch():
    return bring(lantern_watch())


def given(model):
    return model.model_dump(exclude_defaults=True)


def noted(imported, words):
    [note] = (one for one in imported.notes if words in one)
    return note.rpartition(": ")[2]


def test_the_sheets_configuration_gives_dice_stats_and_tracks_as_a_script_or_as_toml(watch):
    from_toml = bring(files_of(LANTERN_WATCH) | {"sheet.toml": SHEET_TOML})
    for pack in (watch.pack, from_toml.pack):
        assert [(one.name, one.at_least, one.hit) for one in pack.dice.tiers] == [
            ("blaze", 12, True),
            ("strong hit", 10, True),
            ("weak hit", 7, True),
            ("snuffed", None, False),
        ]
        assert (pack.dice.min_modifier, pack.dice.max_modifier) == (-2, 3)
        assert [one.name for one in pack.stats.values()] == ["Steady Nerve", "Wit"]
        oil = {"name": "Oil", "default": 2, "max": 4, "goes_with": "the-lamplighter"}
        assert given(pack.tracks["oil"]) == oil
        assert (pack.advance_cost, list(pack.fields)) == ({"lore": 3}, ["look"])


def test_with_no_configuration_the_stats_are_those_that_are_used_and_a_note_says_so():
    imported = bring(files_of(LANTERN_WATCH))
    assert (set(imported.pack.stats), imported.pack.tracks) == ({"nerve", "wit"}, {})
    assert "give no credit or licence" in imported.notes[0]
    assert "no sheet configuration" in imported.notes[1]


def test_a_conditions_label_says_what_it_bears_on(watch):
    dazzled, cold, lost = watch.pack.conditions.values()
    assert (dazzled.modifier, dazzled.only) == (-2, ("peer-into-fog", "stare"))
    assert (cold.modifier, cold.stat, lost.modifier) == (-1, "wit", 0)
    assert noted(watch, "what these conditions do") == "Lost."


def test_only_what_plainly_befalls_the_roller_becomes_an_effect(watch):
    peer = watch.pack.moves["peer-into-fog"]
    assert [one.tracks for one in peer.options] == [{"lore": 1}, {}, {}]
    assert [one.choose for one in peer.on.values()] == [2, 2, 1, 0]
    assert (peer.on["miss"].tracks, peer.on["miss"].gm_move) == ({"lore": 1}, True)
    assert given(watch.pack.moves["trim"].on["use"]) == {"tracks": {"oil": 1}}
    assert noted(watch, "left to the table") == "Peer Into Fog."


def test_a_choice_may_be_the_targets_and_its_list_within_the_sentence(watch):
    stand = watch.pack.moves["stand-fast"]
    assert (stand.on["partial"].choose, stand.on["partial"].chooser) == (1, "target")
    assert [one.text for one in stand.options] == ["Flee", "Shout", "Kneel"]


def test_moves_are_everyones_a_playbooks_or_to_be_gained(watch):
    kinds = {key: (one.kind, one.playbook) for key, one in watch.pack.moves.items()}
    assert kinds["peer-into-fog"] == ("basic", None)
    assert kinds["night-shift"] == ("advance", None)
    assert kinds["soot"] == ("playbook", "the-lamplighter")
    assert given(watch.pack.moves["soot"].alters) == {"moves": ("stand-fast",), "stat": "wit"}


def test_a_playbook_has_its_start_and_its_choices(watch):
    book = watch.pack.playbooks["the-lamplighter"]
    assert (book.stats, book.moves) == ({"nerve": 1, "wit": -1}, ("trim",))
    assert (book.gear[0].max_damage, book.gear[0].tags) == (2, ("2-harm", "reach"))
    stat, tricks = book.choices
    assert [one.stats for one in stat.options] == [{"nerve": 1}, {"wit": 1}]
    assert (tricks.pick, [one.moves for one in tricks.options]) == (1, [("stare",), ("soot",)])


def test_npcs_their_moves_and_gear_come_too_and_the_rest_is_counted(watch):
    hound = {"name": "Fog Hound", "hp": 4, "armour": 1, "moves": ("Bay: Call the pack.",)}
    assert given(watch.pack.npcs["fog-hound"]) == hound
    assert [row.text for row in watch.pack.tables["the-fog"].rows][1] == "Carry a voice"
    assert (list(watch.pack.gear), noted(watch, "Left out")) == (["pole"], '"tag" (1).')


def test_credit_and_licence_are_the_manifests_the_readmes_or_those_given(watch):
    assert watch.pack.credit == "From Lantern Watch, a Foundry VTT module by The Watch."
    assert watch.pack.licence == "CC0"
    readme = "# Lantern Watch\nA game.\n## Licence\nThe text is **CC BY 4.0**.\n## Thanks\nAll."
    assert bring(lantern_watch() | {"README.md": readme}).pack.licence == "The text is CC BY 4.0."
    ours = bring(files_of(LANTERN_WATCH), credit="By us.", licence="Ours.")
    assert (ours.pack.credit, ours.pack.licence) == ("By us.", "Ours.")
    assert not any("licence" in note for note in ours.notes)


def among_the_watch(*records):
    return bring(lantern_watch() | files_of(records, "more"))


@pytest.mark.parametrize(
    ("roll", "text", "fields", "expected"),
    [
        ("", "When you guess, roll +Wit. On a 10+, you know.", {}, {"stat": "wit"}),
        ("", "When you guess, roll with STEADY NERVE.", {}, {"stat": "nerve"}),
        ("", "Whenever you roll+Wit, a bell rings.", {}, {}),
        ("prompt", "When you burn it all, roll + Oil.", {}, {"stat": "oil"}),
        ("prompt", "Roll + conditions marked.", {}, {"stat": "conditions"}),
        ("prompt", "Roll + the lamps that you have lit.", {}, {"roll": "2d6"}),
        ("ask", "Roll +Wit if you lie, or roll +Oil.", {}, {"stats": ("wit", "oil")}),
        ("formula", "Guess.", {"rollFormula": "3d6+@stats.wit.value"}, {"roll": "3d6+wit"}),
        ("Wit", "Guess.", {"rollMod": "-1"}, {"stat": "wit", "roll": "2d6-1"}),
    ],
)
def test_a_roll_is_foundrys_or_else_the_texts(roll, text, fields, expected):
    guess = among_the_watch(move("Guess", roll, text, **fields)).pack.moves["guess"]
    assert guess.model_dump(include={"stat", "stats", "roll"}, exclude_defaults=True) == expected


def test_what_one_result_says_of_any_hit_holds_for_both_and_a_12_is_only_shown():
    full = f"<p>Choose one:</p>{bullets('Loud', 'Far')}<p>On a 12+, choose two.</p>"
    results = [full, "On a 7+, take +1 forward."]
    on = among_the_watch(move("Shout", "nerve", results=results)).pack.moves["shout"].on
    assert (on["full"].forward, on["full"].choose, on["partial"].forward) == (1, 1, 1)
    assert on["full"].text.endswith("On a 12+, choose two.")


def test_a_move_with_the_same_results_is_no_copy_unless_it_speaks_of_the_other():
    results = ["You hold.", "They choose one: flee, shout, or kneel."]
    moves = among_the_watch(move("Jinx", "wit", "Wish ill.", results, playbook="Lamplighter"))
    assert moves.pack.moves["jinx"].alters is None


def test_links_are_shown_by_name():
    text = "As @UUID[Compendium.game.pack.Item.StandFast], or @UUID[JournalEntry.gone]."
    imported = among_the_watch(move("Copy", text=text))
    assert imported.pack.moves["copy"].text == "As Stand Fast, or […]."
    assert noted(imported, "A link") == "Copy."


def test_a_table_keeps_its_numbers():
    rows = [{"range": [7, 12], "text": "Rain"}, {"range": [2, 6], "name": "Fog"}]
    weather = {"_id": "w", "name": "Weather", "formula": "2d6", "results": rows}
    table = among_the_watch(weather).pack.tables["weather"]
    assert [(row.at_least, row.text) for row in table.rows] == [(2, "Fog"), (7, "Rain")]


@pytest.mark.parametrize("junk", [None, 7, "x", [[]], {"0": {"choices": [3], "value": []}}])
def test_fields_of_the_wrong_type_are_passed_by(junk):
    keys = "stats attributes choiceSets moveResults description tags uses details rollMod"
    fields = dict.fromkeys(keys.split(), junk)
    kinds = ("move", "playbook", "npc", "npcMove", "equipment")
    pack = among_the_watch(*(record(f"Odd {kind}", kind, **fields) for kind in kinds)).pack
    assert "odd-move" in pack.moves and "odd-playbook" in pack.playbooks


@pytest.mark.parametrize("game", known_games(), ids=lambda game: game.name)
def test_a_known_games_mechanics_are_announced_and_fit_any_part_of_it(game):
    some = playbook("The New One", dict.fromkeys(game.stats, 1))
    imported = bring({"a.json": json.dumps([some, move("Dare", game.stats[0], results=["Yes."])])})
    assert imported.pack.name == game.name
    assert any(f"stats of {game.name}, so the import adds" in note for note in imported.notes)
    miss = Rulebook(loads(dumps(imported.pack))).moves["dare"].outcome_of("miss")
    assert list(miss.tracks.values()) == [1]
