"""Amendments and a target's choice, as the table meets them: posts, pages, recaps and Discord."""

import re
from html import unescape
from io import BytesIO

import pytest

from ledger_app.formats.posts import played
from ledger_app.service.verify import verify
from projections import rolls, waiting
from projections.recap import recap
from projections.rolls.tallies import tallies
from tests.support.exports import export_of
from tests.support.second_chances import HEROES
from tests.support.table import ANA, BO

pytestmark = pytest.mark.parametrize("game", [(HEROES,)], indirect=True, ids=["heroes"])


def offers(table, roll):
    owed = rolls.roll(table.view(), roll).owed
    return {(due.whose.name, due.line.partition(" #")[0]) for due in owed if due.kind == "amend"}


def buttons(html):
    return [unescape(text) for text in re.findall(r"<button[^>]*>([^<]*)", html)]


def told(table):
    chapters = recap(table.view(), since=1).chapters
    return " ".join(one.text for c in chapters for scene in c.scenes for one in scene.sentences)


def test_only_what_is_affordable_and_could_matter_is_offered(game):
    table = game.table
    table.do("adjust-track", character="Mei", track="luck", by=-2)
    roll = table.play("roll leap", 1, 4).events[0].seq
    # One point of help makes only a 6. A new 6 for the 1 makes a 10, and for the 4 a 7.
    assert offers(table, roll) == {
        ("Mei", "use second wind die 1"),
        ("Mei", "use second wind die 2"),
        ("Orrin", "roll cover"),
        ("Orrin", "use spend team"),
        ("Orrin", "roll lend a hand"),
    }
    table.do("narrate", text="She falls.")
    assert offers(table, roll) == set()
    hopeless = table.play("roll leap -3", 1, 1).events[0].seq
    assert offers(table, hopeless) == set()


def test_of_a_large_cast_at_home_the_twelve_latest_to_play_are_offered_it(game):
    table, names = game.table, [f"Extra {letter}" for letter in "ABCDEFGHIJKLMN"]
    for name in names:
        table.do("add-member", name=f"{name}’s player")
        table.do("create-character", actor=f"m{len(table.state.members)}", name=name)
    roll = table.play("roll leap", 2, 4).events[0].seq
    assert {who for who, _ in offers(table, roll)} == {"Mei", *names[2:]}
    table.play("use spend team for Mei", who="Orrin", actor=BO)
    assert rolls.roll(table.view(), roll).result.total == 7


def test_the_posts_before_and_after_both_verify_and_a_forged_one_does_not(game):
    table = game.table
    first = played(table.play("roll leap: I jump.", 2, 1)).post
    again = played(table.play("use second wind die 2: Again!", 4)).post
    helped = played(table.play("use spend team for Mei: I catch her.", who="Orrin", actor=BO)).post
    assert "can still be changed by Mei (Lucky Break, Second Wind)" in first
    assert "the 1 rolled again as 4" in again
    assert helped.startswith("I catch her.")
    assert "dice 2, 1 · modifier +1 · total 7 · partial hit · amended" in helped
    assert "Before that it was 3, miss." in helped

    def report(*posts):
        thread = ("thread.txt", "\n\n".join(posts).encode())
        return verify(BytesIO(export_of(table)), [thread])

    honest = report(first, again, helped)
    assert (honest.ok, honest.unposted) == (True, [])
    assert not report(first, again, helped.replace(" · amended", "")).ok
    assert not report(first.replace("total 3 · miss", "total 7 · partial hit")).ok


def test_the_recap_tells_the_roll_as_it_stands_and_luck_as_it_fell(game):
    table = game.table
    table.play("roll leap", 2, 1)
    table.play("use second wind die 2", 3)
    table.play("use lucky break")
    assert "Mei leapt and landed well. It was a miss until Mei used Second Wind" in told(table)
    (tally,) = tallies(table.view()).values()
    assert (tally.hits, len(tally.chances), tally.faces.total()) == (0, 1, 3)


def test_each_player_is_offered_their_own_on_the_result_and_at_home(game):
    roll = game.table.play("roll leap", 2, 4).events[0].seq
    luck = "Use Lucky Break to make it 12, full hit (costs 1 Luck)"
    team = "Use Spend Team to make it 7, partial hit (costs 1 Team)"
    for path in (f"/e/{roll}", ""):
        assert {luck, team} & set(buttons(game.page(path, "ana"))) == {luck}
        assert {luck, team} & set(buttons(game.page(path, "bo"))) == {team}
    change = game.table.play("use spend team for Mei: I catch her.", who="Orrin").seq
    page = game.page(f"/e/{change}", "ana")
    assert "It was <s>6, miss</s>" in page
    assert "Orrin used Spend Team for Mei." in page.partition("<textarea")[2]


def test_a_teammate_helps_with_a_discord_button(game):
    game.connect_chat()
    roll = game.table.play("roll leap", 2, 3).events[0].seq
    game.table.do("create-character", name="Tal")
    helped = game.slash("gm", "play", line="use spend team for Mei", character="Tal")
    labels = [one["label"] for one in helped["components"][0]["components"]]
    index = labels.index("Orrin: Use Spend Team to make it 7, partial hit (costs 1 Team)")
    assert "another player's" in game.press("ana", helped, index=index)["content"]
    assert "amended" in game.press("bo", helped, index=index)["content"]
    assert rolls.roll(game.table.view(), roll).result.total == 7


def test_the_targets_choice_is_shown_under_their_name(game):
    table = game.table
    written = table.play("roll goad for Orrin", 6, 6)
    assert "Waiting on Orrin to choose 1." in played(written).post
    assert waiting.waiting(table.view(), ANA).owed == []
    (debt,) = waiting.waiting(table.view(), BO).owed
    assert debt.text == "Orrin has 1 option to choose from Mei's Goad."
    for path in (f"/e/{debt.roll}", ""):
        assert "Choose" in buttons(game.page(path, "bo"))
        assert "Choose" not in buttons(game.page(path, "ana"))
    post = played(table.play("choose 2", who="Orrin", actor=BO)).post
    assert "Orrin chose: They flinch." in post
    assert "By " not in post
    assert "Orrin flinched." in told(table)


def test_the_gms_choice_is_shown_as_the_gms(game):
    written = game.table.play("roll goad", 6, 6)
    assert "Waiting on the GM for a choice." in played(written).post
    for path in (f"/e/{written.seq}", ""):
        assert "Choose" in buttons(game.page(path))
        assert "Choose" not in buttons(game.page(path, "ana"))
    assert "You have 1 option to choose from Mei's Goad." in unescape(game.page("/desk"))


def test_a_voided_amendment_is_not_told_with_the_result_before_an_older_ruling(game):
    table = game.table
    roll = table.play("roll leap", 2, 1).events[0].seq
    lucky = table.play("use lucky break").events[0].seq
    table.do("ruling", roll=roll, verdict="shift", outcome="partial", text="Slippery.")
    post = played(table.do("ruling", roll=lucky, verdict="void", text="Spent.")).post
    assert "earlier ruling on it stands" in post
    assert "Before the GM's ruling" not in post
