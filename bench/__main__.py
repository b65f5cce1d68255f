"""`python -m bench`, from the root of a checkout."""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from bench import growth, memory, replay, report, rolls, startup, verify
from bench.setting import QUICK, Figures, Setting, Sizes

ROWS: dict[str, Callable[[Setting], Figures]] = {
    "roll": rolls.on_sqlite,
    "replay": replay.measure,
    "verify": verify.measure,
    "growth": growth.measure,
    "postgres": rolls.on_postgres,
    "memory": memory.serving,
    "help": startup.measure,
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
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    asked = _parser().parse_args(arguments)
    given = {name: getattr(asked, name) for name in ("events", "campaigns", "repeats")}
    sizes = replace(QUICK if asked.quick else Sizes(), **{k: v for k, v in given.items() if v})
    figures: Figures = {}
    with tempfile.TemporaryDirectory(prefix="pbp-bench-") as scratch:
        setting = Setting(sizes, Path(scratch), asked.cache or Path(scratch))
        for name in asked.rows or [name for name in ROWS if asked.all or name != SLOW]:
            print(f"Measuring {name}…", file=sys.stderr)
            figures |= ROWS[name](setting)
    figures["machine"] = report.machine()
    print(json.dumps(figures, indent=2) if asked.json else report.table(figures))


if __name__ == "__main__":
    main()
