from io import BytesIO

import pytest

from ledger.domain.catalogue import EVENTS
from ledger.errors import NotFound
from ledger.persistence.snapshots import dump
from projections.audit import ExportFile, ExportSource, audit, compare, history, source
from tests.support.exports import Forgery, export_of
from tests.support.table import ANA, Table


@pytest.mark.parametrize("audience", ["table", "gm", ANA])
def test_every_type_of_event_is_decided_again_as_it_was(played, audience):
    assert {event.type for event in played.campaign.stream()} == set(EVENTS) - {"rules.revised"}
    found = audit(BytesIO(export_of(played, audience)))
    assert found.faults == []
    assert (found.signed, found.replayed, found.key) == (True, played.state.seq, played.state.key)


def test_the_past_is_read_again_from_the_file(export, monkeypatch):
    monkeypatch.setattr(history, "WINDOW", 1)
    assert audit(BytesIO(export)).faults == []


def test_parts_and_rolls_are_counted(export, gm_export):
    table, gm = audit(BytesIO(export)), audit(BytesIO(gm_export))
    lines = Forgery(export).lines
    listed = sum(len(line["event"]["parts"]) for line in lines)
    assert table.parts.open == sum(len(line["open"]) for line in lines)
    assert (table.parts.erased, table.parts.sealed) == (3, listed - table.parts.open - 3)
    assert (gm.parts.open, gm.parts.sealed) == (listed - 3, 0)
    assert table.rolls.trust == {"two-party": 2, "host": 4, "entered": 14}
    assert (table.rolls.open, table.rolls.voided, table.rolls.amended) == (1, 5, 1)
    assert (table.rolls.hidden, table.rolls.hidden_sealed, gm.rolls.hidden_sealed) == (3, 2, 0)


def test_a_choice_stands_after_its_rolls_target_has_died(sqlite_db):
    with Table(sqlite_db) as table:
        table.do("roll", character="Mei", move="go-into-battle", target="Orrin", faces=[6, 6])
        table.do("set-status", character="Orrin", status="dead")
        table.play("choose 1")
        assert audit(BytesIO(export_of(table))).faults == []


def test_progress_ends_at_the_last_event(export, played):
    calls = []
    audit(BytesIO(export), lambda *call: calls.append(call))
    assert calls[-1] == (played.state.seq, played.state.seq)


def test_an_export_reads_as_the_stored_campaign_does(played, gm_export, monkeypatch):
    monkeypatch.setattr(source, "STRIDE", 16)
    stored = played.campaign
    with ExportFile(BytesIO(gm_export)) as file:
        read = ExportSource(file)
        for seq in (*range(1, stored.state.seq + 1, 7), 32, 31, stored.state.seq):
            assert dump(read.state_at(seq)) == dump(stored.state_at(seq))
            assert read.root(seq) == stored.checkpoint(seq).root
            at = stored.event(seq).at
            assert read.seq_at(at) == stored.seq_at(at)
        for tag in (None, "rolls", "c1", "e1", "session:1", "r1/world"):
            for window in ((), (20, 120), (20, 120, 3), (0, None, 3, True)):
                assert read.events(tag, *window) == stored.events(tag, *window)
        parts = [part.hash for event in stored.stream() for part in event.parts]
        assert read.parts(parts) == stored.parts(parts)
        assert [entry.body for entry in file.entries(after=5)][:1] == [stored.body(6)]
        with pytest.raises(NotFound):
            read.root(stored.state.seq + 1)


def test_exports_are_the_same_or_extend_or_part(played, export, gm_export, sqlite_db):
    shorter, parted = Forgery(export), Forgery(export)
    del shorter.lines[100:]
    parted.event(40)["actor"] = "m9"
    with Table(sqlite_db) as other:
        foreign = export_of(other)
    for second, relation, parts_at in (
        (gm_export, "same", None),
        (shorter.sign(played).bytes(), "first-extends", None),
        (parted.sign(played).bytes(), "parted", 40),
        (foreign, "different-campaigns", None),
    ):
        found = compare(BytesIO(export), BytesIO(second))
        assert (found.relation, found.parts_at) == (relation, parts_at)
    assert compare(shorter.file(), BytesIO(export)).relation == "second-extends"
