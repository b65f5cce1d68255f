"""A cast from a table. The workbooks among the fixtures were saved by LibreOffice Calc."""

import csv
import io
import zipfile
from pathlib import Path

import pytest

from ledger_app import Unusable, open_database, verify_export

CASTS = Path(__file__).parents[2] / "fixtures" / "casts"
TEXT = (CASTS / "cast.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(TEXT)))
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def database(sqlite_db):
    with open_database(sqlite_db, create=True) as database:
        yield database


@pytest.fixture
def game(database):
    return database.create("marsh", rules=["west-marches"])


def written(rows, separator=",", end="\r\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=end).writerows(rows)
    return out.getvalue()


def changed(changes):
    """The workbook, with each named file passed through a function."""
    out = io.BytesIO()
    with (
        zipfile.ZipFile(CASTS / "cast.xlsx") as old,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, changes.get(name, str)(old.read(name).decode()))
    return out.getvalue()


def with_cell(place):
    row = place.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    cell = f'<row r="{row}"><c r="{place}"><v>1</v></c></row></sheetData>'
    return changed({SHEET: lambda xml: xml.replace("</sheetData>", cell)})


def preview(game, text, **how):
    return game.import_cast(text.encode(), dry_run=True, **how)


def places(told):
    return [f"{one.column}{one.row}" for one in told.faults]


def test_a_played_cast_comes_in_whole_and_passes_its_audit(game, tmp_path):
    before = game.table().seq
    foreseen = game.import_cast(CASTS / "cast.csv", dry_run=True)
    assert game.table().seq == before
    told = game.import_cast(CASTS / "cast.csv")
    assert (told.imported, told.new_members) == (3, ["Ana", "Bo"])
    assert told.characters == foreseen.characters
    mei, orrin = game.sheet("Mei"), game.sheet("Orrin")
    numbers = mei.stats | {one.id: one.value for one in mei.tracks}
    assert numbers == {"force": 1, "insight": 3, "harm": 2, "xp": 7, "level": 1, "coin": 1500}
    assert [(one.name, one.max_damage, one.quantity or 1) for one in mei.gear] == [
        ("Ash staff", 2, 1),
        ("Torch", None, 3),
        ("Spear", 3, 1),
    ]
    assert {"Draw It First", "Count the Milestones"} <= {one.name for one in mei.moves}
    assert (orrin.status, orrin.player.name) == ("down", "Bo")
    assert "Burn scars.\nNever sits." in orrin.fields.values()
    assert b"ferryman" not in b"".join(game.export())
    (path := tmp_path / "marsh.jsonl").write_bytes(b"".join(game.export("gm")))
    report = verify_export(path)
    assert b"ferryman" in path.read_bytes() and report.integrity and report.rules_followed


def test_the_same_file_again_changes_nothing_even_after_play_and_new_names(game):
    game.import_cast(CASTS / "cast.csv")
    game.run("adjust-track", character="Mei", track="xp", by=1)
    game.run("rename", name="The Ferrier", character="Mei")
    game.run("rename", name="Anastasia", member="Ana")
    before = game.table().seq
    told = game.import_cast(CASTS / "cast.csv")
    assert (told.imported, told.skipped, game.table().seq) == (0, 3, before)
    more = game.import_cast(f"{TEXT}Tal,@ana\nWen,An\nIx,DM\n".encode())
    assert [one.player for one in more.characters] == ["Anastasia", "An", None]


SAVED = {
    "semicolons in Windows-1252": written(ROWS, ";").encode("cp1252"),
    "tabs in UTF-16": written(ROWS, "\t").encode("utf-16"),
    "a BOM and a sep line": f"sep=;\r\n{written(ROWS, ';')}".encode("utf-8-sig"),
    "carriage returns": TEXT.replace("\n", "\r").encode(),
    "a title and margins": written(
        [["Character"], ["Cast; as of May"], [], *(["", *row, "", ""] for row in ROWS), [""] * 9]
    ).encode(),
    "columns in reverse": written(row[::-1] for row in ROWS).encode(),
    "characters side by side": written(zip(*ROWS, strict=True)).encode(),
    "headings again": written([*ROWS[:2], ROWS[0], *ROWS[2:]]).encode(),
    "other headings": TEXT.replace("Name,Player,Playbook,Force", "CHARACTER , played by:,Class,FOR")
    .replace("Insight", "Insight (INS)")
    .encode(),
    "other numbers": TEXT.replace(",1,3,2,7,1500", ",+1,3.0,2/6,７,1 500")
    .replace("-1", "−1")
    .encode(),
    **{kind: (CASTS / f"cast.{kind}").read_bytes() for kind in ("xlsx", "ods", "xls")},
}


def test_every_way_of_saving_it_gives_the_same_cast(game):
    expected = preview(game, TEXT).characters
    for how, data in SAVED.items():
        told = game.import_cast(data, dry_run=True)
        assert (how, told.faults, told.characters) == (how, [], expected)


def test_every_fault_is_named_at_once_and_nothing_is_written(game):
    game.run("add-member", name="Wen", role="spectator")
    before = game.table().seq
    table = (
        "The cast\n\nName,Player,Playbook,Force,Coin,Moves,Look,Insihgt\n"
        'Mei,Ana,Pilgrim,1,3,,"two\nlines",2\n'
        'Orrin,Wen,Bard,9,"1,000","Fly, Swear on Iron, Swim",#REF!\n'
        "mei,Bo,,1.5,20000\n,Cy\nParty two\nTotal,,,4\nTal,Di,,,,,,,stray\n,,,0,0\n"
    )
    with pytest.raises(Unusable) as refusal:
        game.import_cast(table.encode())
    assert game.table().seq == before
    told = preview(game, table)
    assert " ".join(places(told)) == "H3 I3 B5 C5 D5 E5 F5 F5 G5 A6 D6 E6 A7 A8 A9"
    assert str(refusal.value).splitlines()[1:] == [str(one) for one in told.faults]
    assert "Did you mean Insight?" in told.faults[0].message and told.imported == 0
    assert "Row 5, column D (Force): Force can't be 9" in str(refusal.value)


def test_the_gm_says_what_an_unknown_column_holds(game):
    table = "Name,Might,Age,Notes (GM only),Seen,,Unused\nMei,2,19,A spy,May,x,\n"
    assert places(preview(game, table)) == ["B1", "C1", "D1", "E1", "F1"]
    said = {"might": "Force", "Age": "text", "Notes (GM only)": "private", "Seen": "ignore"}
    with pytest.raises(Unusable, match="no column"):
        preview(game, table, columns=said | {"Height": "text"})
    game.import_cast(table.encode(), columns=said | {"column F": "ignore"})
    assert game.sheet("Mei").fields == {"Age": "19", "Notes (GM only)": "A spy"}
    assert game.seen(by="table").sheet("Mei").fields == {"Age": "19"}
    assert places(preview(game, "Name,Force,FOR\nTal,1,2\n")) == ["C1"]


@pytest.mark.parametrize(
    ("cell", "gear"),
    [
        ("2x Torch; Rope, knotted", ["Torch ×2", "Rope, knotted"]),
        ("• Box 3\n- Mail (+1 armor, 3 weight)", ["Box 3", "Mail (3 weight, 1 armour)"]),
        ("Salve (3 uses, Heals a little) x2", ["Salve ×2 (3 uses, Heals a little)"]),
        ("Ash staff (damage 4, ignores armour)", ["Ash staff (up to 4 damage, ignores-armour)"]),
        ("none", []),
        ("", ["Ash staff (up to 2 damage, reach)", "Begging bowl"]),
    ],
)
def test_the_gear_that_is_listed_is_all_that_is_carried(game, cell, gear):
    told = preview(game, written([["Name", "Playbook", "Gear"], ["Mei", "pilgrim", cell]]))
    assert told.characters[0].gear == gear and not told.faults


def test_hit_points_are_never_silently_capped(database):
    game = database.create("deep", rules=["dungeon-world"])
    told = preview(game, "Name,STR,Hit points,Max HP,Lvl\nA,+2,7/21,,4\nB,0,,25,1\nC,0,0,9,1\n")
    numbers = [(one.tracks["HP"], one.tracks["Max HP"]) for one in told.characters]
    assert numbers == [(7, 21), (25, 25), (0, 9)] and told.characters[2].notes
    assert places(preview(game, "Name,HP,Max HP\nA,22,21\nB,3/9,8\n")) == ["B2", "C3"]


def test_a_dungeon_world_party_comes_in_as_its_players_write_it(database):
    game = database.create("deep", rules=["dungeon-world"])
    table = "Name,Class,STR,DEX,Damage die\nA,Fighter,16 (+2),-1 (8),d10\nB,Thief,,,1D8\n"
    assert places(preview(game, table)) == ["B1"] and "Playbook" not in game.blank_cast().headings
    a, b = preview(game, table, columns={"Class": "text"}).characters
    assert (a.stats["Strength"], a.stats["Dexterity"], a.fields) == (2, -1, {"Class": "Fighter"})
    assert (a.tracks["Damage die"], b.tracks["Damage die"]) == (10, 8)
    assert places(preview(game, "Name,STR,Coin\nA,3 (-3),d10\n")) == ["B2", "C2"]


def test_a_foe_is_neither_shown_to_the_table_nor_given_a_seat(game):
    told = preview(game, "Name,Player\nEel,Foe\nSpy,NPC\nMule,GM\n")
    assert (places(told), told.new_members) == (["B2", "B3"], [])
    assert "under Foes" in told.faults[0].message


def test_a_workbooks_merged_cells_formulas_and_sheets(game):
    def edited(xml):
        xml = xml.replace(
            "</sheetData>", '</sheetData><mergeCells><mergeCell ref="B4:B5"/></mergeCells>'
        )
        start = xml.index('<c r="D4"')
        return f'{xml[:start]}<c r="D4"><f>3-2</f><v/></c>{xml[xml.index("</c>", start) + 4 :]}'

    told = game.import_cast(changed({SHEET: edited}), dry_run=True)
    assert places(told) == ["D4"] and "formula" in told.faults[0].message
    assert told.new_members == ["Ana"]

    def twice(xml):
        sheet = xml[xml.index("<sheet ") : xml.index("</sheets>")]
        return xml.replace(sheet, sheet + sheet.replace('"Sheet"', '"Retired"'))

    both = changed({"xl/workbook.xml": twice})
    with pytest.raises(Unusable, match=r"Name the sheet.*Retired"):
        game.import_cast(both)
    assert game.import_cast(both, sheet="retired").sheet == "Retired"


REFUSED = {
    "500 kB": b"Name\n" + b"x" * 500_000,
    "at most 100 characters": b"Name\n" + b"\n".join(b"N%d" % n for n in range(101)),
    "at most 20,000 cells": b"Name\n" + b"a\n" * 20_000,
    "at most 300 columns": b"Name\nMei" + b",x" * 300,
    "once it is unpacked": changed({SHEET: lambda xml: xml + " " * 10_000_000}),
    "very far from the rest": with_cell("XFD1048576"),
    "too large": with_cell("CL1000000"),  # within the library's own limit, at gigabytes
    "can't be read as a table": (CASTS / "cast.xlsx").read_bytes()[:3000],
    "Row 3 has a quotation mark": b'Name,Look\nMei,Tall\nTal,"Short\nWen,Thin\n',
    "No row of headings": b"",
    "no characters below": b"Name,Player\n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_will_not_do_is_refused_with_its_cause(game, cause):
    with pytest.raises(Unusable, match=cause):
        game.import_cast(REFUSED[cause], dry_run=True)


def test_the_blank_table_holds_no_formula_and_is_read_back(game, tmp_path):
    (pack := tmp_path / "house.toml").write_text(
        'id = "house"\nextends = ["west-marches"]\n'
        'stats.luck.name = "=1+1"\ntracks.debt.name = "Owed;@SUM(A1)"\nfields.tale.name = "Force"\n'
    )
    game.load_rules(pack)
    blank = game.blank_cast().csv
    (headings,) = csv.reader(io.StringIO(blank.removeprefix("\ufeff")))
    assert {"'=1+1", "Owed;'@SUM(A1)", "Force", "tale"} <= set(headings)
    row = {"Name": "Mei", "'=1+1": "2", "Owed;'@SUM(A1)": "5", "tale": "Long."}
    (mei,) = preview(game, blank + written([[row.get(one, "") for one in headings]])).characters
    assert (mei.stats["=1+1"], mei.tracks["Owed;@SUM(A1)"]) == (2, 5)
    assert mei.fields == {"Force": "Long."}
