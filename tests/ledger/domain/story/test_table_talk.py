"""What is said out of character is in no recap, and settles nothing."""

from io import BytesIO

import pytest

from ledger.errors import Unusable
from projections import log, recap
from projections.audit import audit
from tests.support.exports import export_of
from tests.support.refusals import refused
from tests.support.table import ANA, GM


def a_miss(table):
    table.do("request-roll", character="Mei", move="push", stat="force", dangers="Ice.")
    return table.play("roll", 1, 1).events[0].seq


@pytest.mark.parametrize("line", ["ooc: Away until Monday", "/OOC\nAway until Monday"])
@pytest.mark.parametrize("actor", [ANA, GM])
def test_table_talk_is_logged_as_such_and_changes_nothing(table, actor, line):
    table.do("open-session")
    miss = a_miss(table)
    talk = table.do("play", actor=actor, line=line).seq
    entry = log.entry(table.view(), talk)
    assert (entry.ooc, entry.words) == (True, "Away until Monday")
    assert "out of character" in entry.text
    assert list(table.state.gm_moves) == [miss]
    for scope in ({}, {"session": 1}):
        assert "Monday" not in recap.recap(table.view(), **scope).model_dump_json()


def test_table_talk_needs_words_and_names_no_roll(table):
    for line, words in (("ooc", "after a colon"), ("ooc #3: hm", "names no event")):
        with refused(table, words, Unusable):
            table.do("play", actor=ANA, line=line)


@pytest.mark.parametrize(
    ("text", "is_a_move"),
    [
        ("OOC: I'll answer this on Monday.", False),
        ("((Sorry, busy week.))", False),
        ("[ooc]Busy.\n\nMore soon.[/ooc]", False),
        ("OOC: Sorry for the wait.\n\nThe ice gives way.", True),
        ("The ice gives way. ((Sorry!))", True),
        ("💀", True),
    ],
)
def test_narration_that_is_only_a_note_is_no_move(table, text, is_a_move):
    miss = a_miss(table)
    told = table.do("narrate", text=text, roll=miss, markup="bbcode").seq
    assert (miss not in table.state.gm_moves) == is_a_move
    assert log.entry(table.view(), told).ooc != is_a_move
    assert audit(BytesIO(export_of(table))).faults == []
