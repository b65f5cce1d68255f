"""The Datasworn importer, on a made-up game and on the real Ironsworn."""

import json
from pathlib import Path

import pytest

from moves.errors import RulesError
from moves.importers import import_path
from moves.model import Alteration, Effects
from tests.support.sworn import STATS, imported, keyed, move, oracle, rolling, tides

CLASSIC = Path(__file__).parents[3] / "shared/data/datasworn/classic.json"


@pytest.fixture(scope="module")
def game():
    return imported()


def note_on(result, words):
    return next(note for note in result.notes if words in note)


def test_what_is_certain_is_read_and_what_hangs_on_a_condition_is_told(game):
    surf, fire = game.pack.moves["brave-the-surf"], game.pack.moves["dry-off"]
    assert (surf.stats, surf.group) == (("nerve", "brawn"), "Daring Moves")
    assert surf.on["strong-hit"].tracks == {"momentum": 1}
    assert surf.on["miss"].owes == ("pay-the-toll",)
    assert surf.on["miss"].text == "You go under, or are thrown back. Pay the Toll."
    assert surf.on["weak-hit"].options[0].text == "A rock: Take a Knock (2 harm)."
    assert fire.on["weak-hit"].tracks == fire.on["miss"].tracks == {}
    assert "Dry Off" in note_on(game, "stay text")
    assert "Brave the Surf" not in note_on(game, "stay text")
    assert "Brave the Surf" in note_on(game, "before the dice")
    assert "truths (1)" in note_on(game, "not imported")


def test_a_way_to_roll_that_takes_the_lower_stat_is_a_move_of_its_own(game):
    wet = game.pack.moves["dry-off-in-the-rain"]
    assert (game.pack.moves["dry-off"].stat, wet.stats, wet.takes) == (
        "lore",
        ("lore", "grace"),
        "lowest",
    )


def test_abilities_are_moves_that_alter_others_or_stay_text(game):
    moves = game.pack.moves
    assert moves["diver"].alters == Alteration(
        moves=("brave-the-surf",),
        when="headfirst",
        modifier=1,
        on={"hit": Effects(tracks={"momentum": 1})},
    )
    assert moves["diver-ii"].on["use"].amends.only == ("brave-the-surf",)
    assert (moves["diver-iii"].alters, moves["diver-iii"].on) == (None, {})
    assert "Diver III" in note_on(game, "abilities are text")
    assert (moves["whistler"].name, moves["whistler"].stat) == ("Whistler – Call the Wind", "lore")


def test_oracles_keep_their_odds_and_get_names_that_tell_them_apart(game):
    tables = game.pack.tables
    assert [(row.text, row.at_least, row.then) for row in tables["flotsam"].rows] == [
        ("A sealed jar – It hums", None, ()),
        ("Weather", 4, ("north-weather",)),
        ("Two things", 6, ("flotsam",)),
    ]
    assert tables["south-weather"].name == "South – Weather"
    matches = [row.at_least for row in tables["even"].rows if "a match" in row.text]
    assert matches == [11, 22, 33, 44, 55, 66, 77, 88, 99]  # 100 is in the row of 99


def test_gaps_and_overlaps_in_an_oracle_are_told():
    source = tides()
    gappy = oracle("shore/gappy", "Gappy", (1, 2, "a"), (5, 6, "b"), dice="1d6")
    muddled = oracle("shore/muddled", "Muddled", (1, 4, "a"), (3, 6, "b"), dice="1d6")
    source["oracles"]["shore"]["contents"] |= keyed(gappy, muddled)
    result = imported(source)
    assert [row.text for row in result.pack.tables["gappy"].rows] == ["a", "No result", "b"]
    assert "Gappy" in note_on(result, "No result")
    assert "Muddled" in note_on(result, "overlap")


def test_npcs_and_the_licence_of_each_part_are_carried(game):
    elder = game.pack.npcs["elder-eel"]
    assert (elder.tags, elder.moves) == (("extreme", "sea-beast"), ("Coil",))
    assert game.pack.credit.startswith("Tides, by The Test Suite")
    assert "CC BY-NC-SA 4.0, non-commercial" in game.pack.licence
    assert game.pack.licence.endswith("for 1 NPC")
    assert game.pack.licence in game.notes[0]


def test_an_older_layout_gives_the_same_pack(game):
    def aged(value):
        if isinstance(value, list):
            return list(map(aged, value))
        if not isinstance(value, dict):
            return value
        if "roll" in value:
            value = value | value["roll"] | {"result": value["text"], "detail": value.get("text2")}
            value = {k: v for k, v in value.items() if k not in ("roll", "text", "text2")}
        return {key.removeprefix("_"): aged(one) for key, one in value.items()}

    text = json.dumps(aged(tides())).replace("datasworn:", "id:").replace("{{table>", "{{table:")
    for new, old in (("move", "moves"), ("oracle_rollable", "oracles"), ("asset", "assets")):
        text = text.replace(f"{new}:tides/", f"tides/{old}/").replace(f"{new}:*/", f"*/{old}/")
    assert imported(json.loads(text) | {"datasworn_version": "0.0.5"}).pack == game.pack


def expansion():
    deeper = move("daring", "Brave the Surf", "Roll.", rolling("guile"), results=("a.", "b.", "c."))
    deeper |= {"_id": "move:depths/daring/brave_the_surf", "replaces": [deeper["_id"]]}
    return {
        "_id": "depths",
        "title": "Depths",
        "datasworn_version": "0.2.0",
        "ruleset": "tides",
        "moves": {"daring": {"name": "Deeper Moves", "contents": keyed(deeper)}},
    }


def test_an_expansion_joins_its_ruleset_and_keeps_every_id(game):
    both = imported(expansion(), tides())
    assert (both.pack.id, both.pack.name) == ("tides", "Tides with Depths")
    assert both.pack.moves.keys() == game.pack.moves.keys()
    assert both.pack.moves["brave-the-surf"].stat == "guile"
    assert "Brave the Surf" in note_on(both, "takes the place")
    assert note_on(both, '"0.2.0"')
    assert "No licence is stated for 1 move" in both.pack.licence


def damaged(*path, value):
    source = inner = tides()
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return [source]


FLOTSAM = ("oracles", "shore", "contents", "flotsam")


@pytest.mark.parametrize(
    ("packages", "said"),
    [
        ([expansion()], 'expansion of the ruleset "tides". Import both'),
        ([tides(), tides() | {"_id": "other", "title": "Other"}], "are different games"),
        ([tides(), tides() | {"title": "Other"}], "Two different files"),
        (damaged(*FLOTSAM, "rows", value=None), "oracles.shore.contents.flotsam.rows is missing"),
        (damaged(*FLOTSAM, "dice", value="a coin"), 'dice of the oracle "Flotsam"'),
        (damaged("moves", value=[1]), "moves: input should be a valid dictionary"),
        (damaged("rules", value={}), "has no stats"),
        (damaged("rules", "condition_meters", "health", "max", value=10**6), "more than a pack"),
    ],
)
def test_a_damaged_source_is_refused_with_its_cause(packages, said):
    with pytest.raises(RulesError, match=said):
        imported(*packages)


def test_a_move_that_rolls_what_no_sheet_has_stays_text_and_is_told():
    source = tides()
    del source["rules"]["stats"][STATS[0]]
    result = imported(source)
    assert "they believe you" in result.pack.moves["give-your-word"].text
    assert "Give Your Word" in note_on(result, "can't be rolled")


@pytest.mark.skipif(not CLASSIC.exists(), reason="../shared/data is not here")
def test_every_move_of_ironsworn_that_rolls_is_rolled_and_no_markup_is_left():
    def rolling_in(value):
        if isinstance(value, dict) and value.get("type") == "move" and value.get("outcomes"):
            yield value["name"]
        for one in value.values() if isinstance(value, dict) else value:
            if isinstance(one, dict | list):
                yield from rolling_in(one)

    pack = import_path(CLASSIC).pack
    rolled = [one.name for one in pack.moves.values() if one.stat or one.stats or one.roll]
    due = list(rolling_in(json.loads(CLASSIC.read_bytes())))
    assert len(due) > 40
    assert [name for name in due if not any(one.endswith(name) for one in rolled)] == []
    assert [mark for mark in ("](", "__", "{{table") if mark in pack.model_dump_json()] == []
