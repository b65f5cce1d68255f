"""The register of sentences: one teller for each type of event, and the words they share."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ledger.core.event import AnyEvent, Data
from ledger.core.fields import listing
from projections.log.context import LogContext
from projections.names import called

D = TypeVar("D", bound=Data)


@dataclass(slots=True)
class LogLine:
    """A teller returns the sentence. It may also replace `words` and add to `details`."""

    reading: LogContext
    event: AnyEvent
    words: str = ""
    details: list[str] = field(default_factory=list)

    @property
    def actor(self) -> str:
        return called(self.member(self.event.actor), opening=True)

    def member(self, key: str) -> str:
        return self.reading.names.member(key).name

    def who(self, character: str | None) -> str:
        return self.reading.names.character(character).name if character else self.actor

    def party(self, characters: Iterable[str]) -> str:
        return listing(map(self.who, characters), "and")

    def region(self, key: str) -> str:
        return self.reading.names.region(key).name

    def move(self, key: str) -> str:
        return self.reading.names.move(key).name

    def say(self, part: str | None) -> str:
        return self.reading.view.words(part)

    def note(self, label: str, text: str | None) -> None:
        if text:
            self.details.append(f"{label}: {text}")


TELLERS: dict[str, Callable[[LogLine, Any], str]] = {}


def tells(kind: type[D]) -> Callable[[Callable[[LogLine, D], str]], Callable[[LogLine, D], str]]:
    def register(teller: Callable[[LogLine, D], str]) -> Callable[[LogLine, D], str]:
        TELLERS[kind.TYPE] = teller
        return teller

    return register


def stop(text: str) -> str:
    """The text with a full stop, unless it ends in a stop of its own."""
    return text if text.rstrip("”").endswith((".", "?", "!", "…")) else f"{text}."
