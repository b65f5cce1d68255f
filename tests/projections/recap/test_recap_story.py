"""What a recap says."""

import pytest

from projections.recap import recap
from projections.recap.english import dates, thing, trimmed
from tests.support.table import ANA, BO, Table


def told(table, audience="table", **scope):
    return recap(table.view(audience), **(scope or {"session": 1})).text


def sentences(table):
    chapters = recap(table.view(), session=1).chapters
    return [one for scene in chapters[0].scenes for one in scene.sentences]


def battle(table):
    roll = table.play("roll go into battle: I hold the gap", 4, 4, who="Orrin").events[0].seq
    table.play("choose 4 5", who="Orrin")
    table.play("harm dealt 1 taken 2", who="Orrin")
    return roll


def miss_asking_around(table, lie):
    roll = table.play("roll ask around", 1, 2).events[0].seq
    for option, text in ((1, "A dry path"), (6, "A bell")):
        table.play(f"spend {option}")
        table.do("answer", text=text, false=option == lie)
    return roll


def test_a_roll_is_one_sentence_with_the_players_words_and_choices(out):
    roll = battle(out)
    assert [(one.seq, one.text) for one in sentences(out)] == [
        (roll - 2, "Mei and Orrin set out for the Glass Marsh."),
        (
            roll,
            "Orrin went into battle (“I hold the gap”), gained ground and drove the enemy back.",
        ),
    ]
    assert "Changed: Orrin took 2 harm." in told(out)


def test_the_options_of_a_partial_success_are_told_as_costs(out):
    out.play("roll steel yourself", 4, 4)
    out.play("choose 2")
    assert "Mei braced against an outside will and shook it off, but was shaken." in told(out)


def test_a_move_with_no_phrases_is_told_by_its_name(tmp_path, sqlite_db):
    pack = tmp_path / "house.toml"
    pack.write_text(
        'id = "house"\n[stats]\ncool = {}\n[moves.leap]\nname = "Leap"\nstat = "cool"\n'
        'options = ["You land badly."]\non.partial.choose = 1\n'
    )
    with Table(sqlite_db, pack) as table:
        table.play("roll leap", 4, 4)
        table.play("choose 1")
        table.play("roll leap", 1, 1, who="Orrin")
        text = told(table, since=0)
    assert "Mei tried Leap and partly succeeded, but chose “You land badly”." in text
    assert "Orrin tried Leap but fell short." in text


def test_an_attack_tells_its_weapon_damage_and_the_enemys_reply(sqlite_db):
    gear = [{"name": "Old sabre", "max_damage": 6}]
    with Table(sqlite_db, "hope-and-shadow", gear=gear) as table:
        table.play("roll attack", 4, 15)
        table.play("harm taken 3")
        table.do("lose-gear", character="Mei", item="Old sabre")
        assert (
            "Mei attacked with an old sabre and landed the blow, dealing 4 damage. "
            "The enemy struck back."
        ) in told(table, since=0)


def test_nothing_differs_by_which_answer_is_false(tmp_path):
    recaps = []
    for lie in (1, 6):
        with Table(tmp_path / f"{lie}.db") as table:
            miss_asking_around(table, lie)
            recaps += [recap(table.view(who)) for who in ("table", ANA, "gm")]
    assert all(one == recaps[0] for one in recaps)
    assert "“A bell.” One of the two is false." in recaps[0].text


def test_with_hold_unspent_an_answer_only_may_be_false(out):
    out.play("roll ask around", 1, 2)
    out.play("spend 1")
    out.do("answer", text="A dry path", false=True)
    assert "That may be false." in told(out)


def test_an_opened_mark_says_which_was_false(out):
    roll = miss_asking_around(out, lie=6)
    before = out.state.seq
    out.do("open-secret", event=roll)
    assert "“A dry path.” That proved true." in told(out)
    assert "“A bell.” That proved false." in told(out)
    assert "One of the two" not in told(out)
    assert "proved" not in recap(out.view("gm", at=before)).text


def test_no_secret_is_told_even_to_the_gm_until_it_is_opened(out):
    secret = out.do("add-lore", region="r1", kind="secret", text="XYZZY lore").seq
    out.do("add-region", name="XYZZY isle", hidden=True)
    out.do("add-clock", region="r1", name="XYZZY clock", hidden=True)
    out.do("tick-clock", clock="XYZZY", text="XYZZY tick")
    out.do("remove-clock", clock="XYZZY", text="XYZZY stop")
    out.do("add-clock", region="r1", name="Tide", consequence="XYZZY flood")
    out.do("narrate", text="XYZZY whisper", to=ANA)
    out.do("roll-hidden", actor=ANA, character="Mei", formula="2d6", text="XYZZY roll")
    for audience in ("table", ANA, "gm"):
        assert "xyzzy" not in recap(out.view(audience)).model_dump_json().lower()
    out.do("open-secret", event=secret)
    assert "A secret of the Glass Marsh came out: “XYZZY lore.”" in told(out)


def test_a_void_roll_did_not_happen_even_if_ruled_after_the_session(out):
    roll = battle(out)
    out.do("close-session")
    out.do("ruling", roll=roll, verdict="void", text="Orrin was asleep")
    text = told(out)
    assert "The GM voided Orrin’s Go Into Battle roll: “Orrin was asleep.”" in text
    assert "went into battle" not in text
    assert "harm" not in told(out, since=0)


def test_a_corrected_roll_is_told_as_it_now_stands(out):
    roll = out.play("roll steel yourself", 3, 3).events[0].seq
    out.do("dispute", actor=ANA, roll=roll, text="The charm!")
    out.do("ruling", roll=roll, verdict="correct", modifier=4, text="So it is")
    text = told(out)
    assert "and sensed the motive behind it. After a dispute, the GM corrected" in text
    assert "by +4, which made it a full hit" in text
    assert "XP" not in text


def test_corrected_and_erased_words_are_gone(out):
    slip = out.do("narrate", text="A dragon lands.").seq
    out.do("correct", event=slip, text="Wrong thread")
    out.do("erase", event=battle(out))
    text = told(out)
    assert "Orrin went into battle, gained ground" in text
    assert not any(word in text for word in ("dragon", "gap", "erased", "took back"))


def test_changes_are_net(out):
    out.do("adjust-track", character="Mei", track="harm", by=3)
    out.do("adjust-track", character="Mei", track="harm", by=-1)
    out.do("gain-gear", character="Orrin", name="A rope")
    out.do("lose-gear", character="Orrin", item="A rope")
    out.do("add-clock", region="r1", name="The Waters Rise")
    for _ in range(2):
        out.do("tick-clock", clock="The Waters Rise", by=2)
    (chapter,) = recap(out.view(), session=1).chapters
    assert [one.text for one in chapter.changed] == ["Mei took 2 harm.", "The Waters Rise: 4 of 6."]


def test_still_open_says_who_owes_what(out):
    out.play("roll read the lay of the land", 4, 4)
    out.play("roll notice something unusual", 4, 4, who="Orrin")
    out.play("ask 1", who="Orrin")
    assert told(out).endswith("Still open: Mei has 1 question to ask. The GM owes Orrin an answer.")


def test_characters_with_the_same_thing_to_do_share_a_sentence(out):
    for who in ("Mei", "Orrin"):
        out.play("roll read the lay of the land", 4, 4, who=who)
    assert told(out).endswith("Still open: Mei and Orrin each have 1 question to ask.")


def test_a_closed_session_has_only_its_own_loose_ends(out):
    out.play("roll read the lay of the land", 4, 4)
    out.do("close-session")
    out.play("roll notice something unusual", 4, 4, who="Orrin")
    assert told(out).endswith("Still open: Mei has 1 question to ask.")
    assert "Orrin" in told(out, since=0).partition("Still open")[2]


def test_rumours_are_told_as_heard(out):
    miss_asking_around(out, lie=6)
    assert "set out for the Glass Marsh. Mei asked around" in told(out)
    assert "Mei heard a rumour: “A dry path.”" in told(out)


def test_a_game_with_a_fourth_tier_is_told_by_rank_and_its_questions_at_once(tmp_path, sqlite_db):
    pack = tmp_path / "heist.toml"
    pack.write_text("""
        id = "heist"
        stats.cool = {}
        dice.tiers = [
            { id = "wow", at_least = 12, hit = true },
            { id = "full", at_least = 10, hit = true },
            { id = "partial", at_least = 7, hit = true },
            { id = "miss" },
        ]
        [moves.pry]
        name = "Pry"
        stat = "cool"
        questions = ["Who?", "Why?"]
        on.partial.ask = 2
    """)
    with Table(sqlite_db, pack) as table:
        for face in (6, 5, 4):
            table.play("roll pry", face, face)
        table.play("ask 1 2")
        assert (
            "Mei tried Pry and did it brilliantly. Mei tried Pry and pulled it off. "
            "Mei tried Pry and partly succeeded. Mei asked “Who?” and “Why?”\n"
        ) in told(table, since=0)


@pytest.mark.parametrize(
    ("typed", "kept"), [("https://forum.example/p/7",) * 2, ("javascript:alert(1)", None)]
)
def test_narration_keeps_the_web_address_of_its_post(out, typed, kept):
    out.do("narrate", actor=BO, character="Orrin", text='I say "no".\n\nLoudly', link=typed)
    last = sentences(out)[-1]
    assert (last.text, last.link) == ("Orrin: “I say ‘no’. Loudly.”", kept)


@pytest.mark.parametrize(
    ("first", "last", "expected"),
    [
        ("2026-03-02", "2026-03-19", "2 to 19 March"),
        ("2026-03-02", "2026-03-02", "2 March"),
        ("2026-02-27", "2026-03-02", "27 February to 2 March"),
        ("2025-03-02", "2025-03-19", "2 to 19 March 2025"),
        ("2025-12-30", "2026-01-02", "30 December 2025 to 2 January 2026"),
    ],
)
def test_dates_are_as_short_as_they_can_be(first, last, expected):
    assert dates(first, last, now="2026-06-01") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We ran and ran and ran and ran", "We ran and ran and…"),
        ("走" * 30, "走" * 20 + "…"),
    ],
)
def test_long_words_are_cut_at_a_word_with_a_mark(text, expected):
    assert trimmed(text, 20) == expected


def test_gear_takes_the_article_that_it_needs():
    names = ("Ash staff", "A coat", "Lockpicks", "Orrin's hat", "Sword of Dawn")
    expected = ["an ash staff", "a coat", "lockpicks", "Orrin's hat", "the Sword of Dawn"]
    assert list(map(thing, names)) == expected


def test_a_recap_shares_nothing_that_its_readers_view_has_read(out):
    whisper = out.do("narrate", text="XYZZY whisper", to=ANA).events[0].data.text
    before, after = out.view(ANA), out.view(ANA)
    assert before.text(whisper) == "XYZZY whisper"
    assert "XYZZY" not in recap(before).model_dump_json()
    recap(after)
    assert after.text(whisper) == "XYZZY whisper"
