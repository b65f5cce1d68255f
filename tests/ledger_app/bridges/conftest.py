"""One app for all these tests, with a clock and a sender that the test drives itself."""

import itertools
import threading
from datetime import timedelta

import pytest
from starlette.testclient import TestClient

from ledger.core import times
from ledger_app.bridges.discord import responder
from ledger_app.service.settings import Settings
from ledger_app.web.app import create_app
from tests.support.bridged import Bridged
from tests.support.discord import Discord
from tests.support.discourse import Forum
from tests.support.table import Table

_names = (f"game-{number}" for number in itertools.count())


class _NoPauses(threading.Event):
    def wait(self, timeout=None):
        return False


@pytest.fixture(scope="session")
def _bridged_app(tmp_path_factory):
    db = str(tmp_path_factory.mktemp("bridges") / "ledger.db")
    app = create_app(Settings(db=db, public_url="http://testserver", writes_per_minute=0))
    yield app, app.state.sender
    app.state.host.close()


@pytest.fixture
def game(_bridged_app, request, monkeypatch):
    """`flush()` sends what is due, and `wait(seconds=5)` moves the clock on and flushes."""
    app, sender = _bridged_app
    host, ahead = app.state.host, [timedelta()]
    monkeypatch.setattr(responder, "ANSWER_SECONDS", 600)  # however busy this machine is
    packs = getattr(request, "param", ())
    with (
        Forum() as forum,
        Discord() as chat,
        Table(host.settings.db, *packs, name=next(_names)) as table,
    ):
        host.settings = host.settings.model_copy(update={"outgoing_hosts": (forum.host, chat.host)})
        host.ledger.clock = table.ledger.clock = lambda: times.now() + ahead[0]
        chat.clock = lambda: host.ledger.clock().timestamp()
        game = Bridged(table, TestClient(app), forum, chat)

        def flush(worker=sender):
            for address in worker.due():
                if address[0] == table.name:
                    worker.serve(address)

        def wait(worker=sender, **time):
            ahead[0] += timedelta(**time)
            flush(worker)

        def poll(worker=app.state.poller, **time):
            """Moves the clock on, reads the topics that are due, and sends the replies."""
            ahead[0] += timedelta(**time or {"seconds": 121})
            for address in worker.due():
                if address[0] == table.name:
                    worker.serve(address, _NoPauses())
            flush()

        game.poll = poll
        game.host, game.sender, game.flush, game.wait = host, sender, flush, wait
        yield game
