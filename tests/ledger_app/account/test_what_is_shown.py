"""What is shown of a roll is what happened."""

from io import BytesIO

import pytest

from ledger.core import revisions
from ledger_app.formats.posts import played, result_line
from projections.audit import audit
from projections.rolls import roll, story
from tests.support.exports import export_of
from tests.support.pages import submit
from tests.support.table import ANA, Table


def number(written):
    return written.events[0].seq


def credits(game, written):
    shown = roll(game.view(), number(written))
    return [one.text for one in shown.modifiers if one.source != "stat"]


def test_extra_damage_is_counted_everywhere(shadow):
    rolled = shadow.play("roll attack", 14, 3)
    chosen = shadow.play("choose 1")
    assert "damage 12" in played(chosen).post
    for shown in (
        shadow.words_of(f"/e/{rolled.seq}", "title"),
        shadow.words_of(f"/e/{rolled.seq}", "article").lower(),
        shadow.words_of("/characters/c1"),
        shadow.pbp("rolls"),
    ):
        assert "critical, 12 damage" in shown and "8 damage" not in shown.replace("up to 8", "")
    assert "Now: critical, 12 damage" in shadow.words_of("/log")
    assert "[now critical, 12 damage]" in shadow.pbp("log")
    assert result_line(shadow.view(), rolled.seq).damage == 8


def test_swap_and_keep_say_what_they_could_give(shadow):
    rolled = shadow.play("roll attack with advantage", 11, 14)
    page = shadow.words_of(f"/e/{rolled.seq}")
    assert "Swap White 14, Red 11, critical, 8 damage (up to 12 with a choice)" in page
    assert "Keep White 11, Red 14, critical, 8 damage (up to 9 with a choice)" in page
    assert "for critical, 8 damage (up to 12 with a choice), or keep" in played(rolled).post


def test_a_ruling_that_leaves_the_choice_standing_counts_it(shadow):
    seq = number(shadow.play("roll attack", 14, 3))
    shadow.play("choose 1")
    ruling = shadow.do("ruling", roll=seq, verdict="correct", modifier=1, text="Help")
    assert "making it critical, 12 damage" in played(ruling).post
    void = shadow.do("ruling", roll=seq, verdict="void", text="No")
    assert "Before the GM's ruling it was critical, 12 damage." in played(void).post


def test_a_ruling_tells_the_result_that_it_found(shadow):
    seq = number(shadow.play("roll attack", 16, 3))
    posts = [
        played(shadow.do("ruling", roll=seq, text="So", **fields)).post
        for fields in (
            {"verdict": "correct", "modifier": 1},
            {"verdict": "uphold"},
            {"verdict": "reroll"},
        )
    ]
    assert "it was failure." in posts[0] and "it was" not in posts[1]
    assert "it was critical, 8 damage." in posts[2]
    assert "it was failure" not in shadow.words_of(f"/e/{seq}", "article")


def test_a_modifier_that_waited_for_dangers_is_the_rollers(marches):
    marches.play("roll push through danger +force +3", actor=ANA)
    marches.play("dangers: Ice")
    assert "+3 added by the roller" in marches.words_of(f"/request/{marches.state.seq - 1}")
    assert credits(marches, marches.play("roll", actor=ANA)) == ["+3 added by the roller"]


def test_a_rerolls_modifiers_are_each_their_givers(marches):
    marches.do("request-roll", character="Mei", move="go into battle", modifier=-1)
    seq = number(marches.play("roll go into battle +3", actor=ANA))
    marches.do("ruling", roll=seq, verdict="correct", modifier=2, text="Aid")
    marches.do("ruling", roll=seq, verdict="reroll", text="Again")
    again = marches.play("roll")
    assert credits(marches, again) == [
        "-1 set by the GM",
        "+3 added by Ana",
        "+2 by the GM's ruling",
    ]
    assert "+2 by the GM's ruling" in story(marches.view(), again.seq).text


def test_an_edge_and_a_mode_that_were_asked_for_are_the_gms(shadow):
    shadow.do("request-roll", character="Mei", move="attack", edges=["disadvantage"], mode="risky")
    rolled = shadow.play("roll attack with advantage", actor=ANA)
    assert credits(shadow, rolled) == ["advantage as declared", "disadvantage set by the GM"]
    assert "The GM made it risky." in story(shadow.view(), rolled.seq).text


def test_another_modifier_is_added_to_the_gms(marches):
    asked = marches.do("request-roll", character="Mei", move="go into battle", modifier=1).seq
    submit(marches.client, f"/c/{marches.name}/request/{asked}", "roll", modifier="1")
    shown = roll(marches.view(), asked + 1)
    assert [one.text for one in shown.modifiers][1:] == [
        "+1 set by the GM",
        "+1 added by the roller",
    ]
    assert shown.modifier == 3


@pytest.mark.parametrize(
    ("revision", "typed", "told"),
    [
        (1, "+1 more", ["+1 set by the GM, which the roller's +1 only repeats"]),
        (2, "+1", ["+1 set by the GM, which the roller's +1 only repeats"]),
        (2, "+1 more", ["+1 set by the GM", "+1 added by the roller"]),
    ],
)
def test_a_line_may_repeat_the_gms_modifier_or_add(sqlite_db, monkeypatch, revision, typed, told):
    with monkeypatch.context() as then:
        then.setattr(revisions, "CURRENT", revision)
        table = Table(sqlite_db)
        table.do("request-roll", character="Mei", move="go into battle", modifier=1)
        rolled = table.play(f"roll go into battle {typed}", actor=ANA)
    with table:
        assert credits(table, rolled) == told
        assert audit(BytesIO(export_of(table))).ok


@pytest.mark.parametrize(("spent", "left"), [("1", 2), ("1 2 3", 0)])
def test_a_post_tells_hold_gained_and_hold_spent(marches, spent, left):
    rolled = marches.play("roll ask around", 6, 6)
    marches.play(f"spend {spent}")
    told = f"+3 hold from Ask Around (now 3); {left - 3} hold from Ask Around (now {left})."
    assert told in marches.words_of(f"/e/{rolled.seq}")


@pytest.mark.parametrize(
    ("then", "words"),
    [
        ("", "I wade in"),
        (": I wade in", "I wade in"),
        (": Slowly", "I wade in\n\nSlowly"),
    ],
)
def test_prose_that_waited_for_dangers_is_the_rolls(marches, then, words):
    marches.play("roll push through danger +force: I wade in", actor=ANA)
    marches.play("dangers: Ice")
    rolled = marches.play(f"roll{then}", actor=ANA)
    assert roll(marches.view(), rolled.seq).text == words
    for shown in (played(rolled).post, marches.pbp("story", rolled.seq), marches.pbp("recap")):
        assert shown.count("I wade in") == 1


def test_the_words_of_each_step_are_on_the_rolls_page(marches):
    rolled = marches.play("roll go into battle", 3, 4)
    marches.play("choose 1 2: With the pommel", actor=ANA)
    marches.play("harm dealt 1 taken 2: It bites back")
    for shown in (
        marches.words_of(f"/e/{rolled.seq}", "article"),
        marches.pbp("story", rolled.seq),
    ):
        assert "With the pommel" in shown and "It bites back" in shown


@pytest.mark.parametrize("named", [True, False])
def test_the_gms_reply_to_a_miss_is_on_its_page(marches, named):
    hit, miss = (number(marches.play("roll defy danger +dex", n, n)) for n in (6, 1))
    marches.do("narrate", text="Psst", roll=miss, secret=True)
    reply = marches.do("narrate", text="The floor gives", roll=miss if named else None)
    marches.do("narrate", text="Meanwhile")
    page = marches.words_of(f"/e/{miss}", "article")
    assert (
        "The GM replied." in page and page.count("The floor gives") == 1 and "Meanwhile" not in page
    )
    assert "The floor gives" not in marches.words_of(f"/e/{hit}", "article")
    assert "Psst" not in story(marches.view("gm"), miss).text
    marches.do("correct", event=reply.seq, text="Too harsh")
    assert "The floor gives" not in marches.words_of(f"/e/{miss}", "article")


def test_a_reply_of_revision_1_is_to_the_latest_miss(sqlite_db, monkeypatch):
    monkeypatch.setattr(revisions, "CURRENT", 1)
    with Table(sqlite_db) as table:
        misses = [number(table.play("roll defy danger +dex", 1, 1)) for _ in range(2)]
        table.do("narrate", text="The floor gives")
        replies = [[step.words for step in roll(table.view(), seq).steps] for seq in misses]
    assert replies == [[], ["The floor gives"]]


def test_a_renamed_move_keeps_its_old_name_in_what_it_did(marches):
    move = {"name": "Old Lamp", "kind": "item", "uses": 3, "on": {"use": {"forward": 1}}}
    marches.do("write-move", id="lamp", move=move, character="Mei")
    used = marches.play("use old lamp")
    marches.do("write-move", id="lamp", move=move | {"name": "New Torch"})
    assert "-1 use of Old Lamp" in marches.words_of(f"/e/{used.seq}", "article")
    for shown in (
        marches.words_of(f"/e/{used.seq}"),
        marches.pbp("recap"),
        marches.pbp("log", "--character", "Mei"),
    ):
        assert "Old Lamp" in shown and "New Torch" not in shown
    assert "-1 use of New Torch" in played(marches.play("use new torch")).post


def test_a_gm_standing_in_is_told_once_and_alike(marches):
    for line in ("roll ask around", "aid Orrin"):
        since = marches.state.seq
        post = marches.pbp("play", "Mei", line)
        log = marches.pbp("log", "--after", since)
        assert post.count("GM, for Ana") == log.count("GM, for Ana") == 1
    assert "By GM, for Ana" in marches.words_of(f"/e/{since}", "article")
    assert "for Ana" not in played(marches.play("roll 2d6", actor=ANA)).post
