"""Effects whose amounts come from the sheet or the roll, and numbers that follow others."""

from itertools import permutations

import pytest

from ledger.errors import Refused
from moves.packs.loader import loads
from projections.changes import describe_change
from tests.support.arena import Arena
from tests.support.table import ANA

PACK = loads("""
id = "sums"

[stats]
bold = { min = -2, max = 3 }
meek = { min = -2, max = 3 }
might = { follows = "score-10" }

[tracks]
score = { default = 10, max = 13 }
health = { default = 5, max = 5 }
stress = { max = 20 }
drive = { default = 2, min = -6, max_track = "top-drive" }
top-drive = { default = 10, follows = "10-conditions" }
room = { default = 5, min = -99, follows = "5+might-weight" }

[conditions]
wounded = { blocks = ["health"] }
afraid = {}
marked = { counts = false }

[moves]
watch = { name = "Watch", roll = "2d6", on.full.hold = "2+bold", on.partial.hold = "bold" }
resist = { name = "Resist", roll = "1d6", on.miss.tracks = { stress = "6-total" } }
vent = { name = "Vent", stat = "conditions" }
train = { name = "Train", on.use.tracks = { score = 2 } }
surge = { name = "Surge", on.use.tracks = { drive = 4 } }
study = { name = "Study", roll = "2d6", on.hit.tracks = { score = 2, drive = 1 } }
reset = { name = "Reset", on.use.sets = { drive = 2 } }
rest = { name = "Rest", on.use.tracks = { health = 2 } }
bind = { name = "Bind", on.use = { tracks = { health = 2 }, clears = ["wounded"] } }
fall = { name = "Fall", on.use = { tracks = { health = -3 }, conditions = ["wounded"] } }

[moves.shift]
name = "Shift"
on.use = { stats = { bold = 1, meek = -1 }, otherwise.owes = ["mark-a-condition"] }

[moves.mark-a-condition]
name = "Mark a Condition"
kind = "advance"
options = [
    { text = "Wounded", conditions = ["wounded"] },
    { text = "Afraid", conditions = ["afraid"] },
]
on.use.choose = 1
""")


@pytest.fixture
def game(sqlite_db):
    with Arena(sqlite_db, *PACK, stats={"bold": 1}) as table:
        yield table


def told(game, written):
    return [describe_change(game.view(), one) for one in written.events[-1].data.changes]


def test_hold_is_worked_out_from_the_sheet_and_again_by_a_ruling(game):
    roll = game.roll("roll watch", 5, 5)
    assert game.mei.holds[roll].left == 3
    spends = [game.play("spend 1").seq for _ in range(2)]
    game.do("ruling", roll=roll, verdict="shift", outcome="partial", text="So.", later="keep")
    assert not game.mei.holds
    game.take_back(spends[1])
    assert not game.mei.holds  # the 1 hold that it now gives is still spent
    game.take_back(spends[0])
    assert game.mei.holds[roll].left == 1


def test_a_cost_that_names_the_total_follows_a_corrected_total(game):
    roll = game.roll("roll resist", 2)
    assert game.track("stress") == 4
    game.do("ruling", roll=roll, verdict="correct", modifier=3, text="Forgotten.")
    assert game.track("stress") == 1


def test_a_move_rolls_the_conditions_that_count(game):
    for name in ("wounded", "afraid", "marked", "Soaked"):
        game.do("gain-condition", character="Mei", condition=name)
    assert game.play("roll vent", 3, 4).events[-1].data.result.total == 9


def test_at_a_bound_the_other_thing_happens_and_an_owed_move_may_be_made(game):
    with pytest.raises(Refused, match="doesn't have"):
        game.play("use mark a condition")
    for _ in range(3):
        game.play("use shift")
    assert (game.mei.stats["bold"], game.mei.stats["meek"], game.owed()) == (3, -2, ["owed-roll"])
    game.play("use mark a condition", actor=ANA)
    game.play("choose 2", actor=ANA)
    assert (list(game.mei.conditions), game.owed()) == (["afraid"], [])


def test_a_condition_blocks_healing_unless_the_same_move_clears_it(game):
    game.play("use fall")
    assert told(game, game.play("use rest")) == ["no rise in health while Wounded (still 2)"]
    with pytest.raises(Refused, match="Health can't rise while Wounded lasts"):
        game.do("adjust-track", character="Mei", track="health", by=1)
    game.play("use bind")
    assert game.track("health") == 4


def test_numbers_follow_in_chains_and_follow_what_is_carried(game):
    assert told(game, game.play("use train"))[1:] == ["might now 2 (was 0)", "room now 7 (was 5)"]
    gained = game.do("gain-gear", character="Mei", name="Stone", weight=2, quantity=3).seq
    assert game.track("room") == 1
    game.take_back(gained)
    assert game.track("room") == 7


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_follower_is_right_after_rulings_in_any_order(game, order):
    rolls = [game.roll("use train") for _ in range(3)]
    for voided, which in enumerate(order, 1):
        game.void(rolls[which])
        score = min(13, 10 + 2 * (3 - voided))
        assert (game.track("score"), game.mei.stats["might"]) == (score, score - 10)


@pytest.mark.parametrize("order", list(permutations(range(2))))
def test_a_track_comes_back_with_a_ceiling_that_follows(game, order):
    for _ in range(2):
        game.play("use surge")
    taken = [
        game.do("gain-condition", character="Mei", condition=name).seq
        for name in ("wounded", "afraid")
    ]
    assert (game.track("top-drive"), game.track("drive")) == (8, 8)
    for left, which in zip((9, 10), order, strict=True):
        game.take_back(taken[which])
        assert (game.track("top-drive"), game.track("drive")) == (left, left)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_number_that_was_set_forgets_what_came_before(game, order):
    lines = ["surge", "reset", "surge"]
    rolls = [game.roll(f"use {line}") for line in lines]
    for which in order:
        game.void(rolls[which])
        lines[which], drive = None, 2
        for line in filter(None, lines):
            drive = 2 if line == "reset" else drive + 4
        assert game.track("drive") == drive


def test_a_follower_stays_when_a_ruling_takes_its_cause_and_gives_it_again(game):
    roll = game.roll("roll study", 4, 4)
    game.do("ruling", roll=roll, verdict="shift", outcome="full", text="So.")
    assert (game.track("score"), game.mei.stats["might"]) == (12, 2)


def test_new_rules_settle_a_number_that_follows_a_new_formula(game):
    more = loads('id = "more"\n[tracks]\nguard = { follows = "score+bold" }', PACK)
    game.do("load-rules", packs=more)
    assert game.track("guard") == 11
