import itertools

import pytest

from tests.support.discord import Discord
from tests.support.discourse import Forum
from tests.support.pages import Site
from tests.support.table import Table

_NUMBERS = itertools.count(1)


@pytest.fixture(scope="session")
def forum():
    with Forum() as forum:
        yield forum


@pytest.fixture(scope="session")
def chat():
    with Discord() as chat:
        yield chat


@pytest.fixture(scope="session")
def host(forum, chat, tmp_path_factory):
    """A server for tests that need no browser."""
    folder = tmp_path_factory.mktemp("desk")
    allowed = f"{forum.host},{chat.host}"
    with Site(None, folder, samples=False, outgoing_hosts=allowed, log_requests=True) as site:
        yield site


@pytest.fixture
def start(host):
    """Starts a campaign of its own. `gm` is its GM's client, and `at` its address."""
    tables = []

    def start(*packs):
        table = Table(host.server.db, *packs, name=f"game-{next(_NUMBERS)}")
        table.gm, table.at = host.client(table.name, "m1"), f"/c/{table.name}"
        tables.append(table)
        return table

    yield start
    for table in tables:
        table.ledger.close()


@pytest.fixture
def game(start):
    return start()
