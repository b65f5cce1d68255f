"""What a recap says of foes and fights. In Hope and Shadow, White is the damage."""

import pytest

from ledger.errors import NotFound
from projections.recap import lately, recap
from projections.recap.foe_names import foe_name
from tests.support.table import Table

LENGTHS = ("brief", "standard", "full")


@pytest.fixture
def camp(sqlite_db):
    with Table(sqlite_db, "hope-and-shadow") as table:
        for who in ("Mei", "Orrin"):
            table.do("gain-gear", character=who, name="Sword", max_damage=8)
        yield table


@pytest.fixture
def game(camp):
    camp.do("open-session")
    return camp


def told(table, **scope):
    """Asked for by the GM, who could read every secret."""
    chosen = {"session": 1} if scope.keys() <= {"length"} else {}
    return recap(table.view("gm"), **chosen, **scope).text


def story(table, **scope):
    return told(table, **scope).split("\n\n", 1)[1]


def attack(table, foe, who="Mei", white=5, red=2):
    """Under 10 each die succeeds. Over it, the foe strikes back with the harm as filled in."""
    roll = table.play(f"roll attack against {foe}", white, red, who=who).events[0].seq
    if max(white, red) > 10:
        table.play(f"harm #{roll}", who=who)
    return roll


def troll(table, **more):
    table.do("add-npc", **{"name": "Troll", "hp": 8, "damage": 3, "max_damage": 20} | more)


def test_a_fight_is_told_by_who_fought_its_cost_and_its_last_blow(game):
    troll(game)
    attack(game, "Troll", red=15)
    attack(game, "Troll", "Orrin")
    game.play("fate Troll dead: It turns to stone.")
    for length in ("brief", "standard"):
        assert story(game, length=length) == (
            "Mei and Orrin fought the Troll, at a cost of 3 HP to Mei. "
            "Orrin struck the killing blow: “It turns to stone.”"
        )
    book = told(game, length="full")
    assert "Mei attacked the Troll with a sword" in book
    assert "The Troll struck back." in book
    assert "Orrin brought down the Troll. The Troll died: “It turns to stone.”" in book


def test_a_fall_that_waits_for_the_gms_word_is_told_and_left_open(game):
    troll(game, hp=5)
    attack(game, "Troll")
    assert story(game) == (
        "Mei fought and brought down the Troll.\n\n"
        "Still open: The GM owes a word on what becomes of the Troll."
    )


@pytest.mark.parametrize("which", [0, 1])
def test_a_fall_is_not_told_once_any_blow_that_it_needed_is_void(game, which):
    troll(game)
    blows = attack(game, "Troll"), attack(game, "Troll", "Orrin")
    game.do("ruling", roll=blows[which], verdict="void", text="Out of reach.")
    assert all("down" not in told(game, length=length) for length in LENGTHS)
    assert f"{('Orrin', 'Mei')[which]} fought the Troll. The fight was not over." in told(game)


def test_a_ruling_can_be_what_fells_a_foe(game):
    troll(game, hp=4)
    roll = game.play("roll attack against Troll", 15, 2).events[0].seq
    game.do("ruling", roll=roll, verdict="shift", outcome="success", text="It was asleep.")
    assert story(game).startswith("Mei fought and brought down the Troll.")


def test_a_corrected_death_leaves_the_fall_and_a_healed_foe_falls_twice(game):
    troll(game, hp=4)
    attack(game, "Troll")
    death = game.play("fate Troll dead").events[0].seq
    game.do("correct", event=death, text="Trolls mend.")
    game.do("change-npc", npc="Troll", heal=2)
    attack(game, "Troll", "Orrin")
    assert "Mei brought down the Troll. The Troll got up again. Orrin brought down" in told(game)
    assert "kill" not in told(game)


def test_a_characters_fall_is_told_unless_its_harm_is_corrected(game):
    troll(game)
    attack(game, "Troll", white=15, red=15)
    harm = game.state.seq
    assert "at a cost of 12 HP. The Troll brought Mei down." in told(game, length="brief")
    game.do("correct", event=harm, text="That was meant for the horse.")
    assert story(game).startswith("Mei fought the Troll. The fight was not over.")


def test_a_fight_over_two_sessions_is_told_in_each_with_its_own_cost(game):
    troll(game, hp=12)
    attack(game, "Troll", red=15)
    game.do("close-session")
    game.do("open-session")
    attack(game, "Troll", "Orrin", red=15)
    attack(game, "Troll")
    game.play("fate Troll dead")
    assert story(game) == "Mei fought the Troll, at a cost of 3 HP. The fight was not over."
    assert story(game, session=2) == (
        "Orrin and Mei fought on against the Troll, at a cost of 3 HP to Orrin. "
        "Mei struck the killing blow."
    )


def test_a_group_is_counted_and_takes_plural_verbs(game):
    game.do("add-npc", name="Wolves", hp=2, count=3)
    attack(game, "Wolves")
    attack(game, "Wolves")
    game.do("gain-condition", character="Wolves", condition="Frightened")
    game.do("end-fight", text="They slink off.")
    assert story(game) == (
        "Mei fought the Wolves, felling two of them. "
        "The fight with the Wolves was broken off: “They slink off.”\n\n"
        "Changed: The Wolves are now frightened."
    )
    game.do("set-status", character="Wolves", status="gone")
    assert "The Wolves were gone." in told(game)


def test_several_alike_fall_in_one_sentence(game):
    for name in ("Ash", "Birch"):
        game.do("add-npc", name=name, hp=1)
    for name in ("Ash", "Birch"):
        attack(game, name)
        game.play(f"fate {name} dead")
    assert story(game) == "Mei fought and killed Ash and Birch."


def test_harm_outside_any_roll_is_nobodys_last_blow(game):
    troll(game)
    attack(game, "Troll")
    game.do("deal-harm", character="Troll", amount=9, text="The roof falls in.")
    assert "Mei fought the Troll. The Troll went down: “The roof falls in.”" in told(game)


def test_dice_for_damage_are_part_of_the_fight(out):
    out.do("add-npc", name="Ogre", hp=30, damage="1d2")
    roll = out.play("roll hack and slash against Ogre", 4, 4).events[0].seq
    assert "The GM owes Mei the harm from Hack and Slash against the Ogre." in told(out)
    out.play(f"harm #{roll}")
    assert "rolled" not in told(out)


def test_an_opening_is_left_open_to_the_comrade(game):
    troll(game, hp=30)
    game.do("adjust-stat", character="Mei", stat="strength", by=4)
    game.play("roll attack against Troll", 12, 2)
    game.play("choose 2 for Orrin")
    assert "Still open: Orrin has an opening to take against the Troll." in told(game)


def test_a_foe_speaks_its_own_post(game):
    game.do("add-npc", name="Grak")
    game.do(
        "narrate",
        npc="Grak",
        text="Nothing stirs. Nothing at all. "
        "It is a long while before there is any answer, and the rain goes on falling on the "
        "bridge and on the reeds below.\n\n“I killed the miller and burned the mill,” it says.",
    )
    assert "Grak said: “…I killed the miller and burned the mill" in told(game)


def test_a_long_reveal_is_introduced_by_the_foes_description(game):
    troll(game, hidden=True, description="Often mistaken for the bridge.")
    game.do("reveal-npc", npc="Troll", text="The rain goes on and on, and so does the road. " * 4)
    assert "The Troll appeared: “Often mistaken for the bridge.”" in told(game)


def test_nothing_hidden_is_told(game):
    game.do("add-region", name="Fen")
    before = [told(game, length=length) for length in LENGTHS]
    hidden = {"hidden": True, "hide_numbers": True, "region": "Fen", "moves": "SECRET move"}
    game.do("add-npc", name="SECRET", description="SECRET", **hidden)
    game.do("add-clock", region="SECRET", name="SECRET plan")
    game.do("set-status", character="SECRET", status="gone", text="SECRET")
    game.do("add-npc", name="Rats", hp=2, count=77, **hidden)
    game.do("change-npc", npc="Rats", armour=1, text="SECRET")
    game.do("set-field", character="Mei", field="secrets", text="SECRET")
    assert [told(game, length=length) for length in LENGTHS] == before
    assert lately(game.view("gm"), next(iter(game.state.npcs))) == []
    for audience in ("gm", "m2"):
        with pytest.raises(NotFound):
            recap(game.view(audience), character="Rats")
    game.do("reveal-npc", npc="Rats")
    attack(game, "Rats")
    assert "Mei fought the Rats. The fight was not over." in told(game)
    for scope in ({"since": 0}, {"character": "Rats"}, {"region": "Fen"}):
        for length in LENGTHS:
            whole = recap(game.view("gm"), length=length, left_out=True, **scope)
            assert "SECRET" not in repr(whole)


@pytest.mark.parametrize("in_sessions", [True, False])
def test_each_party_meets_its_own_foe(camp, in_sessions):
    for number, who in enumerate(("Mei", "Orrin"), 1):
        camp.do("start-expedition", party=[who])
        if in_sessions:
            camp.do("open-session", expedition=f"e{number}")
    troll(camp, hp=4, description="Mossy.")
    camp.do("add-npc", name="Witch", hidden=True)
    camp.do("reveal-npc", npc="Witch", text="A hut stands up.")
    attack(camp, "Witch", "Orrin")
    attack(camp, "Troll")
    camp.play("fate Troll dead")
    meis = "Mei set out. The Troll appeared: “Mossy.” Mei fought and killed the Troll."
    orrins = "Orrin set out. The Witch appeared: “A hut stands up.” Orrin fought the Witch."
    assert story(camp, expedition="e1") == meis
    assert story(camp, expedition="e2").startswith(orrins)
    whole = told(camp, since=0)
    assert meis in whole and orrins in whole and "Elsewhere" not in whole


def test_a_foe_a_fighter_and_a_region_each_have_the_fight_in_their_story(out):
    out.do("add-npc", name="Boar", hp=2, region="r1", danger=True)
    out.do("add-npc", name="Heron", description="It only watches.")
    for who in ("Mei", "Orrin"):
        roll = out.play("roll go into battle against Boar", 4, 4, who=who).events[0].seq
        out.play("choose 4 5", who=who)
        out.play(f"harm #{roll}", who=who)
    out.play("fate Boar dead")
    fight = "Mei and Orrin fought the Boar. Orrin struck the killing blow."
    assert story(out, character="Boar") == fight
    assert fight in told(out, character="Mei") and fight in told(out, region="r1")
    assert fight in lately(out.view(), next(iter(out.state.npcs)))[0].text


def test_the_gms_wording_of_a_fight_holds_as_it_goes_on(game):
    troll(game, hp=30)
    first = attack(game, "Troll")
    game.do("steer-recap", event=first, how="reword", text="A long night at the ford.")
    attack(game, "Troll", "Orrin")
    assert story(game) == "A long night at the ford."


@pytest.mark.parametrize(
    ("name", "within", "plural"),
    [
        ("Cave Troll", "the Cave Troll", False),
        ("The Duchess", "the Duchess", False),
        ("Silas", "Silas", False),
        ("Grak the Troll", "Grak the Troll", False),
        ("Goblin 2", "Goblin 2", False),
        ("Bandits", "the Bandits", True),
        ("The Men of Harlech", "the Men of Harlech", True),
        ("The King of Rats", "the King of Rats", False),
        ("Three Crones", "Three Crones", True),
        ("Strake’s Riders", "Strake’s Riders", True),
        ("[b]*", "[b]*", False),
    ],
)
def test_a_foes_name_stands_in_a_sentence(name, within, plural):
    found = foe_name(name, lambda: False)
    assert (found.text, found.plural) == (within, plural)


def test_a_name_takes_the_article_that_the_posts_give_it(game):
    game.do("add-npc", name="Dykegrave")
    game.do("narrate", text="Here comes the Dykegrave.")
    game.do("start-fight", npcs=["Dykegrave"])
    assert "Mei and Orrin faced the Dykegrave." in told(game)


def test_a_fall_that_was_healed_before_its_blow_was_voided_is_not_told(game):
    troll(game, hp=4)
    blow = attack(game, "Troll")
    game.do("change-npc", npc="Troll", heal=2)
    assert "got up again" in told(game)
    game.do("ruling", roll=blow, verdict="void", text="Out of reach.")
    for length in LENGTHS:
        assert "down" not in told(game, length=length)
        assert "got up" not in told(game, length=length)
