"""A table whose server mails through a real SMTP server. The test moves the clock."""

from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import pytest
from starlette.testclient import TestClient

from ledger.access import Access
from ledger_app.mail.mailer import Mailer
from ledger_app.service.host import Host
from ledger_app.service.settings import Settings
from ledger_app.web.app import create_app
from tests.support.forms import send
from tests.support.smtp import Smtp
from tests.support.table import ANA, Table

BASE = "https://ledger.example.org"


class Mailed:
    def __init__(self, app, db, smtp, stack):
        self.app, self.db, self.smtp, self._stack = app, db, smtp, stack
        self.now = datetime(2044, 1, 7, 12, tzinfo=UTC)  # a Thursday
        self.table = stack.enter_context(Table(db))
        self.table.ledger.clock = lambda: self.now
        self.restart()

    def host(self, **changes):
        """As another worker has it."""
        given = {"smtp_url": self.smtp.url, "mail_from": "ledger@example.org", "public_url": BASE}
        host = Host(Settings(db=self.db, **given | changes))
        self._stack.callback(host.close)
        host.ledger.clock = lambda: self.now
        return host

    def restart(self, **changes):
        """The mailer runs only when it is told to."""
        state = self.app.state
        state.host = self.host(**changes)
        state.mailer = Mailer(state.host) if state.host.settings.smtp_url else None

    def browser(self, member=None):
        client = TestClient(self.app, BASE, headers={"Accept": "text/html"})
        if member:
            token = Access(self.table.ledger).issue(self.table.campaign, "token", member)
            client.cookies.set("pbp_seat_game", token, domain="ledger.example.org")
            client.headers["Authorization"] = f"Bearer {token}"
        return client

    def api(self, method, path="", member=ANA, **body):
        url = f"/api/campaigns/game/mail{path}"
        return self.browser(member).request(method, url, json=body or None)

    def after(self, **wait):
        """The messages that have come once that time has passed."""
        self.now += timedelta(**wait)
        self.app.state.mailer.send_all()
        return self.smtp.take()

    def subscribe(self, member=ANA, address="ana@example.org"):
        self.api("PUT", member=member, address=address).raise_for_status()
        [asking] = self.after()
        send(self.browser(), asking.links[0], "confirm").raise_for_status()

    def ask_for_a_roll(self, who="Mei"):
        return self.table.do("request-roll", character=who, move="go into battle").seq


@pytest.fixture(scope="session")
def app(tmp_path_factory):
    """Its routes are slow to make, so each test gives this one a host of its own."""
    app = create_app(Settings(db=str(tmp_path_factory.mktemp("mail") / "unused.db")))
    app.state.host.close()
    return app


@pytest.fixture
def mailed(app):
    with ExitStack() as stack:
        smtp = stack.enter_context(Smtp())
        yield lambda db: Mailed(app, db, smtp, stack)


@pytest.fixture
def game(mailed, sqlite_db):
    return mailed(sqlite_db)
