"""A sentence for each kind of event, in the module of its `GROUP`."""

from collections.abc import Callable

from ledger.core.event import AnyEvent, Data, Group
from projections.log.context import LogContext
from projections.log.line import LogLine
from projections.log.sentences import characters, rolls, rulings, story, table, world

_BY_GROUP: dict[Group, Callable[[LogLine, Data], str | None]] = {
    "rolls": rolls.sentence,
    "story": story.sentence,
    "characters": characters.sentence,
    "world": world.sentence,
    "rulings": rulings.sentence,
    "table": table.sentence,
}


def tell(context: LogContext, event: AnyEvent) -> tuple[str, LogLine]:
    """The sentence for an event that is not sealed, and the words that go with it."""
    line = LogLine(context, event, context.view.words(event.data.common.text))
    text = _BY_GROUP[event.data.GROUP](line, event.data)
    return text or f"{line.actor} recorded an event ({event.type}).", line
