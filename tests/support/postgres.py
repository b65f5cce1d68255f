"""A throwaway PostgreSQL cluster on loopback, made from the machine's own programs."""

import importlib.util
import itertools
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support.requirements import skip_or_fail

_INSTALLED_UNDER = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


def find_programs():
    """The folder of PostgreSQL's server programs; skips the test where there is none."""
    if not all(map(importlib.util.find_spec, ("psycopg", "psycopg_pool"))):
        skip_or_fail("psycopg is not installed: pip install 'pbp-ledger[postgres]'")
    folders = [Path(found).resolve().parent for found in [shutil.which("initdb")] if found]
    for pattern in _INSTALLED_UNDER:
        folders += sorted(Path("/").glob(pattern), reverse=True)
    for folder in folders:
        if (folder / "initdb").exists() and (folder / "postgres").exists():
            return folder
    return skip_or_fail("PostgreSQL's server programs (initdb, postgres) are not installed")


def _unprivileged():
    """PostgreSQL refuses to run as root, so root runs it as nobody."""
    if os.name != "posix" or os.geteuid() != 0:
        return {}
    import pwd

    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


class Cluster:
    """`durable=False` turns fsync off, which only a crash of the whole machine could show."""

    def __init__(self, *, durable=False):
        self._programs = find_programs()
        self._durable = durable
        self._server = None
        self._numbers = itertools.count(1)
        self.password = secrets.token_hex(12)
        self.folder = Path(tempfile.mkdtemp(prefix="pbp-postgres-"))
        self.data = self.folder / "data"
        self.run_as = _unprivileged()
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self.port = probe.getsockname()[1]

    def __enter__(self):
        try:
            self._initialise()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self.folder, ignore_errors=True)

    def url(self, database="postgres"):
        return f"postgresql://pbp:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of a new, empty database."""
        name = f"test_{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name}")
        return self.url(name)

    def new_schema(self):
        """The URL of a new, empty schema: as good as a database to the store, and far cheaper."""
        name = f"test_{next(self._numbers)}"
        self.sql(f"CREATE SCHEMA {name}")
        return f"{self.url()}?options=-csearch_path%3D{name}"

    def sql(self, statement):
        import psycopg

        with psycopg.connect(self.url(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def start(self):
        """Start the server unless it runs, and wait until it answers."""
        import psycopg

        if self._server is None:
            settings = {
                "listen_addresses": "127.0.0.1",
                "port": self.port,
                "unix_socket_directories": "",
                "fsync": "on" if self._durable else "off",
                "shared_buffers": "32MB",
            }
            options = [f"--{name}={value}" for name, value in settings.items()]
            with (self.folder / "log").open("ab") as log:
                self._server = subprocess.Popen(
                    [self._programs / "postgres", "-D", self.data, *options],
                    stdout=log,
                    stderr=log,
                    cwd=self.folder,
                    **self.run_as,
                )
        deadline = time.monotonic() + 60
        while self._server.poll() is None and time.monotonic() < deadline:
            try:
                self.sql("SELECT 1")
            except psycopg.OperationalError:
                time.sleep(0.03)
            else:
                return
        raise RuntimeError("PostgreSQL did not start:\n" + (self.folder / "log").read_text())

    def stop(self, *, crash=False):
        """Stop the server; with `crash`, without a checkpoint, so that it must recover."""
        if self._server is not None:
            self._server.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._server.wait(60)
            self._server = None

    def _initialise(self):
        password_file = self.folder / "password"
        password_file.write_text(self.password)
        if self.run_as:
            for path in (self.folder, password_file):
                os.chown(path, self.run_as["user"], self.run_as["group"])
        options = ["--username=pbp", "--auth=md5", "--encoding=UTF8", "--no-locale", "--no-sync"]
        done = subprocess.run(
            [self._programs / "initdb", *options, f"--pwfile={password_file}", self.data],
            capture_output=True,
            text=True,
            cwd=self.folder,
            **self.run_as,
        )
        if done.returncode:
            raise RuntimeError("initdb failed:\n" + done.stderr)
