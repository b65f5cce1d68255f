"""The two sample campaigns, played once into a database."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from ledger.application import Ledger
from ledger.persistence.rebuilder import Progress
from ledger_app.demo import shadow, wastes
from ledger_app.demo.game import MARK, ScriptedGame, founded
from projections.table import Seat, table
from projections.view import View

BEGAN = timedelta(days=44)
PACE = timedelta(minutes=83)
_SCRIPTS: dict[str, tuple[Mapping[str, Any], Callable[[ScriptedGame], None]]] = {
    "wastes": (wastes.TABLE, wastes.play),
    "shadow": (shadow.TABLE, shadow.play),
}
SAMPLES = tuple(_SCRIPTS)


@dataclass(frozen=True, slots=True)
class PlayedSample:
    """A sample campaign, and whether this run `played` it.

    `kept` was played on an earlier run. `taken` is someone's own campaign of that name, and has
    no title or seats here. Neither was touched.
    """

    name: str
    status: Literal["played", "kept", "taken"]
    title: str = ""
    seats: tuple[Seat, ...] = ()


def play_samples(ledger: Ledger, progress: Progress | None = None) -> list[PlayedSample]:
    """Play each of `SAMPLES` that isn't there yet. `progress` is told of one step for each."""
    results = []
    for name, (settings, script) in _SCRIPTS.items():
        found = already_there(ledger, name)
        if found is None:
            with founded(ledger, name, ledger.clock() - BEGAN, PACE, settings) as game:
                script(game)
        results.append(found or described(ledger, name, "played"))
        if progress:
            progress(1)
    return results


def already_there(ledger: Ledger, name: str) -> PlayedSample | None:
    if not ledger.store.head(name):
        return None
    ours = ledger.store.record(name, *MARK) is not None
    return described(ledger, name, "kept") if ours else PlayedSample(name, "taken")


def described(ledger: Ledger, name: str, status: Literal["played", "kept"]) -> PlayedSample:
    found = table(View(ledger.campaign(name)))
    return PlayedSample(name, status, found.title, tuple(s for s in found.members if s.active))
