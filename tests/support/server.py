"""A real server process on a free loopback port, that a test can stop, kill and start again."""

import contextlib
import os
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx

from ledger.access import Access
from ledger.application import Ledger

_SERVE = """
import sys
from ledger_app.web.server import serve
from ledger_app.service.settings import Settings
port, workers = map(int, sys.argv[1:])
serve(Settings.from_environment(), "127.0.0.1", port, workers, lambda url: print(url, flush=True))
"""
_WAIT_SECONDS = 90


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"} if secret else {}


class Server:
    """`with Server(db, workers=2, writes_per_minute=0) as server:` takes any field of Settings.

    `server.url` stays the same across restarts, and `server.log` is all that it has logged.
    """

    def __init__(self, db, workers=1, **settings):
        self.db, self.workers, self.port, self.process = str(db), workers, 0, None
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("PBP_")}
        given = {f"PBP_{key.upper()}": str(value) for key, value in settings.items()}
        self.environment = inherited | given | {"PBP_DB": self.db}
        self._folder = tempfile.TemporaryDirectory()
        self._log = Path(self._folder.name, "server.log")
        self._clients = contextlib.ExitStack()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self._clients.close()
        self.stop()
        self._folder.cleanup()

    def start(self):
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-c", _SERVE, str(self.port), str(self.workers)],
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                start_new_session=True,  # so that `kill` reaches its workers, and nothing else
            )
        try:
            self.url = self.process.stdout.readline().strip()
            assert self.url, f"The server did not start:\n{self.log}"
            self.port = int(self.url.rpartition(":")[2])
            self.client().get("/healthz").raise_for_status()
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self, how=signal.SIGTERM):
        """Shut it down cleanly. Returns its exit status."""
        if self.process is None:
            return None
        self.process.send_signal(how)
        try:
            return self.process.wait(_WAIT_SECONDS)
        finally:
            self.kill()

    def kill(self):
        """`kill -9`, for the server and its workers."""
        if self.process is None:
            return
        if self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.communicate()  # its workers hold the same pipe, so this waits for them too
        self.process = None

    def restart(self):
        self.stop()
        return self.start()

    @property
    def log(self):
        return self._log.read_text()

    def wait_for_log(self, words):
        self._wait(lambda: words in self.log)

    def wait_until_ready(self):
        client = self.client()
        self._wait(lambda: client.get("/readyz").is_success)

    def _wait(self, until):
        deadline = time.monotonic() + _WAIT_SECONDS
        while not until():
            assert time.monotonic() < deadline, f"Waited in vain. The server logged:\n{self.log}"
            time.sleep(0.02)

    def client(self, secret=None):
        """An `httpx.Client` for this server, closed with it."""
        client = httpx.Client(
            base_url=self.url,
            headers=bearer(secret),
            timeout=_WAIT_SECONDS,
            trust_env=False,
            verify=False,  # plain HTTP; loading certificates would slow every test
        )
        return self._clients.enter_context(client)

    def host_key(self):
        with Ledger(self.db) as ledger:
            return Access(ledger).issue_host_key()

    def token(self, campaign, member="m1", kind="token"):
        """A new token, invite or feed key, written straight into the database."""
        with Ledger(self.db) as ledger:
            return Access(ledger).issue(ledger.campaign(campaign), kind, member)
