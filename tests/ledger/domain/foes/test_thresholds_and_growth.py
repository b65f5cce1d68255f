"""What happens or is owed when a track comes to a number, and how characters grow."""

import pytest

from ledger.errors import Forbidden, LaterEventsRestOnIt, Refused
from moves.errors import PackError
from moves.packs.loader import loads
from tests.support.table import ANA


def test_at_no_hp_a_character_is_down_until_healed(lair):
    lair.do("deal-harm", character="Mei", amount=15, npc="Troll")
    assert (lair.sheet().status, lair.owed()) == ("down", ["fate"])
    with pytest.raises(Refused, match="Mei is down"):
        lair.play("roll attack against Troll", actor=ANA)
    lair.play("say: I crawl.", actor=ANA)
    lair.do("adjust-track", character="Mei", track="hp", by=1)
    assert (lair.sheet().status, lair.owed()) == ("active", [])


def test_the_word_is_owed_once_for_each_fall(lair):
    for _ in range(2):
        lair.do("deal-harm", character="Mei", amount=15)
        assert lair.owed() == ["fate"]
        with pytest.raises(Forbidden):
            lair.play("pass", actor=ANA)
        lair.play("fate Mei down: She breathes.", who=None)
        lair.do("deal-harm", character="Mei", amount=1)
        assert (lair.sheet().status, lair.owed()) == ("down", [])
        lair.do("adjust-track", character="Mei", track="hp", by=2)


def test_voiding_the_blow_that_killed_a_character_brings_her_back(lair):
    lair.do("deal-harm", character="Mei", amount=5)
    roll = lair.roll("roll attack against Troll", 18, 18)
    lair.play("harm")
    lair.do("set-status", character="Mei", status="dead")
    with pytest.raises(LaterEventsRestOnIt):
        lair.void(roll)
    lair.void(roll, later="undo")
    assert (lair.sheet().status, lair.track("hp"), lair.owed()) == ("active", 7, [])


def test_a_death_that_is_taken_back_leaves_the_word_owed_again(lair):
    lair.do("deal-harm", character="Mei", amount=15)
    lair.take_back(lair.do("set-status", character="Mei", status="dead").seq)
    assert (lair.sheet().status, lair.owed()) == ("down", ["fate"])


def test_full_harm_brings_a_character_down_and_less_harm_lifts_her(marsh):
    marsh.do("adjust-track", character="Mei", track="harm", by=4)
    marsh.roll("roll go into battle against Boar", 4, 4)
    marsh.play("harm")
    assert (marsh.sheet().status, marsh.owed()) == ("down", ["choose", "fate"])
    marsh.play("choose 2 4", actor=ANA)
    assert (marsh.sheet().status, marsh.owed()) == ("active", [])


def test_dungeon_world_owes_last_breath(dungeon):
    dungeon.do("deal-harm", character="Mei", amount=18)
    [debt] = dungeon.debts()
    assert (debt.kind, debt.member.id, debt.line) == ("owed-roll", ANA, "roll last breath")
    roll = dungeon.roll(debt.line, 6, 6)
    assert dungeon.owed() == []
    dungeon.void(roll)
    assert dungeon.owed() == ["owed-roll"]


NERVES = """
id = "nerves"
extends = "west-marches"
conditions.shaken = {}
tracks.scars.thresholds = [{ at_least = "level+1", conditions = ["shaken"] }]
[tracks.stress]
max = 4
thresholds = [{ at_least = 4, tracks = { stress = -4, scars = 1 }, roll = "push-through-danger" }]
"""


def test_a_packs_threshold_has_effects_that_can_bring_on_another(marsh):
    marsh.do("load-rules", packs=loads(NERVES)[-1:])
    marsh.do("adjust-track", character="Mei", track="stress", by=5)
    assert (marsh.track("stress"), marsh.track("scars"), marsh.sheet().conditions) == (0, 1, [])
    second = marsh.do("adjust-track", character="Mei", track="stress", by=4).seq
    assert [one.id for one in marsh.sheet().conditions] == ["shaken"]
    assert marsh.owed() == ["owed-roll"] * 2
    marsh.take_back(second)
    assert (marsh.track("stress"), marsh.track("scars"), marsh.sheet().conditions) == (0, 1, [])
    assert marsh.owed() == ["owed-roll"]


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("tracks.a.thresholds = [{ down = true }]", "either `at_most` or `at_least`"),
        ('tracks.a.thresholds = [{ at_most = 0, roll = "pray" }]', "no move"),
        ('tracks.a.thresholds = [{ at_most = "levle" }]', "Did you mean level"),
        ('npcs.rat = { name = "Rat", damage = "lots" }', "is no damage"),
    ],
)
def test_a_slip_in_a_pack_is_named(entry, said):
    with pytest.raises(PackError, match=said):
        loads(f'id = "slip"\nextends = "west-marches"\n{entry}')


def test_closing_a_session_awards_its_own_party(lair):
    lair.do("create-character", name="Tal")
    lair.do("open-session", party=["Mei", "Orrin"])
    lair.do("open-session", party=["Tal"])
    lair.do("close-session", session=1, xp=2, awards={"orrin": 3})
    assert [lair.track("xp", who) for who in ("Mei", "Orrin", "Tal")] == [2, 3, 0]


@pytest.mark.parametrize(("game", "move"), [("lair", "finesse"), ("marsh", "barefoot")])
def test_levelling_is_a_move_that_leaves_an_advance_owed(request, game, move):
    table = request.getfixturevalue(game)
    table.do("adjust-track", character="Mei", track="xp", by=6)
    level = table.play("use level up", actor=ANA).seq
    assert (table.track("level"), table.track("xp"), table.owed()) == (2, 1, ["advance"])
    pick = table.play(f"advance {move}", actor=ANA).seq
    assert (table.track("xp"), table.owed(), move in table.mei.moves) == (1, [], True)
    table.take_back(pick)
    assert table.owed() == ["advance"]
    table.play(f"advance {move}", actor=ANA)
    with pytest.raises(LaterEventsRestOnIt):
        table.void(level)
    table.void(level, later="undo")
    assert (table.track("level"), table.track("xp"), table.owed()) == (1, 6, [])
    assert move not in table.mei.moves


def test_dungeon_world_keeps_its_own_level_up_beside_another_game(dungeon):
    dungeon.do("load-rules", packs=loads('id = "x"\nextends = "west-marches"'))
    with pytest.raises(Refused, match="costs 8 XP"):
        dungeon.play("use level up")


def test_new_rules_say_afresh_who_is_down(marsh):
    marsh.do("adjust-track", character="Mei", track="harm", by=5)
    for at, status, owed in ((4, "down", ["fate"]), (10, "active", [])):
        track = f'{{ harm = "up", thresholds = [{{ at_least = {at}, down = true }}] }}'
        pack = f'id = "grit"\nextends = "west-marches"\ntracks.harm = {track}'
        marsh.do("load-rules", packs=loads(pack)[-1:])
        assert (marsh.sheet().status, marsh.owed()) == (status, owed)
