"""The sheet that a party shares, and tracks and fields that go with a playbook or a move."""

import pytest

from ledger.errors import Forbidden, LaterEventsRestOnIt, NotFound, Refused, Unusable
from projections.rolls import roll
from projections.sheets import advances, causes, characters, crews
from tests.support.arena import Arena
from tests.support.social import GANG
from tests.support.table import ANA, BO


@pytest.fixture
def table(sqlite_db):
    with Arena(sqlite_db, GANG) as table:
        yield table


def of_each(table, track):
    return table.track(track), table.track(track, "Orrin")


def modifiers(table, seq):
    return [one.text for one in roll(table.view(), seq).modifiers]


def test_with_no_set_up_everyone_draws_on_one_pool(table):
    table.play("roll sneak", 6, 6)
    table.do("adjust-track", actor=BO, character="crew", track="team", by=1)
    assert modifiers(table, table.roll("roll rally", 1, 1, who="Orrin")) == ["+3 Team"]
    table.do("adjust-track", actor=ANA, character="Mei", track="team", by=-2)
    table.play("use pitch in", who="Orrin")
    with pytest.raises(Refused, match="costs 1 Team, and there is only 0"):
        table.play("use pitch in")
    table.do("create-character", name="Tal")
    assert [one.value for one in causes(table.view(), "Tal", "team").items] == [0, 1, 3, 2]
    assert [one.name for one in characters(table.view())] == ["Mei", "Orrin", "Tal"]


def test_a_ruling_recounts_the_pool_that_another_member_spent(table):
    table.play("use pitch in")
    gain = table.roll("roll sneak", 6, 6)
    table.play("use pitch in", who="Orrin")
    with pytest.raises(LaterEventsRestOnIt):
        table.void(gain)
    table.void(gain, later="undo")
    assert (of_each(table, "team"), table.sheet("Orrin").bonuses) == ((0, 0), [])


def test_a_shared_threshold_is_reached_once_and_befalls_whoever_moved_the_track(table):
    table.play("roll sneak", 4, 4)
    last = table.roll("roll sneak", 4, 4, who="Orrin")
    numbers = [of_each(table, key) for key in ("heat", "wanted", "stress")]
    assert numbers == [(0, 0), (1, 1), (0, 1)]
    assert [(one.kind, one.character.name) for one in table.debts()] == [("owed-roll", "Orrin")]
    table.void(last)
    assert [of_each(table, key) for key in ("heat", "wanted", "stress")] == [(2, 2), (0, 0), (0, 0)]
    assert table.debts() == []


def test_a_shared_condition_bears_on_each_member_until_it_is_taken_back(table):
    miss = table.roll("roll sneak", 1, 1)
    later = table.roll("roll sneak", 6, 6, who="Orrin")
    hunted = roll(table.view(), later).modifiers[-1]
    assert (hunted.text, hunted.event) == ("-1 for the condition Hunted", miss + 1)
    with pytest.raises(Forbidden):
        table.do("clear-condition", actor=BO, character="Orrin", condition="hunted")
    table.void(miss)
    assert table.sheet("Orrin").conditions == table.sheet("crew").conditions == []


def test_a_crew_has_a_playbook_moves_and_gear_that_its_members_use(table):
    table.do("add-crew", name="The Eels", playbook="smugglers")
    assert modifiers(table, table.roll("roll sneak", 1, 1))[-1] == "+1 from Night Runners"
    with pytest.raises(Refused, match="costs 2 Crew XP"):
        table.play("advance bolt hole", actor=ANA)
    table.do("adjust-track", character="eels", track="crew-xp", by=2)
    assert [one.name for one in advances(table.view(), "eels").moves if one.available] == [
        "Bolt Hole"
    ]
    table.play("advance bolt hole", actor=ANA)
    used = table.roll("use bolt hole", who="Orrin")
    with pytest.raises(Refused, match="no uses left"):
        table.play("use bolt hole")
    assert (table.sheet().conditions, table.mei.moves) == ([], {})
    table.void(used)
    table.do("hand-over", actor=BO, character="crew", item="Barge", target="Orrin")
    table.do("gain-gear", actor=BO, character="The Eels", name="Lamp")
    table.do("set-field", actor=ANA, character="Mei", field="lair", text="Under the bridge.")
    crew = table.sheet("The Eels", "table")
    assert {one.id: one.uses_left for one in crew.moves} == {"night-runners": None, "bolt-hole": 1}
    assert ([one.name for one in crew.gear], crew.fields) == (
        ["Lamp"],
        {"lair": "Under the bridge."},
    )
    assert {one.id: one.value for one in crew.tracks if one.value} == {"team": 1, "turf": 2}


def test_two_crews_have_a_pool_each_and_a_ruling_goes_to_the_one_that_was_changed(table):
    gain = table.roll("roll sneak", 6, 6, who="Orrin")
    table.do("add-crew", name="Crows", party=["Orrin"])
    table.do("adjust-track", actor=BO, character="crew", track="team", by=4)
    assert of_each(table, "team") == (2, 5)
    table.void(gain)
    assert of_each(table, "team") == (1, 5)
    with pytest.raises(Forbidden, match="no character in Crows"):
        table.do("adjust-track", actor=ANA, character="Crows", track="team", by=1)
    with pytest.raises(Unusable, match="Say which crew"):
        table.do("adjust-track", character="crew", track="team", by=1)
    joined = table.do("join-crew", character="Mei", crew="Crows").seq
    assert ([one.name for one in crews(table.view())], table.track("team")) == (["Crows"], 5)
    table.take_back(joined)
    assert of_each(table, "team") == (1, 5)


def test_a_crew_is_no_character(table):
    table.do("add-crew", name="The Eels")
    for command, fields, error in [
        ("adjust-track", {"character": "Eels", "track": "stress", "by": 1}, Refused),
        ("roll", {"character": "Eels", "move": "sneak"}, NotFound),
        ("start-expedition", {"party": ["Eels"]}, NotFound),
        ("change-playbook", {"character": "Mei", "playbook": "smugglers", "text": "x"}, NotFound),
        ("change-playbook", {"character": "Eels", "playbook": "doomed", "text": "x"}, NotFound),
        ("add-crew", {"name": "the eels"}, Refused),
    ]:
        with pytest.raises(error):
            table.do(command, **fields)


def test_a_sheet_has_only_the_tracks_and_fields_that_go_with_it(table):
    def shown(name):
        sheet = table.sheet(name)
        return {one.id for one in (*sheet.tracks, *sheet.field_entries)} & {
            *("doom", "omen", "hound", "turf", "lair")
        }

    table.do("change-playbook", character="Mei", playbook="doomed", text="It was always so.")
    table.do("gain-move", character="Orrin", move="hound")
    assert [shown(one) for one in ("Mei", "Orrin", "crew")] == [
        {"doom", "omen"},
        {"hound"},
        {"lair"},
    ]
    with pytest.raises(Refused, match="Doom goes with The Doomed"):
        table.do("adjust-track", character="Orrin", track="doom", by=1)
    with pytest.raises(Refused, match="Omen goes with The Doomed"):
        table.do("set-field", character="Orrin", field="omen", text="Crows.")
    table.do("change-playbook", actor=BO, character="crew", playbook="smugglers", text="A barge.")
    assert (shown("Orrin"), table.track("turf")) == ({"hound", "turf"}, 2)
