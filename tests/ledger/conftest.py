import pytest

from tests.support.table import Table


@pytest.fixture
def table(sqlite_db):
    """The 2d6 games, with every stat at 0."""
    with Table(sqlite_db) as table:
        yield table


@pytest.fixture
def shadow(sqlite_db):
    """The 2d20 game. Mei has strength 12, dexterity 16 and a precise sword of 8."""
    sword = {"name": "Sword", "max_damage": 8, "tags": ["precise"]}
    stats = {"strength": 12, "dexterity": 16}
    with Table(sqlite_db, "hope-and-shadow", stats=stats, gear=[sword]) as table:
        yield table
