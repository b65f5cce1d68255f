"""Mechanics that no module's files hold, kept as data for the games that we know."""

import tomllib
from collections.abc import Set
from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict

from moves.importers.foundry.pbta.values import Table, filled, merged


class KnownGame(BaseModel):
    """One file of `games/`. The game that nobody knows has every default."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str = ""
    stats: tuple[str, ...] = ()  # by which it is recognised
    adds: str = ""  # for the note that announces it
    leaves: str = ""
    credit: str = ""
    licence: str = ""
    attributes: dict[str, str] = {}  # our ids for the tracks on Foundry's sheet
    granted_types: tuple[str, ...] = ()  # types of move that not everyone has
    phrases: dict[str, Table] = {}  # the effects of a clause, by a pattern that it matches
    pack: Table = {}  # laid over the import
    moves: dict[str, Table] = {}  # laid over each imported move of that id

    def patched(self, key: str, move: Table) -> Table:
        """The move with our mechanics. Where we give outcomes, only the source's sentences stay."""
        patch = self.moves.get(key, {})
        if "on" in patch:
            on = {}
            for tier, outcome in move.get("on", {}).items():
                lines = outcome.get("text", "").split("\n")
                text = "\n".join(line for line in lines if not line.startswith("- "))
                on[tier] = filled(text=text, gm_move=outcome.get("gm_move"))
            move = move | {"on": on}
        return merged(move, patch)


@cache
def known_games() -> list[KnownGame]:
    files = sorted(Path(__file__).with_name("games").glob("*.toml"))
    return [KnownGame(**tomllib.loads(file.read_text(encoding="utf-8"))) for file in files]


def game_with(stats: Set[str]) -> KnownGame:
    """The game that has just these stats."""
    return next((game for game in known_games() if stats == set(game.stats)), KnownGame())
