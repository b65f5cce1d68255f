"""A kind of roll that the source has never heard of, from its pack to its audit."""

from collections import Counter
from dataclasses import dataclass
from itertools import product

import pytest
from starlette.testclient import TestClient

from ledger.access import Access
from ledger.errors import Refused
from ledger.proof.dice import client_commit
from ledger_app.service.settings import Settings
from ledger_app.web.app import create_app
from moves.engines import Engine, Result, Terms
from moves.engines.registry import ENGINES
from moves.engines.results import Distribution, OutcomeKind, RollDie
from moves.errors import PackError, RulesError
from moves.packs.loader import json_schema, loads
from tests.support.command import Pbp
from tests.support.forms import said
from tests.support.pages import HTML
from tests.support.table import ANA, GM, Table

OUTCOMES = {
    "critical": OutcomeKind(hit=True),
    "full": OutcomeKind("full success", hit=True, least=6),
    "partial": OutcomeKind(hit=True, partial=True, least=4, most=5),
    "miss": OutcomeKind(most=3),
}


@dataclass(frozen=True)
class HighestDie(Engine):
    """As many d6 as the stat and modifiers, read by the highest. Two sixes are critical."""

    name = "handful"
    manner = "rolls a pool"
    label = "a pool of d6"
    outcomes = OUTCOMES

    def terms(self, setup):
        return Terms(values={"dice": min(max(setup.modifier, 1), 5)})

    def throw(self, terms, draw):
        faces = [draw(6) for _ in range(terms.values["dice"])]
        best = max(faces)
        outcome = "full" if best == 6 else "partial" if best >= 4 else "miss"
        result = Result(total=best, outcome="critical" if faces.count(6) > 1 else outcome)
        return tuple((6, face) for face in faces), result

    def distribution(self, terms):
        throws = product(range(1, 7), repeat=terms.values["dice"])
        return Distribution(Counter(self.judge(terms, faces) for faces in throws))

    def corrected(self, terms, modifier, edge):
        raise RulesError("A pool can't grow once it has fallen. Grant a reroll.")

    def working(self, terms, throw, result):
        dice = [RollDie(sides=6, face=n, value=n, counts=n == result.total) for _, n in throw]
        return dice, f"the highest of {len(dice)} dice is {result.total}"


PACK = """
id = "heists"
dice = { engine = "handful" }
stats.prowl = { default = 2, min = 0, max = 4 }
tracks.stress = { max = 9 }

[moves.sneak]
name = "Sneak"
recap = "crept past the guards"
stat = "prowl"
on.critical = { text = "Take a die forward.", forward = 1 }
on.partial = "They hear something."
on.miss = { text = "Take 2 stress.", tracks = { stress = 2 } }
"""


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(ENGINES, HighestDie.name, HighestDie)


@pytest.fixture
def pbp(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "heists.toml").write_text(PACK)
    return Pbp(tmp_path)


@pytest.fixture
def table(pbp, tmp_path):
    with Table(str(tmp_path / "ledger.db"), *loads(PACK)) as table:
        yield table


def test_its_pack_is_checked_and_its_name_is_offered(pbp):
    assert [one["id"] for one in pbp.json("rules check heists.toml")["moves"]] == ["sneak"]
    assert json_schema()["$defs"]["System"]["properties"]["engine"]["enum"][-1] == "handful"


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ('"handful"', '"handfull"', '"target-number" or "handful"'),
        ('"handful"', '"handful", roll = "3d6"', "dice.roll: These dice take no `roll`"),
        ("on.partial", 'mode = "risky"\non.partial', "sneak.mode: These dice take no `mode`"),
        ("on.partial", "on.complication", 'no outcome "complication"'),
        ("forward = 1", "advantage = true", "These dice have no advantage"),
    ],
)
def test_a_pack_that_asks_more_of_it_is_refused(old, new, problem):
    with pytest.raises(PackError, match=problem):
        loads(PACK.replace(old, new))


def test_its_odds_are_exact(pbp):
    odds = pbp.json("odds heists.toml sneak --stat prowl=2")
    ways = {row["outcome"]: row["ways"] for row in odds["outcomes"]}
    assert (odds["of"], ways) == (36, {"critical": 1, "full": 10, "partial": 16, "miss": 9})
    assert "A hit of any kind: 87.5%" in pbp("odds heists.toml sneak --with +1").out


@pytest.mark.parametrize(
    ("word", "cause"), [("risky", "rolls a pool, so it can't"), ("advantage", "has no dice for")]
)
def test_a_roll_that_asks_more_of_it_is_refused(table, word, cause):
    with pytest.raises(Refused, match=cause):
        table.play(f"roll sneak with {word}")


def test_it_is_rolled_ruled_on_told_and_audited(table, pbp, tmp_path):
    posts = [pbp.json("play game Mei 'roll sneak' --dice", dice) for dice in ("6,6", "1,3,2")]
    assert [one["outcome"] for one in posts] == ["critical", "miss"]  # the third die was forward
    assert "dice 1, 3, 2" in posts[1]["post"]
    assert "The highest of 3 dice is 3" in posts[1]["post"]
    assert "Stress 2/9" in pbp("sheet game Mei").out

    missed = posts[1]["roll"]
    with pytest.raises(Refused, match="can't grow"):
        table.do("ruling", roll=missed, verdict="correct", modifier=1, text="She had help")
    table.do("ruling", roll=missed, verdict="shift", outcome="partial", text="The fog is thick")
    assert "Stress 0/9" in pbp("sheet game Mei").out

    posts.append(hosted := pbp.json("play game Orrin 'roll sneak +1'"))
    assert (len(hosted["dice"]), hosted["total"]) == (3, max(hosted["dice"]))
    seed = bytes([7]) * 32
    fields = {"character": "Mei", "move": "sneak", "client_commit": client_commit(seed)}
    declared = table.do("roll", actor=ANA, **fields).seq
    table.do("finish-roll", actor=ANA, declared=declared, client_seed=seed.hex())

    log = pbp("log game").out
    assert "[1, 3, 2], total 3, miss (entered dice)" in log
    assert "(two-party dice)" in log
    recap = pbp("recap game").out
    assert "crept past the guards and did it brilliantly" in recap
    assert "partly succeeded" in recap

    (tmp_path / "game.jsonl").write_text(pbp("export game").out, "utf-8")
    (tmp_path / "thread.txt").write_text("\n\n".join(one["post"] for one in posts), "utf-8")
    report = pbp.json("verify game.jsonl --thread thread.txt")
    assert (report["ok"], report["faults"]) == (True, [])


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("play/sneak?character=c1", "partial 44%"),
        ("e/{roll}", "the highest of 2 dice is 5"),
        ("e/{roll}", "Critical Full success Partial Miss"),
        ("odds", "a pool of d6"),
        ("rules", "4–5"),
        ("rules/write", "On a partial (4 to 5)"),
        ("desk/rolls", "Sneak"),
    ],
)
def test_the_pages_show_it(table, tmp_path, path, words):
    roll = table.play("roll sneak", 2, 5).events[0].seq
    seat = {"pbp_seat_game": Access(table.ledger).issue(table.campaign, "token", GM)}
    app = create_app(Settings(db=str(tmp_path / "ledger.db")))
    with TestClient(app, headers=HTML, cookies=seat) as client:
        assert words in said(client.get(f"/c/game/{path.format(roll=roll)}"))
