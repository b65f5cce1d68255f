"""The line of the log that is being written for one event, and the words that all share."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ledger.core.event import AnyEvent
from ledger.core.fields import listing
from ledger.core.rolls import Attempt
from projections.log.context import LogContext
from projections.names import Names, called
from projections.prose import Prose, unspoiled
from projections.standing import RollResult, result_of
from projections.view import View


@dataclass(slots=True)
class LogLine:
    """What goes with an event's sentence. Its writer may replace `words` and add to `details`."""

    context: LogContext
    event: AnyEvent
    words: str = ""
    details: list[str] = field(default_factory=list)
    quoted: dict[str, Prose] = field(default_factory=dict)  # by detail, its formatted words
    ooc: bool = False

    @property
    def view(self) -> View:
        return self.context.view.under_rules_of(self.event)

    @property
    def actor(self) -> str:
        return called(self.member(self.event.actor), opening=True)

    def member(self, key: str) -> str:
        return self.context.names.member(key).name

    def who(self, character: str | None) -> str:
        return self.context.names.character(character).name if character else self.actor

    def party(self, characters: Iterable[str]) -> str:
        return listing(map(self.who, characters), "and")

    def region(self, key: str) -> str:
        return self.context.names.region(key).name

    def move(self, key: str) -> str:
        return Names(self.view).move(key).name

    def roll(self, seq: int) -> str:
        """As in "Mei's Go Into Battle (#42)". Of a hidden roll it tells nothing."""
        roll = self.view.event(seq).data
        if not isinstance(roll, Attempt):
            return f"the hidden roll #{seq}"
        owner = f"{self.who(roll.character)}'s" if roll.character else "the roll of"
        return f"{owner} {self.move(roll.move) if roll.move else roll.formula} (#{seq})"

    def result(self, roll: int) -> RollResult:
        """How a roll whose dice have fallen stood just after this event."""
        result = result_of(self.context.record(roll), self.event.seq)
        assert result
        return result

    def say(self, part: str | None) -> str:
        return self.view.words(part)

    def out_of_character(self) -> str:
        self.ooc = True
        return f"{self.actor} spoke out of character."

    def note(self, label: str, text: str | None) -> None:
        if text:
            self.details.append(f"{label}: {unspoiled(text)}")
            if isinstance(text, Prose) and text.markup:
                self.quoted[self.details[-1]] = text

    def note_secret(self, label: str, text: str) -> None:
        opened = self.context.is_opened(self.event.seq)
        self.note(label if opened else f"Sealed {label.lower()}", text)


def stop(text: str) -> str:
    """The text with a full stop, unless it ends in a stop of its own."""
    return text if text.rstrip("”").endswith((".", "?", "!", "…")) else f"{text}."
