"""Marked prose, edits and their history, as someone types them."""


def test_a_formatted_roll_is_edited_and_its_first_wording_erased(pbp):
    pbp("play wastes Mei 'roll 2d6: [i]Now,[/i] ring 555' --markup BBCode --summary 'Mei leaps.'")
    pbp("edit wastes 5 -", stdin=b"[i]Now,[/i]\r\n\r\nshe thinks.")
    log = pbp("log wastes").out
    assert "[edited by GM in #8, " in log
    assert "Before: “Now, ring 555”" in log
    history = pbp("wordings wastes 6").out
    for said in ("[i]Now,[/i] ring 555", "Edited by GM, in bbcode [current]", "Mei leaps."):
        assert said in history
    pbp("export wastes --output export.jsonl")
    story = pbp("verify export.jsonl --roll 5").out
    assert "In their words: “Now, ring 555”" in story
    assert "to read: “Now, she thinks.”" in story
    assert "#5 text (earlier)" in pbp("erasure wastes 5").out
    pbp("erase wastes 5 --only earlier")
    [prose] = pbp.json("wordings wastes 5")
    assert [one["words"] for one in prose["wordings"]] == ["[erased]", "Now,\n\nshe thinks."]


def test_a_description_takes_markup_and_an_unknown_one_is_refused(pbp):
    pbp("character wastes Tal --description '*Thin.*' --markup markdown")
    assert pbp.json("sheet wastes Tal")["description"] == "Thin."
    assert "bbcode or markdown" in pbp("play wastes Mei 'say: x' --markup html", status=2).err
