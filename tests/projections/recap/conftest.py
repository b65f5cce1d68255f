import pytest

from tests.support.table import Table


@pytest.fixture
def table(sqlite_db):
    with Table(sqlite_db) as table:
        yield table


@pytest.fixture
def out(table):
    """Mei and Orrin, in session 1, on their way to the Glass Marsh."""
    table.do("add-region", name="The Glass Marsh")
    table.do("start-expedition", party=["Mei", "Orrin"], destination="r1", name="Bell hunt")
    table.do("open-session", title="The Salt Stair", expedition="e1")
    return table
