import secrets
import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from ledger.errors import Unusable
from ledger.proof.dice import client_commit
from ledger_app.service.settings import Settings
from ledger_app.web.server import serve
from tests.support.api import Game, ok, problem
from tests.support.server import Server, bearer

READS = ("/characters/Mei", "/characters/Orrin", "/regions", "/regions/marsh", "/recap", "/waiting")


def play_a_session(game):
    gm, ana, seed = game.gm, game.ana, secrets.token_bytes(32)
    gm.do("add-region", name="Marsh", description="Reeds of glass.")
    gm.do("add-clock", region="Marsh", name="The Waters Rise")
    gm.do("start-expedition", party=["Mei", "Orrin"], destination="Marsh")
    gm.do("open-session", title="The Salt Stair")
    line = "roll go into battle: I hold the gap"
    roll = ana.do("play", line=line, client_commit=client_commit(seed))["roll"]
    if picks := ana.do("finish-roll", declared=roll, client_seed=seed.hex())["choose"]:
        ana.do("choose", character="Mei", options=list(range(1, picks + 1)))
    gm.do("enter-harm", roll=roll, dealt=1, taken=2)
    game.bo.do("play", line="roll read the lay of the land")
    game.bo.do("play", line="ask 2")
    gm.do("answer", text="The tide.")
    gm.do("tick-clock", clock="The Waters", by=4)
    gm.do("close-session")


def test_session_reads_the_same_after_a_restart_and_a_kill(db):
    with Server(db) as server:
        host_key = server.host_key()
        game = Game(server.client(), host_key)
        play_a_session(game)

        def everything():
            headers = bearer(host_key) | {"Idempotency-Key": "second"}
            second = {"name": "second", "rules": ["hope-and-shadow"]}
            return [
                game.bo.do("play", "lost-answer", line="roll 9d20"),
                ok(game.client.post("/api/campaigns", json=second, headers=headers), 201),
                *(reader.read(path) for reader in (game.gm, game.ana) for path in READS),
                game.size,
            ]

        before = everything()
        assert "I hold the gap" in game.ana.get("/recap", session=1).text
        assert server.stop() == 0
        server.start()
        assert everything() == before
        server.kill()
        server.start()
        assert everything() == before
        assert server.log == ""


def test_workers_inherit_settings_and_one_of_many_racing_choices_wins(db):
    with Server(db, workers=2, public_url="https://ledger.example.org/games/") as server:
        game = Game(server.client(), server.host_key())
        link = game.enter("roll go into battle", 4, 4)["link"]
        assert link.startswith("https://ledger.example.org/games/c/game/e/")
        with ThreadPoolExecutor(16) as pool:
            sent = pool.map(
                lambda _: game.ana.attempt("choose", character="Mei", options=[1, 2]), range(16)
            )
        assert sorted(one.status_code for one in sent) == [200] + [409] * 15
        assert server.stop(signal.SIGINT) == 0
        assert server.log == ""


def test_rates_proxy_headers_and_logs(sqlite_db):
    settings = {"writes_per_minute": 10, "erasures_per_hour": 1, "log_requests": 1}
    with Server(sqlite_db, **settings) as server:
        host_key = server.host_key()
        game = Game(server.client(), host_key)
        first, second = (game.ana.do("narrate", text="Oops.")["seq"] for _ in range(2))
        game.ana.do("erase", event=first)
        slowed = game.ana.attempt("erase", event=second)
        assert problem(slowed, 429, "too-fast")["retry_after"] == int(slowed.headers["retry-after"])
        statuses = [game.ana.attempt("play", line="roll d6").status_code for _ in range(12)]
        assert (statuses[0], statuses[-1]) == (200, 429)

        proxied = bearer(game.bo.token) | {"Host": "example.org", "X-Forwarded-Proto": "https"}
        invite = ok(game.client.post(f"{game.bo.base}/invites", headers=proxied), 201)
        assert invite["link"].startswith("https://example.org/c/game/join/pbpi_")
        for path in (f"/c/game/join/{invite['secret']}", f"/{host_key}", "/a%0Ab?key=hush"):
            game.client.get(path)
        server.wait_for_log("GET /a%0Ab 404")
        assert "GET /c/game/join/[hidden]" in server.log
        for secret in (invite["secret"][5:], host_key[5:], game.ana.token[5:], "hush", "Oops"):
            assert secret not in server.log


def test_locked_file_is_a_503_and_shutdown_waits_for_a_request_under_way(sqlite_db):
    with Server(sqlite_db) as server, ThreadPoolExecutor(2) as pool:
        game = Game(server.client(), server.host_key())
        with closing(sqlite3.connect(sqlite_db)) as other:
            other.execute("BEGIN IMMEDIATE")
            refusal = game.ana.attempt("play", "k", line="roll d6")
            assert sqlite_db not in problem(refusal, 503, "unavailable")["detail"]
            assert "retry-after" in refusal.headers
            assert "The database failed" in server.log
            again = pool.submit(game.ana.do, "play", "k", line="roll d6")
            time.sleep(1)
            stopped = pool.submit(server.stop)
            time.sleep(0.3)
        assert (len(again.result()["dice"]), stopped.result()) == (1, 0)


def test_server_outlives_its_database(postgres, postgres_db):
    with Server(postgres_db) as server:
        game = Game(server.client(), server.host_key())
        postgres.stop()
        problem(game.client.get("/readyz"), 503, "unavailable")
        assert ok(game.client.get("/healthz")) == {"status": "ok"}
        postgres.start()
        server.wait_until_ready()
        assert len(game.ana.do("play", line="roll d6")["dice"]) == 1


def test_busy_port_is_a_clear_error(sqlite_db):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(Unusable, match=f"Port {port} is in use"):
            serve(Settings(db=sqlite_db), port=port)
