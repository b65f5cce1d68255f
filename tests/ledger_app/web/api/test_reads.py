import json
from itertools import product

import pytest
import rfc8785

from ledger.proof.checkpoints import Verifier
from ledger.proof.merkle import leaf_hash, verify_consistency, verify_inclusion
from tests.support.api import ok, problem

SECRET, WHISPER = "Zyxsecret", "Zyxwhisper"


def hashes(proof):
    return [bytes.fromhex(node) for node in proof["proof"]]


def test_sheet_is_read_as_of_an_event(game):
    before = game.size
    game.gm.do("adjust-stat", character="Mei", stat="force", by=2)
    assert game.ana.read("/characters/mei")["stats"]["force"] == 2
    assert game.ana.read("/characters/mei", at=before)["stats"]["force"] == 0
    problem(game.ana.get("/characters/mei", at="last week"), 422, "unusable")
    problem(game.ana.get("/characters/mei", at=before + 2), 404, "not-found")


@pytest.mark.parametrize("path", ["/events", "/log"])
def test_pages_hold_every_event_once(game, path):
    seqs, paging = [], {"limit": 2}
    while paging.get("cursor", 0) is not None:
        page = game.ana.read(path, **paging)
        seqs += [item.get("seq") or item["event"]["seq"] for item in page["items"]]
        paging["cursor"] = page["next"]
    assert sorted(seqs) == list(range(1, game.size + 1))
    assert "limit" in problem(game.ana.get(path, limit=10_000), 422, "unusable")["detail"]


def test_proofs_check_against_the_campaigns_key(game):
    verifier = Verifier(game.key)
    old = verifier.open(game.ana.read("/checkpoint")["checkpoint"])
    done = game.ana.do("play", line="roll 2d6")
    grown = game.ana.read("/consistency", old=old.size)
    new = verifier.open(grown["checkpoint"])
    assert verify_consistency(old.size, new.size, hashes(grown), old.root, new.root)
    for seq in range(1, old.size + 1):
        proof = game.ana.read(f"/events/{seq}/inclusion", size=old.size)
        leaf = leaf_hash(rfc8785.dumps(proof["event"]))
        assert verify_inclusion(leaf, seq - 1, old.size, hashes(proof), old.root)
    receipt = game.ana.read(f"/events/{done['seq']}/receipt")
    assert receipt["code"] == done["receipt"] == f"pbp-{new.size}-{new.root.hex()[:20]}"
    problem(game.ana.get("/consistency", old=new.size + 1), 404, "not-found")


def test_export_is_the_events_under_a_signed_header(game):
    game.gm.do("narrate", text=SECRET, secret=True)
    header, *lines = map(json.loads, game.ana.get("/export").iter_lines())
    assert Verifier(game.key).open(header["checkpoint"]).size == len(lines)
    assert lines == game.ana.read("/events")["items"]
    assert SECRET in game.gm.get("/export", audience="gm").text
    assert SECRET not in game.gm.get("/export").text
    problem(game.ana.get("/export", audience="gm"), 403, "forbidden")


def test_gm_may_read_as_a_member_and_nobody_else_may(game):
    whisper = f"/events/{game.gm.do('narrate', text=WHISPER, to='Bo')['seq']}"
    for who, sees in (("Bo", True), ("Ana", False), ("table", False), ("gm", True)):
        assert (WHISPER in game.gm.get(whisper, **{"as": who}).text) is sees
    assert WHISPER in game.bo.get(whisper).text
    for who in ("Bo", "m1", "gm"):
        problem(game.ana.get(whisper, **{"as": who}), 403, "forbidden")


def test_no_address_gives_a_secret_to_a_player_or_the_public(new_game):
    game = new_game(public=True)
    gm, start = game.gm, game.size
    gm.do("add-region", name="Fen")
    gm.do("add-region", name=f"{SECRET} Vale", description=SECRET, hidden=True)
    gm.do("start-expedition", party=["Mei"], destination="Fen")
    gm.do("open-session")
    gm.do("add-lore", region="Fen", kind="secret", text=SECRET)
    gm.do("add-lore", region="Fen", kind="route", name=SECRET, to="r2", secret=True)
    gm.do("add-clock", region="Fen", name=f"{SECRET} clock", hidden=True)
    gm.do("add-clock", region="Fen", name="Flood", consequence=SECRET)
    gm.do("narrate", text=SECRET, secret=True)
    gm.do("narrate", text=WHISPER, to="Bo")
    eel = gm.do("add-npc", name=f"{SECRET} Eel", hidden=True, region="Fen")["seq"] - 1
    ogre = gm.do("add-npc", name="Ogre", tags=[SECRET], hide_numbers=True, moves=SECRET)["seq"] - 1
    gm.do("start-fight", npcs=["Ogre"])
    wish = {"formula": f"2d6[{SECRET}]", "text": SECRET}
    hidden = ok(gm.send("POST", "/commands/roll-hidden?format=text", json=wish))
    assert "Zyx" not in hidden["post"]
    values = {
        "campaign": [game.name],
        "character": ["c1"],
        "npc": [f"n{eel}", f"n{ogre}"],
        "region": ["r1", "r2", "nowhere"],
        "seq": range(start + 1, game.size + 1),
        "move": ["go-into-battle"],
        "across": ["force"],
        "name": ["omen"],
    }
    paths = ok(game.client.get("/api/openapi.json"))["paths"]
    shown_to_the_gm = set()
    for path in (path for path in paths if "{campaign}" in path and "get" in paths[path]):
        names = [name for name in values if f"{{{name}}}" in path]
        for chosen in product(*(values[name] for name in names)):
            address = path.format(**dict(zip(names, chosen, strict=True))).removeprefix(gm.base)
            needed = {"entry": "force", "old": 1}
            for reader, seen_as in ((game.ana, ""), (game.anyone, ""), (gm, "Ana")):
                sent = reader.get(address, **needed, **{"as": seen_as})
                assert sent.status_code < 500, (address, sent.text)
                for word in (SECRET, WHISPER):  # whole, since a signature can hold any few letters
                    assert word.lower() not in sent.text.lower(), address
            if "Zyx" in gm.get(address, **needed).text:
                shown_to_the_gm.add(path.removeprefix("/api/campaigns/{campaign}"))
    assert {"/events", "/log", "/regions", "/regions/{region}", "/secrets"} <= shown_to_the_gm
    assert {"/npcs", "/npcs/{npc}"} <= shown_to_the_gm
    assert not [path for path in shown_to_the_gm if path.endswith("/post")]


def test_erased_words_are_not_in_a_repeated_answer(game):
    seq = game.ana.do("narrate", "k", text=SECRET)["seq"]
    game.ana.do("erase", event=seq)
    assert SECRET not in game.ana.attempt("narrate", "k", text=SECRET).text


def test_odds_are_those_of_two_dice(server):
    client, move = server.client(), "/api/packs/west-marches/odds/go into"
    odds = ok(client.get(move, params={"stat": "force=−1", "with": "+2"}))
    ways = {row["outcome"]: row["ways"] for row in odds["outcomes"]}
    assert (odds["of"], ways) == (36, {"full": 10, "partial": 16, "miss": 10})
    across = {row.pop("value"): row for row in ok(client.get(f"{move}/across/force"))}
    assert across[1] == odds
    assert "force=2" in problem(client.get(move, params={"stat": "2"}), 422, "unusable")["detail"]
    problem(client.get("/api/packs/pyproject.toml/odds/x"), 404, "not-found")


def test_rules_check_gives_each_problem_its_line(server):
    def check(stat):
        toml = f'id = "x"\nname = "X"\nextends = ["west-marches"]\n[moves.hop]\nstat = "{stat}"\n'
        sent = server.client().post("/api/rules/check", json={"toml": toml + 'name = "Hop"'})
        return ok(sent)

    assert check("force") == {"ok": True, "moves": [{"id": "hop", "name": "Hop"}], "problems": []}
    (found,) = check("forse")["problems"]
    assert (found["line"], found["place"]) == (5, "moves.hop.stat")
    assert "force" in found["suggestion"]
    assert "moves" in ok(server.client().get("/api/rules/schema"))["properties"]


def test_posts_come_in_a_forums_markup_with_a_receipt(game):
    game.gm.do("add-region", name="Fen")
    done = game.enter("roll go into battle: I hold the gap", 4, 4)
    story = f"/rolls/{done['roll']}/story"
    for path in ("/characters/Mei", "/regions/Fen", "/waiting", "/recap", story):
        post = game.ana.read(f"{path}/post", format="bbcode")["post"]
        assert "[b]" in post and done["receipt"] in post, path
