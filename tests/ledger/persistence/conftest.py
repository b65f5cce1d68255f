import pytest

from ledger.persistence import open_store


@pytest.fixture
def store(db):
    with open_store(db) as opened:
        yield opened
