"""Importing a cast on the desk, and with the command through the same server."""

from tests.support.command import Pbp
from tests.support.forms import forms_of, said, send

TABLE = b"Name,Player,Force,Age\n<b>Tal</b>,Cy,+2,19\nMei,Ana,1,30\n"


def test_the_gm_previews_says_what_a_column_holds_and_imports(game):
    at, before = f"{game.at}/desk/cast", game.state.seq
    shown = send(game.gm, at, "look", None, {"table": ("cast.csv", TABLE)})
    assert "Row 1, column D (Age)" in said(shown)
    form = forms_of(shown.text, "import-cast")[0]
    assert game.gm.post(at, data=form).status_code == 422
    shown = game.gm.post(at, data=form | {"columns.column D": "text", "_check": "yes"})
    assert "1 character to import" in said(shown) and "<b>Tal" not in shown.text
    assert game.state.seq == before
    assert "Imported 1 character" in said(send(game.gm, shown, "import-cast"))
    assert "Imported 0 characters" in said(send(game.gm, shown, "import-cast"))
    tal = game.state.characters["c3"]
    assert (tal.player, tal.stats["force"], len(tal.fields)) == ("m4", 2, 1)


def test_only_a_gm_gets_the_page_and_its_blank_table(game, host):
    blank = game.gm.get(f"{game.at}/desk/cast/blank.csv")
    assert blank.content.startswith(b'\xef\xbb\xbf"Name","Player"') and "Force" in blank.text
    assert host.client(game.name, "m2").get(f"{game.at}/desk/cast").status_code == 403


def test_the_command_imports_through_a_server_for_a_gm_alone(game, host, tmp_path):
    (path := tmp_path / "cast.csv").write_bytes(TABLE)
    gm, ana = (
        Pbp(tmp_path, PBP_SERVER=host.server.url, PBP_TOKEN=host.server.token(game.name, member))
        for member in ("m1", "m2")
    )
    line = f"cast import {game.name}"
    assert "Only a GM" in ana(line, path, "--dry-run", status=1).err
    refused = gm(line, path, "--json", status=2)
    assert "--column Age=text" in refused.err and refused.json["faults"][0]["column"] == "D"
    done = gm(line, path, "--column", "Age=ignore").out
    assert f"pbp invite {game.name} Cy" in done and "Left out: Age" in done
    assert len(game.state.characters) == 3
    assert "exists" in gm(f"cast blank {game.name} --output", path, status=2).err
    assert gm(f"cast blank {game.name}").out.startswith('"Name","Player"')
