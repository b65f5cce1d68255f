"""What the first release stored must open, whole, in every later one."""

import json
import shutil
from pathlib import Path

import pytest

from ledger.access import Access
from ledger.application import Ledger
from ledger.domain.catalogue import COMMANDS
from ledger.export import export_lines
from ledger_app.formats.posts import receipt
from projections.audit import audit
from tests.support.exports import Forgery

FIXTURES = Path(__file__).parent / "fixtures/format-1"
FACTS = json.loads((FIXTURES / "ledger.json").read_text())


@pytest.fixture
def ledger(tmp_path):
    with Ledger(shutil.copy(FIXTURES / "ledger.sqlite", tmp_path)) as ledger:
        yield ledger


@pytest.mark.parametrize("audience", ["table", "gm"])
def test_an_export_still_passes_its_audit(audience):
    found = audit(FIXTURES / f"export-{audience}.jsonl")
    assert (found.faults, found.replayed) == ([], FACTS["events"])


def test_corrections_at_a_bound_and_their_sealed_reasons_still_pass():
    export = FIXTURES / "export-corrections.jsonl"
    found = audit(export)
    assert (found.faults, found.replayed) == ([], export.read_bytes().count(b"\n") - 1)


@pytest.mark.parametrize("audience", ["table", "gm"])
def test_the_database_still_holds_every_event_and_part(ledger, audience):
    now = Forgery(b"".join(export_lines(ledger.campaign("game"), audience)))
    then = Forgery((FIXTURES / f"export-{audience}.jsonl").read_bytes())
    assert (now.header["checkpoint"], now.lines) == (then.header["checkpoint"], then.lines)


@pytest.mark.parametrize("rebuilt", [False, True])
def test_its_sheets_and_receipts_are_the_same(ledger, rebuilt):
    if rebuilt:
        ledger.rebuild("game")
    campaign = ledger.campaign("game")
    assert FACTS["sheets"] == {
        key: {"stats": one.stats, "tracks": one.tracks, "moves": one.moves}
        for key, one in campaign.state.characters.items()
    }
    for seq, code in FACTS["receipts"].items():
        assert receipt(campaign, int(seq), "").code == code


def test_its_token_still_names_its_member(ledger):
    assert Access(ledger).check(ledger.campaign("game"), "token", FACTS["token"]).member == "m2"


def test_its_open_roll_can_still_be_finished(ledger):
    finish = COMMANDS["finish-roll"](declared=FACTS["open_roll"], client_seed=FACTS["client_seed"])
    assert [event.type for event in ledger.execute("game", "m2", finish).events] == [
        "roll.resolved"
    ]


def test_its_idempotency_key_still_gives_the_first_result(ledger):
    again = ledger.execute(
        "game", "m1", COMMANDS["narrate"](text="The ice holds."), key="said-once"
    )
    assert (again.repeated, again.seq) == (True, FACTS["narration"])
