from concurrent.futures import ThreadPoolExecutor

import rfc8785

from ledger.domain.catalogue import COMMANDS
from ledger.proof.checkpoints import Verifier
from ledger.proof.dice import client_commit, drawer, roll_key, server_commit
from ledger.proof.merkle import leaf_hash, verify_inclusion
from tests.support.api import ok, problem

HOUSE_PACK = """
id = "extra"
name = "Extra"
extends = ["west-marches"]
[moves.whistle]
name = "Whistle"
stat = "insight"
"""


def test_roll_answers_with_its_result_receipt_and_events(game):
    done = game.enter("roll go into battle +1: I leap, 1-fatigue +3", 3, 4)
    assert (done["dice"], done["total"], done["outcome"]) == ([3, 4], 8, "partial")
    assert done["choose"] == 2
    assert done["receipt"] == game.ana.read(f"/events/{done['seq']}/receipt")["code"]
    assert (done["post"], done["pieces"]) == (None, None)
    assert done["link"].startswith(f"{game.client.base_url}/c/{game.name}/e/{done['seq']}?cp=")
    declared, resolved = done["events"]
    assert (declared["event"]["actor"], resolved["event"]["type"]) == ("m1", "roll.resolved")
    assert [part["value"] for part in declared["open"].values()] == [
        {"text": "I leap, 1-fatigue +3"}
    ]
    assert game.ana.read("/events", cursor=done["seq"] - 2)["items"] == done["events"]


def test_repeating_a_request_with_a_format_gives_the_post_of_the_same_roll(game):
    first = game.ana.do("play", "once", line="roll go into battle")
    line, markup = {"line": "roll go into battle"}, {"format": "markdown"}
    again = ok(game.ana.send("POST", "/commands/play", "once", json=line, params=markup))
    assert first["receipt"] in again["post"]
    assert again | {"post": None, "pieces": None} == first


def test_post_comes_in_the_format_asked_for(game):
    def roll(format):
        line = {"line": "roll 2d6: hup"}
        return game.ana.send("POST", "/commands/play", json=line, params={"format": format})

    done = ok(roll("bbcode"))
    assert "[b]total " in done["post"] and done["receipt"] in done["post"]
    size = game.size
    assert "xenforo" in problem(roll("word"), 422, "unusable")["detail"]
    assert game.size == size


def test_two_party_roll_is_proved_before_the_seed_is_sent(game):
    seed = bytes(range(32))
    wish = {"line": "roll go into battle", "client_commit": client_commit(seed)}
    first = game.ana.do("play", **wish)
    declared = first["declared"]
    event, signed = declared["event"], Verifier(game.key).open(declared["checkpoint"])
    leaf, proof = leaf_hash(rfc8785.dumps(event)), [bytes.fromhex(h) for h in declared["proof"]]
    assert verify_inclusion(leaf, event["seq"] - 1, signed.size, proof, signed.root)
    assert (first["dice"], event["data"]["client_commit"]) == ([], wish["client_commit"])

    game.bo.do("narrate", text="Meanwhile.")
    assert game.ana.do("play", **wish) == first
    export = game.gm.get("/export", audience="gm").text

    done = game.ana.do("finish-roll", declared=event["seq"], client_seed=seed.hex())
    server_seed = bytes.fromhex(done["events"][0]["event"]["data"]["server_seed"])
    draw = drawer(roll_key(leaf, server_seed, seed))
    assert server_commit(server_seed) == event["data"]["server_commit"]
    assert server_seed.hex() not in export + str(first)
    assert (done["dice"], done["trust"]) == ([draw(6), draw(6)], "two-party")


def test_resubmitted_roll_is_one_roll_with_the_same_dice(game):
    size = game.size
    with ThreadPoolExecutor(6) as pool:
        sent = list(pool.map(lambda _: game.ana.attempt("play", "k", line="roll 9d20"), range(6)))
    assert all(ok(one) == ok(sent[0]) for one in sent)
    assert sum("idempotent-replayed" not in one.headers for one in sent) == 1
    assert game.size == size + 2


def test_same_key_on_another_body_is_a_conflict_but_only_for_its_member(game):
    game.ana.do("play", "k", line="roll 2d6")
    problem(game.ana.attempt("play", "k", line="roll 3d6"), 409, "key-reused")
    assert len(game.bo.do("play", "k", line="roll 3d6")["dice"]) == 3


def test_refusals_say_why_and_write_nothing(game):
    size = game.size
    problem(game.ana.attempt("play", character="Orrin", line="roll 2d6"), 403, "forbidden")
    problem(game.ana.attempt("add-region", name="Fen"), 403, "forbidden")
    problem(game.ana.attempt("play", line="spend 1"), 409, "refused")
    problem(game.gm.attempt("play", character="Nobody", line="roll 2d6"), 404, "not-found")
    problem(game.anyone.attempt("play", line="roll 2d6"), 401, "unauthenticated")
    assert "lien" in problem(game.ana.attempt("play", lien="roll"), 422, "unusable")["detail"]
    assert "narrate" in problem(game.ana.attempt("narate"), 404, "not-found")["detail"]
    problem(game.gm.attempt("found"), 404, "not-found")
    assert game.size == size


def test_voiding_names_the_events_that_rest_on_the_roll(game):
    roll = game.enter("roll read the lay of the land", 6, 6)["roll"]
    later = game.enter("roll go into battle with answers", 3, 3)["roll"]
    void = {"roll": roll, "verdict": "void", "text": "Wrong thread."}
    refusal = problem(game.gm.attempt("ruling", **void), 409, "later-events-rest-on-it")
    assert later in refusal["dependents"]
    assert game.gm.do("ruling", later="keep", **void)["status"] == "void"


def test_rules_load_from_a_name_or_text_and_never_from_a_path(game, tmp_path):
    (path := tmp_path / "extra.toml").write_text(HOUSE_PACK)
    problem(game.gm.attempt("load-rules", packs=[str(path)]), 422, "unusable")
    extending = f'id = "x"\nname = "X"\nextends = ["{path}"]'
    problem(game.gm.attempt("load-rules", packs=[extending]), 422, "unusable")
    problem(game.ana.attempt("load-rules", packs=[HOUSE_PACK]), 403, "forbidden")
    first = game.gm.do("load-rules", "k", packs=["Dungeon World", HOUSE_PACK])
    assert game.gm.do("load-rules", "k", packs=["Dungeon World", HOUSE_PACK]) == first
    packs = game.ana.read("/packs")["packs"]
    assert [pack["id"] for pack in packs] == ["west-marches", "dungeon-world", "extra"]
    game.gm.do("load-rules", packs=[packs[-1] | {"name": "Extra, revised"}])
    assert game.ana.read("/odds/whistle")["of"] == 36


def test_body_is_json_whatever_it_is_called(game):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    headers = form | {"Authorization": f"bearer  {game.gm.token}"}
    for path, body, status in (
        ("/commands/narrate", '\ufeff{"text": "Dawn."}\r\n', 200),
        ("/commands/open-session", "", 200),
        ("/tokens", '{"label": "script"}', 201),
        ("/tokens", "", 201),
    ):
        ok(game.client.post(game.gm.base + path, content=body.encode(), headers=headers), status)


def test_every_command_has_a_typed_operation(server):
    paths = ok(server.client().get("/api/openapi.json"))["paths"]
    for name in COMMANDS:
        operation = paths[f"/api/campaigns/{{campaign}}/commands/{name}"]["post"]
        assert "$ref" in operation["requestBody"]["content"]["application/json"]["schema"]
        assert {"200", "401", "403", "409", "422", "429", "503"} <= set(operation["responses"])
