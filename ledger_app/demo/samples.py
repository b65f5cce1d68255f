"""The two sample campaigns, played once into a database."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from typing import Any, Literal

from ledger.application import Ledger
from ledger.persistence.repository import Progress
from ledger_app.demo import shadow, wastes
from ledger_app.demo.game import MARK, ScriptedGame, founded
from projections.names import Names
from projections.view import View

BEGAN = timedelta(days=44)
PACE = timedelta(minutes=83)
_SCRIPTS: dict[str, tuple[Mapping[str, Any], Callable[[ScriptedGame], None]]] = {
    "wastes": (wastes.TABLE, wastes.play),
    "shadow": (shadow.TABLE, shadow.play),
}
SAMPLES = tuple(_SCRIPTS)


@dataclass(frozen=True, slots=True)
class DemoSeat:
    member: str  # the id that an invite link is made for
    name: str
    role: str
    characters: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class PlayedSample:
    """A sample campaign, and whether this run `played` it.

    `kept` was played on an earlier run. `taken` is someone's own campaign of that name, and has
    no title or seats here. Neither was touched.
    """

    name: str
    status: Literal["played", "kept", "taken"]
    title: str = ""
    seats: tuple[DemoSeat, ...] = ()


def play_samples(ledger: Ledger, progress: Progress | None = None) -> list[PlayedSample]:
    """Play each of `SAMPLES` that isn't there yet. `progress` is told of one step for each."""
    results = []
    for name, (table, script) in _SCRIPTS.items():
        found = already_there(ledger, name)
        if found is None:
            with founded(ledger, name, ledger.clock() - BEGAN, PACE, table) as game:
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
    view = View(ledger.campaign(name))
    names, characters = Names(view), view.state.characters.values()
    seats = tuple(
        DemoSeat(
            member.id,
            names.member(member.id).name,
            member.role,
            tuple(names.character(one.id).name for one in characters if one.player == member.id),
        )
        for member in view.state.members.values()
        if member.active
    )
    return PlayedSample(name, status, names.title(), seats)
