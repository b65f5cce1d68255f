"""One real server on each store for all of these tests, and a new campaign for each."""

from itertools import count

import pytest

from tests.support.api import Game
from tests.support.server import Server

_numbers = count(1)


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def _api_server(request, tmp_path_factory):
    if request.param == "sqlite":
        db = tmp_path_factory.mktemp("api") / "ledger.db"
    else:
        cluster = request.getfixturevalue("_cluster")
        cluster.start()
        db = cluster.new_schema()
    with Server(db, writes_per_minute=0, erasures_per_hour=0) as server:
        yield server, server.host_key()


@pytest.fixture
def server(_api_server, request):
    server = _api_server[0]
    if server.db.startswith("postgres"):
        request.getfixturevalue("postgres")  # another test may have stopped the cluster
        server.wait_until_ready()
    return server


@pytest.fixture
def host_key(_api_server):
    return _api_server[1]


@pytest.fixture
def new_name():
    return lambda: f"game-{next(_numbers)}"


@pytest.fixture
def new_game(server, host_key, new_name):
    client = server.client()
    return lambda **options: Game(client, host_key, new_name(), **options)


@pytest.fixture
def game(new_game):
    return new_game()
