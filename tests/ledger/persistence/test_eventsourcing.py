"""A ledger does what someone who knows `eventsourcing` expects of an application."""

import gc
import shutil
from copy import deepcopy
from pathlib import Path

import pytest
from eventsourcing.application import AggregateNotFoundError, project_aggregate
from eventsourcing.persistence import IntegrityError, NotSupportedError

from ledger.application import Ledger
from ledger.domain.catalogue import COMMANDS
from ledger.export import export_lines
from ledger.live_turn import LiveTurn
from ledger.persistence import event_stores
from tests.support.table import ANA, GM, Table

Narrate = COMMANDS["narrate"]
RELEASED = Path(__file__).parents[2] / "fixtures/format-1/ledger.sqlite"


@pytest.fixture
def marsh(db):
    """A campaign with two snapshots, and the state that it had after each command."""
    with Table(db, name="marsh") as table:
        table.states = {}
        with table.ledger.batch("marsh") as turn:
            while turn.state.seq < 230:
                turn.run(COMMANDS["roll"](character="Mei", move="parley"))
                turn.run(Narrate(text="Reeds."))
                table.states[turn.state.seq] = deepcopy(turn.state)
        yield table


def test_the_repository_gives_the_campaign_at_any_version(marsh):
    repository = marsh.ledger.repository
    for version, state in marsh.states.items():
        aggregate = repository.get("marsh", version=version)
        assert (aggregate.id, aggregate.version, aggregate.state) == ("marsh", version, state)
        assert marsh.campaign.state_at(version) == state
    assert repository.get("marsh", version=42).version == 42
    assert repository.get("marsh").state == marsh.state
    assert "marsh" in repository
    for name in ("moor", "a\0b"):
        with pytest.raises(AggregateNotFoundError):
            repository.get(name)


def test_an_aggregate_is_its_callers_own(marsh):
    marsh.ledger.repository.get("marsh").state.members.clear()
    assert marsh.state.members and marsh.ledger.repository.get("marsh").state.members


def test_a_projector_gets_the_nearest_snapshot_and_the_events_since(marsh):
    def versions(_, events):
        return [each.originator_version for each in events]

    found = marsh.ledger.repository.get("marsh", version=203, projector_func=versions)
    assert found == [200, 201, 202, 203]


def test_the_event_store_gives_any_range_across_its_pages(marsh, monkeypatch):
    def versions(**bounds):
        return [each.originator_version for each in marsh.ledger.events.get("marsh", **bounds)]

    monkeypatch.setattr(event_stores, "PAGE", 10)
    assert versions() == list(range(1, marsh.state.seq + 1))
    assert versions(gt=5, lte=35) == list(range(6, 36))
    assert versions(gt=5, limit=20) == list(range(6, 26))
    assert versions(lte=50, desc=True, limit=25) == list(range(50, 25, -1))
    assert versions(gt=10**30) == versions(limit=0) == []
    [third] = marsh.ledger.events.get("marsh", gt=2, limit=1)
    assert (third.originator_id, third.event) == ("marsh", marsh.campaign.event(3))
    [stored] = marsh.ledger.recorder.select_events("marsh", gt=2, limit=1)
    assert marsh.ledger.mapper.to_stored_event(third) == stored
    assert stored.state == marsh.campaign.bodies([3, 10**6])[3]


def test_the_snapshot_store_gives_states_and_takes_no_stray_one(marsh):
    ledger = marsh.ledger
    first, second = ledger.snapshots.get("marsh")
    assert (first.originator_version, second.originator_version) == (100, 200)
    assert second.state == ledger.repository.get("marsh", version=200).state
    for stray in (lambda: ledger.snapshots.put([first]), lambda: ledger.take_snapshot("marsh")):
        with pytest.raises(NotSupportedError, match="rebuild"):
            stray()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE stored_snapshots SET state = substr(state, 2)",
        "DELETE FROM stored_snapshots",
        "DELETE FROM nodes",
        "DELETE FROM nodes WHERE seq > 200",
    ],
)
def test_lost_or_unreadable_derived_data_is_passed_over_and_made_again(db, marsh, damage):
    def everything(ledger):
        campaign = ledger.campaign("marsh")
        size, snapshots = campaign.state.seq, list(ledger.snapshots.get("marsh"))
        return (
            campaign.state,
            snapshots,
            len(campaign.events("rolls")),
            campaign.inclusion(205, size),
        )

    before = everything(marsh.ledger)
    with marsh.ledger.store._database.write_transaction() as cursor:
        cursor.execute(damage)
    with Ledger(db) as ledger:
        assert ledger.repository.get("marsh").state == marsh.state
        assert everything(ledger) == before


def test_a_save_needs_its_side_rows_and_the_next_version(db):
    with Table(db) as table:
        turn = LiveTurn(table.campaign, GM, "")
        turn.run(Narrate(text="Dawn."))
        [event] = turn.aggregate.pending
        with pytest.raises(NotSupportedError, match="execute"):
            table.ledger.save(event)
        table.ledger.save(turn.aggregate, side_rows=turn.side_rows)
        with pytest.raises(IntegrityError):
            table.ledger.save(event, side_rows=turn.side_rows)
        assert table.state == turn.state
        with pytest.raises(NotSupportedError, match="parallel"):
            table.ledger.notification_log.select(1, 10)


def test_a_campaign_outlives_a_ledger_that_was_not_closed(sqlite_db):
    campaign = Table(sqlite_db).campaign
    gc.collect()
    with campaign.store:
        assert campaign.event(1).seq == 1


@pytest.mark.parametrize("prefix", ["", "LEDGER_"])
def test_the_environment_cannot_redirect_or_recode_the_store(db, tmp_path, monkeypatch, prefix):
    elsewhere = tmp_path / "elsewhere.db"
    topics = ("CIPHER", "TRANSCODER", "MAPPER", "APPLICATION_RECORDER")
    settings = {f"{name}_TOPIC": "nowhere:Nothing" for name in topics} | {
        "PERSISTENCE_MODULE": "eventsourcing.sqlite",
        "SQLITE_DBNAME": str(elsewhere),
        "POSTGRES_DBNAME": "elsewhere",
        "POSTGRES_SCHEMA": "elsewhere",
        "IS_SNAPSHOTTING_ENABLED": "no",
        "CIPHER_KEY": "bad",
        "COMPRESSOR_TOPIC": "zlib",
        "AGGREGATE_CACHE_MAXSIZE": "10",
        "AGGREGATE_CACHE_FASTFORWARD": "no",
    }
    with monkeypatch.context() as patch:
        for name, value in settings.items():
            patch.setenv(prefix + name, value)
        with Table(db) as table:
            table.ledger.repository.get("game")
            written = table.ledger.execute("game", ANA, *[Narrate(text="Rain.")] * 100)
            assert table.ledger.repository.get("game").version == written.seq
            assert len(list(table.ledger.snapshots.get("game"))) == 1
            exported = list(export_lines(table.campaign, "gm"))
    with Ledger(db) as ledger:
        assert list(export_lines(ledger.campaign("game"), "gm")) == exported
    assert not elsewhere.exists()


def test_the_repository_reads_a_released_database(tmp_path):
    with Ledger(shutil.copy(RELEASED, tmp_path)) as ledger:
        replayed = project_aggregate(None, ledger.events.get("game"))
        assert ledger.repository.get("game") == replayed  # the release's snapshot is passed over
        assert ledger.campaign("game").state == replayed.state  # and opening makes it again
        assert [each.state.seq for each in ledger.snapshots.get("game")] == [100]
