"""Two-party rolls and remembered checkpoints, against a real server with a bad line between."""

import json
import socket
from pathlib import Path

import httpx
import pytest

import ledger_app
from tests.support.command import Pbp


class Line:
    """Sees every request. `meddle(request, send)` stands in for those whose path has the words."""

    def __init__(self, monkeypatch):
        self.words, self.meddle, self.sent = None, None, []
        real = httpx.Client.send

        def send(client, request, **options):
            def onward(request):
                self.sent.append(request.url.path.rpartition("/")[2])
                return real(client, request, **options)

            chosen = self.words and self.words in request.url.path
            return self.meddle(request, onward) if chosen else onward(request)

        monkeypatch.setattr(httpx.Client, "send", send)

    def at(self, words=None, meddle=None):
        self.words, self.meddle = words, meddle


@pytest.fixture
def line(monkeypatch):
    return Line(monkeypatch)


def lose_the_answer(request, send):
    send(request)
    raise httpx.ReadError("connection reset")


def lose_the_request(request, send):
    raise httpx.WriteError("connection reset")


def press_ctrl_c(request, send):
    raise KeyboardInterrupt


def asking(**fields):
    def meddle(request, send):
        headers = {name: request.headers[name] for name in ("authorization", "idempotency-key")}
        body = json.loads(request.content) | fields
        return send(httpx.Request("POST", request.url, headers=headers, json=body))

    return meddle


def answering(change):
    def meddle(request, send):
        body = send(request).json()
        change(body)
        return httpx.Response(200, json=body)

    return meddle


def rolls_of(gm):
    return [([die.face for die in one.dice], one.trust) for one in gm.rolls().items]


def test_rolls_on_a_server_are_two_party_and_pass_the_audit(gm, ana):
    gm.run("request-roll", character="Mei", move="read the lay", modifier=1)
    for typed in ("roll", "ROLL go into −1: +3", "roll 4d6kh3+force [wild]", "roll 3d6!"):
        assert ana.json(f"play {gm.name} mei", typed)["trust"] == "two-party"
    assert ana.json(f"roll {gm.name} Mei 'notice' --modifier 2")["trust"] == "two-party"
    assert ana.json(f"play {gm.name} Mei 'roll push through'")["dice"] == []
    assert ana.json("verify -", stdin=ana(f"export {gm.name}").out.encode())["ok"]


@pytest.mark.parametrize("words", ["", "with finesse, advantage", "risky", "disadvantage"])
def test_2d20_rolls_pass_the_rollers_checks(gm, words):
    gm.load_rules("hope-and-shadow")
    gm.add_character(
        "Ash", moves=["finesse"], gear=[{"name": "Sabre", "max_damage": 8, "tags": ["precise"]}]
    )
    assert len(gm.play("Ash", f"roll attack {words}").dice) == 2


def test_the_seed_is_on_disk_before_anything_is_declared(gm, ana, line):
    saved = []

    def look(request, send):
        saved.extend(json.loads(one.read_text()) for one in ana.folder.rglob("open-rolls/*.json"))
        return send(request)

    line.at("/play", look)
    seq = ana.json(f"play {gm.name} Mei 'roll 2d6'")["seq"]
    resolved = json.loads(b"".join(gm.export()).splitlines()[seq])["event"]
    assert [one["seed"] for one in saved] == [resolved["data"]["client_seed"]]


@pytest.mark.parametrize("step", ["/play", "/finish-roll"])
@pytest.mark.parametrize("mishap", [lose_the_answer, lose_the_request, press_ctrl_c])
def test_an_interrupted_roll_is_finished_and_never_rolled_again(gm, ana, line, step, mishap):
    line.at(step, mishap)
    assert ana(f"play {gm.name} Mei 'roll 9d20'", status=None).status in (2, 130)
    line.at()
    dice = ana.json(f"play {gm.name} Mei 'roll 9d20'")["dice"]
    assert rolls_of(gm) == [(dice, "two-party")]
    assert ana.json(f"play {gm.name} Mei 'roll 9d20'")["dice"] != dice


@pytest.mark.parametrize("next_run", ["sheet {} Mei", "narrate {} Rain.", "finish-roll {}"])
def test_any_next_run_finishes_it_and_shows_its_post(served, gm, ana, line, next_run):
    line.at("/finish-roll", lose_the_request)
    assert "Your roll is saved" in ana(f"play {gm.name} Mei 'roll 2d6'", status=2).err
    line.at()
    assert gm.finish_rolls() == []
    ran = ana.but(PBP_TOKEN=served.token(gm.name, "m2"))(next_run.format(gm.name))
    assert "trust: two-party" in ran.out + ran.err
    assert len(rolls_of(gm)[0][0]) == 2


def test_a_roll_voided_meanwhile_holds_nothing_up(gm, ana, line):
    line.at("/finish-roll", lose_the_request)
    ana(f"play {gm.name} Mei 'roll 2d6'", status=2)
    line.at()
    gm.run("ruling", roll=gm.rolls().items[0].seq, verdict="void", text="Stuck.")
    assert ana.json(f"play {gm.name} Mei 'roll 1d6'")["dice"]


def test_a_roll_saved_in_format_1_can_be_finished(served, gm, ana):
    folder = next(ana.folder.glob(f"state/{gm.name}-*")) / "open-rolls"
    folder.mkdir()
    saved = Path(__file__).parents[2] / "fixtures/format-1/open-roll.json"
    (folder / "0cd4c186ccc1be8f0f79df9af5137e60.json").write_bytes(saved.read_bytes())
    assert [one["trust"] for one in ana.json(f"finish-roll {gm.name}")] == ["two-party"]
    assert ana.json(f"finish-roll {gm.name}") == []


def test_a_write_is_repeated_on_its_key(gm, ana, line):
    def once(request, send):
        line.at()
        lose_the_answer(request, send)

    line.at("/narrate", once)
    seq = ana.json(f"narrate {gm.name} Rain.")["seq"]
    assert line.sent.count("narrate") == 2
    assert gm.table().seq == seq == gm.log(search="Rain").items[-1].seq


def test_a_roll_repeated_with_its_key_has_the_same_dice(gm, ana):
    first, again = (ana.json(f"play {gm.name} Mei 'roll 9d20' --key a") for _ in range(2))
    assert first == again
    ana(f"play {gm.name} Mei 'roll 2d6' --key a", status=1)
    assert len(rolls_of(gm)) == 1


def alarm(ran):
    assert (ran.status, ran.json["error"]) == (1, "alarm")
    assert json.loads(Path(ran.json["evidence"]).read_text(encoding="utf-8"))["cause"] in ran.err
    return ran.err


@pytest.mark.parametrize(
    ("meddle", "cause"),
    [
        (asking(line="roll go into battle -2"), "modifier"),
        (asking(line="roll notice something"), "move"),
        (asking(line="roll 2d6"), "move"),
        (asking(client_commit="0" * 64), "not yours"),
        (asking(client_commit=None), "without your seed"),
        (answering(lambda body: body["declared"]["proof"].pop()), "proof"),
        (answering(lambda body: body["declared"]["event"]["data"].update(modifier=1)), "proof"),
        (answering(lambda body: body["declared"].update(checkpoint="x")), "checkpoint"),
    ],
)
def test_the_seed_is_kept_back_from_a_bad_declaration(gm, ana, line, meddle, cause):
    line.at("/play", meddle)
    assert cause in alarm(ana(f"play {gm.name} Mei 'roll go into battle' --json", status=None))
    assert "finish-roll" not in line.sent


@pytest.mark.parametrize("lie", [{"dice": [7, 7]}, {"total": 99}, {"receipt": "pbp-1-00"}])
def test_an_answer_that_the_seeds_or_the_tree_do_not_give_is_caught(gm, ana, line, lie):
    line.at("/finish-roll", answering(lambda body: body.update(lie)))
    alarm(ana(f"play {gm.name} Mei 'roll 2d6' --json", status=None))


def test_a_history_cut_short_or_rewritten_raises_the_alarm(served, gm, ana):
    host = Pbp(ana.folder, PBP_DB=served.db)
    host(f"backup old.backup --only {gm.name}")
    ana(f"play {gm.name} Mei 'roll 2d6'")
    host("restore old.backup --overwrite")
    served.restart()
    assert "cut short" in alarm(ana(f"sheet {gm.name} Mei --json", status=None))
    for _ in range(2):  # to the same size, and past it
        host(f"play {gm.name} Mei 'roll 2d6'")
        assert "contradicts" in alarm(ana(f"play {gm.name} Mei 'roll 2d6' --json", status=None))
    assert len(ana(f"export {gm.name}", status=1).out.splitlines()) > 5
    ana(f"forget {gm.name}")
    ana(f"sheet {gm.name} Mei")


def test_another_key_raises_the_alarm(served, gm, ana, line):
    with ledger_app.open_database(served.db) as database:
        key = database.create(f"other-{gm.name}", "west-marches").table().key
    line.at("/checkpoint", answering(lambda body: body.update(key=key)))
    assert "signing key" in alarm(ana(f"waiting {gm.name} --json", status=None))


def test_a_server_that_is_down_or_is_no_ledger_is_no_alarm(gm, ana, line):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        down = ana.but(PBP_SERVER=f"127.0.0.1:{closed.getsockname()[1]}")
        assert down.json(f"play {gm.name} Mei 'roll 2d6'", status=2)["error"] == "unreachable"
    line.at("/checkpoint", lambda *_: httpx.Response(200, text="<html>Sign in</html>"))
    assert ana.json(f"sheet {gm.name} Mei", status=2)["error"] == "unreachable"


def test_an_honest_server_raises_no_alarm_however_the_stat_is_named(served):
    with ledger_app.connect(served.url, served.key) as server:
        game = server.create("duel", "hope-and-shadow")
        sabre = {"name": "Sabre", "max_damage": 8, "tags": ["precise"]}
        game.add_character("Ash", moves=["finesse"], gear=[sabre])
        for line in ("roll attack +dexterity with finesse", "roll test wis"):
            assert game.play("Ash", line).trust == "two-party"


@pytest.fixture
def foes(gm):
    for name in ("Salt and Vinegar", "Cave Troll", "Wolf", "Wolf Mother"):
        gm.add_npc(name, hp=9)


@pytest.mark.usefixtures("foes")
def test_a_foe_may_be_named_in_any_way_that_the_rules_allow(gm, ana):
    for name in ("salt and vinegar +1", "the troll", "wolf", gm.npc("Wolf Mother").id):
        assert ana.json(f"play {gm.name} Mei", f"roll go into battle vs {name}")["dice"]
    gm.run("request-roll", character="Mei", move="go into battle", against="cave")
    assert ana.json(f"play {gm.name} Mei roll")["trust"] == "two-party"


@pytest.mark.usefixtures("foes")
@pytest.mark.parametrize(
    ("asked", "declared"),
    [("against wolf", "against wolf mother"), ("against wolf", ""), ("", "against wolf")],
)
def test_a_roll_declared_against_another_foe_sets_off_the_alarm(gm, ana, line, asked, declared):
    line.at("/play", asking(line=f"roll go into battle {declared}"))
    ran = ana(f"--json play {gm.name} Mei 'roll go into battle {asked}'", status=None)
    assert "see its foe" in alarm(ran) and "finish-roll" not in line.sent
