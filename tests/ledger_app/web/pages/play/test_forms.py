"""Any command from any page: once however often it is sent, and nothing typed is lost."""

import pytest

from ledger.domain.catalogue import COMMANDS
from ledger.errors import Unusable
from ledger_app.web.pages.submission import Submission
from tests.support.pages import form_in, submit


def test_a_form_sent_twice_is_done_once(game):
    ana, path = game.client(), f"{game.home}/play/go-into-battle"
    form = form_in(ana.get(path).text, "roll") | {"text": "I leap"}
    first, second = (ana.post(path, data=form).headers["location"] for _ in range(2))
    assert first == second and len(game.events("roll.resolved")) == 1

    changed = ana.post(path, data=form | {"text": "I leap higher"})
    assert "already sent once" in changed.text and "I leap higher" in changed.text
    assert form_in(changed.text, "roll")["_key"] != form["_key"]
    assert len(game.events("roll.resolved")) == 1


def test_a_refused_form_comes_back_as_it_was_filled_in(game):
    seq = game.do("roll", character="Mei", move="go-into-battle", faces=[4, 4])
    typed = {"options": ["1", "2", "4"], "text": "\nAll three,\n</textarea> please"}
    answer = submit(game.client(), f"{game.home}/e/{seq}", "choose", **typed)
    assert answer.status_code == 409 and "too many" in answer.text
    assert [f'value="{n}" checked' in answer.text for n in "12345"] == [1, 1, 0, 1, 0]
    assert ">\n\nAll three,\n&lt;/textarea&gt; please</textarea>" in answer.text


def test_words_outlive_a_form_that_is_gone(game):
    asked = game.do("request-roll", character="Mei", move="go-into-battle")
    ana, path = game.client(), f"{game.home}/request/{asked}"
    form = form_in(ana.get(path).text, "roll") | {"text": "A long speech"}
    game.do("withdraw-request", request=asked)
    answer = ana.post(path, data=form)
    assert "That request is closed" in answer.text and "A long speech" in answer.text


def test_the_gm_is_shown_what_rests_on_a_roll_and_decides(new_game):
    game = new_game("west-marches", "dungeon-world")
    seq = game.do("roll", character="Mei", move="ask-around", faces=[6, 6])
    spent = game.do("spend", "m2", roll=seq, options=[1])
    gm, path = game.client("m1"), f"{game.home}/e/{seq}"
    forms = gm.get(path).text.split("<form")
    void = next(form for form in forms if 'name="verdict" value="void"' in form)
    form = form_in("<form" + void, "ruling") | {"text": "Wrong thread"}
    asked = gm.post(path, data=form)
    assert all(words in asked.text for words in (f"#{spent}", "Keep them", "Undo them too"))
    done = gm.post(path, data=form | {"later": "undo"}, follow_redirects=True)
    assert "Done." in done.text and not game.chronicle.state.characters["c1"].holds


@pytest.mark.parametrize(
    "then", ["//example.org", "https://example.org/c/x", "/c/other", "\r\nX: y"]
)
def test_a_form_leads_only_within_its_campaign(game, then):
    ana, path = game.client(), f"{game.home}/play"
    form = form_in(ana.get(path).text, "narrate") | {"text": "Hm", "_then": then}
    assert ana.post(path, data=form).headers["location"].startswith(f"{path}?done=")


@pytest.mark.parametrize("lens", ["as=m2", "at=6"])
def test_nothing_is_changed_from_the_past_or_as_someone_else(game, lens):
    game.do("narrate", text="Later")
    gm, head = game.client("m1"), game.chronicle.state.seq
    assert submit(gm, f"{game.home}/play?{lens}", "narrate", text="Hm").status_code == 403
    assert game.chronicle.state.seq == head
    assert f'href="{game.home}/log?{lens}"' in gm.get(f"{game.home}?{lens}").text


def test_a_player_acts_only_for_their_own_character(game):
    ana, path = game.client(), f"{game.home}/play"
    assert ana.get(f"{path}?character=c2").status_code == 403
    assert submit(ana, path, "roll", character="c2", formula="d6").status_code == 403
    assert submit(ana, path, "roll", formula="d6", faces="6").status_code == 403
    assert not game.events("roll.declared")


@pytest.mark.parametrize("faces", ["3 4", "3,4", " 3, 4 ", "3 and 4", "3\u00a04"])
def test_dice_can_be_typed_in_any_usual_way(faces):
    sent = Submission([("faces", faces), ("modifier", " − 1"), ("stat", " "), ("_key", "k")])
    assert sent.command(COMMANDS["roll"]) == COMMANDS["roll"](faces=(3, 4), modifier=-1)


def test_names_with_dots_nest_and_empty_rows_are_left_out():
    typed = {"name": "Mei", "stats.force": "+2", "stats.insight": "", "gear.1.name": ""}
    typed |= {"gear.0.name": "Rapier", "gear.0.max_damage": "6", "gear.0.tags": "precise, close"}
    made = Submission(typed.items()).command(COMMANDS["create-character"])
    assert made.stats == {"force": 2}
    assert [(one.max_damage, one.tags) for one in made.gear] == [(6, ("precise", "close"))]


@pytest.mark.parametrize(
    ("command", "typed", "message"),
    [
        ("narrate", {"text": "  "}, "Fill in the text"),
        ("choose", {}, "Tick at least one"),
        ("roll", {"modifier": "two"}, "The modifier must be a whole number"),
        ("narrate", {"text": "x" * 20_001}, "at most 20000 characters"),
    ],
)
def test_a_field_at_fault_is_named(command, typed, message):
    with pytest.raises(Unusable, match=message):
        Submission(typed.items()).command(COMMANDS[command])
