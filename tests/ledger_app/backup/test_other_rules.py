"""The fixture was played under rules that no revision has: a condition lacks who took it."""

from pathlib import Path

import pytest

import ledger_app
from ledger.application import Ledger
from ledger.core import revisions
from ledger.errors import Refused
from ledger_app.backup import backup, restore
from tests.support.exports import Forgery, export_of
from tests.support.table import Table

FIXTURES = Path(__file__).parents[2] / "fixtures/other-rules"


def test_the_audit_names_the_field_that_differs():
    report = ledger_app.verify_export(FIXTURES / "export.jsonl")
    assert (report.integrity, report.rules_followed) == (True, False)
    assert "taken_by` is nothing, but the rules give “m2”" in report.faults[0].reason


def test_the_backup_restores_with_a_warning_and_is_played_on(db):
    with Ledger(db) as ledger:
        lines = restore(ledger, FIXTURES / "ledger.backup").lines()
    assert lines[0] == "game: restored, with 10 events."
    assert lines[1].startswith("  Warning: Event #8 breaks a rule.")
    with ledger_app.open_database(db) as database:
        game = database.campaign("game")
        assert [one.name for one in game.sheet("Mei").conditions] == ["Soaked"]
        assert game.play("Mei", "roll go into battle", dice=[4, 4]).total == 7


def test_a_backup_of_a_later_revision_restores_with_a_warning(sqlite_db, tmp_path, monkeypatch):
    monkeypatch.setattr(revisions, "CURRENT", revisions.CURRENT + 1)
    with Table(sqlite_db) as table:
        saved = backup(table.ledger, tmp_path / "later.backup").path
    monkeypatch.undo()
    with Ledger(tmp_path / "older.db") as ledger:
        assert "The rules were not checked" in restore(ledger, saved).campaigns[0].warnings[0]


@pytest.mark.parametrize(
    "change", [{"type": "comet.seen"}, {"type": "member.left", "data": {"member": "m9"}}]
)
def test_signed_events_that_make_no_campaign_are_refused(sqlite_db, tmp_path, change):
    with Table(sqlite_db) as table:
        forged, size = Forgery(export_of(table)), table.state.seq
        event = {**forged.event(size), "seq": size + 1, "parts": [], **change}
        forged.lines.append({"event": event, "open": {}})
        (tmp_path / "odd.jsonl").write_bytes(forged.sign(table).bytes())
        with pytest.raises(Refused, match="Nothing was restored"):
            restore(table.ledger, tmp_path / "odd.jsonl")
        assert table.state.seq == size
