from ledger.core.revisions import CURRENT
from ledger.core.state import State
from ledger.persistence import snapshots
from tests.support.table import ANA, Table


def test_a_snapshot_taken_during_an_open_roll_gives_back_the_same_state(sqlite_db):
    with Table(sqlite_db) as table:
        table.do("roll", actor=ANA, character="Mei", move="go-into-battle", client_commit="0" * 64)
        assert table.state.unfinished
        assert snapshots.load(snapshots.dump(table.state)) == table.state


def test_snapshots_are_spaced_out_as_sealed_secrets_pile_up():
    secrets = dict.fromkeys(range(4000), "hash")
    assert snapshots.is_due(State(seq=100), last=0)
    assert not snapshots.is_due(State(seq=999, veiled=secrets), last=0)
    assert snapshots.is_due(State(seq=1000, veiled=secrets), last=0)


def test_each_revision_has_snapshots_of_its_own():
    """Or an older release could play on from one, and save it without what it doesn't know."""
    header = snapshots.dump(State()).partition(b"\n")[0]
    assert int(header.rpartition(b"/")[2]) >= CURRENT
