import logging
import threading
from concurrent.futures import ThreadPoolExecutor

import anyio.to_thread
import pytest
from fastapi.testclient import TestClient

from ledger.errors import Unusable
from ledger_app.service.errors import TooFast
from ledger_app.service.limits import RateLimit
from ledger_app.service.logs import RedactingFormatter, redact
from ledger_app.service.settings import Settings
from ledger_app.web.app import create_app
from tests.support.api import Game, problem


def test_settings_survive_the_environment():
    given = Settings(db="x", outgoing_hosts=("a.example", "b.example:8443"), trusted_proxies=())
    assert Settings.from_environment(given.environment()) == given


def test_settings_read_what_people_type():
    typed = {"PBP_OUTGOING_HOSTS": "A.example, b.example", "PBP_WRITES_PER_MINUTE": " Off "}
    settings = Settings.from_environment(typed | {"PBP_DB": "old"}, db="new", public_url=None)
    assert (settings.db, settings.writes_per_minute) == ("new", 0)
    assert settings.outgoing_hosts == ("a.example", "b.example")


@pytest.mark.parametrize("name", ["PBP_PUBLIC_URL", "PBP_ERASURES_PER_HOUR", "PBP_LOG_REQUESTS"])
def test_bad_setting_is_named(name):
    with pytest.raises(Unusable, match=name):
        Settings.from_environment({"PBP_DB": "x", name: "ledger.example.org"})


def test_limiter_allows_again_after_the_wait_that_it_names():
    now = 0
    limiter = RateLimit(6, 60, "writes a minute", lambda: now)
    limiter.take("ana", 6)
    limiter.take("bo")
    with pytest.raises(TooFast) as refusal:
        limiter.take("ana")
    assert refusal.value.seconds == 10
    now = 10
    limiter.take("ana")
    with pytest.raises(TooFast):
        limiter.take("ana")


@pytest.mark.parametrize(
    "line",
    [
        "token pbpt_hu-s_h here",
        "GET /c/game/join/hush 200",
        "GET /c/game/feed?key=hush 200",
        "postgresql://pbp:hush@db/pbp",
        "POST https://chat.example/api/webhooks/1/hush failed",
    ],
)
def test_secrets_are_taken_out_of_a_log_line(line):
    assert "hu" not in redact(line)
    assert redact(line).startswith(line[:5])


def test_the_sender_stops_before_the_database_closes(sqlite_db):
    app, running, stopped = create_app(Settings(db=sqlite_db)), threading.Event(), threading.Event()

    def run(stopping):
        running.set()
        stopping.wait()
        app.state.host.ledger.store.ping()
        stopped.set()

    app.state.sender.run = run
    with TestClient(app):
        assert running.wait(30)
    assert stopped.is_set()


def test_a_bug_is_answered_and_logged_without_its_message(sqlite_db, caplog):
    app = create_app(Settings(db=sqlite_db))

    @app.get("/extra")
    def fail():
        raise KeyError("hush")

    with TestClient(app) as client:
        assert "hush" not in problem(client.get("/extra"), 500, "internal")["detail"]
    (record,) = (one for one in caplog.records if one.levelno == logging.ERROR)
    _, traceback = RedactingFormatter().format(record).split("\n", 1)
    assert "in fail" in traceback and traceback.endswith("KeyError")


def test_a_roll_is_answered_while_reads_hold_every_thread(sqlite_db):
    app = create_app(Settings(db=sqlite_db))
    with TestClient(app) as client, ThreadPoolExecutor(2) as pool:
        game = Game(client, app.state.host.access.issue_host_key(""))
        threads = client.portal.call(anyio.to_thread.current_default_thread_limiter)
        long_reads = range(int(threads.total_tokens))
        for one in long_reads:
            client.portal.call(threads.acquire_on_behalf_of, one)
        read = pool.submit(game.ana.read, "/characters")
        try:
            assert pool.submit(game.ana.do, "play", line="roll 2d6").result(60)["dice"]
            assert not read.done()
        finally:
            for one in long_reads:
                client.portal.call(threads.release_on_behalf_of, one)
        assert len(read.result()) == 2
