import pytest

from ledger.application import Ledger
from ledger_app.backup import backup
from tests.support.eventful import play_a_bit_of_everything
from tests.support.table import Table


@pytest.fixture
def table(tmp_path):
    """The old host, on SQLite."""
    with Table(tmp_path / "old.db", "west-marches") as table:
        table.open_roll = play_a_bit_of_everything(table)
        yield table


@pytest.fixture
def saved(table, tmp_path):
    return backup(table.ledger, tmp_path / "ledger.backup").path


@pytest.fixture
def new(db):
    """An empty database, of each kind."""
    with Ledger(db) as ledger:
        yield ledger


@pytest.fixture
def blank(sqlite_db):
    with Ledger(sqlite_db) as ledger:
        yield ledger
