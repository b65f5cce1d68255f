"""The time to rebuild a campaign's state from every stored event, with no snapshot."""

import json
import sqlite3
from contextlib import closing

from bench.setting import LONG, Figures, Setting
from bench.timing import median_seconds
from ledger.application import Ledger
from ledger.core.event import evolve
from ledger.core.state import State

_ROWS = "SELECT state FROM stored_events WHERE originator_id = ? ORDER BY originator_version"


def measure(setting: Setting) -> Figures:
    with (
        setting.copy(setting.long(setting.sizes.events)) as db,
        Ledger(db) as ledger,
        closing(sqlite3.connect(db)) as plain,
    ):
        campaign = ledger.campaign(LONG)

        def floor() -> None:
            for (body,) in plain.execute(_ROWS, (LONG,)):
                json.loads(body)

        def replay() -> None:
            state = State()
            for event in campaign.stream():
                evolve(state, event)
            if state != campaign.state:
                raise RuntimeError("Replay gave another state than the campaign's.")

        taken = median_seconds({"floor": floor, "replay": replay}, setting.sizes.repeats)
        taken |= median_seconds({"rebuild": lambda: ledger.rebuild(LONG)}, 1)
    return {
        "replay_vs_floor": round(taken["replay"] / taken["floor"], 2),
        "replay": {"events": campaign.state.seq}
        | {f"{name}_seconds": round(seconds, 3) for name, seconds in taken.items()},
    }
