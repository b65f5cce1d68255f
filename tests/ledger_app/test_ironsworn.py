"""Games imported from Datasworn, played with no number kept by hand."""

from pathlib import Path

import pytest

from ledger.errors import Refused
from projections import rolls
from tests.support.arena import Arena
from tests.support.command import Pbp
from tests.support.sworn import imported, keyed, move, rolling, tides

CLASSIC = Path(__file__).parents[3] / "shared/data/datasworn/classic.json"


@pytest.fixture
def table(sqlite_db):
    choices = {"stats": [3, 2, 2, 1, 1], "assets": ["Diver", "Otter Strong", "Whistler"]}
    with Arena(sqlite_db, imported().pack, choices=choices) as table:
        yield table


def result_of(table, seq):
    return rolls.roll(table.view(), seq).result


def test_an_oath_is_sworn_advanced_and_kept_with_burnt_momentum_and_an_oracle(table):
    table.play("roll give your word on Raise the Wreck (formidable)", 4, 1, 2)
    table.play("roll brave the surf +nerve with diver", 4, 1, 2)
    assert table.track("momentum") == 2 + 2 + 1 + 1
    missed = table.roll("roll brave the surf +brawn", 1, 4, 5)
    assert table.owed() == ["owed-roll"]
    assert result_of(table, table.roll("roll oracle even odds", 44)).text == "44, Yes (a match)"
    table.play("use burn momentum")
    assert (result_of(table, missed).outcome, table.owed()) == ("strong-hit", [])
    assert table.track("momentum") == 2 + 1
    for _ in range(3):
        table.play("use make headway")
    kept = result_of(table, table.roll("roll keep your word", 1, 2))
    assert (kept.total, kept.outcome) == (3, "strong-hit")
    # A formidable oath is worth a box of four ticks, and a full box 2 XP.
    assert (table.track("deeds-legacy"), table.track("xp")) == (4, 2)
    assert table.sheet().progress == []
    table.play("advance diver ii")
    assert table.track("xp") == 0


def test_harm_spills_into_momentum_and_an_impact_lowers_its_bounds(table):
    for health, momentum in ((3, 2), (1, 2), (0, 1)):
        table.play("roll brave the surf +nerve", 2, 1, 9)
        table.play("choose 1")
        assert (table.track("health"), table.track("momentum")) == (health, momentum)
    table.play("roll take a knock", 1, 9, 9)
    assert (table.track("momentum-max"), table.track("momentum-reset")) == (9, 1)
    table.play("roll dry off", 6, 1, 1)
    assert (table.track("health"), table.track("momentum-max")) == (1, 10)
    table.play("roll dry off", 6, 1, 1)
    assert table.track("health") == 3


def test_a_miss_owes_a_move_which_owes_its_table(table):
    table.play("roll brave the surf +nerve", 1, 9, 9)
    table.play("use pay the toll")
    assert [debt.move.id for debt in table.debts()] == ["pay-the-toll-table"]
    assert result_of(table, table.roll("roll on the pay the toll table", 61)).text == "61, Blood"
    assert table.owed() == []


def test_a_move_rolls_the_meter_of_the_companion_that_the_character_has(table):
    assert result_of(table, table.roll("roll calm your beast", 1, 1, 1)).total == 1 + 2
    assert result_of(table, table.roll("roll brave the surf with otter strong", 1, 1, 1)).total == 3
    with pytest.raises(Refused, match="can't be rolled with"):
        table.play("roll calm your beast +walrus-health")
    with pytest.raises(Refused, match="has none of them"):
        table.play("roll calm your beast", who="Orrin")
    calming = next(one for one in rolls.move_menu(table.view(), "Mei") if "Calm" in one.name)
    assert (calming.blocked, calming.stats) == (None, [])


def test_a_move_that_rolls_a_rank_keeps_its_track_open(sqlite_db):
    source = tides()
    ranks = ("troublesome", "dangerous", "formidable", "extreme", "epic")
    ways = [{"using": "custom", "label": rank, "value": n} for n, rank in enumerate(ranks, 1)]
    leaning = move("oaths", "Lean on It", "Roll.", rolling(*ways), results=("a.", "b.", "c."))
    source["moves"]["oaths"]["contents"] |= keyed(leaning)
    with Arena(sqlite_db, imported(source).pack) as table:
        table.play("roll give your word on Raise the Wreck (extreme)", 4, 1, 2)
        table.play("progress mark wreck 8 ticks")
        assert result_of(table, table.roll("roll keep your word", 1, 1)).outcome == "strong-hit"
        assert result_of(table, table.roll("roll lean on it", 1, 1, 1)).total == 1 + 4
        assert table.track("deeds-legacy") == 8


@pytest.mark.skipif(not CLASSIC.exists(), reason="../shared/data is not here")
def test_an_ironsworn_vow_is_played_recapped_and_verified(tmp_path):
    pbp, posts = Pbp(tmp_path), []
    (pack := tmp_path / "ironsworn.toml").write_text(pbp("rules import", CLASSIC).out, "utf-8")
    pbp("new iron --rules", pack)
    pbp("character iron Kira --choice stats=2,3,2,1,1 --choice assets=Sighted,Archer,Wayfinder")

    def play(line, dice=None):
        posts.append(pbp("play iron Kira", line, *(("--dice", dice) if dice else ())).out)

    def track(key):
        return next(one for one in pbp.json("sheet iron Kira")["tracks"] if one["id"] == key)[
            "value"
        ]

    play("roll swear an iron vow on Find the Bell (dangerous): By this blade.", "4,2,6")
    play("roll gather information with sighted: I listen to the stones.", "5,3,6")
    assert track("momentum") == 2 + 2 + 2 + 1
    play("use reach a milestone")
    play("roll face danger +edge: I cross the ice.", "1,5,6")
    assert "miss" in posts[-1]
    play("use burn momentum")
    assert "strong hit" in posts[-1]
    assert track("momentum") == 2 + 1
    play("roll oracle likely: Is the bell still there?", "26")
    assert "Yes" in posts[-1]
    play("roll on the action table")
    play("use reach a milestone")
    play("roll fulfill your vow: I ring it.", "3,1")
    sheet = pbp.json("sheet iron Kira")
    assert (track("xp"), sheet["progress"], pbp.json("waiting iron")["owed"]) == (2, [], [])

    recap = pbp("recap iron --length full").out
    assert all(words in recap for words in ("Find the Bell", "momentum", "got “Yes”"))
    pbp("export iron --output", export := tmp_path / "iron.jsonl")
    (thread := tmp_path / "thread.txt").write_text("\n\n".join(posts), "utf-8")
    verdict = pbp.json("verify", export, "--thread", thread)
    assert (verdict["ok"], verdict["rules_followed"]) == (True, True)
