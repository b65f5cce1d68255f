"""A game that the engine has never heard of, from its pack to its audit."""

PACK = """
id = "tide-runners"
name = "Tide Runners"

[dice]
roll = "3d8kh2"
tiers = [
    { id = "soaring", at_least = 16, hit = true },
    { id = "afloat", at_least = 11, hit = true },
    { id = "swamped" },
]

[stats]
helm = { min = -1, max = 3 }

[tracks]
hull = { default = 4, max = 4 }

[moves.shoot-the-reef]
name = "Shoot the Reef"
recap = "shot the reef"
stat = "helm"
options = [{ text = "Scrape the keel", tracks = { hull = -1 } }, "Lose the wind"]
on.soaring = { text = "Take +1 forward.", forward = 1 }
on.afloat = { text = "Choose 1.", choose = 1 }
on.swamped = { text = "The sea comes in.", tracks = { hull = -2 } }
"""


def test_a_third_game_is_played_recapped_and_verified_from_its_pack_alone(bare, tmp_path):
    (tmp_path / "tide.toml").write_text(PACK)
    assert [one["id"] for one in bare.json("rules check tide.toml")["moves"]] == ["shoot-the-reef"]
    bare("new reef --rules tide.toml")
    (tmp_path / "tide.toml").unlink()
    bare("character reef Isa --stat helm=1")

    def play(line, *dice):
        return bare.json("play reef Isa", line, *dice)

    played = [
        play("roll shoot the reef: Hold on", "--dice", "8,2,7"),
        play("roll shoot", "--dice", "5,4,1"),  # 11 only with the forward
        play("choose 1"),
        play("roll shoot", "--dice", "5,4,1"),
    ]
    assert [(one["total"], one["outcome"], one["choose"]) for one in played] == [
        (16, "soaring", 0),
        (11, "afloat", 1),
        (11, "afloat", 0),
        (10, "swamped", 0),
    ]
    assert "Hull 1/4" in bare("sheet reef Isa").out
    # With words, since a bare roll that falls like an earlier one is not told again.
    played.append(drawn := play("roll shoot: Once more"))
    assert len(drawn["dice"]) == 3
    assert drawn["total"] == sum(sorted(drawn["dice"])[1:]) + 1

    recap = bare("recap reef").out
    assert recap.count("shot the reef") == 4
    assert "Hold on" in recap

    (tmp_path / "reef.jsonl").write_text(bare("export reef").out, "utf-8")
    thread = "\n\n".join(one["post"] for one in played)
    (tmp_path / "thread.txt").write_text(thread, "utf-8")
    report = bare.json("verify reef.jsonl --thread thread.txt")
    assert (report["ok"], report["faults"], report["unposted"]) == (True, [], [])
    (tmp_path / "thread.txt").write_text(thread.replace("swamped", "soaring", 1), "utf-8")
    faults = bare.json("verify reef.jsonl --thread thread.txt", status=1)["faults"]
    assert [one["seq"] for one in faults] == [played[3]["seq"]]
