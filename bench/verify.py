"""`pbp verify` from its start to its exit, against only parsing the export's lines."""

import json

from bench.processes import PBP, run
from bench.setting import Figures, Setting
from bench.timing import median_seconds


def measure(setting: Setting) -> Figures:
    export = setting.export(setting.sizes.events)

    def floor() -> None:
        with export.open("rb") as lines:
            for line in lines:
                json.loads(line)

    sides = {"floor": floor, "verify": lambda: run([*PBP, "verify", export])}
    taken = median_seconds(sides, (setting.sizes.repeats + 1) // 2)  # each is long
    return {
        "verify_vs_floor": round(taken["verify"] / taken["floor"], 2),
        "verify": {"megabytes": round(export.stat().st_size / 1e6, 1)}
        | {f"{name}_seconds": round(seconds, 3) for name, seconds in taken.items()},
    }
