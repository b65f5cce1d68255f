"""`python -m bench`, from the root of a checkout."""

import argparse
import json
import os
import sys
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

from bench import crowd, growth, memory, pages, replay, report, rolls, startup, verify
from bench.setting import QUICK, Figures, Setting, Sizes

ROWS: dict[str, Callable[[Setting], Figures]] = {
    "roll": rolls.on_sqlite,
    "replay": replay.measure,
    "verify": verify.measure,
    "growth": growth.measure,
    "width": pages.by_width,
    "crowd": crowd.measure,
    "against": pages.against_another,
    "postgres": rolls.on_postgres,
    "memory": memory.serving,
    "help": startup.of_help,
    "start": startup.of_a_sheet,
    "million": memory.verifying,
}
SLOW = "million"


def _row(name: str) -> str:
    if name not in ROWS:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(ROWS)}")
    return name


def _count(text: str) -> int:
    digits = text.replace(",", "").replace("_", "")
    if not digits.isdecimal() or not int(digits):
        raise argparse.ArgumentTypeError("give a whole number above 0")
    return int(digits)


def _checkout(folder: str) -> Path:
    if not Path(folder, "ledger_app", "__main__.py").is_file():
        raise argparse.ArgumentTypeError(f"{folder} is not a checkout of pbp-ledger")
    return Path(folder).resolve()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m bench", description="Benchmark pbp-ledger.")
    add, usual = parser.add_argument, Sizes()
    add("rows", nargs="*", type=_row, help=f"any of {', '.join(ROWS)}; by default all but {SLOW}")
    add("--all", action="store_true", help=f"every row, {SLOW} too, which takes many minutes")
    add("--json", action="store_true", help="print one object in place of the table")
    add("--quick", action="store_true", help="tiny sizes: shows that it runs, and nothing more")
    add("--events", type=_count, help=f"in the long campaign ({usual.events:,})")
    add("--campaigns", type=_count, help=f"served for the memory row ({usual.campaigns:,})")
    add("--repeats", type=_count, help=f"of each side of a ratio ({usual.repeats})")
    add("--cache", type=Path, help="a folder that keeps generated campaigns for later runs")
    add("--against", type=_checkout, metavar="FOLDER", help="a checkout to compare pages with")
    return parser


def _prepare(setting: Setting, rows: Sequence[str]) -> None:
    """Play the largest campaigns side by side, before anything is timed."""
    sizes = setting.sizes
    with ProcessPoolExecutor(os.cpu_count(), get_context("spawn")) as pool:
        jobs = []
        if "memory" in rows:
            jobs.append(pool.submit(setting.tables, sizes.campaigns, memory.EVENTS))
        if {"replay", "verify", "growth"} & set(rows):
            jobs.append(pool.submit(setting.long, sizes.events))
        if "width" in rows:
            jobs.append(pool.submit(setting.realistic, 10))
        for job in jobs:
            job.result()


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    asked = parser.parse_args(arguments)
    if "against" in asked.rows and not asked.against:
        parser.error("the row against needs --against FOLDER")
    given = {name: getattr(asked, name) for name in ("events", "campaigns", "repeats")}
    sizes = replace(QUICK if asked.quick else Sizes(), **{k: v for k, v in given.items() if v})
    rows = asked.rows or [name for name in ROWS if asked.all or name != SLOW]
    figures: Figures = {}
    peaks: dict[str, float] = {}
    with tempfile.TemporaryDirectory(prefix="pbp-bench-") as scratch:
        cache = (asked.cache or Path(scratch)).resolve()
        if not asked.quick:
            _prepare(Setting(sizes, Path(scratch), cache), rows)
        for name in rows:
            print(f"Measuring {name}…", file=sys.stderr)
            setting = Setting(sizes, Path(scratch), cache, asked.against)
            figures |= ROWS[name](setting)
            if setting.peaks:
                peaks[name] = round(max(setting.peaks), 1)
    if peaks:
        figures |= {"peak_memory_mb": max(peaks.values()), "peak_memory_by_row": peaks}
    figures["machine"] = report.machine()
    print(json.dumps(figures, indent=2) if asked.json else report.table(figures))


if __name__ == "__main__":
    main()
