"""Fixtures for the whole suite: a fresh database of either kind, and repeatable property tests."""

import asyncio

import pytest
from hypothesis import HealthCheck, settings

from tests.support.postgres import Cluster

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def _cluster():
    with Cluster() as cluster:
        yield cluster


@pytest.fixture
def postgres(_cluster):
    """This process's cluster, running, even if the test before left it stopped."""
    _cluster.start()
    return _cluster


@pytest.fixture
def sqlite_db(tmp_path):
    return str(tmp_path / "ledger.db")


@pytest.fixture
def postgres_db(postgres):
    return postgres.new_schema()


@pytest.fixture(params=["sqlite", "postgres"])
def db(request):
    """What `--db` takes: the path or URL of an empty database, once for each kind."""
    return request.getfixturevalue(f"{request.param}_db")


@pytest.fixture(params=["stand-in", "real"])
def board(request, monkeypatch):
    """A phpBB board, once of each kind. `StandInBoard` shows what both can do."""
    from tests.support.phpbb import open_board

    with open_board(request.param, monkeypatch) as board:
        yield board


@pytest.fixture(scope="session")
def browser():
    """Chromium. Open a context or a page of your own in it, and close that."""
    from tests.support.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Playwright leaves its loop marked as running, which would break others' `asyncio.run`."""
    loop = asyncio._get_running_loop()
    if loop is None or "browser" in getattr(item, "fixturenames", ()):
        return (yield)
    asyncio._set_running_loop(None)
    try:
        return (yield)
    finally:
        asyncio._set_running_loop(None if loop.is_closed() else loop)
