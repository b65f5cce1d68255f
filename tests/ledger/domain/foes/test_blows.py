"""Harm and damage land, less armour, both ways, and rulings give them back."""

import pytest

from ledger.domain import codec
from ledger.errors import LaterEventsRestOnIt, NotFound, Refused, Unusable
from projections import npcs
from projections.rolls.opponents import opponents
from tests.support.table import ANA, BO


def test_damage_lands_less_armour_and_never_below_nothing(lair):
    lair.roll("roll attack against Troll: I go for the knee", 6, 3)
    assert lair.foe().hp == 15
    lair.do("change-npc", npc="Troll", armour=7)
    lair.roll("roll attack against Troll", 6, 3)
    assert lair.foe().hp == 15


def test_a_line_against_nobody_hurts_nobody(lair):
    lair.roll("roll attack", 6, 3)
    lair.roll("roll attack", 13, 3)
    lair.play("choose 2")
    assert (lair.foe().hp, lair.owed(), npcs.fights(lair.view())) == (20, [], [])


def test_a_critical_lands_once_it_is_chosen_and_armour_counts_once(lair):
    lair.roll("roll attack against Troll", 13, 3)
    assert lair.foe().hp == 20
    choice = lair.play("choose 1").seq
    assert lair.foe().hp == 20 - (8 + 3 - 1)
    lair.take_back(choice)
    assert lair.foe().hp == 20


def test_a_choice_that_is_let_go_settles_the_blow(lair):
    roll = lair.roll("roll attack against Troll", 13, 3)
    lair.do("close-roll", roll=roll)
    assert lair.foe().hp == 13


def test_nothing_lands_before_the_swap(lair):
    lair.roll("roll attack against Troll with advantage", 2, 7)
    assert lair.foe().hp == 20
    lair.play("swap")
    assert lair.foe().hp == 14


@pytest.mark.parametrize(
    ("tag", "hp"), [("piercing", 16), ("2 piercing", 15), ("piercing-9", 14), ("ignores armor", 14)]
)
def test_a_weapon_pierces_or_ignores_armour(lair, tag, hp):
    lair.do("change-npc", npc="Troll", armour=3)
    lair.do("gain-gear", character="Mei", name="Pick", max_damage=8, tags=[tag])
    lair.roll("roll attack against Troll with pick", 6, 3)
    assert lair.foe().hp == hp


@pytest.mark.parametrize(("faces", "filled"), [((6, 18), 3), ((18, 3), 3), ((18, 18), 8)])
def test_the_enemys_attack_comes_filled_in_and_armour_stops_some(lair, faces, filled):
    lair.do("gain-gear", character="Mei", name="Mail", armour=1)
    lair.do("gain-gear", character="Mei", name="Shield", armour=1)
    roll = lair.roll("roll attack against Troll", *faces)
    [debt] = lair.debts()
    assert (debt.command, debt.fields) == ("enter-harm", {"roll": roll, "taken": filled})
    assert lair.debts("table")[0].harm is None
    lair.do(debt.command, **debt.fields)
    assert (lair.track("hp"), lair.owed()) == (12 - (filled - 2), [])


def test_the_gm_may_change_the_attack_or_waive_it(lair):
    lair.do("gain-gear", character="Mei", name="Mail", armour=2)
    lair.roll("roll attack against Troll", 18, 18)
    lair.play("harm taken 5, ignoring armour")
    roll = lair.roll("roll attack against Troll", 18, 18)
    lair.do("close-roll", roll=roll)
    assert (lair.track("hp"), lair.owed()) == (7, [])


def test_a_foe_that_pierces_does_so_whatever_the_amount(lair):
    lair.do("gain-gear", character="Mei", name="Mail", armour=2)
    lair.do("change-npc", npc="Troll", tags=["piercing"])
    lair.roll("roll attack against Troll", 18, 3)
    lair.play("harm taken 5")
    lair.do("deal-harm", character="Mei", npc="Troll")
    assert lair.track("hp") == 12 - 4 - 2


def test_one_who_has_fallen_makes_no_attack(lair):
    lair.do("change-npc", npc="Troll", hp=2)
    lair.roll("roll attack against Troll", 6, 18)
    assert [debt.command for debt in lair.debts() if debt.kind == "gm-move"] == ["narrate"]


def test_battle_is_filled_in_from_the_best_weapon_and_the_foe(marsh):
    roll = marsh.roll("roll go into battle against the boar", 4, 4)
    debt = next(one for one in marsh.debts() if one.kind == "harm")
    assert debt.fields == {"roll": roll, "dealt": 3, "taken": 2}
    marsh.play("harm")
    assert (marsh.foe("Boar").hp, marsh.track("harm")) == (6, 2)
    marsh.play("choose 1 2")
    assert (marsh.foe("Boar").hp, marsh.track("harm")) == (6 - (3 + 1 - 1), 1)


@pytest.mark.parametrize(
    ("who", "line", "faces", "filled"),
    [
        ("Mei", "with staff", (4, 4), {"dealt": 2, "taken": 2}),
        ("Orrin", "", (6, 6), {"dealt": 1, "taken": 2}),
        ("Mei", "", (1, 1), {"taken": 3}),
    ],
)
def test_the_weapon_named_bare_hands_and_a_bad_hit(marsh, who, line, faces, filled):
    roll = marsh.roll(f"roll go into battle against Boar {line}", *faces, who=who)
    assert next(one.fields for one in marsh.debts() if one.harm) == {"roll": roll} | filled


def test_a_weapon_that_is_lost_after_the_roll_still_deals_its_harm(marsh):
    roll = marsh.roll("roll go into battle against Boar", 4, 4)
    marsh.do("lose-gear", character="Mei", item="Spear")
    assert next(one.fields for one in marsh.debts() if one.harm) == {
        "roll": roll,
        "dealt": 3,
        "taken": 2,
    }


def test_a_weapon_with_no_damage_of_its_own_deals_what_bare_hands_do(marsh):
    move = {"name": "Snare", "stat": "force", "weapon_tags": ["net"], "on": {"hit": {"harm": True}}}
    marsh.do("write-move", move=move)
    marsh.do("gain-gear", character="Orrin", name="Old net", tags=["net"])
    marsh.roll("roll snare against Boar", 6, 6, who="Orrin")
    assert next(one.fields["dealt"] for one in marsh.debts() if one.harm) == 1


def test_filling_in_harm_reads_no_more_as_a_weapon_grows_old(marsh, monkeypatch):
    read, kind_of = [], codec.event_class
    monkeypatch.setattr(codec, "event_class", lambda kind: read.append(kind) or kind_of(kind))

    def events_read_after(blows):
        for _ in range(blows):
            marsh.void(marsh.roll("roll go into battle against Boar", 4, 4))
        roll = marsh.roll("roll go into battle against Boar", 4, 4)
        read.clear()
        assert any(one.harm for one in marsh.debts())
        count = len(read)
        marsh.void(roll)
        return count

    assert events_read_after(1) == events_read_after(10)


def test_armour_and_taking_less_harm_never_heal(marsh):
    marsh.do("adjust-track", character="Mei", track="harm", by=1)
    marsh.do("gain-gear", character="Mei", name="Hide", armour=2)
    marsh.roll("roll go into battle against Boar", 4, 4)
    marsh.play("harm")
    marsh.play("choose 2 4")
    assert marsh.track("harm") == 1


def test_engaging_several_reaches_each_that_is_named(marsh):
    marsh.do("add-npc", name="Salt and Vinegar", hp=9)
    marsh.do("add-npc", name="Heron", hp=9, armour=2, damage=4)
    marsh.roll("roll go into battle against Salt and Vinegar", 4, 4)
    marsh.play("choose 3 4 against boar and heron")
    marsh.play("harm")
    assert [marsh.foe(name).hp for name in ("Salt", "Boar", "Heron")] == [6, 4, 8]
    assert marsh.track("harm") == 4


def test_a_group_falls_one_at_a_time_or_two_when_several_are_engaged(marsh):
    marsh.do("add-npc", name="Wardens", hp=3, count=4)

    def battle(line, choice):
        marsh.roll(f"roll go into battle against Wardens {line}", 4, 4)
        marsh.play(f"choose {choice}")
        marsh.play("harm")
        foe = marsh.foe("Wardens")
        return foe.count, foe.hp, foe.status

    assert battle("with staff", "4 5") == (4, 1, "active")
    assert battle("with spear", "1 5") == (3, 3, "active")
    assert battle("with spear", "3 5") == (1, 3, "active")
    assert battle("with spear", "3 5") == (0, 0, "down")


def test_dice_of_damage_are_rolls_of_their_own(dungeon):
    dungeon.roll("roll hack and slash against Ogre", 4, 4)
    assert dungeon.debts()[0].harm.text == "1d10 dealt and 1d8+5 taken"
    events = dungeon.play("harm").events
    dealt, taken = (one.data.result.total for one in events if one.type == "roll.resolved")
    assert (dungeon.foe("Ogre").hp, dungeon.track("hp")) == (30 - (dealt - 1), 18 - taken)


def test_a_player_may_roll_the_damage_that_each_hit_owes_once(dungeon):
    for line, faces, dealt in (
        ("roll d10 against Ogre", (7,), 7),
        ("roll d10+d6 vs ogre", (2, 3), 5),
    ):
        roll = dungeon.roll("roll hack and slash against Ogre", 6, 6)
        dungeon.void(dungeon.roll(line, *(1 for _ in faces)))
        dungeon.roll(line, *faces)
        with pytest.raises(Refused, match="none is owed"):
            dungeon.roll("roll d10 against Ogre", 10)
        assert dungeon.debts()[-1].fields == {"roll": roll, "dealt": dealt}
    for debt in dungeon.debts():
        dungeon.play(debt.line)
    assert dungeon.foe("Ogre").hp == 30 - 6 - 4


@pytest.mark.parametrize(("line", "faces"), [("hack and slash", (6, 6)), ("volley", (4, 4))])
def test_a_clean_hit_or_a_shot_draws_no_blow(dungeon, line, faces):
    dungeon.roll(f"roll {line} against Ogre", *faces)
    assert next(one.harm.text for one in dungeon.debts() if one.harm) == "1d10 dealt"


def fell(lair):
    lair.do("change-npc", npc="Troll", hp=9)
    return [lair.roll("roll attack against Troll", white, 3) for white in (6, 8)]


def test_a_foe_falls_at_nothing_and_the_gm_owes_a_word(lair):
    fell(lair)
    assert (lair.foe().hp, lair.foe().status, lair.owed()) == (0, "down", ["fate"])
    lair.play("fate Troll dead: It sinks.", who=None)
    assert (lair.foe().status, lair.owed(), npcs.fights(lair.view())) == ("dead", [], [])
    with pytest.raises(Refused, match="Troll is dead"):
        lair.roll("roll attack against Troll", 6, 3)


def test_voiding_the_killing_blow_gives_back_only_what_it_took(lair):
    lair.void(fell(lair)[1])
    assert (lair.foe().hp, lair.foe().status, lair.owed()) == (4, "active", [])


@pytest.mark.parametrize(("which", "hp"), [(0, 2), (1, 4)])
def test_a_death_rests_on_every_blow_that_led_to_it(lair, which, hp):
    blow = fell(lair)[which]
    death = lair.do("set-status", character="Troll", status="dead").seq
    with pytest.raises(LaterEventsRestOnIt) as asked:
        lair.void(blow)
    assert asked.value.dependents == (death,)
    lair.void(blow, later="undo")
    assert (lair.foe().hp, lair.foe().status, lair.owed()) == (hp, "active", [])


def test_damage_that_found_no_hp_counts_once_an_earlier_blow_is_void(lair):
    first, _ = fell(lair)
    lair.roll("roll attack against Troll", 8, 3)
    lair.void(first)
    assert (lair.foe().hp, lair.foe().status, lair.owed()) == (0, "down", ["fate"])


def test_a_ruled_outcome_moves_the_blow(lair):
    roll = lair.roll("roll attack against Troll", 15, 3)
    lair.do("ruling", roll=roll, verdict="shift", outcome="success", text="It was 15.")
    assert lair.foe().hp == 13
    lair.do("ruling", roll=roll, verdict="reroll", text="Again.")
    assert lair.foe().hp == 20
    lair.play("roll", 4, 3)
    assert lair.foe().hp == 17


def test_harm_by_hand_and_healing_can_be_taken_back(lair):
    harm = lair.do("deal-harm", character="Troll", amount=6).seq
    healing = lair.do("change-npc", npc="Troll", heal=3).seq
    assert lair.foe().hp == 18
    lair.take_back(harm)
    assert lair.foe().hp == 20
    lair.do("deal-harm", character="Troll", amount=6, ignore_armour=True)
    lair.take_back(healing)
    assert lair.foe().hp == 14


def test_a_foe_with_only_a_name_falls_when_the_gm_says(lair):
    lair.do("add-npc", name="Ferryman")
    lair.roll("roll attack against ferryman", 6, 3)
    foe = lair.foe("Ferryman")
    assert (foe.hp, foe.status, foe.health) == (None, "active", "hit for 6 so far")
    lair.do("set-status", character="Ferryman", status="down")
    assert (lair.foe("Ferryman").status, lair.owed()) == ("down", [])


def test_an_opening_is_offered_to_the_comrade_and_is_no_turn_of_theirs(lair):
    lair.roll("roll attack against Troll", 13, 3)
    lair.play("choose 2", actor=ANA)
    [debt] = lair.debts()
    assert (debt.kind, debt.member.id, debt.line) == ("opening", BO, "roll attack against Troll")
    lair.roll(debt.line, 4, 3, who="Orrin")
    [fight] = npcs.fights(lair.view())
    assert (lair.owed(), [one.name for one in fight.yet_to_act]) == ([], ["Orrin"])


def test_an_opening_is_let_go_or_goes_with_its_foe_or_its_roll(lair):
    lair.do("create-character", name="Tal")
    lair.do("change-npc", npc="Troll", hp=50)
    for end in (
        lambda _: lair.play("pass", who=None, actor=BO),
        lair.void,
        lambda _: lair.do("set-status", character="Troll", status="gone"),
    ):
        roll = lair.roll("roll attack against Troll", 13, 3)
        with pytest.raises(Refused, match="Orrin or Tal"):
            lair.play("choose 2")
        lair.play("choose 2 for Orrin")
        assert lair.owed() == ["opening"]
        end(roll)
        assert lair.owed() == []


def test_two_parties_each_have_their_own_fight_and_rounds(lair):
    lair.do("create-character", name="Tal", gear=[{"name": "Knife", "max_damage": 4}])
    lair.do("start-expedition", party=["Mei", "Tal"])
    lair.do("start-expedition", party=["Orrin"])
    lair.do("add-npc", name="Hound", hp=6)
    lair.do("start-fight", npcs=["Hound"], party=["Orrin"])

    def standing():
        fights = npcs.fights(lair.view())
        return [(one.round, [who.name for who in one.yet_to_act]) for one in fights]

    lair.roll("roll attack against Troll", 2, 3)
    assert standing() == [(1, ["Orrin"]), (1, ["Tal"])]
    lair.play("aid Mei", who="Tal")
    assert standing() == [(1, ["Orrin"]), (2, ["Mei", "Tal"])]
    with pytest.raises(Refused, match="Several parties"):
        lair.do("end-fight")
    lair.do("end-expedition", expedition="e2")
    assert npcs.fights(lair.view())[0].text == (
        "Round 2: Mei (12 of 12 HP) and Tal (12 of 12 HP) against Troll (19 of 20 HP). "
        "Yet to act: Mei and Tal."
    )
    lair.do("end-fight")
    assert standing() == []


def test_the_fallen_stay_in_their_own_fight_and_not_in_the_next(lair):
    for name in ("Hound", "Rat"):
        lair.do("add-npc", name=name, hp=2)
    lair.roll("roll attack against Rat", 6, 3)
    lair.roll("roll attack against Hound", 1, 3)
    lair.roll("roll attack against Troll", 2, 3)
    lair.roll("roll attack against Hound", 6, 3, who="Orrin")
    [fight] = npcs.fights(lair.view())
    assert [(one.name, one.status) for one in fight.foes] == [
        ("Hound", "down"),
        ("Troll", "active"),
    ]


def test_talking_to_someone_starts_no_fight(lair):
    lair.roll("roll test cha against Troll", 6, 3)
    assert npcs.fights(lair.view()) == []


@pytest.mark.parametrize(
    ("line", "foe"),
    [
        ("roll attack vs. troll", "Troll"),
        ("Roll Attack AGAINST the Troll.", "Troll"),
        ("roll attack with sword, advantage against “Troll”", "Troll"),
        ("roll attack against Lady in Grey with sword", "Lady in Grey"),
        ("roll attack against grey, risky", "Lady in Grey"),
        ("roll attack against Goblin (2) (advantage)", "Goblin (2)"),
        ("roll attack against Unit-7", "Unit-7"),
    ],
)
def test_a_foe_is_named_as_people_type(lair, line, foe):
    for name in ("Lady in Grey", "Goblin (2)", "Unit-7"):
        lair.do("add-npc", name=name)
    assert lair.play(line, 5, 5).events[0].data.against == lair.foe(foe).id


def test_against_may_be_part_of_a_move_or_name_a_stat(lair):
    lair.do("write-move", move={"name": "Against the Odds", "stat": "wisdom"})
    asked = (
        "roll against the odds",
        "roll against the odds against the troll",
        "roll test against wisdom",
    )
    rolls = [lair.play(line, 5, 5).events[0].data for line in asked]
    assert [(one.move, one.stat, bool(one.against)) for one in rolls] == [
        ("against-the-odds", "wisdom", False),
        ("against-the-odds", "wisdom", True),
        ("test", "wisdom", False),
    ]


@pytest.mark.parametrize(
    ("line", "error", "said"),
    [
        ("roll attack against Trol1", NotFound, "Did you mean Troll"),
        ("roll attack against Tro", Unusable, r"Say which: Troll \(n\d+\) or Troubadour"),
        ("roll attack against Orrin", NotFound, "Choose from: Troll or Troubadour"),
        ("roll attack against", Unusable, "Name the foe"),
        ("roll 2d6 against Troll", Refused, "none is owed"),
    ],
)
def test_a_wrong_name_gets_the_candidates_and_writes_nothing(lair, line, error, said):
    before = lair.do("add-npc", name="Troubadour").seq
    with pytest.raises(error, match=said):
        lair.play(line)
    assert lair.state.seq == before


def test_a_name_is_free_again_once_its_foe_is_dead(lair):
    with pytest.raises(Refused, match="already a foe"):
        lair.do("add-npc", name="troll")
    lair.do("set-status", character="Troll", status="dead")
    second = lair.do("add-npc", name="Troll", hp=5).seq
    lair.roll("roll attack against Troll", 2, 3)
    assert (lair.foe().id, lair.foe().hp) == (f"n{second}", 3)


def test_a_short_name_means_the_foe_in_play_before_a_hidden_or_a_dead_one(marsh):
    for name in ("Cave Troll", "Troll Whelp"):
        marsh.do("add-npc", name=name, hp=9)
    marsh.do("set-status", character="whelp", status="dead")
    marsh.do("add-npc", name="Troll King", hp=9, hidden=True)
    marsh.do("change-npc", npc="troll", hp=2)
    assert (marsh.foe("Cave Troll").hp, marsh.foe("Troll King").hp) == (2, 9)
    marsh.do("reveal-npc", npc="king")
    with pytest.raises(Unusable, match=r"Cave Troll .* or Troll King"):
        marsh.play("roll go into battle against troll")


def test_against_in_the_label_of_a_die_is_only_words(lair):
    assert lair.play("roll 1d20 [save against troll] + 2", 5).events[-1].data.result.total == 7


def test_a_request_outlives_its_foe(lair):
    lair.do("request-roll", character="Mei", move="attack", against="Troll")
    lair.play("fate troll is gone", who=None)
    assert (lair.play("roll", 6, 3).events[0].data.against, lair.owed()) == (None, [])


def test_an_opening_is_for_that_foe_that_fight_and_that_party(lair):
    lair.do("add-npc", name="Rat")
    lair.roll("roll attack against Troll", 13, 3)
    lair.play("choose 2")
    lair.roll("roll attack against Rat", 2, 3, who="Orrin")
    assert (lair.owed(), npcs.fights(lair.view())[0].round) == (["opening"], 2)
    lair.do("end-fight")
    lair.do("start-expedition", party=["Mei"])
    lair.roll("roll attack against Troll", 13, 3)
    with pytest.raises(Refused, match="another party"):
        lair.play("choose 2 for Orrin")
    lair.do("change-party", join=["Orrin"])
    assert lair.owed() == ["choose"]


def test_voiding_the_only_blow_takes_the_foe_out_of_the_fight(lair):
    first = lair.roll("roll attack against Troll", 2, 3)
    lair.void(first)
    assert npcs.fights(lair.view()) == []
    first, _ = (lair.roll("roll attack against Troll", 2, 3) for _ in range(2))
    lair.void(first)
    assert len(npcs.fights(lair.view())) == 1


def test_a_foe_that_comes_back_does_not_follow_a_party_that_has_left(marsh):
    marsh.do("start-fight", npcs=["Boar"])
    marsh.play("fate Boar gone", who=None)
    marsh.do("start-expedition", party=["Mei", "Orrin"])
    marsh.play("fate Boar up", who=None)
    assert npcs.fights(marsh.view()) == []


def test_the_weapon_counts_though_it_has_changed_hands_since(marsh):
    marsh.roll("roll go into battle against Boar", 4, 4)
    marsh.do("hand-over", character="Mei", item="Spear", target="Orrin")
    assert next(one.harm.dealt for one in marsh.debts() if one.harm) == "3"


@pytest.mark.parametrize(
    ("line", "hp", "harm"),
    [("harm taken 1", 4, 1), ("harm taken 0", 4, 0), ("harm dealt 0", 6, 2), ("harm deal 5", 2, 2)],
)
def test_the_side_that_the_gm_leaves_out_stays_as_filled_in(marsh, line, hp, harm):
    marsh.roll("roll go into battle against Boar", 4, 4)
    marsh.play("choose 4 5")
    marsh.play(line)
    assert (marsh.foe("Boar").hp, marsh.track("harm")) == (hp, harm)


def test_the_foe_who_was_just_brought_in_is_at_hand_among_many(lair):
    lair.roll("roll attack against Troll", 2, 3)
    for number in range(8):
        lair.do("add-npc", name=f"Bystander {number}")
    at_hand = [one.name for one in opponents(lair.view(ANA), "c1") if one.at_hand]
    assert at_hand == ["Troll", "Bystander 7"]
