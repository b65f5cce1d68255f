"""Progress tracks and owed dice as the table meets them: in posts, recaps and a forum's rows."""

import pytest

from ledger_app.bridges.discord.sheet_debts import ways_to_settle
from ledger_app.bridges.forums.lines import is_plainly_a_line
from ledger_app.formats.posts import played
from projections.recap import recap
from tests.support.arena import Arena
from tests.support.table import BO
from tests.support.vows import MISS, STRONG, VOWS, WEAK


@pytest.fixture
def arena(sqlite_db):
    with Arena(sqlite_db, *VOWS) as table:
        yield table


def test_posts_and_the_recap_tell_how_each_track_went(arena):
    sworn = arena.play("roll swear on Find the *Bell* (dangerous)", *STRONG)
    assert "Mei: started “Find the *Bell*” (dangerous vow)." in played(sworn).post
    helped = arena.play("use milestone", who="Orrin", actor=BO)
    assert "“Find the *Bell*” now 2 of 10 (+1 mark)" in played(helped).post
    arena.void(arena.roll("roll swear on A Slip (epic)", *STRONG))
    arena.play("progress start Raft (project)")
    arena.play("progress end raft: It sinks.")
    [chapter] = recap(arena.view(), since=sworn.events[0].seq - 1, length="full").chapters
    story = " ".join(one.text for scene in chapter.scenes for one in scene.sentences)
    changed = " ".join(one.text for one in chapter.changed)
    assert "Mei swore a vow called “Find the *Bell*”" in story
    assert "Mei put an end to “Raft”" in story
    assert "“Find the *Bell*” (Mei’s dangerous vow): 2 of 10." in changed
    assert "A Slip" not in story + changed


def test_a_short_recap_tells_the_end_of_a_vow_before_its_many_beginnings(arena):
    for number in range(14):
        arena.play(f"roll swear on Task {number} (epic)", *STRONG)
    arena.play("progress mark task 13 40 ticks")
    arena.play("roll fulfil on task 13", 1, 2)
    chapter = recap(arena.view()).chapters[-1]
    story = " ".join(one.text for scene in chapter.scenes for one in scene.sentences)
    assert "Task 12" not in story
    assert "Task 13" in story


def test_a_post_says_what_is_owed_and_discord_has_buttons_for_it(arena):
    assert (
        "on Mei to roll 1d6 for the loss of health" in played(arena.play("roll leap", *MISS)).post
    )
    assert "(1) Shaken. (2) Wounded" in played(arena.play("roll leap", *WEAK)).post
    ways = [way for debt in arena.debts() for way in ways_to_settle(arena.view(), debt).values()]
    assert [way.line for way in ways] == ["roll 1d6", "use suffer 1", "use suffer 2"]
    assert "Mei: -4 health (now 6)." in played(arena.play(ways[0].line, 4)).post


def test_a_forums_row_is_a_line_only_if_it_can_be_nothing_else(arena):
    arena.play("progress start Find the Bell (epic vow)")
    rows = {
        "roll swear a vow on Fight for the Ford (epic)": True,
        "progress mark bell": True,
        "use suffer 2": True,
        "roll -d20": True,
        "Roll 2d6?": False,
        "Progress is slow.": False,
        "Progress ends here": False,
        "Progress mark my words": False,
        "Progress start here": False,
        "Progress": False,
    }
    assert {row: is_plainly_a_line(arena.view(), row) for row in rows} == rows
