import http.client
import json

import pytest

from tests.support.api import ok, problem

BODY_ROUTES = ["/commands/narrate", "/tokens"]


@pytest.mark.parametrize("path", BODY_ROUTES)
def test_body_may_be_one_megabyte_and_no_more(game, path):
    def padded(size):
        return (b'{"text": "Hm."}' if "narrate" in path else b"{}").ljust(size)

    assert game.ana.send("POST", path, content=padded(1_000_000)).is_success
    problem(game.ana.send("POST", path, content=padded(1_000_001)), 413, "too-large")
    problem(game.ana.send("POST", path, content=iter([padded(100_000)] * 11)), 413, "too-large")


def test_large_body_is_refused_before_it_is_sent(server):
    connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("POST", "/api/rules/check", headers={"Content-Length": str(10**10)})
    answer = connection.getresponse()
    assert (answer.status, json.load(answer)["status"]) == (413, 413)
    connection.close()


@pytest.mark.parametrize("path", BODY_ROUTES)
def test_unreadable_bodies_are_refused(game, path):
    deep = [b'{"a":' + b"[" * depth + b"]" * depth + b"}" for depth in (32, 400_000)]
    for body in (b"{", b"[]", b"null", b"\xff\xfe", b'{"text": "\\ud800"}', b'{"a": NaN}', *deep):
        problem(game.ana.send("POST", path, content=body), 400, "malformed")
    within = b'{"a":' + b"[" * 31 + b"]" * 31 + b', "b": []}'
    problem(game.ana.send("POST", path, content=within), 422, "unusable")


@pytest.mark.parametrize("body", [b"{", b'{"nonesuch": 1}'])
def test_a_commands_bad_token_is_answered_before_its_bad_body(game, body):
    answer = game.caller("pbpt_wrong").send("POST", "/commands/narrate", content=body)
    problem(answer, 401, "unauthenticated")


def test_texts_and_dice_are_bounded(game):
    game.ana.do("narrate", text="[{" * 10_000)
    refusal = problem(game.ana.attempt("narrate", text="x" * 20_001), 422, "unusable")
    assert "20000" in refusal["detail"] and "xxx" not in refusal["detail"]
    problem(game.ana.attempt("play", line="roll 1001d6"), 422, "unusable")
    problem(game.ana.attempt("play", "k" * 256, line="roll d6"), 422, "unusable")


def test_wrong_address_or_method_is_a_problem_too(game):
    problem(game.client.get("/api/nothing"), 404, "not-found")
    wrong = game.ana.get("/commands/play")
    problem(wrong, 405, "method-not-allowed")
    assert wrong.headers["allow"] == "POST"
    assert game.ana.send("PUT", "/tokens").headers["allow"] == "GET, POST"
    basic = game.client.get(game.ana.base, headers={"Authorization": game.ana.token})
    assert "Bearer" in problem(basic, 401, "unauthenticated")["detail"]
    assert ok(game.client.get("/readyz")) == {"status": "ok"}
