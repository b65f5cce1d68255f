import json
from base64 import b64encode

import pytest

import ledger_app
from ledger.access import Access
from moves.packs.loader import loads
from projections.view import View
from tests.support.command import Pbp
from tests.support.forms import forms_of, said, send
from tests.support.foundry_pbta import LANTERN_WATCH, lantern_watch, zipped

ZIP = {"files": ("watch.zip", zipped(lantern_watch()))}
FOUND = "Lantern Watch, for Foundry VTT's PbtA system"
COUNTS = "2 stats, 1 playbook, 6 moves, 1 item, 1 foe, 1 table"


def packs(game):
    return [pack.id for pack in game.view().rules.packs]


def test_the_gm_sees_what_was_found_and_then_loads_it(game):
    before = packs(game)
    found = send(game.gm, f"{game.at}/rules/import", "read-game", None, ZIP)
    assert all(words in said(found) for words in (FOUND, COUNTS, "CC0", "Left out"))
    assert packs(game) == before
    rules = send(game.gm, found, "load-game")
    assert packs(game) == [*before, "foundry-lantern-watch"]
    assert "module by The Watch. Licence: CC0" in said(rules)
    again = send(game.gm, f"{game.at}/rules/import", "read-game", None, ZIP)
    assert "will replace the pack Lantern Watch" in said(again)


def test_several_files_come_with_the_name_and_credit_that_are_typed(game):
    [form] = forms_of(game.gm.get(at := f"{game.at}/rules/import").text, "read-game")
    files = [("files", (f"{one['_id']}.json", json.dumps(one))) for one in LANTERN_WATCH]
    found = game.gm.post(at, data=form | {"pack_name": "Fog", "credit": "<b>Us</b>"}, files=files)
    assert "&lt;b&gt;Us" in found.text and "give no licence" in said(found)
    send(game.gm, found, "load-game")
    assert packs(game)[-1] == "foundry-fog"


def test_a_damaged_file_a_damaged_preview_and_a_player_are_refused(host, game):
    at, before = f"{game.at}/rules/import", packs(game)
    page = send(game.gm, at, "read-game", None, {"files": ("a.json", b'{"name": ')})
    assert (page.status_code, '"a.json", line 1, is not valid JSON' in said(page)) == (422, True)
    found = send(game.gm, at, "read-game", None, ZIP)
    [carried] = forms_of(found.text, "load-game")[0]["_files"]
    assert "damaged on their way" in said(send(game.gm, found, "load-game", _files=carried[:400]))
    player = host.client(game.name, "m2")
    assert player.get(at).status_code == player.post(at, files=ZIP).status_code == 403
    assert packs(game) == before


def test_a_game_that_would_break_the_rules_in_force_is_refused(start):
    house = 'id = "house"\nextends = "west-marches"\n[moves.trim]\nname = "Trim"\nstat = "force"\n'
    house += '[moves.deft]\nname = "Deft"\nalters = { move = "trim", modifier = 1 }'
    game = start(*loads(house))
    page = send(game.gm, f"{game.at}/rules/import", "read-game", None, ZIP)
    assert "be played beside the rules in force" in said(page)


def test_a_campaign_is_founded_on_an_imported_game_even_if_the_form_comes_back(host):
    browser, key = host.client(), Access(host.ledger).issue_host_key()
    found = send(browser, f"/new/{key}", "read-game", None, ZIP)
    assert COUNTS in said(found)
    refused = send(browser, found, "found", title="灯")
    assert send(browser, refused, "found", title="Lamps").url.path == "/c/lamps/desk"
    assert list(View(host.ledger.campaign("lamps"), "table").rules.stats) == ["nerve", "wit"]


def test_python_and_the_api_import_for_a_gm_alone(host, game, tmp_path):
    (path := tmp_path / "watch.zip").write_bytes(ZIP["files"][1])
    token = {who: host.secret(game.name, who) for who in ("m1", "m2")}
    as_player = ledger_app.connect(host.url, token["m2"], state_dir=tmp_path)
    with as_player as server, pytest.raises(ledger_app.Forbidden):
        server.campaign(game.name).import_rules(path)
    with ledger_app.connect(host.url, token["m1"], state_dir=tmp_path) as server:
        tried = server.campaign(game.name).import_rules(path, dry_run=True, licence="Ours")
        assert (tried.counts["moves"], tried.licence, len(packs(game))) == (6, "Ours", 2)
        with pytest.raises(ledger_app.Unusable, match="no such file"):
            server.campaign(game.name).import_rules(tmp_path / "gone.zip")
    body = {"files": [{"name": "watch.zip", "content": b64encode(path.read_bytes()).decode()}]}
    headers = {"Authorization": f"Bearer {token['m1']}"}
    at = f"/api/campaigns/{game.name}/rules/import"
    assert host.client().post(at, json=body, headers=headers).json()["recognised"] == FOUND
    assert packs(game)[-1] == "foundry-lantern-watch"


def test_the_command_prints_the_pack_and_says_what_it_found(tmp_path):
    (path := tmp_path / "watch.zip").write_bytes(ZIP["files"][1])
    pbp = Pbp(tmp_path)
    done = pbp("rules", "import", str(path), "--license", "Ours")
    assert done.err.startswith(f"{FOUND}: {COUNTS}.")
    (pack := tmp_path / "watch.toml").write_text(done.out, encoding="utf-8")
    assert "Licence: Ours" in pbp("rules", "show", str(pack)).out
