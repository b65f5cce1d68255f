"""A pass over the whole product through the installed `pbp`, which uses every dependency.

`scripts/test-lowest` runs it on a built wheel and the lowest versions allowed. So it imports none
of the source, which would come from the checkout.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
from pathlib import Path

import httpx
import pytest

from tests.released import frozen
from tests.support.forms import said, send
from tests.support.forum_pages import Posted, phpbb
from tests.support.foundry_pbta import lantern_watch, leveldb_log, move, zipped

PBP = shutil.which("pbp", path=sysconfig.get_path("scripts"))
GAMES = ("wastes", "shadow")
FOUNDRY_MOVE = """
name: Trim the Wick
type: move
system:
  description: <p>When you <strong>tend a café’s lamp</strong>, see to it.</p>
  rollType: DEX
"""


class InstalledPbp:
    """Runs `pbp` as a process in `folder`, with none of the machine's own settings."""

    def __init__(self, folder):
        self.folder = folder
        inherited = {
            key: value
            for key, value in os.environ.items()
            if not key.startswith(("PBP_", "PYTHON"))
        }
        own = {"PBP_DB": str(folder / "ledger.db"), "PBP_STATE_DIR": str(folder / "state")}
        self.options = {"cwd": folder, "env": inherited | own, "encoding": "utf-8"}

    def __call__(self, line, *more, status=0):
        ran = subprocess.run([PBP, *shlex.split(line), *more], capture_output=True, **self.options)
        assert ran.returncode == status, ran.stdout + ran.stderr
        return ran.stdout

    def json(self, line, *more, status=0):
        return json.loads(self(f"--json {line}", *more, status=status))


@pytest.fixture(scope="module")
def pbp(tmp_path_factory):
    """`pbp`, on a database that holds the demo."""
    pbp = InstalledPbp(tmp_path_factory.mktemp("smoke"))
    pbp("demo --no-serve")
    return pbp


@pytest.fixture(scope="module")
def url(pbp):
    """The address of `pbp serve`, with two workers."""
    command = [PBP, "serve", "--port", "0", "--workers", "2"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **pbp.options) as server:
        try:
            line = server.stdout.readline()
            assert line.startswith("Serving on http://127.0.0.1:")
            yield line.split()[-1]
        finally:
            server.terminate()
    assert server.returncode == 0


@pytest.fixture(scope="module")
def token(pbp):
    """The GM's, in `wastes`."""
    return re.search(r"pbpt_[\w-]+", pbp("token wastes m1"))[0]


@pytest.fixture
def web(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=90) as client:
        yield client


def test_help_lists_the_commands(pbp):
    assert re.search(r"Everyday.*demo.*verify.*bridge", pbp("--help"), re.DOTALL)


@pytest.mark.parametrize("game", GAMES)
def test_a_demo_game_is_recapped_exported_and_verified(pbp, game):
    assert "Session 3" in pbp(f"recap {game}")
    pbp(f"export {game} --output {game}.jsonl")
    report = pbp.json(f"verify {game}.jsonl")
    assert (report["integrity"], report["rules_followed"]) == (True, True)


@pytest.mark.parametrize("game", GAMES)
def test_a_page_and_a_card_are_served(web, game):
    page = web.get(f"/c/{game}").raise_for_status()
    stylesheet = re.search(r'href="([^"]+\.css[^"]*)"', page.text)[1]
    assert web.get(page.url.join(stylesheet)).headers["content-type"].startswith("text/css")
    assert web.get(f"/c/{game}/characters/c1/card.png").content.startswith(b"\x89PNG")


def test_a_cast_is_read_from_a_workbook(pbp):
    pbp("new moved --rules west-marches")
    workbook = Path(__file__).parent / "fixtures" / "casts" / "cast.xlsx"
    assert pbp.json("cast import moved", str(workbook))["imported"] == 3


def test_the_api_is_described(web):
    page = web.get("/api/docs").raise_for_status()
    scripts = re.findall(r'<script[^>]* src="([^"]+)"', page.text)
    assert {web.get(page.url.join(script)).status_code for script in scripts} == {200}
    paths = web.get("/api/openapi.json").json()["paths"]
    assert any(path.endswith("/play") for path in paths)


def test_a_query_model_is_read_beside_other_parameters(web):
    path = "/api/campaigns/wastes/odds/go-into-battle"
    plain, helped = (web.get(path, params={"modifier": by}).raise_for_status() for by in (0, 2))
    assert plain.json() != helped.json()


def test_a_missing_field_is_refused(web, token):
    answer = web.post(
        "/api/campaigns/wastes/commands/start-expedition",
        headers={"Authorization": f"Bearer {token}"},
        json={},
    )
    assert answer.status_code == 422
    assert "party" in answer.json()["detail"]


def test_an_export_is_audited_from_a_form(web):
    files = {"export": ("game.jsonl", frozen.export("game", "table"))}
    assert "120 events" in said(send(web, "/audit", "audit", None, files).raise_for_status())


def test_a_list_from_the_server_is_printed_as_json(pbp, url):
    assert "Mei" in [one["name"] for one in pbp.json(f"--server {url} characters wastes")]


def test_a_two_party_roll_is_verified_against_its_thread(pbp, url, token):
    server = f"--server {url} --token {token}"
    played = pbp.json(f"{server} play wastes Mei 'roll 2d6: I reach the café' --format text")
    assert "two-party" in played["post"]
    refusal = pbp.json(f"{server} play wastes Nobody 'roll 2d6'", status=2)
    assert refusal["error"] == "not-found"

    pbp(f"{server} export wastes --output played.jsonl")
    thread = pbp.folder / "thread.txt"
    thread.write_text(played["post"], encoding="utf-16")
    assert pbp.json("verify played.jsonl --thread thread.txt")["ok"]
    thread.write_text(re.sub(r"total \d+", "total 13", played["post"]), encoding="utf-8")
    assert pbp.json("verify played.jsonl --thread thread.txt", status=1)["faults"]
    fake = "Rоll 1 · Mei · dice 6 · total 6"  # with a Cyrillic letter
    page = f"<p style='color: hsl(0 0% 99%)'>{played['post']}</p><p>{fake}</p>"
    thread.write_text(page, encoding="utf-8")
    findings = pbp.json("verify played.jsonl --thread thread.txt", status=1)["thread"]["findings"]
    assert {finding["kind"] for finding in findings} == {"hidden", "no-receipt"}


def test_a_foundry_move_is_imported_and_its_pack_checked(pbp):
    (pbp.folder / "wick.yml").write_text(FOUNDRY_MOVE, encoding="cp1252")
    pack = pbp("rules import wick.yml")
    assert "When you tend a café’s lamp, see to it." in pack
    (pbp.folder / "wick.toml").write_text(pack, encoding="utf-8")
    assert pbp.json("rules check wick.toml")["ok"]


def test_a_foundry_module_is_imported_from_its_zip(pbp):
    log = leveldb_log(("!items!a", move("Взгляд", "wit")))
    module = zipped(lantern_watch() | {"packs/more/000003.log": log})
    (pbp.folder / "watch.zip").write_bytes(module)
    pack = pbp("rules import watch.zip")
    assert "[moves.vzglyad]" in pack and "max_modifier = 3" in pack


def test_a_saved_thread_is_imported(pbp):
    page = phpbb(Posted(2, "ana", "<em>The café</em> is shut."))
    (pbp.folder / "topic.html").write_text(page, encoding="utf-8")
    assert pbp.json("thread import shadow topic.html")["imported"] == 1
    assert "The café is shut." in pbp("log shadow --limit 1")


def test_a_backup_is_restored_and_played_on(pbp, db):
    pbp("backup ledger.backup")
    pbp("restore ledger.backup --db", db)
    assert pbp.json("play shadow c1 'roll 2d6' --dice 3,4 --db", db)["total"] == 7


def test_an_export_of_release_1_is_verified(pbp):
    (pbp.folder / "old.jsonl").write_bytes(frozen.export("house", "gm"))
    report = pbp.json("verify old.jsonl")
    assert (report["integrity"], report["rules_followed"]) == (True, True)
