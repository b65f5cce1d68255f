"""An audit shared with a second process finds exactly what it finds alone."""

import sys
from io import BytesIO

import pytest

from projections.audit import audit, auditor, parallel
from tests.support.exports import Forgery


@pytest.fixture
def shared(monkeypatch, tmp_path):
    """Audits bytes as a long file would be, and says whether it had to start again alone."""
    monkeypatch.setattr(parallel, "SHARED_FROM", 0)
    monkeypatch.setattr(parallel, "cores", lambda: 2)
    alone, run = [], auditor.Auditor.run
    monkeypatch.setattr(auditor.Auditor, "run", lambda self: alone.append(1) or run(self))

    def audited(export):
        (path := tmp_path / "export.jsonl").write_bytes(export)
        found = audit(path)
        return found, bool(alone)

    return audited


def with_a_wrong_total(export, played, index):
    forged = Forgery(export)
    rolls = [line["event"] for line in forged.lines if line["event"]["type"] == "roll.resolved"]
    rolls[index]["data"]["result"]["total"] += 1
    forged.sign(played)
    return forged.bytes(), rolls[index]["seq"]


def test_a_sound_export_is_read_once_by_each(shared, gm_export):
    found, started_again = shared(gm_export)
    assert found.ok
    assert not started_again
    assert found == audit(BytesIO(gm_export))


@pytest.mark.parametrize(("index", "in_the_stretch"), [(0, True), (-1, False)])
def test_a_broken_rule_is_found_in_either_share(shared, export, played, index, in_the_stretch):
    forged, seq = with_a_wrong_total(export, played, index)
    found, started_again = shared(forged)
    assert [fault.seq for fault in found.faults] == [seq]
    assert started_again == in_the_stretch
    assert found == audit(BytesIO(forged))


def test_a_word_about_other_events_counts_for_nothing(
    shared, export, played, tmp_path, monkeypatch
):
    (sound := tmp_path / "sound.jsonl").write_bytes(export)
    start = parallel._start
    monkeypatch.setattr(parallel, "_start", lambda _, least: start(str(sound), least))
    forged, seq = with_a_wrong_total(export, played, 0)
    assert [fault.seq for fault in shared(forged)[0].faults] == [seq]


def test_without_a_second_process_it_works_alone(shared, export, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    found, alone = shared(export)
    assert found.ok
    assert alone
