"""What every row is given: its sizes, and campaigns to measure."""

import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from bench import realistic
from bench.processes import ROOT, Server, ledger_server, run
from ledger.application import Ledger
from ledger.export import export_lines
from ledger_app.demo import play_long

Figures = dict[str, Any]

LONG, VALES = "long", "vales"


@dataclass(frozen=True, slots=True)
class Sizes:
    events: int = 100_000
    few_events: int = 1_000
    most_events: int = 1_000_000
    campaigns: int = 1_000
    connections: int = 16
    repeats: int = 5
    load_seconds: float = 3
    requests: int = 40  # of each kind, in each repeat of the growth row
    visits: int = 5  # to each page of a realistic campaign, in each repeat
    scale: float = 1  # of the usual realistic campaign
    crowd: int = 45


QUICK = Sizes(
    events=400,
    few_events=100,
    most_events=400,
    campaigns=3,
    connections=2,
    repeats=1,
    load_seconds=0.2,
    requests=2,
    visits=1,
    scale=0.01,
    crowd=5,
)


def names(count: int) -> list[str]:
    return [f"table-{number}" for number in range(1, count + 1)]


@dataclass(frozen=True, slots=True)
class Setting:
    sizes: Sizes
    scratch: Path  # measured databases go here, so TMPDIR picks the disk
    cache: Path
    against: Path | None = None  # another checkout
    peaks: list[float] = field(default_factory=list)  # in MB, of each server that has stopped

    @contextmanager
    def server(self, db: str | Path, workers: int = 1) -> Iterator[Server]:
        with ledger_server(db, workers) as server:
            yield server
            self.peaks.append(server.peak_megabytes())

    def realistic(self, times: int = 1, checkout: Path = ROOT) -> Path:
        """A database, not to be changed, of the one campaign `VALES` as that checkout plays it."""
        scale = f"{self.sizes.scale * times:g}"
        script = [sys.executable, "-P", realistic.__file__]
        return self._cached(
            f"realistic-{scale}{'' if checkout == ROOT else f'-by-{checkout.name}'}.db",
            lambda path: run([*script, path, VALES, scale], PYTHONPATH=str(checkout)),
        )

    def long(self, events: int) -> Path:
        """A database, not to be changed, of the one campaign `LONG`."""
        return self._cached(f"long-{events}.db", lambda path: _play(path, [LONG], events))

    def tables(self, count: int, events: int) -> Path:
        """A database, not to be changed, of the campaigns `names(count)`."""
        file = f"tables-{count}-{events}.db"
        return self._cached(file, lambda path: _play(path, names(count), events))

    def export(self, events: int) -> Path:
        def write(path: Path) -> None:
            with Ledger(self.long(events)) as ledger, path.open("wb") as file:
                file.writelines(export_lines(ledger.campaign(LONG)))

        return self._cached(f"long-{events}.jsonl", write)

    @contextmanager
    def copy(self, database: Path) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            yield Path(shutil.copy(database, folder))

    def _cached(self, name: str, make: Callable[[Path], None]) -> Path:
        path = self.cache / name
        if not path.exists():
            print(f"  making {name}", file=sys.stderr)
            self.cache.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=self.cache) as folder:
                make(Path(folder, name))
                Path(folder, name).replace(path)
        return path


def _play(database: Path, campaigns: list[str], events: int) -> None:
    with Ledger(database) as ledger:
        play(ledger, campaigns, events)


def play(ledger: Ledger, campaigns: list[str], events: int) -> None:
    for seed, name in enumerate(campaigns, 1):
        play_long(ledger, name, events, seed=seed)
