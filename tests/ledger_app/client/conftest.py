from itertools import count

import pytest

import ledger_app
from ledger_app.client import api
from tests.support.command import Pbp
from tests.support.server import Server

_NUMBERS = count(1)


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    db = tmp_path_factory.mktemp("served") / "ledger.db"
    with Server(db, outgoing_hosts="forum.invalid") as server:
        server.key = server.host_key()
        yield server


@pytest.fixture(autouse=True)
def _own_state_and_no_waiting(tmp_path, monkeypatch):
    monkeypatch.setenv("PBP_STATE_DIR", str(tmp_path / "state"))
    monkeypatch.setattr(api, "PAUSES", (0, 0))
    monkeypatch.setattr(api, "PATIENCE", 0)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def gm(served):
    """A new campaign on the server, in which Ana plays Mei."""
    with ledger_app.connect(served.url, served.key) as server:
        campaign = server.create(f"marsh-{next(_NUMBERS)}", "west-marches")
        campaign.add_character("Mei", player="Ana", stats={"force": 1})
        yield campaign


@pytest.fixture
def ana(served, gm, tmp_path):
    """The command, as Ana runs it."""
    return Pbp(tmp_path, PBP_SERVER=served.url, PBP_TOKEN=served.token(gm.name, "m2"))
