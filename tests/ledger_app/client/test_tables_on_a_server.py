"""A random table on a real server: two-party from Python, and by its pages."""

from contextlib import closing

import ledger_app
from tests.ledger_app.test_random_tables import OMENS
from tests.support.pages import HTML, submit


def test_a_player_rolls_a_table_two_party_and_from_its_page(served, tmp_path):
    (pack := tmp_path / "omens.toml").write_text(OMENS)
    with ledger_app.connect(served.url, served.key) as server:
        gm = server.create("omens", pack)
        gm.add_character("Mei", player="Ana")
        token = server.join("omens", gm.invite("Ana")).token
    with ledger_app.connect(served.url, token) as server:
        game = server.campaign("omens")
        rows = game.random_table("omen").rows
        for line in ("roll omen", "roll on the omen table"):
            played = game.play("Mei", line)
            assert (played.trust, played.outcome) == ("two-party", f"row-{played.total}")
            assert rows[played.total - 1].text in played.post
    with closing(served.client()) as client:
        client.headers.update(HTML)
        client.cookies.set("pbp_seat_omens", token, domain="127.0.0.1")
        for path in ("rules", "tables"):
            assert "/c/omens/tables/weather" in client.get(f"/c/omens/{path}").text
        assert "6–9" in client.get("/c/omens/play/weather", follow_redirects=True).text
        # With +9 every throw is past the last row but one.
        result = submit(client, "/c/omens/tables/weather", "roll", modifier="9")
        assert ", Sun" in result.text
