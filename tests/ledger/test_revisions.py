"""A rule changes in the next revision, and those who followed the old one stay honest."""

from hashlib import sha256
from io import BytesIO

import pytest

from ledger.core import revisions
from ledger.domain.rolls import roll
from ledger.errors import Refused, Unusable
from projections.audit import audit
from projections.log import entry
from tests.support.exports import Forgery, export_of
from tests.support.table import ANA, Table

NOW = revisions.CURRENT
NEXT = NOW + 1
SEED = bytes(32)


@pytest.fixture
def table(db):
    with Table(db) as table:
        yield table


@pytest.fixture
def upgrade(monkeypatch):
    """Installs a release in whose revision every total is 100 more."""

    def install():
        before = roll.throw

        @revisions.revised
        def throw(turn, *rest):
            dice, result, seeds = before(turn, *rest)
            return dice, result.model_copy(update={"total": result.total + 100}), seeds

        throw.until(NOW)(before)
        monkeypatch.setattr(roll, "throw", throw)
        monkeypatch.setattr(revisions, "CURRENT", NEXT)

    return install


def total(written):
    return written.events[-1].data.result.total


def revised_at(table):
    return [event.seq for event in table.campaign.events("type:rules.revised")]


def test_a_new_campaign_names_its_revision_in_its_first_event(table):
    assert table.campaign.event(1).data.revision == table.state.revision == NOW
    assert revised_at(table) == []


def test_old_and_new_events_are_each_audited_by_the_rule_of_their_time(table, upgrade):
    assert total(table.play("roll 1d1")) == 1
    last = table.state.seq
    upgrade()
    assert [total(table.play("roll 1d1")) for _ in range(2)] == [101, 101]
    assert revised_at(table) == [last + 1]
    assert [table.state.revision_at(seq) for seq in (1, last, last + 1)] == [NOW, NOW, NEXT]
    assert table.view(at=last).state.revision == NOW
    assert f"revision {NEXT} of its rules" in entry(table.view(), last + 1).text
    found = audit(BytesIO(export_of(table)))
    assert (found.ok, found.rules_followed, found.revision) == (True, True, NEXT)


def test_a_roll_that_is_open_at_the_change_is_finished_as_it_was_declared(table, upgrade):
    commit = sha256(b"pbp1/client\0" + SEED).hexdigest()
    seq = table.do("roll", actor=ANA, character="Mei", formula="1d1", client_commit=commit).seq
    upgrade()
    assert total(table.do("finish-roll", actor=ANA, declared=seq, client_seed=SEED.hex())) == 1
    assert total(table.play("roll 1d1")) == 101
    assert audit(BytesIO(export_of(table))).ok


def test_reading_and_refused_commands_write_no_revision(table, upgrade):
    last = table.state.seq
    upgrade()
    with pytest.raises(Refused):
        table.play("choose 1")
    with table.ledger.batch(table.name):
        pass
    assert (table.state.seq, table.state.revision) == (last, NOW)


def test_the_answer_holds_only_the_commands_own_events_and_so_does_its_repeat(table, upgrade):
    upgrade()
    first, again = (table.do("narrate", key="k", text="Rain.") for _ in range(2))
    assert [event.type for event in first.events] == ["story.narrated"]
    assert (again.repeated, list(again.events)) == (True, list(first.events))


def test_an_older_version_reads_a_newer_campaign_but_will_not_write(table, upgrade, monkeypatch):
    upgrade()
    last = table.play("roll 1d1").seq
    monkeypatch.undo()
    with pytest.raises(Unusable, match="Upgrade pbp-ledger"):
        table.play("roll 1d1")
    assert table.view().seq == last


@pytest.mark.parametrize("revision", [NOW, NOW - 1])
def test_a_revision_only_goes_up(table, revision):
    forged = Forgery(export_of(table))
    last = forged.lines[-1]["event"]
    event = {**last, "seq": last["seq"] + 1, "type": "rules.revised", "parts": []}
    forged.lines.append({"event": event | {"data": {"revision": revision}}, "open": {}})
    found = audit(forged.sign(table).file())
    assert (found.integrity, found.rules_followed) == (True, False)
    assert "only goes up" in found.faults[0].reason
