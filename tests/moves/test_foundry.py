import json
from pathlib import Path

import pytest
import yaml

from moves.errors import RulesError
from moves.importers import import_path
from moves.odds import move_odds
from moves.packs.loader import dumps, loads
from moves.packs.rulebook import Rulebook

SAMPLES = Path(__file__).parents[3] / "shared/data/foundry-dungeon-world"
LIST = "<ul><li>It burns long</li><li>It burns bright</li><li>It draws no moths</li></ul>"
LINES = ["It burns long", "It burns bright", "It draws no moths"]


def item(name="Trim the Wick", layout="system", type="move", results=(), **fields):
    tiers = zip(("success", "partial", "failure"), results, strict=False)
    fields = {
        "description": "<p>When you <strong>tend a café’s lamp</strong>, see to it.</p>",
        "class": "The Lamplighter",
        "moveType": "starting",
        "moveResults": {tier: {"value": text} for tier, text in tiers},
    } | fields
    return {"_id": name + fields["class"], "name": name, "type": type, layout: fields}


def wick(**fields):
    results = ["<p>Choose two.</p>", "Choose 1."]
    return item(**{"rollType": "DEX", "choices": LIST, "results": results} | fields)


@pytest.fixture
def bring(tmp_path):
    def bring(*items):
        (tmp_path / "lamps.db").write_text("\n".join(map(json.dumps, items)))
        return import_path(tmp_path / "lamps.db")

    return bring


def only(imported):
    (move,) = imported.pack.moves.values()
    return move


def test_a_plain_move_comes_over_whole_with_nothing_to_check(bring):
    imported = bring(wick())
    move = imported.pack.moves["trim-the-wick"]
    assert (move.name, move.stat, move.playbook) == ("Trim the Wick", "dex", "the-lamplighter")
    assert move.text == "When you tend a café’s lamp, see to it."
    assert [option.text for option in move.options] == LINES
    assert [move.on[tier].choose for tier in ("full", "partial", "miss")] == [2, 1, 0]
    assert imported.pack.playbooks["the-lamplighter"].moves == ("trim-the-wick",)
    assert imported.notes == []


@pytest.mark.parametrize("layout", ["data", "system"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["a.yml", "a.YAML", "a.json", "a.db"])
def test_every_way_of_saving_gives_the_same_move(bring, tmp_path, layout, encoding, name):
    record = wick(layout=layout)
    text = {
        ".json": json.dumps([record], indent=2, ensure_ascii=False),
        ".db": json.dumps(record, ensure_ascii=False) + "\n\n",
    }.get(Path(name).suffix) or yaml.safe_dump(record, allow_unicode=True)
    folder = tmp_path / "packs" / "inner"
    folder.mkdir(parents=True)
    (folder / name).write_text(text, encoding=encoding, newline="\r\n")
    (folder / f"._{name}").write_bytes(b"\0\5\26\7")
    expected = only(bring(wick()))
    assert only(import_path(folder / name)) == only(import_path(folder.parent)) == expected


def test_a_db_is_a_log_in_which_the_last_line_wins(bring):
    gone = item("Snuff")
    imported = bring(wick(), gone, wick(rollType="WIS"), {"$$deleted": True, "_id": gone["_id"]})
    assert only(imported).stat == "wis"


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("Hold 3.", {"hold": 3}),
        ("Hold 1 + WIS.", {"hold": "1+wis"}),
        ("Gain 1d4 hold.", {"hold": "1d4"}),
        ("You gain two hold.", {"hold": 2}),
        ("Ask the GM three questions.", {"ask": 3}),
        ("It lights, but pick one.", {"choose": 1}),
        ("It gutters. Take −1 forward.", {"forward": -1}),
    ],
)
def test_a_plain_count_is_taken(bring, text, counts):
    outcome = only(bring(wick(results=[text, "It lights."]))).on["full"]
    assert outcome.model_dump(exclude_defaults=True) == {"text": text, **counts}


@pytest.mark.parametrize(
    "text",
    [
        "The GM chooses one.",
        "They choose one.",
        "You may choose 1.",
        "Choose 1 or 2.",
        "You may hold 1+WIS.",
        "Choose 4.",
        "Choose 1. Then choose 2.",
        "Hold 1 and choose 1.",
        "Take +1 forward against moths.",
    ],
)
def test_a_count_that_is_not_plain_stays_text_and_is_noted(bring, text):
    imported = bring(wick(results=[text, "Choose 1."]))
    assert only(imported).on["full"].model_dump(exclude_defaults=True) == {"text": text}
    assert "on a 10+" in imported.notes[0].lower()


def test_a_results_own_list_stays_with_it(bring):
    move = only(bring(wick(choices="", results=["It lights.", f"<p>Choose one:</p>{LIST}"])))
    assert [option.text for option in move.on["partial"].options] == LINES
    assert move.options == ()


def test_a_list_with_no_count_is_kept(bring):
    imported = bring(item(choices=LIST))
    assert all(line in only(imported).text for line in LINES)
    assert [option.text for option in only(imported).options] == LINES
    assert only(imported).on == {}
    assert "no plain count" in imported.notes[0]


def test_a_count_is_not_tied_to_a_list_about_something_else(bring):
    text = f"<p>When you rest, choose one friend. Then check your lamp:</p>{LIST}"
    assert only(bring(item(description=text))).on == {}
    text = f"<p>When you rest, choose one:</p>{LIST}"
    assert only(bring(item(description=text))).on["use"].choose == 1


def test_hold_can_be_spent_where_no_list_says_how(bring):
    text = "<p>When you keep vigil, roll+CON. Spend hold to relight a lamp.</p>"
    imported = bring(item(description=text, rollType="CON", results=["Hold 2", "Hold 1"]))
    assert [option.text for option in only(imported).spends] == ["Spend hold to relight a lamp."]
    assert "nothing to spend hold on" in imported.notes[0]


@pytest.mark.parametrize(
    "results",
    [
        "<p>• On a 10+,&nbsp;choose 2. • On a 7–9 choose 1. On a 6-, it goes out.</p>",
        "<ul><li>On a 10+ choose two.</li><li>On a 7-9, choose one.</li>"
        "<li>On a miss it goes out.</li></ul>",
    ],
)
def test_older_packs_have_their_results_in_the_description(bring, results):
    text = f"<p>Roll+Dex.</p>{results}" + "".join(f"<p>• {line}</p>" for line in LINES)
    imported = bring(item(layout="data", description=text, rollType="DEX"))
    move = only(imported)
    assert [move.on["full"].choose, move.on["partial"].choose] == [2, 1]
    assert move.on["miss"].text == "It goes out."
    assert [option.text for option in move.options] == LINES
    assert "cut out of its description" in imported.notes[0]


def test_no_result_is_lost_to_its_key(bring):
    stored = {"sucess": {"value": "It blazes."}, "critical": {"value": "It sings."}}
    move = only(bring(wick(moveResults=stored)))
    assert move.on["full"].text == "It blazes."
    assert "It sings." in move.text


@pytest.mark.parametrize(
    ("fields", "rolled", "note"),
    [
        ({"rollMod": 1}, ("dex", 0, "2d6+1"), None),
        ({"rollType": "ASK"}, (None, 6, None), None),
        ({"rollType": "BOND"}, (None, 0, "2d6"), "types any bonus"),
        ({"rollType": "FORMULA", "rollFormula": "2d8+@wis.mod"}, (None, 0, "2d8+wis"), "Check"),
        ({"rollType": "FORMULA", "rollFormula": "2d6*@luck"}, (None, 0, None), "can't be read"),
        ({"rollType": "", "description": "Roll +INT."}, ("int", 0, None), "as its text says"),
        ({"description": "Roll+INT."}, ("dex", 0, None), "but its text says +int"),
    ],
)
def test_the_roll_is_kept_and_any_doubt_noted(bring, fields, rolled, note):
    imported = bring(wick(**fields))
    move = only(imported)
    assert (move.stat, len(move.stats), move.roll) == rolled
    assert note in imported.notes[0] if note else not imported.notes


def test_a_prerequisite_is_the_move_of_that_name_in_the_same_class(bring):
    advanced = {"moveType": "advanced", "requiresLevel": "6"}
    imported = bring(
        item("Moth’s Friend", **{"class": "The Chandler"}),
        item("Moth’s Friend"),
        item("Moth Lord", requiresMove="moth's friend", **advanced),
        item("Owl Lord", requiresMove="Owl Friend", **advanced),
    )
    moves = imported.pack.moves
    assert len(moves) == 4
    assert moves["moth-lord"].requires.moves == ("moths-friend-lamplighter",)
    assert (moves["moth-lord"].kind, moves["moth-lord"].requires.min_level) == ("advance", 6)
    assert "Requires: Owl Friend" in moves["owl-lord"].text
    assert "which is not here" in imported.notes[-1]


def test_a_spells_dice_are_not_a_move_roll(bring):
    text = "<p>Sparks deal [[/roll 2d4]] damage, as @UUID[Item.x]{Ember} does.</p>"
    spell = only(
        bring(item("Spark", type="spell", description=text, spellLevel=3, rollFormula="2d4"))
    )
    assert (spell.kind, spell.roll, spell.requires.min_level) == ("spell", None, 3)
    assert spell.text == "Level 3 spell.\nSparks deal 2d4 damage, as Ember does.\nDice: 2d4"


def test_only_a_basic_move_takes_a_built_in_moves_place(bring):
    imported = bring(item("Recover"), item("Supply", moveType="special", **{"class": ""}))
    assert list(imported.pack.moves) == ["recover-lamplighter", "supply"]
    assert "take the place of built-in moves" in imported.notes[0]


def test_a_missing_class_is_read_from_the_packs_name(tmp_path):
    path = tmp_path / "the-lamplighter-moves.db"
    path.write_text(json.dumps(item(**{"class": ""})))
    imported = import_path(path)
    assert only(imported).playbook == "the-lamplighter"
    assert "go to The Lamplighter" in imported.notes[0]


def test_odd_items_are_kept_and_other_things_counted(bring):
    odd = {"name": "灯\x1b", "type": "move", "system": {"description": None, "moveResults": [1]}}
    imported = bring(odd, odd, {"type": " Move"}, {"name": "Ladder", "type": "tag"})
    assert [move.name for move in imported.pack.moves.values()] == ["灯", "灯", "Unnamed move"]
    assert any('"tag" (1)' in note for note in imported.notes)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.db", b'{"type": "move"}\n{"type": ', "line 2, is not valid JSON"),
        ("a.yml", b"name: a\n  type: [", "line 2, is not valid YAML"),
        ("a.yml", b"a: &a [1, *a]", "alias"),
        ("a.yml", b"a: !!python/name:len", "not valid YAML"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.json", b" " * 10_000_001, "over 10,000,000 bytes"),
        ("a.json", json.dumps(item(description="a " * 20_000)).encode(), "Shorten it"),
        ("a.db", b"SQLite format 3\0", "not a text file"),
        ("a.yml", b"", "no moves or spells"),
        ("a.yml", None, "no such file"),
    ],
    ids=range(10),
)
def test_an_unusable_file_is_refused_with_the_cause(tmp_path, name, content, message):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(RulesError, match=message):
        import_path(tmp_path / name)


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the Foundry samples are not beside the checkout")
def test_all_98_samples_import_pass_the_check_and_offer_what_they_owe():
    pack = import_path(SAMPLES).pack
    book = Rulebook(loads(dumps(pack)))
    names = [yaml.safe_load(file.read_bytes())["name"] for file in SAMPLES.glob("*/*.yml")]
    assert sorted(move.name for move in pack.moves.values()) == sorted(names)
    assert len(names) == 98
    picks = {}
    for key in pack.moves:
        rule = book.moves[key]
        assert not rule.rolled or move_odds(book, key, {"str": 1}).of == 36
        for tier in ("full", "partial", "miss") if rule.rolled else [None]:
            outcome = rule.outcome_of(tier)
            if count := outcome.choose + outcome.ask + outcome.hold:
                assert len(rule.options_of(outcome)) >= (1 if outcome.hold else count)
                picks.setdefault(key, []).append(count)
    assert picks == {
        "carouse": [3, 1, 1],
        "defend": [3, 1],
        "discern-realities": [3, 1],
        "volley": [1],
        "bend-bars-lift-gates": [3, 2],
        "evil-eye": [2, 1],
        "cast-a-spell": [1],
    }


def test_reading_a_prerequisite_as_requires_is_noted(bring):
    imported = bring(wick(), item("Snuff", moveType="advanced", requiresMove="Trim the Wick"))
    (note,) = imported.notes
    assert note.endswith("takes the earlier move away: snuff.")


def test_a_basic_move_keeps_the_recap_of_the_one_it_replaces(bring):
    move = only(bring(wick(name="Volley", moveType="basic", **{"class": ""})))
    assert (move.recap, move.on["full"].recap) == ("took a shot", "hit cleanly")
