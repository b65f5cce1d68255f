"""What revision 1 did, and what the next does instead. Both pass today's audit."""

from io import BytesIO

import pytest

from ledger.core import revisions
from projections.audit import audit
from tests.support.exports import export_of
from tests.support.table import Table

FEEBLE = """
id = "feeble"
name = "Feeble"
extends = ["hope-and-shadow"]
stats.strength = { default = 0, min = 0, max = 20 }
"""


@pytest.mark.parametrize(("revision", "modifier"), [(1, 2), (2, None)])
def test_a_reroll_under_a_stat_of_0(sqlite_db, tmp_path, monkeypatch, revision, modifier):
    (tmp_path / "feeble.toml").write_text(FEEBLE)
    with monkeypatch.context() as then:
        then.setattr(revisions, "CURRENT", revision)
        table = Table(sqlite_db, tmp_path / "feeble.toml")
        roll = table.play("roll test +strength", 9, 9).events[0].seq
        table.do("ruling", roll=roll, verdict="correct", modifier=2, text="She had help")
        ruling = table.do("ruling", roll=roll, verdict="reroll", text="Again").events[-1]
    with table:
        assert ruling.data.reroll.modifier == modifier
        assert audit(BytesIO(export_of(table))).ok


@pytest.mark.parametrize(("revision", "totals"), [(1, [6, 6]), (2, [10, 10])])
def test_two_marks_only_exploded(sqlite_db, monkeypatch, revision, totals):
    """A roll that was asked for then keeps that meaning when it is made later."""
    with monkeypatch.context() as then:
        then.setattr(revisions, "CURRENT", revision)
        table = Table(sqlite_db)
        first = table.play("roll 3d6!!kh1", 6, 4, 2, 3)
        table.do("request-roll", character="Mei", formula="3d6!!kh1")
    with table:
        rolls = (first, table.play("roll", 6, 4, 2, 3))
        assert [one.events[-1].data.result.total for one in rolls] == totals
        assert audit(BytesIO(export_of(table))).ok
