"""Two separate server processes on one database, so that a test knows which one it asks."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.faults.witness import Witness
from tests.support.server import Server


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def _pair(request, tmp_path_factory):
    if request.param == "sqlite":
        db = tmp_path_factory.mktemp("faults") / "ledger.db"
    else:
        cluster = request.getfixturevalue("_cluster")
        cluster.start()
        db = cluster.new_schema()
    settings = {"public_url": "https://ledger.example.org", "writes_per_minute": 0}
    servers = [Server(db, log_requests=1, **settings) for _ in range(2)]
    with ExitStack() as stack:
        for server in servers:
            stack.push(server)
        with ThreadPoolExecutor(2) as pool:  # at the same moment, on an empty database
            list(pool.map(Server.start, servers))
        yield servers


@pytest.fixture
def workers(_pair, request):
    if _pair[0].db.startswith("postgres"):
        request.getfixturevalue("postgres")  # another test may have stopped the cluster
    for server in _pair:
        server.wait_until_ready()
    return _pair


@pytest.fixture
def witness(workers):
    """A new campaign on both workers. Each must hold all that was acknowledged at the end."""
    witness = Witness(workers[0])
    yield witness
    for server in workers:
        witness.check(server)
        assert "Traceback" not in server.log and "ERROR" not in server.log
