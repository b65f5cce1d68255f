"""`pbp --help`, against a Python that only imports Typer."""

import sys

from bench.processes import PBP, run
from bench.setting import Figures, Setting
from bench.timing import median_seconds


def measure(setting: Setting) -> Figures:
    sides = {
        "typer": lambda: run([sys.executable, "-c", "import typer"]),
        "help": lambda: run([*PBP, "--help"]),
    }
    taken = median_seconds(sides, 4 * setting.sizes.repeats)
    return {
        "help_vs_typer": round(taken["help"] / taken["typer"], 2),
        "help": {f"{name}_ms": round(seconds * 1000, 1) for name, seconds in taken.items()},
    }
