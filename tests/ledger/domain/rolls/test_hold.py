import json

import pytest

from ledger.export import export_lines
from tests.support.refusals import refused
from tests.support.table import ANA, Table

FULL, MISS = (5, 5), (1, 1)


def left(table):
    return [held.left for held in table.mei.holds.values()]


def test_hold_belongs_to_the_roll_that_gave_it(table):
    first = table.play("roll ask around", *FULL).events[0].seq
    table.play("roll defend", 3, 4)
    with refused(table, "Name one"):
        table.play("spend 1", actor=ANA)
    table.play(f"spend #{first} 4 4", actor=ANA)  # an option may be bought again
    assert left(table) == [1, 1]
    with refused(table, "too many. Spend 1 of"):
        table.play(f"spend #{first} 1 2", actor=ANA)


def test_hold_goes_with_the_next_expedition_and_lapses_by_an_event_at_its_end(table):
    table.do("add-region", name="Marsh")
    table.play("roll ask around", *FULL)
    table.play("spend 1")
    rumour = table.play("answer: Along the dyke").seq
    started = table.do("start-expedition", party=["Mei"], destination="Marsh").events[0]
    assert started.data.rumours == (rumour,)
    table.play("roll defend", *FULL)
    table.do("start-expedition", party=["Orrin"])
    table.do("end-expedition", expedition="e2")
    assert left(table) == [2, 3]
    ended = table.do("end-expedition")
    assert [event.type for event in ended.events] == ["expedition.ended", "hold.lapsed"]
    assert left(table) == [3]


def test_hold_for_the_journey_lapses_for_one_who_leaves_the_party(table):
    table.do("start-expedition", party=["Mei", "Orrin"])
    table.play("roll ask around", *FULL)
    table.do("change-party", leave=["Mei"])
    assert left(table) == []


def test_hold_for_a_session_lapses_when_it_closes(table):
    table.do("gain-move", character="Mei", move="room-to-let")
    table.do("open-session")
    table.play("roll room to let", *FULL)
    assert table.do("close-session").events[-1].type == "hold.lapsed"
    assert left(table) == []


def test_the_dead_spend_no_hold(table):
    table.play("roll defend", *FULL)
    table.do("set-status", character="Mei", status="dead")
    with refused(table, "dead"):
        table.play("spend 1")


@pytest.mark.parametrize(
    ("faces", "first", "second", "words"),
    [
        (MISS, "true", "true", "must be false"),
        (MISS, "false", "false", "must be true"),
        (FULL, "true", "false", "true answers only"),
    ],
)
def test_a_miss_has_exactly_one_false_answer_and_a_hit_none(table, faces, first, second, words):
    table.play("roll ask around", *faces)
    one, other = (event.seq for event in table.play("spend 1 2").events)
    table.play(f"answer #{one} {first}: A path")
    with refused(table, words):
        table.play(f"answer #{other} {second}: A bell")


def heard(db, name, marks):
    """All that the table can read of two answers, with the random parts blanked."""
    with Table(db, name=name) as table:
        table.play("roll ask around", *MISS)
        for mark in marks:
            table.play("spend 1")
            table.play(f"answer {mark}: A path")
        return [
            (len(line), json.loads(line)["event"]["type"], len(json.loads(line)["open"]))
            for line in list(export_lines(table.campaign))[1:]
        ]


def test_no_count_size_or_order_tells_which_answer_is_false(sqlite_db):
    assert heard(sqlite_db, "aa", ["true", "false"]) == heard(sqlite_db, "bb", ["false", "true"])


def test_a_mark_is_sealed_until_the_gm_opens_it(table):
    roll = table.play("roll ask around", *MISS).seq
    table.play("spend 1")
    answer = table.play("answer false: A path").events[0]
    assert table.view(ANA).sealed(answer.data.sealed) is None
    table.do("open-secret", event=roll)
    assert table.view(ANA).sealed(answer.data.sealed) == {"mark": "false"}
    assert table.view(ANA, at=answer.seq).sealed(answer.data.sealed) is None
