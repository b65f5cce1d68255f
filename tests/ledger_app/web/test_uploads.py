"""An upload is refused before it costs much memory. The bytes that Python allocates are counted."""

import gzip
import io
import json
import tracemalloc
import zipfile
from base64 import b64encode

import pytest
from fastapi.testclient import TestClient

from ledger_app.service import allowance
from ledger_app.service.settings import Settings
from ledger_app.web.app import create_app
from moves import room
from tests.support.api import Game, ok, problem
from tests.support.pages import form_in


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    app = create_app(Settings(db=str(tmp_path_factory.mktemp("uploads") / "ledger.db")))
    with TestClient(app) as client:
        yield Game(client, app.state.host.access.issue_host_key(""), public=True)


@pytest.fixture
def little_room(monkeypatch):
    monkeypatch.setattr(allowance, "ROOM_FOR_A_MEMBER", 2_000_000)
    monkeypatch.setattr(allowance, "ROOM_FOR_A_STRANGER", 2_000_000)


def audit(game, lines=b"", **files):
    export = gzip.compress(game.anyone.get("/export").content + lines, 1)
    form = form_in(game.client.get("/audit").text, "audit")
    return game.client.post("/audit", data=form, files={"export": ("e.gz", export), **files})


def zipped(name, text):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    return [{"name": "game.zip", "content": b64encode(data.getvalue()).decode()}]


def test_a_line_of_five_million_lists_is_refused_for_a_few_times_its_size(game, monkeypatch):
    monkeypatch.setattr(room, "_MOST_TOKENS", 10_000)  # tracing makes each slow
    line = b"[" + b"[]," * 5_300_000 + b"[]]\n"
    audit(game)
    tracemalloc.start()
    try:
        answer, (_, peak) = audit(game, line), tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert "pbp verify" in problem(answer, 413, "too-large")["detail"]
    assert peak < 4 * len(line)


def test_an_export_with_a_large_pack_is_audited_whatever_its_words_hold(game, monkeypatch):
    rows = "".join(f'moves.m{n} = {{name = "M{n}", text = "{"[],{" * 100}"}}\n' for n in range(900))
    game.gm.do("load-rules", packs=[f'id = "large"\n{rows}'])
    monkeypatch.setattr(allowance, "ROOM_FOR_A_STRANGER", 15_000_000)
    assert "are signed and follow the rules" in audit(game).text


def test_lines_that_are_small_alone_are_counted_together(game, monkeypatch):
    monkeypatch.setattr(allowance, "ROOM_FOR_A_STRANGER", 15_000_000)
    line = b'{"event":{},"open":{"a":[' + b"[]," * 450 + b"0]}}\n"
    assert audit(game, line * 2).status_code == 200
    problem(audit(game, line * 300), 413, "too-large")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.json", "[" + "[]," * 20_000 + "0]"),
        ("a.db", "0\n" * 30_000),
        ("a.yml", "- a\n" * 20_000),
        ("a.js", "a.sheetConfig = {};" + "a;" * 20_000),
        ("a.toml", "[rollResults]\n" + "".join(f"[a{n}]\n" for n in range(5_000))),
    ],
    ids=lambda value: value[:6],
)
def test_dense_data_in_a_zip_is_refused(game, little_room, name, text):
    problem(game.gm.post("/rules/import", files=zipped(name, text)), 413, "too-large")


def test_dense_packs_and_pages_are_refused(game, little_room):
    toml = "# it's\na = '\"'\n" + "".join(f"[a{n}]\n" for n in range(5_000))
    problem(game.client.post("/api/rules/check", json={"toml": toml}), 413, "too-large")
    problem(game.gm.attempt("load-rules", packs=[{"a": [[]] * 40_000}]), 413, "too-large")
    problem(game.gm.attempt("load-rules", packs=[toml + " " * 100_000]), 413, "too-large")
    page = {"name": "a.html", "text": "<br>" * 20_000}
    problem(game.gm.post("/thread/import", files=[page]), 413, "too-large")


def test_a_strangers_large_body_is_refused_unread(game):
    def body():
        pytest.fail("It was read.")
        yield b""

    for path in ("", "/game/commands/load-rules", "/game/rules/import", "/game/thread/import"):
        answer = game.client.post(f"/api/campaigns{path}", content=body())
        problem(answer, 401, "unauthenticated")


def test_thousands_of_faults_are_not_listed_one_by_one(game):
    keys = {f"k{n}": 0 for n in range(20_001)}
    answer = game.client.post("/api/campaigns/game/join", content=json.dumps(keys))
    assert "20,000 values" in problem(answer, 400, "malformed")["detail"]
    toml = 'id = "x"\nextends = [' + "0," * 6_000 + "]"
    (only,) = ok(game.client.post("/api/rules/check", json={"toml": toml}))["problems"]
    assert "6,000 faults" in only["cause"]


def test_uploads_share_one_space_and_give_their_part_back():
    space = room.Space(100)
    with room.within(space, 80) as first:
        first.keep(60)
        with room.within(space, 80) as second, pytest.raises(room.NoRoom) as refusal:
            second.need(50)
        assert refusal.value.for_now
    assert space.free == 100
