"""A game's choices for a new character, made as they are created or afterwards."""

import io

import pytest

from ledger.errors import LedgerError
from projections.audit import audit
from projections.log import entry
from projections.sheets import choices_left, sheet
from tests.support.command import Pbp
from tests.support.exports import export_of
from tests.support.guilds import GUILDS, GUILDS_TOML
from tests.support.table import ANA, BO, Table

EVERYTHING = {"scores": [16, 8], "folk": "hill", "kit": ["rope, tarred", "2"], "knack": ["Knots"]}


@pytest.fixture
def table(sqlite_db):
    with Table(sqlite_db, GUILDS) as table:
        yield table
        for audience in ("gm", "table"):
            found = audit(io.BytesIO(export_of(table, audience)))
            assert (found.faults, found.replayed) == ([], table.state.seq)


def create(table, **fields):
    table.do("create-character", actor=ANA, name="Wen", playbook="porter", **fields)


def choose(table, choice, picks, actor=ANA):
    table.do("make-choice", actor=actor, character="Wen", choice=choice, picks=picks)


def left(table):
    return [one.id for one in choices_left(table.view(), "Wen")]


@pytest.mark.parametrize("at_once", [True, False])
def test_the_sheet_is_the_same_whenever_the_choices_are_made(table, at_once):
    create(table, choices=EVERYTHING if at_once else {})
    for choice, picks in () if at_once else EVERYTHING.items():
        assert choice in left(table)
        choose(table, choice, picks)
    wen = table.state.characters["c3"]
    assert wen.stats == {"brawn": 2, "wit": 1}
    assert wen.tracks == {"vigour": 16, "lore": 8, "hp": 20, "max-hp": 20, "coin": 12}
    assert [one.label for one in wen.gear.values()] == ["Rope"]
    assert list(wen.moves) == ["knots"]
    assert sheet(table.view(), "Wen").fields == {"folk": "Hillfolk: You never slip."}
    assert left(table) == []


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"scores": [16, 16]}, "uses each of 16 and 8 once"),
        ({"scores": ["high", "low"]}, "uses each of 16 and 8 once"),
        ({"kit": ["lamp"]}, "takes 2 options, not 1"),
        ({"kit": ["lamp", "3"]}, "takes 2 options, not 1"),
        ({"knack": "1, 2"}, "takes up to 1 option, not 2"),
        ({"folk": "Seafolk"}, "no option for Folk"),
        ({"creed": "1"}, "no starting choice “creed”"),
        ({"folk": "1", "Folk": "2"}, "named twice"),
    ],
)
def test_a_pick_against_the_rules_makes_no_character(table, choices, cause):
    with pytest.raises(LedgerError, match=cause):
        create(table, choices=choices)
    assert len(table.state.characters) == 2


def test_a_player_gets_no_move_beyond_those_offered(table):
    with pytest.raises(LedgerError, match="come from the starting choices"):
        create(table, choices={"knack": "knots"}, moves=["short-cuts"])


def test_a_number_given_outright_wins_and_settles_its_choice(table):
    given = {"stats": {"brawn": -2}, "tracks": {"vigour": 13}}
    table.do("create-character", name="Wen", playbook="porter", **given)
    wen = table.state.characters["c3"]
    assert (wen.stats["brawn"], wen.tracks["hp"], wen.tracks["max-hp"]) == (-2, 17, 17)
    assert left(table) == ["folk", "kit", "knack"]


def test_a_choice_is_made_once_by_its_player_unless_it_is_taken_back(table):
    create(table)
    with pytest.raises(LedgerError):
        choose(table, "kit", "purse,lamp", actor=BO)
    choose(table, "kit", "purse,lamp")
    made = table.state.seq
    assert entry(table.view(), made).text == "Wen settled Kit: Purse and Lamp."
    with pytest.raises(LedgerError, match="Kit is settled"):
        choose(table, "kit", "1,2")
    table.do("correct", event=made, text="She meant the rope.")
    choose(table, "kit", "1,3")
    wen = table.state.characters["c3"]
    assert ([one.label for one in wen.gear.values()], wen.tracks["coin"]) == (["Rope", "Lamp"], 0)


def test_a_late_choice_keeps_wounds_and_written_words(table):
    create(table)
    table.do("adjust-track", character="Wen", track="hp", by=-3)
    table.do("set-field", actor=ANA, character="Wen", field="folk", text="From the coast.")
    choose(table, "scores", "16 8")
    choose(table, "folk", "fenfolk")
    wen = table.state.characters["c3"]
    assert (wen.tracks["hp"], wen.tracks["max-hp"]) == (10, 20)
    assert sheet(table.view(), "Wen").fields == {"folk": "From the coast.\nFenfolk"}


def test_the_command_says_what_is_left_and_how_to_choose_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "guilds.toml").write_text(GUILDS_TOML)
    pbp = Pbp(tmp_path)
    pbp("new quay --rules guilds.toml")
    made = pbp("character quay Wen --playbook porter --choice scores=16,8 --choice folk=fen")
    assert "Still to choose: Kit and Knack" in made.err
    assert "pbp make-choice quay Wen kit 1 2" in pbp("choices quay Wen").out
    pbp("make-choice quay Wen kit 1 2")
    assert [one["id"] for one in pbp.json("choices quay Wen")] == ["knack"]
