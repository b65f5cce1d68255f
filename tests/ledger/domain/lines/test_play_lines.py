import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ledger.domain.lines.play import Play
from ledger.domain.lines.words import VERBS, split_line
from ledger.errors import LedgerError, NotFound, Unusable
from ledger.live_turn import LiveTurn
from tests.support.refusals import refused
from tests.support.table import ANA, GM, Table


@pytest.fixture(scope="module")
def campaign(tmp_path_factory):
    """All three packs. Mei may choose 3, ask 3, spend 3, swap, and roll `with answers`."""
    packs = "west-marches", "dungeon-world", "hope-and-shadow"
    sword = {"name": "Old sword", "max_damage": 8, "tags": ["precise"]}
    db = str(tmp_path_factory.mktemp("lines") / "ledger.db")
    with Table(db, *packs, gear=[sword], moves=["finesse"]) as table:
        table.do("add-region", name="Glass Marsh")
        table.do("add-npc", name="Troll")
        for line in ("roll go into battle", "roll read the lay", "roll ask around"):
            table.play(line, 5, 5)
        table.play("roll attack with advantage", 15, 4)
        yield table.campaign


def tried(campaign, line, actor=ANA):
    """The data of the events that the line would write."""
    turn = LiveTurn(campaign, actor, "")
    turn.run(Play(line=line, character="Mei"))
    return [event.data for event in turn.events]


BATTLE = {"move": "go-into-battle", "modifier": None}
ROLLS = {
    "roll go into battle": BATTLE,
    "  ROLL  Go   Into Battle. ": BATTLE,
    "roll go-into-battle": BATTLE,
    "roll go_into_battle": BATTLE,
    "roll go in": BATTLE,
    "/roll go": BATTLE,
    "\ufeffroll\u00a0go\u202finto\u200b battle": BATTLE,
    "roll go into battle: 1-fatigue +3": BATTLE,
    "roll go into battle：with answers +3": BATTLE,
    "roll go into battle\r\n+3 for the wall": BATTLE,
    "roll go into battle +1: I leap from the wall": {"modifier": 1},
    "roll go-into-battle+1": {"modifier": 1},
    "roll go into battle + 2 - 1": {"modifier": 1},
    "roll go into battle −1": {"modifier": -1},
    "roll go into battle –1": {"modifier": -1},
    "roll go into battle, +1, with answers": {"modifier": 1, "using": ("answers",)},
    "roll read the lay of the land with answers": {"using": ("answers",)},
    "Roll Read The Lay Of The Land With Answers": {"using": ("answers",)},
    "roll defy danger +dex": {"stat": "dex"},
    "roll defy danger+DEX+1": {"stat": "dex", "modifier": 1},
    "roll defy danger + dex": {"stat": "dex"},
    "roll defy danger with dex": {"stat": "dex"},
    "roll attack with finesse, advantage": {"using": ("finesse",), "edges": ("advantage",)},
    "roll attack with Advantage and finesse": {"using": ("finesse",), "edges": ("advantage",)},
    "roll attack with old sword, disadvantage": {"edges": ("disadvantage",)},
    "roll attack controlled": {"mode": "controlled"},
    "roll attack, risky": {"mode": "risky"},
    "roll ask around about the glass marsh": {"move": "ask-around", "region": "r1"},
    "roll aid or interfere +2 for Orrin": {"target": "c2", "modifier": 2},
    "**roll go into battle**": BATTLE,
    "`roll go into battle`: I leap": BATTLE,
    "roll “Go Into Battle”!": BATTLE,
    "roll go into battle (+1)": {"modifier": 1},
    "roll hack & slash +1": {"move": "hack-and-slash", "modifier": 1},
    "roll defy danger (DEX)": {"stat": "dex"},
    "roll attack finesse": {"using": ("finesse",)},
    "roll attack w/ my old sword (advantage)": {"edges": ("advantage",)},
    "roll 2d6+force": {"formula": "2d6+force"},
    "roll 2D6 + Force": {"formula": "2d6+force"},
    "roll 2d6 − 1: +5": {"formula": "2d6-1"},
    "roll 4d6kh3": {"formula": "4d6kh3"},
    "roll 3d6!": {"formula": "3d6!"},
    "roll d%": {"move": None},
    "roll b[2d10]+2": {"move": None},
}


@pytest.mark.parametrize("line", ROLLS)
def test_a_roll_means_the_same_however_it_is_typed(campaign, line):
    declared = tried(campaign, line)[0]
    assert {field: getattr(declared, field) for field in ROLLS[line]} == ROLLS[line]


@pytest.mark.parametrize("verb", ["choose", "Ask", "SPEND"])
def test_a_list_may_have_spaces_commas_or_and(campaign, verb):
    for listed in ("1 3", "1,3", "1, 3.", "1 and 3", "1,\u00a0AND 3", "1 & 3: 2 is tempting"):
        assert [data.option for data in tried(campaign, f"{verb} {listed}")] == [1, 3]


def test_a_line_may_name_its_roll(campaign):
    seq = next(iter(campaign.state.rolls))
    for line in (f"choose #{seq} 1 3", f"choose 1 3 #{seq}", f"choose#{seq + 1} 1,3"):
        assert [(data.roll, data.option) for data in tried(campaign, line)] == [(seq, 1), (seq, 3)]


@pytest.mark.parametrize("typed", ["dexterity", "dex", "with Dex", "+dex"])
def test_a_stat_goes_by_its_name_or_its_first_three_letters(shadow, typed):
    assert shadow.play(f"roll test {typed}").events[0].data.stat == "dexterity"


def test_a_line_that_could_be_about_several_things_lists_them(table):
    first, _ = (table.do("request-roll", character="Mei", move=m).seq for m in ("go", "read"))
    with refused(table, f"#{first} (Mei: Go Into Battle) or"):
        table.play("roll")
    table.play("roll read", 5, 5)
    asked = table.play("ask 1 2").seq
    with refused(table, f"#{asked} (Mei: What should I watch for"):
        table.play("answer: Herons")


def test_swap_and_keep(campaign):
    assert [tried(campaign, line)[0].swap for line in ("Swap", "keep.")] == [True, False]


@pytest.mark.parametrize(
    ("line", "error", "words"),
    [
        ("roll def", Unusable, "Defy Danger (defy-danger) or Defend (defend)"),
        ("roll go into batle", NotFound, "Did you mean Go Into Battle"),
        ("rol go into battle", Unusable, "Did you mean roll"),
        ("roll defy danger", LedgerError, "Add +str, +dex"),
        ("roll attack with finese", LedgerError, "Finesse"),
        ("roll fight", NotFound, "Mei can use: Go Into Battle, Push"),
        ("roll fight", NotFound, "Steel Yourself"),
        ("roll finesse", LedgerError, "roll attack with finesse"),
        ("roll cross the glass", LedgerError, "only in a region that has it"),
        ("roll go into battle - I leap", LedgerError, "prose goes after a colon"),
        ("roll go into battle with", Unusable, "stops at “with”"),
        ("ask around", Unusable, "roll ask around"),
        ("choose one", Unusable, "choose 1 3"),
        ("roll", Unusable, "either a move or dice"),
        ("roll 7", Unusable, "no dice"),
        ("swap now", Unusable, "Prose goes after a colon"),
    ],
)
def test_an_ambiguous_or_unknown_word_gets_the_candidates(campaign, line, error, words):
    with pytest.raises(error, match=re.escape(words)):
        tried(campaign, line)


def test_the_manual_shows_every_verb_and_its_rolls_can_be_made(campaign):
    manual = (Path(__file__).parents[4] / "docs/play-lines.md").read_text(encoding="utf-8")
    lines = re.findall(r"^\| `([^`]+)`", manual, re.MULTILINE)
    assert {split_line(line).verb for line in lines} == set(VERBS)
    for line in lines:
        if line.startswith(("roll ", "use ")) and "#" not in line:
            assert tried(campaign, line)


WORDS = st.sampled_from(
    [
        *("go into battle", "attack", "defy danger", "ask around", "push", "make camp", "test"),
        *("with", "for", "in", "and", "advantage", "risky", "finesse", "answers", "old sword"),
        *("Orrin", "Mei", "glass", "dex", "force", "true", "false", "dealt", "taken"),
        *("d6", "2d20", "dF", "d%", "d0", "kh", "!", "r1", "b[", "]", "(", ")", "1000d6"),
        *("+", "-", "−", ",", ":", "#", "#9", "#12", "#999", "0", "1", "3", "9999", "9" * 30),
        *("²", "٣", "İ", "\0", "\n", "ﷺ"),
    ]
)
PIECES = st.lists(
    st.tuples(st.sampled_from(["", " ", " "]), WORDS | st.text(max_size=3)), max_size=7
)


@settings(max_examples=1000)
@given(st.sampled_from([*VERBS, *["roll"] * 10, "?"]), PIECES, st.sampled_from([ANA, GM]))
def test_any_line_is_carried_out_or_refused_in_words(campaign, verb, pieces, actor):
    with suppress(LedgerError):
        assert tried(campaign, f"{verb} " + "".join(map("".join, pieces)), actor)


def test_harm_needs_no_name_while_only_one_character_waits_for_it(table):
    table.play("roll go into battle", 4, 4, who="Orrin")
    [entered] = table.do("play", line="harm dealt 3 taken 2").events
    assert entered.data.character == "c2"
    for who in ("Mei", "Orrin"):
        table.play("roll go into battle", 4, 4, who=who)
    with refused(table, "Name the character", Unusable):
        table.do("play", line="harm dealt 3 taken 2")
