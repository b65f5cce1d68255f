"""A sample's posts, read from a data file beside its script and played by their keys."""

import secrets
import tomllib
from collections.abc import Sequence
from importlib.resources import files
from typing import Any

from pydantic import Field

from ledger.core.fields import FOUNDER, Frozen
from ledger_app.demo.game import ScriptedGame
from ledger_app.demo.player import Player


class SamplePost(Frozen):
    """One post, with what the GM may reply. Options are in the player's order of preference."""

    text: str = ""
    summary: str = ""
    slip: tuple[str, str] | None = None  # some of the words, and what was typed before an edit
    answers: dict[int, str] = Field(default_factory=dict)
    rumours: dict[int, tuple[str, str]] = Field(default_factory=dict)  # true, and false
    then: dict[str, str] = Field(default_factory=dict)  # by outcome, or else by `hit` and `miss`

    @property
    def first_typed(self) -> str:
        return self.text.replace(*self.slip) if self.slip else self.text


class Troupe:
    """The members of a scripted game, who post the beats of `file`."""

    def __init__(self, game: ScriptedGame, file: str) -> None:
        found = tomllib.loads(files(__package__).joinpath(file).read_text("utf-8"))
        self.game, self.beats = game, {key: SamplePost(**beat) for key, beat in found.items()}

    def gm(self, command: str, key: str, /, **fields: Any) -> int:
        return self._send(FOUNDER, command, key, fields)

    def player(self, name: str, command: str, key: str, /, **fields: Any) -> int:
        """A command from whoever plays `name`, which is not about that character."""
        return self._send(self.game.player_of(name), command, key, fields)

    def post(self, name: str, line: str, key: str, *, host: bool = False) -> int:
        """A play line, with the beat as its prose."""
        beat = self.beats[key]
        seq = Player(self.game, name).roll(f"{line}: {beat.first_typed}", host=host)
        return self._touch_up(self.game.player_of(name), seq, beat)

    def move(
        self,
        name: str,
        line: str | int,
        key: str,
        *,
        host: bool = False,
        choose: Sequence[int] = (1, 2, 3),
    ) -> bool:
        """Post a move, or go on from one already posted, to the GM's reply. True on a hit."""
        beat = self.beats[key]
        seq = line if isinstance(line, int) else self.post(name, line, key, host=host)
        then: dict[str, Any] = beat.then
        return Player(self.game, name).move(seq, choose=choose, ask=beat.answers, **then)

    def ask_around(self, name: str, key: str) -> int:
        """Roll, and spend hold on each of the beat's rumours. After a miss one is false."""
        game, rumours = self.game, self.beats[key].rumours
        seq = self.post(name, "roll ask around", key)
        lie = secrets.choice(list(rumours)) if game.trail(seq).outcome.false_answer else None
        for option, (truth, falsehood) in rumours.items():
            question = game.player(name, "spend", roll=seq, options=[option])
            false = option == lie
            game.gm("answer", question=question, text=falsehood if false else truth, false=false)
        return seq

    def _send(self, member: str, command: str, key: str, fields: dict[str, Any]) -> int:
        beat = self.beats[key]
        seq = self.game.run(member, command, text=beat.first_typed, **fields)
        return self._touch_up(member, seq, beat)

    def _touch_up(self, member: str, seq: int, beat: SamplePost) -> int:
        if beat.slip:
            self.game.run(member, "edit", event=seq, text=beat.text)
        if beat.summary:
            self.game.run(member, "summarise", event=seq, text=beat.summary)
        return seq
