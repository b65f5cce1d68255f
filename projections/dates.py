"""The reading of events that a wrong clock dated, once the dates have been corrected."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from ledger.core.event import Event
from ledger.core.state import State
from ledger.domain.campaign.dates import first_after, time_of

_Source = TypeVar("_Source")


class Redated:
    """A source whose events and past states have the times that corrections gave them."""

    def __init__(self, source: Any) -> None:
        self._source, self.state = source, source.state

    def __getattr__(self, name: str) -> Any:
        """Whatever else the source offers, with any events that it gives redated."""
        found = getattr(self._source, name)
        return self._redating(found) if callable(found) else found

    def _redating(self, read: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(read)
        def redating(*args: Any, **kwargs: Any) -> Any:
            found = read(*args, **kwargs)
            return list(map(self._read, found)) if type(found) is list else self._read(found)

        return redating

    def _read(self, event: Any) -> Any:
        if isinstance(event, Event) and (at := time_of(self.state, event.seq, event.at)) < event.at:
            return event.model_copy(update={"at": at})
        return event

    def state_at(self, seq: int) -> State:
        state: State = self._source.state_at(seq)
        if (at := time_of(self.state, seq, state.at)) < state.at:
            state = state.fork()
            state.bring_back(at)
        return state

    def seq_at(self, time: str) -> int:
        return first_after(self._source, self.state, time) - 1


def redated(source: _Source, state: State) -> _Source:
    """The source itself, in a campaign whose dates were never corrected."""
    if not state.redated or isinstance(source, Redated):
        return source
    return cast(_Source, Redated(source))
