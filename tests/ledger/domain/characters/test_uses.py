"""Uses follow the limit in force, on anyone's move, and a move may roll a track."""

from io import BytesIO

import pytest

from ledger.core import revisions
from projections.audit import audit
from projections.rolls import move_menu, story
from projections.sheets import sheet
from tests.support.exports import export_of
from tests.support.refusals import refused
from tests.support.table import ANA, Table


def write(table, uses, kind="item", **more):
    move = {"name": "Flare", "kind": kind, "uses": uses, "on": {"use": "It burns."}}
    table.do("write-move", move=move, **more)


def left(table, who="Mei"):
    """As the sheet and the menu both have it."""
    view = table.view()
    [uses] = [one.uses for one in move_menu(view, who) if one.id == "flare"]
    shown = [one.uses_left for one in sheet(view, who).moves if one.id == "flare"]
    assert shown == [uses] and audit(BytesIO(export_of(table))).ok
    return uses


@pytest.mark.parametrize(
    ("before", "spent", "after", "remain"),
    [(5, 0, 2, 2), (5, 1, 2, 1), (5, 4, 2, 0), (2, 1, 5, 4), (1, 1, None, None), (None, 3, 2, 2)],
)
def test_holders_follow_a_new_limit(table, before, spent, after, remain):
    write(table, before, character="Mei")
    for _ in range(spent):
        table.play("use flare")
    write(table, after)
    assert left(table) == remain
    for _ in range(3 if remain is None else remain):
        table.play("use flare")
    if remain is not None:
        with refused(table, "no uses left"):
            table.play("use flare")


@pytest.mark.parametrize("after", [2, 9])
def test_a_use_that_is_voided_comes_back_under_the_new_limit(table, after):
    write(table, 5, character="Mei")
    use = table.play("use flare").seq
    write(table, after)
    table.do("ruling", roll=use, verdict="void", text="A slip")
    assert left(table) == after


@pytest.mark.parametrize("kind", ["basic", "region"])
def test_a_move_that_is_open_to_anyone_is_counted_for_each(table, kind):
    table.do("add-region", name="Marsh")
    table.do("start-expedition", party=["Mei", "Orrin"], destination="Marsh")
    write(table, 2, kind, region="Marsh" if kind == "region" else None)
    first, _ = (table.play("use flare", actor=ANA).seq for _ in range(2))
    assert (left(table), left(table, "Orrin")) == (0, 2)
    with refused(table, "no uses left"):
        table.play("use flare")
    table.do("ruling", roll=first, verdict="void", text="A slip")
    assert left(table) == 1 and "flare" not in table.mei.moves
    table.do("restore-uses", character="Mei", move="flare")
    assert left(table) == 2


def test_revision_1_kept_the_old_count_until_the_campaign_moves_on(sqlite_db, monkeypatch):
    with monkeypatch.context() as then:
        then.setattr(revisions, "CURRENT", 1)
        table = Table(sqlite_db)
        write(table, 5, character="Mei")
        write(table, 2)
        table.play("use flare")
        assert left(table) == 4
    with table:
        table.play("use flare")
        assert left(table) == 1


@pytest.mark.parametrize("way", [{"stat": "harm"}, {"stats": ["force", "harm"]}])
def test_a_move_rolls_a_track(table, way):
    table.do("write-move", move={"name": "Endure", **way})
    table.do("adjust-track", character="Mei", track="harm", by=2)
    roll = table.play("roll endure +harm", 3, 4).events[-1]
    assert roll.data.result.total == 9
    assert "+2 Harm" in repr(story(table.view(), roll.seq))
    assert sheet(table.view(), "Mei") and move_menu(table.view(), "Mei")
    assert audit(BytesIO(export_of(table))).ok


def test_a_move_whose_name_starts_as_dice_do_takes_clauses(table):
    table.do("write-move", move={"name": "7 Sins", "stat": "force"})
    assert table.play("roll 7 sins +1 for Orrin", 3, 4).events[-1].data.result.total == 8
    assert table.play("roll 7+1d4", 3).events[-1].data.result.total == 10


@pytest.mark.parametrize(("revision", "total"), [(1, 7), (2, 8)])
def test_everyones_move_that_always_alters_another(sqlite_db, monkeypatch, revision, total):
    with monkeypatch.context() as then:
        then.setattr(revisions, "CURRENT", revision)
        table = Table(sqlite_db)
        dice = {"advantage": "3d6kh2"}
        table.do("write-move", move={"name": "Gamble", "roll": "1d12", "dice": dice})
        # A d12 has no dice for advantage, and the player can't leave that out.
        alters = {"move": "gamble", "always": True, "modifier": 1, "edge": "advantage"}
        table.do("write-move", move={"name": "Lucky", "alters": alters})
        assert table.play("roll gamble", 7).events[-1].data.result.total == total
    with table:
        assert audit(BytesIO(export_of(table))).ok
