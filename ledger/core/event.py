"""The envelope of every event, and what each kind of event must be able to say of itself."""

from typing import ClassVar, Generic, TypeVar

from ledger.core.changes import Change
from ledger.core.fields import Frozen
from ledger.core.state import State

# Fields that name what an event is about, and the prefix of the tag that each gives.
_SUBJECTS = {
    "character": "",
    "target": "",
    "region": "",
    "expedition": "",
    "clock": "",
    "member": "",
    "roll": "roll:",
    "event": "event:",
    "question": "event:",
    "request": "event:",
    "suggestion": "event:",
    "session": "session:",
}


class PartRef(Frozen):
    hash: str
    audience: str


class Data(Frozen):
    """The `data` of one type of event. A field that is None is left out of the bytes."""

    TYPE: ClassVar[str]
    _subject_fields: ClassVar[tuple[tuple[str, str], ...]] = ()

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: object) -> None:
        cls._subject_fields = tuple(
            (name, prefix) for name, prefix in _SUBJECTS.items() if name in cls.model_fields
        )

    def apply(self, state: State, event: "AnyEvent") -> None:
        """Change the state as this event does. Sheet changes are applied apart from this."""

    def sheet_changes(self) -> tuple[Change, ...]:
        return ()

    def opened(self) -> tuple[str, ...]:
        """The parts that this event opens to the table."""
        return ()

    def subjects(self, seq: int) -> set[str]:
        """The tags that follow from the event alone: who and what it is about."""
        values = self.__dict__
        tags = {
            f"{prefix}{values[name]}"
            for name, prefix in type(self)._subject_fields
            if values[name] is not None
        }
        for change in self.sheet_changes():
            tags.add(change.character)
            tags.add(change.tag())
        return tags


class WithChanges(Data):
    changes: tuple[Change, ...] = ()

    def sheet_changes(self) -> tuple[Change, ...]:
        return self.changes


D_co = TypeVar("D_co", bound=Data, covariant=True)


class Event(Frozen, Generic[D_co]):
    seq: int
    type: str
    v: int
    at: str
    actor: str
    data: D_co
    parts: tuple[PartRef, ...]


AnyEvent = Event[Data]


def evolve(state: State, event: AnyEvent) -> None:
    """Move the state past one event, in place."""
    data = event.data
    data.apply(state, event)
    for change in data.sheet_changes():
        change.apply(state.sheet(change.character))
    state.seq = event.seq
    state.at = event.at
    state.last_acted[event.actor] = (event.seq, event.at)
