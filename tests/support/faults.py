"""A full disk without filling one: a limit on file size makes the same writes fail."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest

from tests.support.requirements import skip_or_fail


@contextmanager
def full_disk(postgres=None):
    """Fail the file writes of this process, or of the store's connections to a test cluster."""
    if postgres is None:
        resource = pytest.importorskip("resource")
        before = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1, before[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, before)
        return
    if not shutil.which("prlimit"):
        skip_or_fail("prlimit is not installed")
    ours = "SELECT pid FROM pg_stat_activity WHERE application_name = 'pbp-ledger'"
    backends = [pid for (pid,) in postgres.sql(ours)]

    def limit(size):
        for pid in backends:  # one that has died of it needs no limit lifted
            command = ["prlimit", f"--pid={pid}", f"--fsize={size}:"]
            subprocess.run(command, stderr=subprocess.DEVNULL, cwd=os.sep, **postgres.run_as)

    limit(1)
    try:
        yield
    finally:
        limit("unlimited")
