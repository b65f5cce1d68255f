import pytest


def settle(pbp, choice=0, **decided):
    """Run what `waiting` says to type for its first debt."""
    told = pbp("waiting wastes").out.splitlines()
    hint = [one.strip() for one in told if one.startswith("    pbp ")][choice].partition("  #")[0]
    for word, value in decided.items():
        hint = hint.replace(word, value)
    pbp(hint.removeprefix("pbp "))
    return hint


def test_a_foe_is_made_hurt_and_listed(pbp):
    pbp("add-npc wastes 'Salt Boar' --hp 6 --armor 1 --damage 2")
    pbp("play wastes Mei 'roll go into battle against boar' --dice 4,4")
    pbp("play wastes Mei 'choose 1 4'")
    pbp("play wastes Mei 'harm dealt 2 taken 1'")
    boar = pbp.json("npc wastes boar")
    assert (boar["hp"], boar["armour"], boar["status"]) == (4, 1, "active")
    assert "4 of 6 HP" in pbp("npcs wastes").out
    assert "Salt Boar: 4 of 6 HP, armour 1" in pbp("fights wastes").out
    assert pbp.json("fights wastes")["fights"][0]["round"] == 2


def test_what_waiting_says_to_type_settles_a_fight(pbp):
    pbp("add-npc wastes 'Old Tusk' --hp 1 --damage d2")
    pbp("play wastes Mei 'roll go into battle against old' --dice 4,4")
    assert settle(pbp).startswith("pbp enter-harm wastes --roll ")
    settle(pbp, NUMBERS="1 4")
    assert settle(pbp, 1) == "pbp set-status wastes 'Old Tusk' gone"
    pbp("adjust-track wastes Mei xp 5")
    pbp("play wastes Mei 'use level up'")
    move = next(one for one in pbp.json("advances wastes Mei")["moves"] if one["available"])
    settle(pbp, MOVE=move["id"])
    assert pbp("waiting wastes").out == "Nothing is owed.\n"


@pytest.mark.parametrize("choice", [0, 1])
def test_an_opening_is_taken_or_passed_as_waiting_says(bare, choice):
    bare("new wastes --rules hope-and-shadow")
    for name in ("Ash", "Bran"):
        bare(f"character wastes {name} --stat strength=12 --weapon Axe:6")
    bare("add-npc wastes 'Troll: the Elder' --hp 99")
    bare("play wastes Ash 'roll attack against troll' --dice 12,3")
    assert "play a line for Bran" in bare("play wastes Ash 'choose 2'").err
    settle(bare, choice)
    assert "opening" not in [one["kind"] for one in bare.json("waiting wastes")["owed"]]


def test_the_gm_is_told_of_secrets_beside_the_post_and_not_in_it(pbp):
    made = pbp("add-npc wastes Eel --hp 731 --hidden --moves Bite")
    assert "Eel" in made.err and "731 HP" in made.err and "Eel" not in made.out
    assert "armour 2" in pbp("change-npc wastes Eel --armour 2").err
    assert (pbp("npc wastes Eel").out, pbp.json("npcs wastes --as table")) == ("", [])
    assert "Reveal it" in pbp("npc wastes Eel --format bbcode", status=2).err
    assert "pbp reveal-npc wastes" in pbp("secrets wastes").out
    pbp("reveal-npc wastes Eel --no-numbers")
    shown = pbp("npc wastes Eel")
    assert "731 HP" in shown.err and "Moves: Bite" in shown.err
    assert "731 HP" not in shown.out and "Bite" not in shown.out
    assert "Mei's field Secrets" in pbp("set-field wastes Mei secrets 'In debt.'").err
    shown = pbp("sheet wastes Mei")
    assert "In debt." in shown.err and "In debt." not in shown.out


def test_a_character_starts_with_counted_gear(pbp):
    gear = "--gear 'Torch:quantity=3, weight=1' --gear 'Mail:armor=1:does=Turns a blade, mostly'"
    pbp(f"character wastes Tal --weapon Bow:3:far,uses=2 {gear} --gear 'Book: of Tides'")
    bow, torch, mail, book = pbp.json("sheet wastes Tal")["gear"]
    assert (bow["max_damage"], bow["tags"], bow["uses"]) == (3, ["far"], 2)
    assert (torch["name"], torch["quantity"], torch["weight"]) == ("Torch", 3, 1)
    assert (mail["armour"], mail["does"]) == (1, "Turns a blade, mostly")
    assert book["name"] == "Book: of Tides"
    pbp("character wastes Wen --gear Torch:quantity=many", status=2)


def test_the_world_lists_clocks_with_their_owners(pbp):
    pbp("add-clock wastes campaign Winter --size 8")
    pbp("add-clock wastes Mei Fever --hidden")
    listed = " ".join(pbp("world wastes").out.split())
    assert "Winter the campaign 0/8" in listed and "Fever (hidden) Mei 0/6" in listed
    assert "Fever" not in pbp("world wastes --as table").out + pbp("sheet wastes Mei").out
