"""The browser against a host that signs its lies, and its checks against the ledger's own code."""

import json
import random
import sqlite3
from contextlib import closing
from dataclasses import asdict
from urllib.parse import parse_qsl, urlencode

import pytest
from pydantic_core import to_jsonable_python

from ledger.domain.lines.rolls import read_roll, stat_words
from ledger.domain.lines.words import split_line
from ledger.errors import Unusable
from ledger.proof.checkpoints import Verifier
from moves.engines import FREE_DICE, Terms, engine_of
from moves.model import System
from projections.view import View
from tests.support.pages import Site


def play(page, line):
    box = page.get_by_label("Play line", exact=True)
    if not box.is_visible():
        page.get_by_text("Type a play line").click()
    box.fill(line)
    page.get_by_role("button", name="Play it").click()


def hearing(page, **otherwise):
    """The host decides and signs something else than was sent. None leaves a field out."""
    sent = []

    def mishear(route):
        fields = dict(parse_qsl(route.request.post_data))
        sent.append(fields)
        if "client_commit" in fields:
            fields = {name: value for name, value in (fields | otherwise).items() if value}
        route.continue_(post_data=urlencode(fields))

    page.route("**/play", mishear)
    return sent


@pytest.mark.parametrize(
    ("asked", "heard", "complaint"),
    [
        ("roll 2d6+1", {"line": "roll 2d4+1"}, "other dice"),
        ("roll go into battle", {"line": "roll 2d6"}, "another move"),
        ("roll go into battle +2", {"line": "roll go into battle +1"}, "another modifier"),
        ("roll 2d6", {"client_commit": None}, "rolled without your seed"),
        ("roll go into battle vs rat", {"line": "roll go into battle vs rat king"}, "another foe"),
        ("roll go into battle vs rat", {"line": "roll go into battle"}, "another foe"),
        ("roll go into battle", {"line": "roll go into battle vs rat"}, "another foe"),
    ],
)
def test_a_signed_declaration_of_something_else_gets_no_seed(game, asked, heard, complaint):
    for name in ("Rat", "Rat King"):
        game.do("add-npc", name=name)
    page = game.open("/play")
    sent = hearing(page, **heard)
    play(page, asked)
    page.get_by_role("alert").filter(has_text=complaint).wait_for()
    assert game.events("roll.declared") and not any("client_seed" in one for one in sent)


def test_a_host_that_cuts_or_forks_its_history_is_caught_before_any_roll(browser, tmp_path):
    def copy(source, target):
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)

    with Site(browser, tmp_path, samples=False) as site:
        site.ledger.create("game", ["west-marches"], title="The Dyke")
        page = site.open("/c/game/play", "m1")
        copy(tmp_path / "ledger.db", tmp_path / "before.db")
        play(page, "roll 2d6")
        page.wait_for_url("**/e/*")
        copy(tmp_path / "before.db", tmp_path / "ledger.db")
        for complaint in ("and now has", "contradicts", "contradicts"):  # shorter, as long, longer
            page.goto("/c/game/play")
            play(page, "roll 2d6")
            page.get_by_role("alert").filter(has_text=complaint).wait_for()
            assert not site.ledger.campaign("game").events("type:roll.declared")
            for _ in range(2):
                site.do("game", "narrate", text="It never happened.")
        with page.expect_download() as saved:
            page.get_by_role("link", name="Save the proof").click()
        proof = json.loads(saved.value.path().read_text())
        assert [Verifier(proof["key"]).open(proof[one]).size for one in ("remembered", "shown")]
        page.get_by_role("button", name="Trust this history").click()
        page.wait_for_url("**/e/*")


def test_a_fork_between_the_declaration_and_the_dice_is_denounced(game):
    def withhold(route):
        answer = route.fetch().json()
        if "new=" in route.request.post_data and game.events("roll.resolved"):
            answer["proof"][0] = "0" * 64
        route.fulfill(json=answer)

    page = game.open("/play")
    page.route("**/play", withhold)
    play(page, "roll 2d6")
    page.get_by_role("alert").filter(has_text="contradicts").wait_for()


def in_browser(page, module, function, cases):
    script = f"""async cases => {{
        const it = await import("/static/{module}.js"), all = [];
        for (const one of cases) all.push(await ({function})(it, ...one));
        return JSON.stringify(all);
    }}"""
    return json.loads(page.evaluate(script, to_jsonable_python(cases, exclude_none=True)))


def test_consistency_is_judged_at_every_pair_of_sizes(game):
    for _ in range(8):
        game.do("narrate", text="On.")
    campaign, cases, due = game.chronicle, [], []
    for new in range(1, campaign.state.seq + 1):
        for old in range(1, new + 1):
            heads = [{"size": n, "root": campaign.checkpoint(n).root.hex()} for n in (old, new)]
            proof = [node.hex() for node in campaign.consistency(old, new)]
            forked = [{**head, "root": "0" * 64} for head in heads]
            cases += [(*heads, proof), (forked[0], heads[1], proof), (heads[0], forked[1], proof)]
            cases.append((*heads, proof[:-1]))
            due += [True, False, False, old == new]
    assert in_browser(game.open(), "proof", "(it, ...a) => it.isConsistent(...a)", cases) == due


FORMULAS = (
    *("2d6+1", "D20 − 2", "4d6kh3", "4 d 6 K 3", "4d6dl1+4dF", "3d6!-(d4[fire] + -2)"),
    *("d%", "5d4dh2", "2d6rr<=2"),
    *("4d6r1", "4d6ro<3kl2", "6d6!>=5r=1", "b[2d10+1]+force", "w[3d8]-max_hp", "999d2!"),
    *("4d6d1", "5d10>=8f1", "6d6 t6", "4d6<3!kh3", "2d6*10-1d6/2", "-1d6/2", "(4-1)d10", "d66+1"),
    *("3d4!!kh1", "3d4!!>=4r1>=3", "max(1d8,2d4)*steps(force,1,2,3)", "3#1d20+5, 1d8", "1d20,d20"),
)


def test_dice_fall_and_are_read_as_the_ledgers_engines_do(new_game):
    game, chance = new_game("west-marches", "hope-and-shadow"), random.Random(1)
    rules = View(game.chronicle).rules
    summing, under = (rules.engine_for(move) for move in ("go-into-battle", "attack"))
    values = {"force": 2, "max-hp": 9}
    ways = [{}, {"notation": 2}, {"notation": 2, "difficulty": 10, "modifier": 1}] * 2
    rolls = [(FREE_DICE, Terms(formula=one, values=values, **w)) for one in FORMULAS for w in ways]
    rolls += [(FREE_DICE, Terms(formula="2d20kh1", difficulty=15))] * 40
    rolls += [(summing, Terms(formula="2d6", modifier=by)) for by in range(-6, 7)]
    for _ in range(300):
        terms = Terms(
            white=chance.randint(3, 19),
            red=chance.randint(3, 19),
            mode=chance.choice([None, "controlled", "risky"]),
            imposed=chance.random() < 0.3,
            edge=chance.choice([None, "advantage", "disadvantage"]),
            max_damage=chance.choice([None, 8]),
        )
        rolls.append((type(under)(chance.choice(["after-mode", "as-rolled"])), terms))
    pool, action, target = (
        engine_of(System(engine=one)) for one in ("pool", "action", "target-number")
    )
    for _ in range(200):
        by, edge = chance.randint(-2, 6), chance.choice([None, "advantage", "disadvantage"])
        rolls += [
            (pool, Terms(pool=max(0, by))),
            (action, Terms(modifier=by, cancels=chance.choice([None, 1, 4]))),
            (action, Terms(score=2 * max(0, by))),
            (target, Terms(modifier=by, edge=edge, difficulty=chance.randint(1, 25))),
        ]
    cases, due = [], []
    for engine, terms in rolls:
        dice, result = engine.throw(terms, lambda sides: chance.randint(1, sides))
        cases.append((engine.name, terms, asdict(engine), [face for _, face in dice]))
        due.append(
            [[sides for sides, _ in dice], result.model_dump(mode="json", exclude_none=True)]
        )
    throw = """async (it, name, terms, engine, faces) => {
        const drawn = [], draw = sides => faces[drawn.push(sides) - 1];
        return [drawn, await it.ENGINES[name](terms, engine, draw)];
    }"""
    assert in_browser(game.open(), "dice", throw, cases) == due


FOES = {"n8": "Cave Troll", "n9": "The Man in Grey", "n10": "Salt, with Vinegar (Risky)"}


@pytest.mark.parametrize("foes", [FOES, {}])
def test_lines_are_read_as_the_ledger_reads_them(new_game, foes):
    game, chance = new_game("west-marches", "hope-and-shadow"), random.Random(1)
    rules = View(game.chronicle).rules
    moves = {key: rule.move.name for key, rule in rules.moves.items()}
    moves |= {"ward-2": "Ward", "odd": "The Œuvre, with Salt & Größe (Risky)"}
    stats = stat_words(rules.stats)
    starts = [*moves, *moves.values(), "go into", "OEUVRE", "2d6", "d20", "b[2d6]", ""]
    rest = [*stats, "+1", "− 2", "+force", "adv", "(dis)", "risky", "with my rope", "and"]
    rest += ["for Orrin", "in Fen", ",", "#7", "!"]
    moves |= {"stand": "Stand Against the Dark", "odds": "Against the Odds"}
    starts += ["stand against the dark", "stand", "against the odds"] * 4
    rest += [f"against {name}" for name in (*FOES, *FOES.values(), "troll", "wisdom", "Nobody")]
    rest += ["vs. the man in grey", "VERSUS “Cave Troll”", "with Charm against Drowning"]
    starts += ["6#4d6kh3", "2x d6", "1d20+5, 1d8[#1 vs me]", "max(d6,d8)"] * 3
    rest += [
        "vs 15",
        "DC 12",
        "against AC 9",
        "against 8",
        "+1d",
        "- 2 dice",
        "# at dusk",
        "# 2 men",
    ]
    cases, due = [], []
    forms = ["roll {}", "/Use  {}: for +1", "**roll {}.**", "!r {}", "[dice=Up]{}[/dice] and away"]
    forms += ["{}"]
    for _ in range(800):
        words = [chance.choice(starts), *chance.choices(rest, k=chance.randint(0, 3))]
        typed = chance.choice(forms).format(" ".join(words))
        try:
            line = split_line(typed)
            read = read_roll(line.arguments, moves, stats, foes.values()) if line.arguments else {}
        except Unusable:
            continue
        if line.verb not in ("roll", "use"):
            continue
        cases.append((typed,))
        read |= {"request": line.number, "using": None, "region": None}
        due.append({name: value for name, value in read.items() if value is not None})
    read = f"(it, line) => it.readLine(line, ...{json.dumps([moves, stats, foes])})"
    assert in_browser(game.open(), "lines", read, cases) == due
