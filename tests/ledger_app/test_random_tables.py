"""Random tables: rolled by anyone, told in their rows' words, and never taken for moves."""

from fractions import Fraction
from io import BytesIO

import icepool
import pytest

from ledger.errors import LedgerError
from ledger_app.formats.posts import played, recap_post
from moves.errors import PackError
from moves.odds import move_odds
from moves.packs.loader import loads
from moves.packs.rulebook import Rulebook
from projections import log, rolls, sheets
from projections import table as shown
from projections.audit import audit
from projections.recap import recap
from tests.support.command import Pbp
from tests.support.exports import export_of
from tests.support.table import ANA, Table

LONG = "A barge comes down on the tide with nobody at the tiller, and its lamps are all still lit."
OMENS = f"""
id = "omens"
extends = "west-marches"

[every]
hit.tracks = {{ xp = 1 }}

[moves.read-the-sky]
name = "Weather"
stat = "insight"

[tables.omen]
group = "Signs"
rows = ["Crows", "Smoke", {{ text = "Two signs at once", then = ["omen", "weather"] }}, "{LONG}"]

[tables.weather]
roll = "2d6"
rows = [{{ text = "Sleet" }}, {{ text = "Fog", at_least = 6 }}, {{ text = "Sun", at_least = 10 }}]

[tables.go]
name = "Go, or Stay in the Iron Hall"
rows = ["Go", "Stay"]
"""


@pytest.fixture
def table(sqlite_db):
    with Table(sqlite_db, *loads(OMENS)) as table:
        yield table


def roll_of(table, written, audience="table"):
    return rolls.roll(table.view(audience), written.events[0].seq)


def assert_audited(table):
    for audience in ("table", "gm"):
        assert audit(BytesIO(export_of(table, audience))).faults == []


def test_each_way_to_name_a_table_rolls_it(table):
    for line, key in {
        "roll omen": "omen",
        "roll Oracle Omen": "omen",
        "roll on the omen table": "omen",
        "roll the omen oracle.": "omen",
        "roll on om": "omen",
        "roll table of omen +1": "omen",
        "roll on the Weather table": "weather",
        "roll on go, or stay in the iron hall": "go",
        "roll Weather": "read-the-sky",  # a move comes first
        "roll go into": "go-into-battle",
    }.items():
        assert roll_of(table, table.play(line, actor=ANA)).move.id == key, line
    assert_audited(table)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("roll omens", "Did you mean Omen?"),
        ("roll on the omens table", "Did you mean Omen?"),
        ("roll omen +force", "takes only a modifier"),
        ("roll omen with advantage", "takes only a modifier"),
    ],
)
def test_a_slip_is_refused_with_its_cause(table, line, said):
    with pytest.raises(LedgerError, match=said.replace("?", r"\?")):
        table.play(line)


def test_the_row_is_told_in_the_result_the_post_the_log_and_the_recap(table):
    written = table.play("roll on the weather table: Will the ford be passable?", 3, 4)
    result = roll_of(table, written).result
    assert (result.text, result.hit) == ("7, Fog", None)
    assert "Weather · dice 3, 4 · total 7 · Fog" in played(written, "table", "text", "").post
    assert "Fog" in log.entry(table.view(), written.seq).text
    table.play("roll omen", 1)
    standard, full = (
        str(recap_post(recap(table.view(), length=one))) for one in ("standard", "full")
    )
    # A roll that asks nothing is left to the full recap.
    assert ("got “Fog”" in standard, "Crows" in standard, "Crows" in full) == (True, False, True)


def test_a_long_row_is_given_whole_and_a_row_leads_on(table):
    assert LONG in played(table.play("roll omen", 4), "table", "text", "").post
    roll = roll_of(table, table.play("roll omen", 3))
    assert [one.id for one in roll.leads_to] == ["omen", "weather"]
    assert roll.outcome_text == "It leads on to Omen and Weather."


def test_a_table_leaves_the_sheet_and_the_count_of_hits_alone(table):
    table.do("grant-bonus", character="Mei", amount=2)
    before = sheets.sheet(table.view(), "Mei")
    assert roll_of(table, table.play("roll on weather", 6, 6)).result.total == 12
    after = sheets.sheet(table.view(), "Mei")
    assert (after.tracks, after.bonuses, after.moves) == (
        before.tracks,
        before.bonuses,
        before.moves,
    )
    assert rolls.dice_stats(table.view()).players[0].outcomes == []
    assert "omen" not in [move.id for move in shown.rules(table.view()).moves]
    with pytest.raises(LedgerError, match="no move"):
        table.do("gain-move", character="Mei", move="omen")


def test_the_gm_rolls_one_as_nobody_and_in_secret(table):
    assert roll_of(table, table.play("roll weather", 1, 1, who=None)).result.text == "2, Sleet"
    hidden = table.do("roll-hidden", move="omen", faces=(2,))
    assert roll_of(table, hidden, "gm").result.text == "2, Smoke"
    assert roll_of(table, hidden).status == "sealed"
    assert b'"omen"' not in export_of(table).splitlines()[-2]
    with pytest.raises(LedgerError, match="made by a character"):
        table.play("roll go into battle", who=None)
    assert_audited(table)


def test_rulings_change_the_row_or_strike_it_out(table):
    seq = table.play("roll on weather", 4, 5).events[0].seq
    for verdict, fields, row in [
        ("correct", {"modifier": 1}, "Sun"),
        ("shift", {"outcome": "sleet"}, "Sleet"),
    ]:
        table.do("ruling", roll=seq, verdict=verdict, text="So.", **fields)
        assert rolls.roll(table.view(), seq).result.outcome_name == row
    table.do("ruling", roll=seq, verdict="reroll", text="Again.")
    assert roll_of(table, table.play("roll", 1, 2)).result.text == "4, Sleet"  # the +1 stays
    seq = table.play("roll omen", 1, who=None).events[0].seq
    table.do("ruling", roll=seq, verdict="void", text="Not now.")
    assert rolls.roll(table.view(), seq).status == "void"
    assert_audited(table)


def test_the_odds_of_each_row_are_exact(table):
    dice = 2 @ icepool.d6
    due = [dice.probability("<", 6), (dice >= 6).mean() - (dice >= 10).mean(), (dice >= 10).mean()]
    info = shown.random_table(table.view(), "weather")
    assert [row.when for row in info.rows] == ["2–5", "6–9", "10–12"]
    assert [Fraction(row.ways, info.of) for row in info.rows] == due
    odds = move_odds(Rulebook(loads(OMENS)), "weather", {})
    assert [Fraction(row.ways, odds.of) for row in odds.outcomes] == due


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ('t = { rows = ["a", { text = "b", then = ["u"] }] }', 'There is no table "u"'),
        ('t = { rows = ["a", { text = "b", at_least = 5 }] }', "of which dice"),
        ('t = { roll = "d6", rows = ["a", "b", { text = "c", at_least = 2 }] }', "lowest up"),
        ('t = { roll = "d6+force", rows = ["a"] }', "reads a sheet"),
        ('t = { roll = "7", rows = ["a"] }', "has no dice"),
        ('t = { rows = ["a", " "] }', "This row is empty"),
        ('go-into-battle = { rows = ["a"] }', "both a move and a table"),
    ],
)
def test_a_faulty_table_is_refused_with_its_cause(written, said):
    with pytest.raises(PackError, match=said):
        loads(f'id = "x"\nextends = "west-marches"\n[tables]\n{written}')


def test_the_command_rolls_one_and_verifies_its_post(tmp_path):
    pbp = Pbp(tmp_path)
    (pack := tmp_path / "omens.toml").write_text(OMENS)
    pbp("new marsh --rules", pack)
    pbp("create-character marsh Mei")
    post = pbp("play marsh Mei 'roll on the omen table: What do I see?'").out
    assert " · Mei · Omen · die " in post
    pbp("export marsh --output", export := tmp_path / "marsh.jsonl")
    (thread := tmp_path / "thread.txt").write_text(post)
    pbp("verify", export, "--thread", thread)
    assert " · GM · Weather · dice 3, 4 · " in pbp("roll marsh weather --dice 3,4").out
    assert "Fog" in pbp("odds", pack, "weather").out
    assert "Crows" in pbp("rules show marsh omen").out
