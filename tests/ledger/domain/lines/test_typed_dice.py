"""Free dice as players type them. Every campaign here passes its audit when its test ends."""

import pytest

from ledger.errors import LedgerError
from projections.rolls import roll
from tests.support.arena import Arena


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    db = str(tmp_path_factory.mktemp("dice") / "ledger.db")
    with Arena(db, "west-marches", stats={"force": 2}) as table:
        yield table


def rolled(table, line, *faces):
    seq = table.roll(line, *faces)
    return roll(table.view(), seq)


@pytest.mark.parametrize(
    ("line", "faces", "result", "words"),
    [
        ("roll 2d6+1 # sneaking", (3, 4), "8", "sneaking"),
        ("roll -2dFdl1", (1, 3), "-1", ""),
        ("roll +d6r1", (1, 3), "3", ""),
        ("roll 2d6 # 3 goblins — or more: I count", (3, 4), "7", "3 goblins — or more\n\nI count"),
        ("roll 1d20+2 climb check", (9,), "11", "climb check"),
        ("roll 1d20 for initiative", (9,), "9", "for initiative"),
        ("/r 2d6", (3, 4), "7", ""),
        ("!r 2d6: go", (3, 4), "7", "go"),
        ("d20 + 1", (9,), "10", ""),
        ("[dice=Stealth]2d6[/dice] I creep", (3, 4), "7", "Stealth\n\nI creep"),
        ("[roll]1d20+5 to hit[/roll]", (9,), "14", "to hit"),
        ("roll 2d6 (+1)", (3, 4), "8", ""),
        ("roll 2d6+1 with advantage", (3, 1, 4), "8", ""),
        ("roll 1d20[luck]+1 (dis)", (17, 4), "5", ""),
        ("roll 1d20 adv, dis", (17,), "17", ""),
        ("roll 2#3d6kh2", (1, 2, 3, 6, 5, 4), "5 and 11", ""),
        ("roll 3x d6 (-1)", (1, 2, 3), "0, 1 and 2", ""),
        ("roll 1d20+5; 1d8+force", (9, 4), "14 and 6", ""),
        ("roll 1d20+5 to hit, 1d8 fire", (9, 4), "14 and 4", "1d20+5 to hit, 1d8 fire"),
        ("roll 5d10>=8", (8, 7, 10, 1, 9), "3", ""),
        ("roll 3d6!!kh1", (6, 4, 2, 3), "10", ""),
        ("roll d66", (3, 5), "35", ""),
        ("roll 1d66", (60,), "60", ""),
        ("roll -1d20", (17,), "-17", ""),
        ("roll 1d20+5 vs 15", (10,), "15, success", ""),
        ("roll 1d20+5 climb check DC 15", (9,), "14, failure", "climb check"),
        ("roll 1d20 vs AC 25 with advantage", (3, 20), "20, failure with a natural 20", ""),
        ("roll 1d20+5 vs 15, 1d8+3", (1, 4), "6 (failure with a natural 1) and 7", ""),
        ("roll 2#1d20 vs 15", (15, 4), "15 (success) and 4 (failure)", ""),
        ("roll +force", (3, 4), "9, partial hit", ""),
        ("roll +1 +Force # a shove", (3, 4), "10, full hit", "a shove"),
    ],
)
def test_what_is_typed_is_rolled_and_its_words_are_kept(table, line, faces, result, words):
    shown = rolled(table, line, *faces)
    assert (shown.result.text, shown.text) == (result, words)


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("roll -d20", "d20 with disadvantage"),
        ("+d20+5", "d20 with advantage"),
        ("roll 2d6 force", r"2d6\+force"),
        ("roll 1d20 pressing my advantage", "right after the first dice"),
        ("roll 2d6 twice", '"twice" change the roll'),
        ("roll 1d8 fire + 1d6 cold", "change the roll"),
        ("roll 1d20 vs 3 goblins", "change the roll"),
        ("roll 4d6 p", '"p" change the roll'),
        ("roll 4d6 ! fire damage", "no space"),
        ("roll 3d6 e6", "3d6!"),
        ("roll 6 4d6", "6#4d6kh3"),
        ("roll 2d6 x2", r"2d6\*3"),
        ("roll 1d20+5>=15", "vs 15"),
        ("roll 5+1d20>=15", "vs 15"),
        ("roll 2d6>=7", "vs 15"),
        ("roll 1d8, 1d20 vs 15", "Only the first"),
        ("roll 1d20 vs 15 dc 12", "one number"),
        ("roll 4d6kh3 with advantage", "Write out the dice"),
        ("roll 21#1d6", "at most 20"),
        ("roll 20#51d6", "1,020 dice"),
        ("roll d666", "1d666"),
        ("roll go into battle +1d", "Only a pool"),
        ("roll go into battle vs 9", "isn't rolled against a number"),
        ("[roll]1d20[/roll] [roll]1d8[/roll]", "one tag"),
    ],
)
def test_what_is_in_doubt_is_asked_about_and_records_nothing(table, line, remedy):
    before = table.state.seq
    with pytest.raises(LedgerError, match=remedy):
        table.play(line)
    assert table.state.seq == before


def test_a_command_reads_its_formula_as_a_line_does(table):
    written = table.do("roll-hidden", formula="1d20 (+2) vs 12 # the guard", faces=(10,))
    shown = roll(table.view("gm"), written.seq)
    assert (shown.result.outcome, shown.text) == ("success", "the guard")
    assert b"the guard" not in table.export("table")


def test_a_request_fixes_the_number_and_a_reroll_keeps_the_meaning(table):
    asked = table.do("request-roll", character="Mei", formula="2d6!!kh1 vs 8").seq
    with pytest.raises(LedgerError, match="asked for against 8"):
        table.play(f"roll #{asked} vs 2")
    first = rolled(table, "roll", 6, 3, 5)
    table.do("ruling", roll=first.seq, verdict="reroll", text="Cocked.")
    assert [first.result.text, rolled(table, "roll", 6, 1, 5).result.text] == [
        "9, success",
        "7, failure",
    ]


def test_a_ruling_corrects_the_attack_and_leaves_its_damage(table):
    seq = table.roll("roll 1d20+5 vs 15, 1d8+3", 9, 4)
    table.do("ruling", roll=seq, verdict="correct", modifier=1, text="Blessed.")
    shown = roll(table.view(), seq)
    assert shown.working == "1d20 (9) + 5 + 1 = 15 against 15; 1d8 (4) + 3 = 7"
    assert (shown.result.outcome, shown.result.totals) == ("success", [15, 7])
    table.do("ruling", roll=seq, verdict="shift", outcome="failure", text="It had cover.")
    assert roll(table.view(), seq).result.text == "15 (failure) and 7"


def test_a_stat_by_itself_has_outcomes_but_no_effects(table):
    before = table.sheet().tracks
    assert rolled(table, "roll +force", 1, 1).result.outcome == "miss"
    assert (table.sheet().tracks, table.owed()) == (before, [])
