"""A database whose disk a test can fill.

It is a real, small filesystem where the test may mount one. Elsewhere, or with PBP_NO_MOUNT=1,
a limit on the size of files makes the same writes fail.
"""

import errno
import os
import secrets
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import pytest

from tests.support.faults import full_disk


class Disk:
    def __init__(self, tmp_path, postgres=None):
        self._postgres, self._undo = postgres, ExitStack()
        self._name = f"small_{secrets.token_hex(4)}"
        self._folder = (postgres.folder if postgres else tmp_path) / self._name

    def __enter__(self):
        self._folder.mkdir()
        self.real = self._mount()
        self.db = self._on_postgres() if self._postgres else str(self._folder / "ledger.db")
        return self

    def __exit__(self, *_):
        self._undo.close()

    def _mount(self):
        if os.environ.get("PBP_NO_MOUNT") or not shutil.which("mount"):
            return False
        command = ["mount", "-t", "tmpfs", "-o", "size=16m,mode=700", "tmpfs", self._folder]
        if subprocess.run(command, capture_output=True).returncode:
            return False
        self._undo.callback(subprocess.run, ["umount", "--lazy", self._folder], check=True)
        return True

    def _on_postgres(self):
        """The tables and indexes go on the small disk. The write-ahead log stays where it is."""
        cluster, name = self._postgres, self._name
        if not self.real:
            return cluster.new_schema()
        if cluster.run_as:
            os.chown(self._folder, cluster.run_as["user"], cluster.run_as["group"])
        cluster.sql(f"CREATE TABLESPACE {name} LOCATION '{self._folder}'")
        self._undo.callback(cluster.sql, f"DROP TABLESPACE {name}")
        cluster.sql(f"CREATE SCHEMA {name}")
        self._undo.callback(cluster.sql, f"DROP SCHEMA {name} CASCADE")
        return f"{cluster.url()}?options=-csearch_path%3D{name}%20-cdefault_tablespace%3D{name}"

    def full(self, server):
        if self.real:
            return self._filled()
        return full_disk(self._postgres) if self._postgres else _limited(server.process.pid)

    @contextmanager
    def _filled(self):
        ballast = self._folder / "ballast"
        with ballast.open("wb", buffering=0) as file, pytest.raises(OSError) as refusal:
            while True:
                file.write(bytes(65_536))
        assert refusal.value.errno == errno.ENOSPC
        try:
            yield
        finally:
            ballast.unlink()


@contextmanager
def _limited(pid):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit another process")
    before = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    # Room for the server's log, and none for the database.
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (16_384, before[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, before)
