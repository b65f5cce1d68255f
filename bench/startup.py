"""The command from its start to its exit, against a Python that only imports its libraries."""

import sys

from bench.processes import PBP, run
from bench.setting import VALES, Figures, Setting
from bench.timing import median_seconds

# The packages' own `__init__` files load next to nothing, so these are the parts that get used.
_IMPORTS = """
import typer, rich.console, rich.table, eventsourcing.application, eventsourcing.sqlite
from pydantic import BaseModel, Field, TypeAdapter
from cryptography.hazmat.primitives.asymmetric import ed25519
"""


def of_help(setting: Setting) -> Figures:
    sides = {
        "typer": lambda: run([sys.executable, "-c", "import typer"]),
        "help": lambda: run([*PBP, "--help"]),
    }
    taken = median_seconds(sides, 2 * setting.sizes.repeats)
    return {"help_vs_typer": round(taken["help"] / taken["typer"], 2), "help": _in_ms(taken)}


def of_a_sheet(setting: Setting) -> Figures:
    with setting.copy(setting.realistic()) as db:
        sheet = [*PBP, "sheet", VALES, "c1", "--db", str(db)]
        sides = {
            "imports": lambda: run([sys.executable, "-c", _IMPORTS]),
            "sheet": lambda: run(sheet, PBP_PUBLIC_URL="https://ledger.example.org"),
        }
        taken = median_seconds(sides, 2 * setting.sizes.repeats)
    return {"start_vs_imports": round(taken["sheet"] / taken["imports"], 2), "start": _in_ms(taken)}


def _in_ms(taken: dict[str, float]) -> Figures:
    return {f"{name}_ms": round(seconds * 1000, 1) for name, seconds in taken.items()}
