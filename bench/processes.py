"""The command and the servers under measurement, each in a process of its own."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

import psutil

LOOPBACK = "127.0.0.1"
PBP = [sys.executable, "-m", "ledger_app"]

ROOT = Path(__file__).parent.parent
_PATIENCE_SECONDS = 90


def environment(**more: str) -> dict[str, str]:
    """Without the user's own settings, so that nothing reaches their database or server."""
    return {key: value for key, value in os.environ.items() if not key.startswith("PBP_")} | more


def run(command: Sequence[str | Path], **settings: str) -> None:
    subprocess.run(command, env=environment(**settings), stdout=subprocess.DEVNULL, check=True)


def peak_megabytes(command: Sequence[str | Path]) -> float:
    """The most that the command and its children held at once, looking twenty times a second."""
    most = 0.0
    with subprocess.Popen(command, env=environment(), stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            most = max(most, megabytes(process.pid))
            time.sleep(0.05)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return most


def _high_water(process: psutil.Process) -> float:
    """Linux keeps each process's peak. Elsewhere this is what it holds now."""
    if sys.platform != "linux":
        return float(process.memory_info().rss)
    status = Path(f"/proc/{process.pid}/status").read_text()
    return 1024.0 * sum(map(int, re.findall(r"VmHWM:\s*(\d+)", status)))


def _family(pid: int) -> list[psutil.Process]:
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def megabytes(pid: int) -> float:
    """Resident memory. Pages that processes share are counted for each."""
    try:
        return sum(float(one.memory_info().rss) for one in _family(pid)) / 1e6
    except psutil.NoSuchProcess:
        return 0


@dataclass(frozen=True, slots=True)
class Server:
    pid: int
    port: int

    def cpu_seconds(self) -> float:
        return sum(sum(one.cpu_times()[:2]) for one in _family(self.pid))

    def peak_megabytes(self) -> float:
        """The most that any one of its processes has held."""
        return max(map(_high_water, _family(self.pid))) / 1e6


def ledger_server(
    db: str | Path, workers: int = 1, checkout: Path = ROOT
) -> AbstractContextManager[Server]:
    """`pbp serve` as it comes, but for a limit on each member's writes that no load reaches."""
    settings = environment(PBP_DB=str(db), PBP_WRITES_PER_MINUTE=str(10**9))
    return _serving([*PBP, "serve", "--workers", str(workers)], settings, checkout)


def floor_server(db: Path) -> AbstractContextManager[Server]:
    uvicorn = [sys.executable, "-m", "uvicorn", "--no-access-log", "--log-level", "warning"]
    return _serving([*uvicorn, "--factory", "bench.floor:app"], environment(FLOOR_DB=str(db)))


@contextmanager
def _serving(
    command: list[str], settings: dict[str, str], checkout: Path = ROOT
) -> Iterator[Server]:
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    command = [*command, "--host", LOOPBACK, "--port", str(port)]
    with subprocess.Popen(
        command, env=settings, cwd=checkout, stdout=subprocess.DEVNULL
    ) as process:
        try:
            _wait_for(process, port)
            yield Server(process.pid, port)
        finally:
            process.terminate()


def _wait_for(process: "subprocess.Popen[bytes]", port: int) -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        connection = HTTPConnection(LOOPBACK, port, timeout=_PATIENCE_SECONDS)
        try:
            connection.request("GET", "/healthz")
            connection.getresponse().read()
        except OSError:
            time.sleep(0.02)
        else:
            return
        finally:
            connection.close()
    raise RuntimeError("A server did not start. What it printed is above.")
