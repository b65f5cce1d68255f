from projections.waiting import waiting
from tests.support.forms import forms_of, said, send


def owed(game):
    return [(debt.kind, debt.seq) for debt in waiting(game.view("gm")).owed]


def miss(game, who):
    return game.play("roll steel yourself", 1, 1, who=who).events[0].seq


def test_letting_one_question_go_leaves_the_others_and_can_be_taken_back(game):
    game.play("roll read the lay", 6, 6)
    first, second, third = (event.seq for event in game.play("ask 1 2 3").events)
    page = send(game.gm, f"{game.at}/desk", "close-roll", {"question": second})
    assert f"let go of question #{second}" in said(page)
    assert owed(game) == [("answer", first), ("answer", third)]
    page = send(game.gm, f"{game.at}/e/{game.state.seq}", "correct", text="I do know")
    assert owed(game) == [("answer", first), ("answer", second), ("answer", third)]
    assert f"Owed again: #{second}" in said(game.gm.get(f"{game.at}/log"))


def test_letting_harm_go_leaves_the_players_choice(game):
    roll = game.play("roll go into battle", 6, 6).events[0].seq
    send(game.gm, f"{game.at}/desk", "close-roll", {"only": "harm"})
    assert owed(game) == [("choose", roll)]


def test_the_desk_says_which_moves_narration_will_make(game):
    desk, first, second = f"{game.at}/desk", miss(game, "Mei"), miss(game, "Mei")
    both = f"after Mei’s Steel Yourself (#{first}) and Mei’s Steel Yourself (#{second})"
    assert both in said(game.gm.get(desk))
    send(game.gm, desk, "narrate", {"hard_move": "false"}, text="Rain", hard_move="false")
    assert len(owed(game)) == 2
    send(game.gm, desk, "narrate", {"hard_move": "false"}, text="She breaks")
    assert owed(game) == []


def test_with_two_parties_out_each_has_its_own_form(game):
    game.do("start-expedition", party=["Mei"])
    game.do("start-expedition", party=["Orrin"])
    game.do("open-session", expedition="e1")
    desk, meis, _ = f"{game.at}/desk", miss(game, "Mei"), miss(game, "Orrin")
    forms = forms_of(game.gm.get(desk).text, "narrate", {"hard_move": "false"})
    assert [one["expedition"] for one in forms] == [["e1"], ["e2"]]
    page = send(game.gm, desk, "narrate", {"expedition": "e2"}, text="The bridge gives way")
    assert "made a move against Orrin" in said(page)
    assert owed(game) == [("gm-move", meis)]
