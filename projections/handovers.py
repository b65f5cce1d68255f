"""Who played a character when, for characters that have changed hands."""

from functools import cached_property

from ledger.core.event import AnyEvent
from projections.view import View


class Handovers:
    def __init__(self, view: View) -> None:
        self._view = view

    def player_then(self, character: str, seq: int) -> str | None:
        sheet = self._view.state.characters[character]
        handovers = [one for one in self._events if one.data.__dict__["character"] == character]
        if not handovers:
            return sheet.player
        before = [one for one in handovers if one.seq < seq] or [self._view.event(sheet.seq)]
        player: str | None = before[-1].data.__dict__["player"]
        return player

    @cached_property
    def _events(self) -> list[AnyEvent]:
        return self._view.events("type:character.assigned")
