import re
import subprocess
import sys
from pathlib import Path

import pytest

import ledger_app
from ledger_app import Campaign, Database, Server
from tests.support.command import Pbp

PAGE = (Path(__file__).parents[3] / "docs/python.md").read_text(encoding="utf-8")


def test_the_pages_snippets_run(served):
    names = {"url": served.url, "host_key": served.key}
    snippets = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    assert len(snippets) > 2
    for snippet in snippets:
        exec(snippet, names)


def test_the_page_names_all_that_is_public():
    methods = [name for one in (Campaign, Database, Server) for name in dir(one) if name[0] != "_"]
    assert [name for name in (*ledger_app.__all__, *methods) if f"`{name}" not in PAGE] == []
    assert all(getattr(ledger_app, name) for name in ledger_app.__all__)


def test_neither_a_database_nor_the_command_loads_the_web_framework():
    script = """import sys, ledger_app, ledger_app.cli.app
ledger_app.open_database("games.db").create("marsh", "west-marches").characters()
sys.exit("starlette" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def readings(roll):
    plain = "table rules characters world secrets waiting quiet sessions expeditions log rolls luck"
    return [
        *((name,) for name in (*plain.split(), "recap", "recap_post", "waiting_post")),
        *((name, "Mei/Lin?") for name in ("sheet", "moves", "advances", "sheet_post", "rolls")),
        *((name, roll) for name in ("roll", "story", "story_post", "event")),
        *(("region", "fen"), ("region_post", "fen"), ("causes", "mei", "force"), ("luck", "Ana")),
    ]


def test_a_server_and_its_database_read_alike(served, gm, monkeypatch):
    gm.run("rename", name="Mei/Lin?", character="Mei")
    gm.run("add-region", name="Fen")
    gm.run("add-lore", region="Fen", kind="secret", text="A door.")
    gm.run("start-expedition", party=["Mei"], destination="Fen")
    gm.run("open-session")
    roll = gm.play("Mei", "roll go into battle: I leap").roll
    gm.run("narrate", text="Rain.")
    monkeypatch.setenv("PBP_PUBLIC_URL", served.url)
    with ledger_app.open_database(served.db) as database:
        here = database.campaign(gm.name)
        for name, *given in readings(roll):
            assert getattr(gm, name)(*given) == getattr(here, name)(*given), name
        then = {"at": roll, "by": "Ana"}
        assert gm.seen(**then).log() == here.seen(**then).log() != here.log()
        assert b"".join(gm.export("gm")) == b"".join(here.export("gm"))


@pytest.mark.parametrize(
    ("error", "act"),
    [
        (ledger_app.NotFound, lambda one: one.sheet("Nobody")),
        (ledger_app.Unusable, lambda one: one.sheet("")),
        (ledger_app.NotFound, lambda one: one.run("narate")),
        (ledger_app.Unusable, lambda one: one.run("narrate", txt="Rain.")),
        (ledger_app.Unusable, lambda one: one.play("Mei", "dance")),
        (ledger_app.Unusable, lambda one: one.load_rules("nothing.toml")),
        (ledger_app.Unusable, lambda one: one.log(limit=0)),
        (ledger_app.Refused, lambda one: one.play("Mei", "choose 1")),
        (ledger_app.KeyReused, lambda one: [one.run("narrate", text=t, key="k") for t in "ab"]),
    ],
)
def test_both_raise_the_same_errors(served, gm, error, act):
    with ledger_app.open_database(served.db) as database:
        for campaign in (gm, database.campaign(gm.name)):
            with pytest.raises(error):
                act(campaign)


@pytest.mark.parametrize("method", ["sheet", "moves", "advances", "region", "region_post"])
def test_both_say_that_a_name_is_missing(served, gm, method):
    with ledger_app.open_database(served.db) as database:
        for campaign in (gm, database.campaign(gm.name)):
            for name in ("", " . "):
                with pytest.raises(ledger_app.Unusable, match="A name is missing"):
                    getattr(campaign, method)(name)


def test_a_refused_character_seats_nobody_on_a_server(gm):
    with pytest.raises(ledger_app.NotFound):
        gm.add_character("Tal", player="Bo", playbook="nonesuch")
    first, again = (gm.add_character("Tal", player="Cy", key="once") for _ in range(2))
    assert first == again
    assert [one.name for one in gm.table().members] == ["GM", "Ana", "Cy"]
    assert gm.sheet("Tal").player.name == "Cy"


def test_a_pack_file_is_read_here_and_sent_whole(gm, tmp_path):
    (tmp_path / "house.toml").write_text(
        'id = "house"\nextends = "west-marches"\n[moves.leap]\nname = "Leap"\nstat = "force"\n'
    )
    gm.load_rules(tmp_path / "house.toml")
    assert gm.play("Mei", "roll leap").trust == "two-party"


def test_a_player_joins_by_a_link_and_is_held_to_their_role(served, tmp_path):
    pbp = Pbp(tmp_path, PBP_SERVER=served.url)
    gm = pbp.but(PBP_TOKEN=pbp.json("new fen --rules west-marches --token", served.key)["token"])
    link = gm("invite fen Bo").out
    bo = pbp.but(PBP_TOKEN=Pbp(tmp_path).json("join", link)["token"])
    pbp("join", link, status=2)
    bo("character fen Orrin")
    assert bo.json("add-region fen Stair", status=1)["error"] == "forbidden"
    bo("export fen --audience gm", status=1)
    assert bo("feed-key fen").out.startswith("pbpf_")
    [held] = (one for one in bo.json("passes fen") if one["kind"] == "token")
    gm("revoke fen", held["id"])
    assert "invite" in bo("sheet fen Orrin", status=1).err
    pbp("sheet fen Orrin --token", gm("token fen Bo").out)


@pytest.mark.parametrize("remote", [True, False])
def test_bridges_are_set_up_on_either(served, gm, tmp_path, remote):
    place = {"PBP_SERVER": served.url, "PBP_TOKEN": gm.token} if remote else {"PBP_DB": served.db}
    pbp = Pbp(tmp_path, PBP_OUTGOING_HOSTS="forum.invalid", **place)

    def bridge(word, rest="", **options):
        return pbp(f"bridge {word} {gm.name} {rest}", **options).out

    assert "Secret" in bridge("discourse", "forum.invalid --api-key -", stdin=b"a" * 20 + b"\n")
    bridge("map", "discourse https://forum.invalid/t/marsh/12 --character Mei")
    assert "@ledger link" in bridge("link", "discourse --username ana --member Ana")
    bridge("unlink", "discourse --member Ana")
    assert "thread 12" in bridge("status")
    bridge("unmap", "discourse 12")
    bridge("remove", "discourse")
    assert "No bridge" in bridge("status")


@pytest.mark.parametrize("line", ["/r 1d20+5 vs 15 (+1) adv, 2d6!! # go", "2x d66", "roll +force"])
def test_dice_as_players_type_them_pass_the_rollers_checks(gm, line):
    assert gm.play("Mei", line).trust == "two-party"
