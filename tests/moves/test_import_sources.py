import json
import zipfile

import pytest

from moves.errors import RulesError
from moves.importers import files, import_files, import_path, leveldb
from tests.support.foundry_pbta import (
    LANTERN_WATCH,
    lantern_watch,
    leveldb_log,
    move,
    record,
    uploads,
    zipped,
)

DUNGEON_WORLD = json.dumps(record("Trim", "move", rollType="DEX", **{"class": "The Chandler"}))
PBTA = json.dumps(move("Peer", "nerve"))


def bring(texts, **given):
    return import_files(uploads(texts), **given)


def test_a_folder_a_zip_and_an_upload_give_the_same_pack(tmp_path):
    for path, text in lantern_watch().items():
        (tmp_path / "game" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "game" / path).write_text(text)
    (tmp_path / "game.ZIP").write_bytes(archive := zipped(lantern_watch()))
    pack = import_path(tmp_path / "game").pack
    assert pack == import_path(tmp_path / "game.ZIP").pack == bring({"any.zip": archive}).pack
    assert len(pack.moves) == 6


def test_each_kind_is_recognised():
    assert "Dungeon World" in bring({"a.json": DUNGEON_WORLD}).recognised
    other = bring({"a.json": PBTA})
    assert "PbtA" in other.recognised
    assert ([*other.pack.stats], other.pack.extends, other.pack.credit) == (["nerve"], (), "")


def test_a_leveldb_compendium_gives_what_it_holds_now():
    hound = next(one for one in LANTERN_WATCH if one["type"] == "npc")
    log = leveldb_log(
        ("!items!Peer", move("Peer", "nerve")),
        ("!items!Gone", move("Gone", "nerve")),
        ("!items!Peer", move("Peer", "wit")),
        ("!items!Gone", None),
        ("!actors!FogHound", hound | {"items": ["Bay"]}),
        ("!actors.items!FogHound.Bay", hound["items"][0]),
    )
    pack = bring({"m.zip": zipped({"moves/000003.log": log, "moves/LOCK": ""})}).pack
    assert {key: one.stat for key, one in pack.moves.items()} == {"peer": "wit"}
    assert pack.npcs["fog-hound"].moves == ("Bay: Call the pack.",)


def test_a_yaml_alias_stands_for_what_it_names():
    text = """
    - {name: Peer, type: move, system: &fields {rollType: nerve, moveType: basic}}
    - {name: No, type: move, system: {<<: *fields, rollMod: 1}}
    """
    moves = bring({"a.yml": text.replace("\n    ", "\n")}).pack.moves
    assert [(one.name, one.stat, one.roll) for one in moves.values()] == [
        ("Peer", "nerve", None),
        ("No", "nerve", "2d6+1"),
    ]


def test_a_name_in_any_script_gives_an_id():
    records = [move("Взгляд", "воля"), move("Φως", "воля"), move("?!", "воля")]
    pack = bring({"a.json": json.dumps(records)}).pack
    assert list(pack.moves) == ["vzglyad", "fos", "move"]
    assert (pack.moves["fos"].stat, pack.stats["volya"].name) == ("volya", "Воля")


LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
FOREIGN = json.dumps(record("Fire", "spell", level=1) | {"_stats": {"systemId": "dnd5e"}})


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ({"a.json": DUNGEON_WORLD, "b.json": PBTA}, 'different kinds: "a.json" is .*"b.json" is'),
        ({"a.json": '{"datasworn_version": "0.1.0"}', "b.json": PBTA}, '"a.json" is Datasworn'),
        ({"a.json": FOREIGN}, '"a.json" was made for Foundry\'s "dnd5e" system'),
        ({"a.json": '{"shopping": ["oil"]}'}, "no moves or spells in"),
        ({"house.toml": 'id = "house"'}, "is a rule pack already"),
        ({"a.pdf": b"%PDF-1.7\n\0\1"}, "a.pdf: This is not a text file"),
        ({"a.yml": LAUGHS}, "aliases .* stand for over"),
        ({"a.yml": "[" * 5_000}, "nested too deeply|nesting depth"),
        ({"a.zip": zipped({"b.json": PBTA})[:-30]}, '"a.zip" is not a zip, or is cut short'),
        ({"a.zip": zipped({"b.json": PBTA[:-9]})}, '"a.zip/module/b.json", line 1, is not valid'),
        ({"a.zip": zipped({"b.json": PBTA}, zipfile.ZIP_BZIP2)}, "unusual compression"),
        ({"000005.ldb": b"no table" * 20}, '"000005.ldb" is part of a LevelDB .* damaged'),
        ({"000003.log": leveldb_log(("!items!a", move("A")))[:-9]}, "cut short or damaged"),
        ({"a.json": json.dumps(move("Long", "nerve", "a " * 9_000))}, '"Long" has over 15,000'),
    ],
    ids=range(14),
)
def test_what_cannot_be_imported_is_refused_with_the_cause(texts, message):
    with pytest.raises(RulesError, match=message):
        bring(texts)


def test_a_zip_is_refused_by_its_size_before_it_is_unpacked(monkeypatch):
    archive = zipped({"a.json": " " * 600, "b.json": " " * 600, "map.png": " " * 9_000})
    monkeypatch.setattr(files, "MAX_TOTAL_BYTES", 1_000)
    monkeypatch.delattr(zipfile.ZipFile, "open")
    with pytest.raises(RulesError, match="over 1,000 bytes"):
        bring({"a.zip": archive})


def test_a_zip_that_understates_a_size_is_damaged():
    archive = zipped({"a.json": " " * 100_000})
    lying = archive.replace((100_000).to_bytes(4, "little"), (10).to_bytes(4, "little"))
    with pytest.raises(RulesError, match="damaged"):
        bring({"a.zip": lying})


def test_compendiums_unpack_to_only_so_much_together(monkeypatch):
    monkeypatch.setattr(leveldb, "MAX_TOTAL_BYTES", 1_500)
    log = leveldb_log(*((f"!items!{n}", None) for n in range(10)))
    with pytest.raises(RulesError, match="unpack to over 1,500 bytes"):
        bring({"a/000003.log": log, "b/000003.log": log})
