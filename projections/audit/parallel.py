"""A long audit on two cores: a second process replays the rules over the first stretch.

The audit itself still checks every line, and takes the stretch's events into its state without
deciding them again. That stands only if the second process says that the very same events follow
the rules. Otherwise the audit starts again alone, so its verdict never depends on the sharing.
"""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ledger.core.event import holds
from ledger.domain.rolls.events import RollDeclared
from ledger.proof.merkle import Frontier
from projections.audit.entries import ExportEntry, skim_line
from projections.audit.file import ExportFile, read_ahead, seldom_collecting
from projections.audit.history import ExportHistory
from projections.audit.rules import AuditTurn

SHARED_FROM = 15_000  # events; for fewer, starting a process costs more than it saves
SHARE = 0.62  # of the events, at which both processes finish at about the same time

_PROGRAM = f"import sys, {__name__} as sharing; sharing.vouch(sys.argv[1], int(sys.argv[2]))"


def ends_stretch(entry: ExportEntry, least: int) -> bool:
    """The stretch stops short of a roll, since no command runs on into one."""
    return entry.event.seq > least and holds(entry.event, RollDeclared)


@dataclass(frozen=True, slots=True)
class Stretch:
    least: int  # of the events in it
    process: "subprocess.Popen[bytes]"

    def follows_the_rules(self, root: bytes) -> bool:
        """`root` covers the stretch and the event that ends it. Waits for the second process."""
        assert self.process.stdout
        return self.process.stdout.readline().strip() == root.hex().encode()


@contextmanager
def first_stretch(export: ExportFile) -> Iterator[Stretch | None]:
    """None where sharing is impossible, or would not pay."""
    size, process = export.checkpoint.size, None
    least = int(size * SHARE)
    if export.path and sys.executable and size >= SHARED_FROM and cores() > 1:
        process = _start(os.fspath(export.path), least)
    if process is None:
        yield None
        return
    with process:
        try:
            yield Stretch(least, process)
        finally:
            process.kill()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start(path: str, least: int) -> "subprocess.Popen[bytes] | None":
    try:
        # It imports from where this process does, and never from the folder that it is run in.
        return subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM, path, str(least)],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
    except OSError:
        return None


def vouch(path: str, least: int) -> None:
    """The second process. It prints the stretch's root, or fails and prints nothing."""
    frontier = Frontier()

    def stretch(export: ExportFile) -> Iterator[tuple[int, ExportEntry]]:
        for offset, line in export.lines(read=skim_line):
            if not isinstance(line, ExportEntry):
                sys.exit(1)
            frontier.append(line.leaf)
            if ends_stretch(line, least):
                return
            yield offset, line

    with ExportFile(path) as export, seldom_collecting():
        AuditTurn(ExportHistory(export), read_ahead(stretch(export))).replay()
    print(frontier.root().hex(), flush=True)
