import logging
import threading

import pytest
from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from fastapi.testclient import TestClient

from ledger.errors import NotFound, Unusable
from ledger_app.service.errors import TooFast
from ledger_app.service.limiter import Limiter
from ledger_app.service.logs import Redacting, redact
from ledger_app.service.settings import Settings
from ledger_app.web.app import create_app
from ledger_app.web.extension import Extension
from tests.support.api import problem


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
    limiter = Limiter(6, 60, "writes a minute", lambda: now)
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


def test_extension_brings_routes_tasks_error_pages_and_body_limits(sqlite_db, caplog):
    router, running, stopped = APIRouter(prefix="/extra"), threading.Event(), threading.Event()

    @router.post("/upload")
    async def upload(request: Request):
        return len(await request.body())

    @router.get("/{fault}")
    def fail(fault: str):
        raise NotFound("Gone.") if fault == "gone" else KeyError(fault)

    def task(host, stopping):
        running.set()
        stopping.wait()
        host.ledger.store.ping()  # still open
        stopped.set()

    extra = Extension(
        routers=[router],
        tasks=[task],
        render_fault=lambda _, fault: HTMLResponse(fault.detail, fault.status),
        body_limits={"/extra/upload": 2_000_000},
    )
    with TestClient(create_app(Settings(db=sqlite_db), [extra])) as client:
        assert running.wait(30)
        assert client.post("/extra/upload", content=bytes(2_000_000)).json() == 2_000_000
        assert client.post("/extra/upload", content=bytes(2_000_001)).status_code == 413
        assert "Gone." in client.get("/extra/gone").text
        problem(client.get("/api/nothing"), 404, "not-found")
        broken = client.get("/extra/hush")
        assert broken.status_code == 500 and "hush" not in broken.text
    assert stopped.is_set()
    (record,) = (one for one in caplog.records if one.levelno == logging.ERROR)
    _, traceback = Redacting().format(record).split("\n", 1)
    assert "in fail" in traceback and traceback.endswith("KeyError")
