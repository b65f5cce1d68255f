"""Later words about a part: its edits and summaries, which are as secret as it is.

They are in the core because any command may sum up its words, or open them to the table.
"""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from ledger.core.event import AnyEvent, Data, Event, only, words_tag
from ledger.core.fields import TABLE, Line, Words
from ledger.core.state import State
from ledger.core.turn import History, Turn
from ledger.errors import Unusable

Summary = Annotated[Line, Field(description="The line that recaps use for these words.")]


class Rewording(Data):
    """Other words for an earlier event. They share the readers of its part `original`."""

    UNDO = "correction"
    SECRET = "subject"

    event: int
    original: Words | None = None
    text: Words | None = None

    def apply(self, state: State, event: AnyEvent) -> None:
        state.rewordings += 1

    def subjects(self, seq: int) -> set[str]:
        tags = super().subjects(seq)
        return tags | {words_tag(self.original)} if self.original else tags


class TextEdited(Rewording):
    TYPE = "text.edited"
    field: str  # of `event`, which holds `original`
    original: Words
    text: Words


class TextSummarised(Rewording):
    TYPE = "text.summarised"
    original: Words
    text: Words


def rewordings_of(history: History, part: Words) -> list[Event[Rewording]]:
    """In order, with those that were taken back."""
    return only(Rewording, history.following(0, words_tag(part)))


def readers_of(history: History, event: AnyEvent, part: Words) -> str:
    """The audience that one of the event's parts has now."""
    audience = next(one.audience for one in event.parts if one.hash == part)
    later = history.following(event.seq, words_tag(part)) if audience != TABLE else ()
    return TABLE if any(part in one.data.opened() for one in later) else audience


def secret_rewordings(turn: Turn, parts: Iterable[str | None]) -> tuple[Words, ...]:
    """What must be opened to the table together with these parts."""
    originals = filter(None, parts) if turn.state.rewordings else ()
    later = (one for part in originals for one in rewordings_of(turn.history, part))
    return tuple(part.hash for one in later for part in one.parts if part.audience != TABLE)


def sum_up(turn: Turn, seq: int, summary: str) -> None:
    """Record the summary, if one was sent, of the words that a command has just written."""
    if not summary:
        return
    event = turn.history.event(seq)
    if not (part := event.data.common.text):
        raise Unusable("There are no words to sum up. Write the post too, or drop the summary.")
    text = turn.words(summary, readers_of(turn.history, event, part))
    turn.emit(TextSummarised(event=seq, original=part, text=text))
