"""Whatever pack passes the check can be shown and played."""

import os
import random
from contextlib import suppress
from io import BytesIO

import pytest

from ledger.errors import Refused
from ledger_app.formats import posts
from moves.errors import PackError
from moves.model import Pack
from moves.packs.loader import dumps, loads
from projections import log, rolls, sheets
from projections.audit import audit
from projections.recap import recap
from projections.table import rules
from projections.waiting import waiting
from tests.support.exports import export_of
from tests.support.pages import Site
from tests.support.random_packs import RandomPack
from tests.support.table import Table

PACKS = int(os.environ.get("PBP_TEST_PACKS", "24"))
# Only what the sheet lacks may stand in the way of a move that the menu offers.
LACKS = ("no uses left", "costs", "needs a keen weapon")


def passing(seed):
    """The first pack from this seed on that passes the check. Odd seeds are rolled under."""
    for attempt in range(seed * 1001, seed * 1001 + 1000, 2):
        with suppress(PackError):
            return loads(dumps(Pack.model_validate(RandomPack(attempt).pack())))[-1]
    raise AssertionError("No pack passed.")


def show(table):
    view = table.view("gm")
    for who in ("Mei", "Orrin"):
        assert posts.sheet_post(view, who) and sheets.advances(view, who)
        for move in sheets.sheet(view, who).moves:
            assert (move.uses_left is None) == (move.uses is None)
            assert (move.uses_left or 0) <= (move.uses or 0)
    assert len(rules(view).moves) == len(view.rules.moves)


def settle(table, chance):
    """Pay every debt, and spend all hold."""
    for _ in range(40):
        found = waiting(table.view("gm"))
        if not found.owed:
            if not found.may_spend:
                return
            held = found.may_spend[0]
            line = f"spend #{held.roll} 1 for {'Orrin' if held.character.id == 'c1' else 'Mei'}"
            table.play(line, who=held.character.id)
            continue
        debt, fields = found.owed[0], {"text": "So it is."}
        if debt.kind in ("choose", "ask"):
            fields |= {"options": [chance.choice(debt.options).number], "target": "Orrin"}
        elif debt.kind == "harm":
            fields |= {"taken": 2 * bool(table.view().rules.moves[debt.move.id].harm_track)}
        try:
            table.do(debt.command, **debt.fields | fields)
        except Refused as refusal:
            assert debt.kind == "answer", refusal
            table.do("answer", **debt.fields | fields, false=True)
    raise AssertionError(f"This is owed for ever: {found}")


def make(table, key, chance):
    move = next((one for one in rolls.move_menu(table.view("gm"), "Mei") if one.id == key), None)
    if move is None or move.blocked:
        assert move is None or any(lack in move.blocked for lack in LACKS), move.blocked
        return None
    stat = chance.choice(move.stats).id if move.stats else None
    using = [one.id for one in move.alterations if chance.random() < 0.5]
    edges = [one for one in move.edges[:1] if chance.random() < 0.3]
    if stat or using or edges:
        terms = {"stat": stat, "using": using, "edges": edges}
        seq = table.do("roll", character="Mei", move=key, target="Orrin", **terms).seq
    else:
        seq = table.play(f"{move.line} for Orrin").seq
    settle(table, chance)
    return seq


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packs")
    with Site(None, folder, samples=False) as site:
        yield site, folder / "ledger.db"


def open_pages(site, table, pack):
    gm, moves = site.client(table.name, "m1"), rolls.move_menu(table.view(), "Mei")
    paths = ["/characters/c1", "/characters/new", "/rules", "/play?character=c1", "/desk/rolls"]
    paths += [f"/play/{move.id}?character=c1" for move in moves]
    paths += [f"/odds?move={key}" for key in pack.moves if table.view().rules.moves[key].rolled]
    for path in paths:
        assert gm.get(f"/c/{table.name}{path}").status_code == 200, path


@pytest.mark.parametrize("seed", range(PACKS))
def test_a_pack_that_passes_the_check_is_shown_played_and_audited(site, monkeypatch, seed):
    (site, db), pack, chance = site, passing(seed), random.Random(seed)
    monkeypatch.setattr("ledger.live_turn.secrets.token_bytes", chance.randbytes)
    with Table(db, pack, name=f"game-{seed}", playbook="scout") as table:
        for key, move in pack.moves.items():
            if move.kind not in ("basic", "special") and key not in table.mei.moves:
                table.do("gain-move", character="Mei", move=key)
        show(table)
        open_pages(site, table, pack)
        made = [make(table, key, chance) for key in [*pack.moves] * 2]
        for seq in filter(None, made):
            view = table.view()
            if view.event(seq).step_of:
                assert posts.story_post(view, seq)
                if chance.random() < 0.3:
                    table.do("ruling", roll=seq, verdict="void", text="No.", later="keep")
        show(table)
        view = table.view()
        assert log.log(view, limit=200).items and recap(view) and rolls.dice_stats(view)
        report = audit(BytesIO(export_of(table)))
        assert report.ok, report
