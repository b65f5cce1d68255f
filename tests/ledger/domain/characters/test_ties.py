"""Numbers that one person holds on another: Hx, Strings and Influence."""

import pytest

from ledger.errors import Forbidden, LaterEventsRestOnIt, NotFound, Refused, Unusable
from projections.rolls import roll
from projections.sheets import causes
from tests.support.arena import Arena
from tests.support.social import HEARTS
from tests.support.table import ANA, BO


@pytest.fixture
def table(sqlite_db):
    with Arena(sqlite_db, HEARTS) as table:
        table.do("add-npc", name="Man with No Name")
        yield table


def ties(table, name="Mei"):
    found = table.sheet(name, "table").ties
    return {(one.holder.name[:3], one.id, one.other.name[:3]): one.value for one in found}


def modifiers(table, seq):
    return [one.text for one in roll(table.view(), seq).modifiers]


def test_a_move_rolls_what_the_roller_holds_on_the_one_who_is_named(table):
    table.play("tie Orrin +2 hx", actor=ANA)
    table.play("tie Mei -1 hx", who="Orrin", actor=BO)
    for word in ("for", "against"):
        assert modifiers(table, table.roll(f"roll help {word} Orrin", 3, 3)) == ["+2 Hx with Orrin"]
    assert [one.amount for one in table.sheet("Orrin").bonuses] == [1, 1]
    stranger = table.roll("roll help for man", 4, 4)
    assert (
        roll(table.view(), stranger).result.total,
        table.state.npcs[table.foe("Man").id].bonuses,
    ) == (
        8,
        {},
    )
    with pytest.raises(Refused, match="for NAME"):
        table.play("roll help")
    assert ties(table) == {("Mei", "hx", "Orr"): 2, ("Orr", "hx", "Mei"): -1}
    table.play("use confide for Orrin")
    assert table.track("xp") == 3


@pytest.mark.parametrize("whom", ["for Orrin", "vs Orrin", "for Man", "against Man with No Name"])
def test_strings_go_either_way_and_are_spent_on_that_person_alone(table, whom):
    other = "Orr" if "Orrin" in whom else "Man"
    table.play(f"roll charm {whom}", 6, 6)
    table.play(f"roll charm {whom}", 1, 1)
    assert ties(table) == {("Mei", "strings", other): 1, (other, "strings", "Mei"): 1}
    with pytest.raises(Refused, match="costs 1 Strings on that person, and there is only 0"):
        table.play(f"use pull for {'Man' if other == 'Orr' else 'Orrin'}")
    table.play(f"use pull {whom}", actor=ANA)
    assert ties(table) == {(other, "strings", "Mei"): 1}
    pulled = table.sheet("Orrin") if other == "Orr" else table.foe("Man")
    assert [one.name for one in pulled.conditions] == ["Shaken"]


def test_influence_adds_by_itself_and_only_towards_that_person(table):
    table.play("roll charm for Orrin", 4, 4)
    table.play("choose 1", actor=ANA)
    swayed = table.roll("roll stare against Orrin", 3, 3)
    assert modifiers(table, swayed) == ["+0 Cool", "+1 for Influence with Orrin"]
    for line, who in (("stare", "Mei"), ("stare vs Man", "Mei"), ("stare for Mei", "Orrin")):
        assert modifiers(table, table.roll(f"roll {line}", 1, 1, who=who)) == ["+0 Cool"]


def test_a_roll_is_told_as_for_or_against_as_it_was_typed_or_asked_for(table):
    def people(seq):
        told = roll(table.view(), seq)
        return told.target and told.target.name[:3], told.against and told.against.name[:3]

    assert people(table.roll("roll help against Orrin", 1, 1)) == (None, "Orr")
    assert people(table.roll("roll help for Man against Orrin", 1, 1)) == ("Man", "Orr")
    table.do("request-roll", character="Mei", move="help", against="Orrin")
    asked = table.roll("roll", 1, 1)
    table.do("ruling", roll=asked, verdict="reroll", text="Cocked.")
    assert people(asked) == people(table.roll("roll", 1, 1)) == (None, "Orr")


def test_dice_that_name_nobody_cannot_read_a_tie(table):
    with pytest.raises(Unusable, match="hx"):
        table.play("roll 2d6+hx")
    with pytest.raises(Refused, match="for NAME"):
        table.do("roll-hidden", character="Mei", move="help", text="Quietly.")


def test_an_option_with_a_tie_asks_with_whom(table):
    table.play("roll stare", 4, 4)
    with pytest.raises(Refused, match="choose 1 for Orrin"):
        table.play("choose 1")
    chosen = table.play("choose 1 for Man").seq
    assert ties(table) == {("Mei", "strings", "Man"): 1}
    table.take_back(chosen)
    assert ties(table) == {}


@pytest.mark.parametrize(
    ("line", "held"),
    [
        ("tie Orrin +1 string", ("Mei", "strings", "Orr")),
        ("tie +1 Hx with orrin: he stayed", ("Mei", "hx", "Orr")),
        ("Tie strings on Man with No Name + 1.", ("Mei", "strings", "Man")),
        ("tie Man with No Name +1 influence", ("Mei", "influence", "Man")),
        ("tie Man with No Name +1 influence over me", ("Man", "influence", "Mei")),
        ("tie Orrin's influence over Mei +1", ("Orr", "influence", "Mei")),
    ],
)
def test_a_line_changes_a_tie_by_hand(table, line, held):
    table.play(line, actor=ANA)
    assert ties(table) == {held: 1}


def test_what_a_player_may_not_change_by_hand(table):
    table.play("tie Orrin +1 influence on me", actor=ANA)
    for line, error, why in [
        ("tie Orrin -1 influence on me", Forbidden, "Orrin's to give up"),
        ("tie Orrin +1 hx on Man", Forbidden, "Neither"),
        ("tie Orrin +1 influence on me", Refused, "changes nothing"),
        ("tie Mei +1 hx", Refused, "two people"),
        ("tie Orrin +1", Unusable, "Hx, Strings or Influence"),
        ("tie the rope", Unusable, "tie Orrin \\+1"),
    ]:
        with pytest.raises(error, match=why):
            table.play(line, actor=ANA)


def test_a_hidden_foe_is_refused_as_if_it_were_not_there(table):
    def refusals():
        for line in ("tie Lurker +1 hx", "roll charm for Lurker", "roll help against Lurker"):
            with pytest.raises(NotFound) as error:
                table.play(line, actor=ANA)
            yield str(error.value)

    before = list(refusals())
    table.do("add-npc", name="Lurker", hidden=True)
    assert list(refusals()) == before
    with pytest.raises(NotFound, match="reveal it if it is hidden"):
        table.do("adjust-tie", character="Lurker", target="Mei", tie="hx", by=1)


def test_a_ruling_recounts_strings_and_finds_what_was_bought_with_them(table):
    charm = table.roll("roll charm for Man", 6, 6)
    table.play("use pull for Man")
    with pytest.raises(LaterEventsRestOnIt):
        table.void(charm)
    table.do("ruling", roll=charm, verdict="shift", outcome="miss", text="No.", later="undo")
    assert (ties(table), table.foe("Man").conditions) == ({("Man", "strings", "Mei"): 1}, [])
    [held] = table.foe("Man").ties
    assert [one.value for one in causes(table.view(), "Man", held.key).items] == [1]


def test_influence_that_was_gained_twice_outlasts_the_voiding_of_one_gain(table):
    gains = []
    for _ in range(2):
        gains.append(table.roll("roll charm for Orrin", 3, 4))
        table.play("choose 1")
    table.void(gains[0])
    assert ties(table) == {("Mei", "influence", "Orr"): 1}
    table.void(gains[1])
    assert ties(table) == {}
