import pytest

from moves.packs.loader import loads
from tests.support.forms import forms_of, said, send
from tests.support.table import ANA

LEAP = {
    "name": "Leap the Gap",
    "stat": "force",
    "trigger": "When you jump <far>",
    "on.full.text": "You land running.",
    "on.full.forward": "+1",
    "on.partial.choose": "1",
    "on.miss.tracks.harm": "2",
    "on.miss.tracks.xp": "1",
    "options": "1. You drop something\r\n\r\n- Who hears you?",
    "uses": "3",
}


def write(game, query="", /, **typed):
    return send(game.gm, f"{game.at}/rules/write{query}", "write-move", **typed)


def test_a_written_move_is_granted_and_plays_as_it_was_written(host, start):
    game = start("west-marches")
    assert "Added the move Leap the Gap" in said(write(game, character="c1", **LEAP))
    game.play("roll leap", 1, 2)
    assert (game.mei.tracks["harm"], game.mei.tracks["xp"]) == (2, 1)
    game.play("roll leap", 4, 4)
    game.play("choose 2")
    assert len(game.state.questions) == 1
    game.play("roll leap", 6, 6)
    assert [one.amount for one in game.mei.bonuses.values()] == [1]
    assert game.mei.moves["leap-the-gap"] == 0
    assert "When you jump &lt;far&gt;" in host.client(game.name, ANA).get(f"{game.at}/rules").text


def test_the_preview_shows_odds_keeps_the_form_and_saves_nothing(game):
    before = game.state.seq
    page = write(game, _do="preview", **LEAP)
    assert "+1 72.2 27.8 44.4 27.8" in said(page)  # 26, 10, 16 and 10 ways of 36
    assert game.state.seq == before
    send(game.gm, page, "write-move")
    assert game.view().rules.moves["leap-the-gap"].move.uses == 3


def test_a_move_with_no_roll_goes_to_a_region(game):
    game.do("add-region", name="Marsh")
    write(game, name="Drink", kind="region", region="r1", **{"on.use.tracks.hp": "−1"})
    assert game.state.regions["r1"].moves == ("drink",)
    assert game.view().rules.moves["drink"].move.on["use"].tracks == {"hp": -1}


def test_each_games_dice_can_be_written_for_where_a_campaign_has_two(start):
    game = start("west-marches", "hope-and-shadow")
    write(game, "?dice=west-marches", name="Sum", stat="force", **{"on.partial.text": "Half"})
    write(game, name="Under", stat="wisdom", **{"on.complication.tracks.hp": "-1"})
    moves = game.view().rules.moves
    assert (moves["sum"].system.engine, moves["under"].system.engine) == ("sum", "roll-under")


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ({"on.partial.choose": "3"}, "(7 to 9): The player can't choose 3 from 2. Add options"),
        ({"on.partial.choose": ""}, "no result uses them"),
        ({"on.full.hold": "two"}, "hold: This should be a whole number."),
        ({"uses": "", "consumed": "true"}, "Say how many uses"),
        ({"name": "go into battle"}, "already a move called Go Into Battle"),
        ({"name": " "}, "The name is empty"),
    ],
)
def test_a_slip_is_explained_and_the_form_is_kept(game, typed, advice):
    page = write(game, **LEAP | typed)
    assert advice in said(page)
    assert forms_of(page.text, "write-move", {"trigger": LEAP["trigger"], "stat": "force"})


def test_an_edit_reads_as_a_difference_and_keeps_what_the_form_cannot_say(game):
    bell = {
        "name": "Bell",
        "kind": "item",
        "roll": "2d6+level",
        "hold_until": "session",
        "spends": [{"text": "Echo", "forward": 1, "claim": "echo"}, {"text": "Hush"}],
        "on": {
            "hit": {"hold": 1},
            "miss": {"conditions": ["haunted"], "tracks": {"level": 1, "harm": "level+1"}},
        },
    }
    game.do("write-move", move=bell)
    before = game.view().rules.moves["bell"].move
    page = write(game, "?move=bell", uses="2")
    assert game.view().rules.moves["bell"].move == before.model_copy(update={"uses": 2})
    assert "Bell: uses is now 2." in said(page)
    write(game, "?move=bell", spends="Follow the echo\nHush")
    assert game.view().rules.moves["bell"].move.spends[0].claim == "echo"


def test_a_packs_faults_are_listed_by_line_and_it_can_be_mended_in_place(game):
    text = 'id = "tides"\nextends = "west-marches"\n[moves.wade]\nname = "Wade"\nstat = "froce"\n'
    path, files = f"{game.at}/rules/load", {"pack": ("tides.toml", text.encode("utf-16"))}
    page = send(game.gm, path, "load-pack", None, files)
    assert page.status_code == 422
    assert "Line 5 moves.wade.stat" in said(page)
    assert "Did you mean force?" in said(page)
    mended = forms_of(page.text, "load-pack")[0]["toml"][0].replace("froce", "force")
    page = send(game.gm, page, "load-pack", toml=mended, _check="yes")
    assert "Added the move Wade" in said(page)
    assert "tides" not in game.state.packs
    send(game.gm, page, "load-pack")
    assert loads(game.gm.get(f"{game.at}/rules/packs/tides.toml").text)[-1] == loads(mended)[-1]


def test_the_rules_credit_their_authors(host, game):
    send(game.gm, f"{game.at}/rules/load", "load-pack", {"built_in": "hope-and-shadow"})
    words = said(host.client(game.name, ANA).get(f"{game.at}/rules"))
    assert "Sage LaTorra" in words
    assert "Hope and Shadow" in words
    assert "Write a move" not in words


def test_a_written_move_can_reach_several_foes_make_an_opening_and_owe_an_advance(start):
    game = start("west-marches")
    options = "Sweep the hall [Several foes]\nTrip it [opening: go into battle]"
    full = {"on.full.harm": "true", "on.full.unharmed": "true", "on.full.advances": "1"}
    for slip in ("Trip it [opening: Flail]", "Trip it [opening]"):
        assert "names no move" in said(write(game, **LEAP | {"options": slip}))
    assert "This option is empty" in said(write(game, **LEAP | {"options": "[several foes]"}))
    write(game, **LEAP | full | {"options": options})

    def written():
        move = game.view().rules.moves["leap-the-gap"].move
        assert (move.on["full"].unharmed, move.on["full"].advances) == (True, 1)
        return [(one.text, one.several, one.opening) for one in move.options]

    both = [("Sweep the hall", True, None), ("Trip it", False, "go-into-battle")]
    assert written() == both
    write(game, "?move=leap-the-gap", uses="2")
    assert written() == both
    write(game, "?move=leap-the-gap", options="Trip it\nSweep the hall [several foes]")
    assert written() == [("Trip it", False, None), both[0]]
