"""Masks as imported: its own files where they are at hand, and made-up ones in their layout."""

import json
import re
from pathlib import Path

import pytest

from ledger.errors import Refused, Unusable
from ledger_app.formats.posts import played
from moves.importers import import_files, import_path
from projections.recap import recap
from projections.rolls import roll
from tests.support.arena import Arena
from tests.support.foundry_pbta import uploads, young_heroes
from tests.support.table import ANA, BO

SAMPLE = Path(__file__).parents[5] / "shared/data/foundry-masks"
needs_sample = pytest.mark.skipif(not SAMPLE.is_dir(), reason="Masks is not beside the checkout")


@pytest.fixture(scope="module", params=["made up", pytest.param("real", marks=needs_sample)])
def pack(request):
    if request.param == "real":
        return import_path(SAMPLE).pack
    return import_files(uploads(young_heroes())).pack


@pytest.fixture
def table(pack, tmp_path):
    with Arena(str(tmp_path / "game.db"), pack, playbook="the-beacon") as table:
        table.do("create-character", name="Ox", player=BO, playbook="the-bull")
        table.do("add-npc", name="Gorgon")
        yield table


def use(table, line, pick=None, who="Ox"):
    """Make a move, and pick the option whose words hold `pick`."""
    actor = BO if who == "Ox" else ANA
    seq = table.play(f"use {line}", who=who, actor=actor).events[0].seq
    if pick:
        choose(table, seq, pick, who)


def choose(table, seq, pick, who="Ox"):
    [options] = (debt.options for debt in table.debts() if debt.seq == seq and debt.options)
    number = next(one.number for one in options if pick in one.text)
    table.play(f"choose #{seq} {number}", who=who, actor=BO if who == "Ox" else ANA)


def result(table, seq):
    found = roll(table.view(), seq).result
    return found.total, found.outcome


def conditions(table, who="Ox"):
    return sorted(one.id for one in table.sheet(who).conditions)


def labels(table):
    return table.sheet("Ox").stats


def influence(table):
    return [(one.holder.name, one.other.name) for one in table.sheet("Ox").ties if one.value]


def test_a_scene_with_conditions_influence_and_team_is_played_recapped_and_verified(table):
    use(table, "enter battle", "nothing", who="Mei")
    assert table.track("team") == 2

    # Afraid takes 2 from Danger +2. It is a miss until a teammate spends Team.
    use(table, "mark a condition", "Afraid")
    engage = table.roll("roll directly engage against Gorgon", 3, 3, who="Ox")
    assert (result(table, engage), table.track("potential", "Ox")) == ((6, "miss"), 1)
    use(table, "spend team for Ox", who="Mei")
    assert (result(table, engage), table.track("potential", "Ox")) == ((7, "partial"), 0)
    assert table.track("team", "Ox") == 1
    table.play(f"choose #{engage} 1", who="Ox", actor=BO)

    # Savior +2 wins Influence, which is then +1 on Mundane +2.
    choose(table, table.roll("roll defend for Ox", 4, 4), "Influence", who="Mei")
    assert influence(table) == [("Mei", "Ox")]
    comfort = table.roll("roll comfort for Ox", 2, 2)
    assert result(table, comfort) == (7, "partial")
    choose(table, comfort, "clear a condition")
    use(table, "clear a condition", "Afraid")
    assert conditions(table) == []

    # Influence is given up to inflict a condition, which a blow is then rolled with.
    use(table, "spend influence for Ox", "mark a condition", who="Mei")
    use(table, "mark a condition", "Guilty")
    blow = table.roll("roll take a powerful blow", 3, 3, who="Ox")
    assert (influence(table), result(table, blow)) == ([], (7, "partial"))
    choose(table, blow, "two conditions")
    for pick in (2, 5):
        table.play(f"choose {pick}", who="Ox", actor=BO)
    assert (conditions(table), table.owed()) == (["angry", "guilty", "insecure"], [])

    story = recap(table.view(), length="full").text
    for words in ("led the team into battle", "Gorgon", "Team", "spent Influence"):
        assert words in story


def test_labels_shift_in_pairs_and_at_a_bound_a_condition_is_marked_instead(table):
    use(table, "shift labels", "Danger up, Savior down")
    assert (labels(table)["danger"], labels(table)["savior"]) == (3, -2)
    before = labels(table)
    use(table, "shift labels", "Danger up, Freak down")
    assert (labels(table), table.owed()) == (before, ["owed-roll"])
    use(table, "mark a condition", "Angry")
    assert (conditions(table), table.owed()) == (["angry"], [])


def test_a_condition_that_is_marked_already_pays_no_debt(table):
    for _ in range(2):
        use(table, "mark a condition", "Angry")
    assert (conditions(table), table.owed()) == (["angry"], ["owed-roll"])


def test_the_modifier_stays_within_plus_4_and_minus_3(table):
    assert result(table, table.roll("roll directly engage +3", 1, 1, who="Ox"))[0] == 2 + 4
    use(table, "mark a condition", "Insecure")
    assert result(table, table.roll("roll defend -2", 4, 4, who="Ox"))[0] == 8 - 3


def test_a_condition_bears_on_a_playbooks_form_of_the_move(table):
    table.do("gain-move", character="Mei", move="suck it")
    use(table, "mark a condition", "Afraid", who="Mei")
    for line in ("roll suck it", "roll directly engage with suck it"):
        assert result(table, table.roll(line, 4, 4)) == (8 + 2 - 2, "partial")


def test_five_misses_fill_potential_and_earn_an_advance(table):
    for _ in range(5):
        table.roll("roll directly engage", 1, 1, who="Ox")
    assert table.track("potential", "Ox") == 0
    use(table, "take an advance", "Freak")
    assert labels(table)["freak"] == 2


@needs_sample
def test_the_samples_moves_that_roll_can_be_rolled():
    """They are counted from the files alone: by `rollType`, or by "roll +" in the description."""
    moves = [json.loads(file.read_bytes()) for file in SAMPLE.glob("*/move_*.json")]
    rolling = [
        one["name"]
        for one in moves
        if one["system"]["rollType"] or re.search(r"roll(ing)? ?\+", one["system"]["description"])
    ]
    imported = import_path(SAMPLE).pack.moves.values()
    rollable = {one.name for one in imported if one.stat or one.stats or one.roll or one.alters}
    # The one that is left only lists four roles, each of which is a move of its own.
    assert set(rolling) - rollable == {"The Bull's Heart"}
    assert len(rolling) > 40


def test_an_option_is_picked_by_the_words_that_start_it(table):
    use(table, "mark a condition Guilty")
    use(table, "shift labels freak up mundane down")
    assert (conditions(table), labels(table)["mundane"]) == (["guilty"], -2)
    with pytest.raises(Refused, match=r"names no one option.* 2\. Danger up, Savior down"):
        use(table, "shift labels danger up")
    table.roll("roll comfort for Ox", 3, 3)
    with pytest.raises(Unusable, match=r"4\. Keep it in"):
        table.play("choose open up", who="Ox", actor=BO)
    for line in ("choose open up and clear", "choose guilty."):
        table.play(line, who="Ox", actor=BO)
    assert (conditions(table), table.owed()) == ([], [])


def test_nobody_raises_a_blow_and_its_post_lists_the_conditions_once(table):
    use(table, "start of session")
    table.roll("roll take a powerful blow", 4, 5, who="Ox")
    with pytest.raises(Refused, match="nothing changes after the dice"):
        use(table, "spend team for Ox", who="Mei")
    post = played(table.play("choose push through", who="Ox", actor=BO)).post
    assert "choose 1 for Mark a Condition twice.\nMark a Condition: (1) Afraid. (2)" in post
    assert post.count("Afraid") == 1


def test_team_is_offered_to_the_rollers_own_crew(table):
    table.do("create-character", name="Wen", playbook="the-bull")
    table.do("add-crew", name="Night Shift", party=["Wen"])
    for who in ("Mei", "Wen"):
        table.play("use start of session", who=who)
    engage = table.roll("roll directly engage", 2, 2, who="Ox")
    owed = roll(table.view(), engage).owed
    helpers = {due.whose.name for due in owed if "spend team" in (due.line or "")}
    assert helpers == {"Mei", "Orrin"}
