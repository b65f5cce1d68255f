import pytest


@pytest.mark.parametrize("sessions", [0, 2])
def test_with_two_parties_out_the_desk_can_narrate_for_either_or_for_all(game, sessions):
    game.do("add-region", name="Glass Marsh")
    for who in ("Mei", "Orrin"):
        game.do("start-expedition", party=[who], destination="r1")
    for expedition in ("e1", "e2")[:sessions]:
        game.do("open-session", expedition=expedition)

    desk = game.gm.get(f"{game.at}/desk")

    assert desk.status_code == 200
    for label in ("For Mei", "For Orrin", "For the whole table"):
        assert label in desk.text
