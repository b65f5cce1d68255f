from projections.rolls import roll, story
from tests.support.table import Table


def landed(table, seq, audience="table"):
    return [one.text for one in roll(table.view(audience), seq).landed]


def test_a_blow_lands_both_ways_less_armour(shadow):
    shadow.do("add-npc", name="Troll", hp=14, armour=1, damage="3")
    shadow.do("gain-gear", character="Mei", name="Mail", armour=1)
    seq = shadow.play("roll attack against Troll", 5, 16).seq
    shadow.play(f"harm #{seq}")
    shown = roll(shadow.view(), seq)
    assert shown.against.name == "Troll" and "against Troll" in shown.summary
    assert landed(shadow, seq) == [
        "Troll took 4 (5 less 1 armour), leaving 10 of 14 HP.",
        "Mei took 2 (3 less 1 armour) from Troll, leaving 10 HP.",
    ]
    assert shown.gave == []


def test_the_story_tells_the_fall_and_what_a_ruling_gave_back(shadow):
    shadow.do("add-npc", name="Troll", hp=4, armour=1)
    seq = shadow.play("roll attack against Troll", 5, 16).seq
    shown = roll(shadow.view(), seq)
    assert "The enemy attacks" not in shown.outcome_text
    assert "fate Troll dead: …" in [due.line for due in shown.owed]
    shadow.do("ruling", roll=seq, verdict="void", text="Out of reach")
    text = story(shadow.view(), seq).text
    assert "Until it was voided: Troll took 4 (5 less 1 armour) and went down." in text
    assert "The blow of 5 to Troll was taken back, leaving 4 of 4 HP. Troll got up again." in text
    assert landed(shadow, seq) == [] == roll(shadow.view(), seq).owed


def test_hidden_numbers_are_told_only_to_a_gm(shadow):
    shadow.do("add-npc", name="Troll", hp=14, armour=1, hide_numbers=True)
    seq = shadow.play("roll attack against Troll", 5, 3).seq
    assert landed(shadow, seq) == ["Troll was hit for 5."]
    assert landed(shadow, seq, "gm") == ["Troll took 4 (5 less 1 armour), leaving 10 of 14 HP."]


def test_engaging_several_tells_each_foe_and_an_option_chosen_late_is_counted(sqlite_db):
    with Table(sqlite_db, "west-marches") as table:
        table.do("add-npc", name="Wardens", hp=2, count=3)
        table.do("add-npc", name="Boar", hp=6)
        seq = table.play("roll go into battle against Wardens", 4, 4).seq
        table.play("harm dealt 2 taken 2")
        table.play("choose 2 3 against Wardens and Boar")
        assert [one.name for one in roll(table.view(), seq).engaged] == ["Boar"]
        assert landed(table, seq) == [
            "Wardens took 2 on each of 2 and lost 2, leaving 1 standing, 2 of 2 HP.",
            "Boar took 2, leaving 4 of 6 HP.",
            "Mei took 1, making 1 harm.",
        ]


def test_an_opening_is_a_comrades_next_step_and_keeps_no_roll_waiting(shadow):
    shadow.do("add-npc", name="Troll: the Elder", hp=40)
    seq = shadow.play("roll attack against troll", 12, 3).seq
    options = roll(shadow.view(), seq).options
    shadow.play(f"choose {next(one.number for one in options if 'opening' in one.text)}")
    shown = roll(shadow.view(), seq)
    [due] = shown.owed
    assert (shown.status, due.kind, due.whose.name) == ("settled", "opening", "Orrin")
    shadow.do("gain-gear", character="Orrin", name="Bow", max_damage=4)
    shadow.play(due.line, 5, 3, who="Orrin")
    assert roll(shadow.view(), seq).owed == []


def test_an_option_taken_back_after_the_harm_changes_what_the_roller_took(marches):
    marches.do("add-npc", name="Boar", hp=6)
    seq = marches.play("roll go into battle against Boar", 3, 3).seq
    marches.play("harm taken 3")
    less = marches.play("choose 2")
    assert landed(marches, seq) == ["Mei took 2 from Boar, making 2 harm."]
    marches.do("correct", event=less.seq, text="A slip.")
    assert landed(marches, seq) == ["Mei took 3 from Boar, making 3 harm."]


def test_the_story_names_the_damage_dice_whoever_rolled_them(marches):
    marches.do("add-npc", name="Ogre", hp=30, damage="d4")
    seq = marches.play("roll hack and slash against Ogre", 4, 4).seq
    own = marches.play("roll d10 against Ogre", 7).events[0].seq
    ogres = marches.play("harm").events[0].seq
    assert f"Damage was rolled in #{own} and #{ogres}." in story(marches.view(), seq).text
