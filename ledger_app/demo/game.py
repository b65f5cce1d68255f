"""A campaign played by a script: real commands, as real members, at times that it chooses."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta
from typing import Any

from ledger.application import Ledger
from ledger.core import times
from ledger.core.fields import FOUNDER, Markup
from ledger.core.sheet import Character
from ledger.core.state import State
from ledger.domain.catalogue import COMMANDS
from ledger.domain.rolls.record import RollRecord, record_of
from ledger.live_turn import LiveTurn
from ledger.persistence.rows import Record
from ledger.proof.dice import SEED_BYTES, client_commit

# The record that tells a campaign played here from someone's own of the same name.
MARK = ("demo", "played")


class ScriptedGame:
    """A campaign that a script sends commands to. They gather in one batch until `commit`."""

    def __init__(self, ledger: Ledger, name: str, start: datetime, pace: timedelta) -> None:
        self.ledger, self.name, self.now, self.pace = ledger, name, start, pace
        self.today = ledger.clock()
        self.ids: dict[str, str] = {}  # characters' ids by name
        self.foes: dict[str, str] = {}  # and foes'
        self.secrets: dict[str, int] = {}  # the latest of each region, to open later
        self.markups: dict[str, Markup] = {}  # how members write, if not in plain text
        self.batch = ExitStack()
        self._turn: LiveTurn | None = None

    @property
    def turn(self) -> LiveTurn:
        if self._turn is None:
            self._turn = self.batch.enter_context(self.ledger.batch(self.name))
        return self._turn

    @property
    def state(self) -> State:
        return self.turn.state

    def commit(self) -> None:
        self._turn = None
        self.batch.close()

    def days_ago(self, days: float) -> None:
        self.now = max(self.now, self.today - timedelta(days=days))

    def run(self, actor: str, command: str, /, **fields: Any) -> int:
        """Run a command as a member, and return the number of its first event."""
        turn = self.turn
        self.now = min(self.now + self.pace, self.today)
        turn.actor, turn.at, first = actor, times.stamp(self.now), turn.seq
        if actor in self.markups and "markup" in COMMANDS[command].model_fields:
            fields["markup"] = self.markups[actor]
        turn.run(COMMANDS[command](**fields))
        return first

    def gm(self, command: str, /, **fields: Any) -> int:
        return self.run(FOUNDER, command, **fields)

    def sheet(self, name: str) -> Character:
        return self.state.characters[self.ids[name]]

    def stands(self, foe: str) -> bool:
        return self.state.npcs[self.foes[foe]].standing == "active"

    def add_foe(self, name: str, **fields: Any) -> None:
        self.foes[name] = f"n{self.gm('add-npc', name=name, **fields)}"

    def write_up(self, name: str, **fields: str) -> None:
        """A player fills in the words of their sheet."""
        for field, text in fields.items():
            self.player(name, "set-field", field=field, text=text)

    def player_of(self, name: str) -> str:
        return self.sheet(name).player or FOUNDER

    def player(self, name: str, command: str, /, **fields: Any) -> int:
        """A command about a character, sent by whoever plays them."""
        return self.run(self.player_of(name), command, character=self.ids[name], **fields)

    def seat(self, member: str, character: str, **sheet: Any) -> None:
        self.gm("add-member", name=member)
        self.run(f"m{len(self.state.members)}", "create-character", name=character, **sheet)
        self.ids[character] = f"c{len(self.state.characters)}"

    def lore(self, region: str, *entries: tuple[str, str, str]) -> None:
        for kind, name, text in entries:
            seq = self.gm("add-lore", region=region, kind=kind, name=name, text=text)
            if kind == "secret":
                self.secrets[region] = seq

    def set_out(self, party: Sequence[str], destination: str, name: str, **fields: Any) -> str:
        self.gm("start-expedition", party=party, destination=destination, name=name, **fields)
        return f"e{self.state.expeditions_started}"

    def two_party(self, name: str, command: str, /, **fields: Any) -> int:
        """Make a two-party roll: commit to a seed, store the declaration, reveal the seed."""
        seed = secrets.token_bytes(SEED_BYTES)
        roll = self.player(name, command, client_commit=client_commit(seed), **fields)
        if roll in self.state.unfinished:
            self.commit()
            self.now -= self.pace
            self.run(self.player_of(name), "finish-roll", declared=roll, client_seed=seed.hex())
        return roll

    def trail(self, roll: int) -> RollRecord:
        return record_of(self.turn, roll)


@contextmanager
def founded(
    ledger: Ledger, name: str, start: datetime, pace: timedelta, table: Mapping[str, Any]
) -> Iterator[ScriptedGame]:
    """A new public campaign that began at `start`. `table` is its rules, title and GM's name."""
    clock, ledger.clock = ledger.clock, lambda: start
    try:
        ledger.create(name, public=True, records=[Record(name, *MARK, {})], **table)
    finally:
        ledger.clock = clock
    game = ScriptedGame(ledger, name, start, pace)
    with game.batch:
        yield game
