"""Workers keep nothing that another could make untrue, and start and stop cleanly."""

import secrets
import signal
import socket
from contextlib import closing
from http.client import HTTPResponse

import httpx

from ledger.application import Ledger
from ledger.export import export_lines
from ledger.proof.dice import client_commit
from ledger_app.backup import backup, restore
from tests.faults.witness import PATIENCE_SECONDS, Witness
from tests.support.api import ok, problem
from tests.support.server import Server, bearer

READS = ("", "/characters", "/log", "/events", "/recap", "/export")


def all_that_is_shown(caller):
    answers = [caller.get(path) for path in READS]
    assert all(one.is_success for one in answers)
    return "".join(one.text for one in answers)


def test_revoked_token_fails_on_every_worker_at_once(witness, workers):
    issued = ok(witness.game.ana.post("/tokens"), 201)
    callers = [witness.at(each, witness.game.caller(issued["secret"])) for each in workers]
    for ana in callers:
        ana.do("play", "before", line="roll d6")
    assert witness.game.gm.send("DELETE", f"/tokens/{issued['id']}").status_code == 204
    for ana in callers:
        problem(ana.get("/me"), 401, "unauthenticated")
        problem(ana.attempt("play", "before", line="roll d6"), 401, "unauthenticated")


def test_erased_words_and_names_are_gone_from_every_worker_at_once(witness, workers):
    gm = witness.game.gm
    written = [gm.do("narrate", text="Quillwort lies."), gm.do("create-character", name="Zabrisk")]
    callers = [witness.at(each, gm) for each in workers]
    for shown in map(all_that_is_shown, callers):
        assert "Quillwort" in shown and "Zabrisk" in shown
    for answer in written:
        gm.do("erase", event=answer["events"][0]["event"]["seq"])
    for shown in map(all_that_is_shown, callers):
        assert "Quillwort" not in shown and "Zabrisk" not in shown


def test_restore_is_seen_by_every_worker_even_once_play_has_passed_its_old_head(
    witness, workers, tmp_path
):
    first, second = (witness.at(each, witness.game.gm) for each in workers)
    with Ledger(workers[0].db) as ledger:
        backup(ledger, tmp_path / "game.backup", only=witness.game.name)
        saved = witness.game.size
        first.do("create-character", name="Zabrisk")
        assert "Zabrisk" in all_that_is_shown(second)
        restore(ledger, tmp_path / "game.backup", overwrite=True)
    witness.forget_after(saved)
    first.do("create-character", name="Quillwort")
    first.do("play", character="Mei", line="roll d6")
    for shown in map(all_that_is_shown, (second, first)):
        assert "Quillwort" in shown and "Zabrisk" not in shown
    second.do("play", character="Quillwort", line="roll d6")


def test_roll_declared_on_one_worker_is_finished_on_another_and_no_log_has_a_secret(
    witness, workers
):
    game, seed, host_key = witness.game, secrets.token_bytes(32), workers[0].host_key()
    here, there = (witness.at(each, game.ana) for each in workers)
    roll = here.do("play", "a-random-key", line="roll d6", client_commit=client_commit(seed))
    there.do("finish-roll", declared=roll["roll"], client_seed=seed.hex())
    game.gm.do("add-region", name="Undermere", hidden=True)
    invite, feed = (ok(game.gm.post(path), 201)["secret"] for path in ("/invites", "/feed-keys"))
    hidden = [game.ana.token, game.gm.token, invite, feed, host_key]
    for server in workers:
        client, gm = server.client(), witness.at(server, game.gm)
        gm.attempt("narrate", text=["Undermere"])
        gm.get("/log", search="Undermere")
        client.get(f"/c/{game.name}/join/{invite}")
        for secret in hidden:  # as people paste them by mistake
            client.get(f"/api/campaigns/{secret}", params={"key": secret}, headers=bearer(secret))
        client.get("/the-last-request")
        server.wait_for_log("/the-last-request")
        for secret in (*(one[5:] for one in hidden), seed.hex(), "Undermere", "a-random-key"):
            assert secret not in server.log


def test_two_workers_set_up_an_empty_database_and_sigterm_lets_a_request_finish(db):
    with Server(db, workers=2) as server:
        witness = Witness(server)
        ana, body = witness.game.ana, b'{"line": "roll 9d20"}'
        with closing(connect(server)) as idle, closing(connect(server)) as busy:
            idle.sendall(b"GET /healthz HTTP/1.1\r\nHost: ledger\r\n\r\n")
            assert answer_on(idle).status_code == 200
            busy.sendall(
                f"POST {ana.base}/commands/play HTTP/1.1\r\nHost: ledger\r\n"
                f"Authorization: Bearer {ana.token}\r\nIdempotency-Key: last\r\n"
                f"Content-Length: {len(body)}\r\nExpect: 100-continue\r\n\r\n".encode()
            )
            assert busy.recv(100).startswith(b"HTTP/1.1 100")  # a worker has begun on it
            server.process.send_signal(signal.SIGTERM)
            assert idle.recv(100) == b""  # the shutdown has begun
            busy.sendall(body)
            witness.heard("last", ok(answer_on(busy)))
        assert (server.process.wait(PATIENCE_SECONDS), server.log) == (0, "")
    with Ledger(db) as ledger:
        witness.check_export(b"".join(export_lines(ledger.campaign(witness.game.name), "gm")))


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS)


def answer_on(connection):
    with closing(HTTPResponse(connection)) as response:
        response.begin()
        return httpx.Response(response.status, content=response.read())
