"""Fixtures for a table of each game. Import the ones that a test file needs."""

import pytest

from tests.support.table import Table


@pytest.fixture
def marches(sqlite_db):
    with Table(sqlite_db, stats={"force": 1}) as table:
        yield table


@pytest.fixture
def shadow(sqlite_db):
    with Table(sqlite_db, "hope-and-shadow", name="shadow", stats={"strength": 12}) as table:
        table.do("gain-gear", character="Mei", name="Axe", max_damage=6)
        yield table
