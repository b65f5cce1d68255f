import pytest


def test_a_new_character_is_introduced(bare):
    bare("new tower --rules dungeon-world")
    post = bare("character tower Tal --stat dex=2 --stat cha=-1 --gear Rope").out
    introduction = [
        "Stats: Strength +0, Dexterity +2, Constitution +0, Intelligence +0, Wisdom +0, "
        "Charisma -1",
        "Starts with: HP 18, Level 1, Ammo 3, Rations 5, Damage die 6",
        "Gear: Rope",
    ]
    lines = [line for line in post.splitlines() if line]
    assert lines[:-1] == [f"Tal entered play. {'. '.join(introduction)}."]
    logged = bare.json("log tower 3")
    assert (logged["details"], logged["changes"]) == (introduction, [])


def test_a_sheet_gives_a_ceiling_once(bare):
    bare("new tower --rules dungeon-world")
    bare("character tower Tal --track hp=12 --track max-hp=20")
    assert "\nHP 12/20, XP 0, Level 1," in bare("sheet tower Tal").out


@pytest.mark.parametrize("typed", ["1 3", "1,3", "'1, 3'", "Mei 1 3", "1 3 --roll 5"])
def test_the_only_character_needs_no_naming(pbp, typed):
    pbp("play wastes Mei 'roll go into battle' --dice 3,4")
    assert "chose 1, 3" in pbp(f"choose wastes {typed}").out


def test_one_option_is_not_taken_for_a_character(pbp):
    pbp("play wastes Mei 'roll read the lay' --dice 3,4")
    assert "Give the options' numbers" in pbp("ask wastes Mei", status=2).err
    assert "asked 2" in pbp("ask wastes 2").out


def test_the_only_character_swaps_but_one_of_two_is_named(bare):
    bare("new shadow --rules hope-and-shadow")
    bare("character shadow Ash --stat strength=12 --weapon Sabre:8")
    bare("play shadow Ash 'roll attack with advantage' --dice 15,4")
    assert bare.json("swap shadow")["outcome"] == "success"
    bare("character shadow Wren")
    assert "Yours: Ash or Wren." in bare("swap shadow", status=2).err


def test_several_open_rolls_are_listed_by_name(pbp):
    pbp("play wastes Mei 'roll read the lay' --dice 3,4")
    pbp("play wastes Mei 'roll notice' --dice 3,4")
    listed = "#5 (Read the Lay of the Land) or #7 (Notice Something Unusual)"
    assert listed in pbp("play wastes Mei 'ask 1'", status=1).err


def test_dice_that_went_unused_are_mentioned(pbp):
    assert "were not used" in pbp("play wastes Mei 'roll push through danger' --dice 3,4").err
    assert "not used" not in pbp("play wastes Mei 'roll go into battle' --dice 3,4").err


def test_a_renewed_bonus_is_not_said_to_end(pbp):
    line = "play wastes Mei 'roll read the lay with answers' --dice 5,5"
    assert "has no “answers” to use. Roll without it." in pbp(line, status=1).err
    pbp("play wastes Mei 'roll read the lay' --dice 5,5")
    assert " Mei: +1 ongoing with answers. " in pbp(line).out


def test_a_pack_arrives_in_plain_words(bare):
    bare("new both --rules west-marches --rules dungeon-world")
    assert bare.json("log both 2")["details"][1:4] == [
        "Its moves roll 2d6: full hit on 10+, partial hit on 7+, miss otherwise.",
        "Aid gives +1 forward.",
        "A new move costs 5 xp.",
    ]
    assert "Every miss gives +1 xp." in bare.json("log both 3")["details"]


def test_a_rolls_story_goes_by_who_played_the_character_then(pbp, tmp_path):
    stood_in = "The GM rolled for Mei's player."
    assert "By GM, for Ana." in pbp("play wastes Mei 'roll 2d6'").out
    pbp("assign-player wastes Mei")
    assert "By GM" not in pbp("play wastes Mei 'roll 2d6'").out
    pbp("add-member wastes Bo")
    pbp("assign-player wastes Mei Bo")
    (tmp_path / "wastes.jsonl").write_text(pbp("export wastes").out, "utf-8")
    assert stood_in in pbp("verify wastes.jsonl --roll 5").out
    assert stood_in not in pbp("verify wastes.jsonl --roll 8").out
