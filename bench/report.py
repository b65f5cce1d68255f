"""The figures as a table, and the machine that gave them."""

import operator
import os
import platform
import sqlite3
from collections.abc import Iterator

import psutil

from bench.setting import Figures

_MEETS = {"at most": operator.le, "at least": operator.ge, "under": operator.lt}
TARGETS: dict[str, tuple[str, float] | None] = {
    "roll_vs_floor": ("at least", 0.35),
    "replay_vs_floor": ("at most", 2.5),
    "verify_vs_floor": ("at most", 12),
    "growth": ("at most", 1.5),
    "width_growth": ("at most", 1.5),
    "search_vs_sheet": ("at most", 2),
    "crowded_vs_idle": ("at most", 10),
    "start_vs_imports": ("at most", 2),
    "pages_vs_other": ("at most", 0.5),
    "peak_memory_mb": ("under", 300),
    "serving_memory_mb": ("under", 300),
    "verify_memory_mb": ("under", 300),
    "help_vs_typer": None,
}


def machine() -> Figures:
    return {
        "system": f"{platform.system()} {platform.machine()}",
        "cores": os.cpu_count(),
        "python": platform.python_version(),
        "sqlite": sqlite3.sqlite_version,
        "load_average": round(psutil.getloadavg()[1], 2),  # five minutes, its own work included
    }


def table(figures: Figures) -> str:
    lines = [f"{'':20}{'figure':>8}  target"]
    for key, target in TARGETS.items():
        if key in figures:
            line = f"{key:20}{figures[key]:>8}"
            if target:
                bound, limit = target
                verdict = "met" if _MEETS[bound](figures[key], limit) else "MISSED"
                line += f"  {f'{bound} {limit}':14}{verdict}"
            lines.append(line)
    details = {key: one for key, one in figures.items() if isinstance(one, dict)}
    return "\n".join([*lines, "", *_details(details)])


def _details(groups: dict[str, Figures], within: str = "") -> Iterator[str]:
    for name, group in groups.items():
        if all(isinstance(one, dict) for one in group.values()):
            yield from _details(group, f"{name}: ")
        else:
            listed = ", ".join(f"{key} {value}" for key, value in group.items())
            yield f"{within + name:34}{listed}"
