"""The check that a thread's results are the ledger's."""

import re
from dataclasses import replace

from ledger.core.fields import TABLE
from ledger.errors import NotFound
from ledger_app.formats.markup import ResultLine
from ledger_app.formats.markup.result_line import write_fields
from ledger_app.formats.posts import result_line
from ledger_app.formats.threads import differences
from projections.records import events_of
from projections.view import Source, View

_IN_PLACE_OF_AN_ERASED_NAME = re.compile(r"(Character|Member) [0-9]+")


def line_at(source: Source, seq: int) -> ResultLine | None:
    """What a post with that event's receipt must say."""
    return result_line(View(source, TABLE, seq), seq)


def named(line: ResultLine | None) -> str:
    return f"Roll #{line.roll} ({line.who}, {line.move})" if line else "A roll"


def told(line: ResultLine | None) -> str:
    """The dice and what they gave, without the roll's number, roller, move or trust label."""
    return ", ".join(field.text for field in write_fields(line)[3:-1]) if line else "no result"


def untruths(source: Source, claims: ResultLine, seq: int) -> list[str]:
    """What is wrong with a result that stands over that event's receipt."""
    roll = source.event(seq).roll_number
    if roll in (None, claims.roll):
        return _untruths_at(source, claims, seq)
    swapped = f"The post gives roll #{claims.roll}, but its receipt is that of roll #{roll}."
    return [swapped, *untruths_without_receipt(source, claims)]


def _untruths_at(source: Source, claims: ResultLine, seq: int) -> list[str]:
    expected = line_at(source, seq)
    if expected is None:
        return [f"The post gives a result for roll #{claims.roll}, but this event has no dice."]
    if source.state.erasures and _IN_PLACE_OF_AN_ERASED_NAME.fullmatch(expected.who):
        claims = replace(claims, who=expected.who)
    return differences(claims, expected)


def lines_of(source: Source, roll: int) -> list[ResultLine]:
    """Each way in which the roll has stood, oldest first. There is none if it is no roll."""
    try:
        events = events_of(View(source), roll)
    except NotFound:
        return []
    return [line for event in events if (line := line_at(source, event.seq))]


def untruths_without_receipt(source: Source, claims: ResultLine) -> list[str]:
    """With no receipt to date it, a line is true if the roll ever stood so."""
    try:
        events = events_of(View(source), claims.roll)
    except NotFound:
        return [f"The ledger has no roll #{claims.roll}."]
    found = [_untruths_at(source, claims, event.seq) for event in reversed(events)]
    # An event with no dice gives one sentence, which says less than any list of differences.
    return min(found[:-1] or found, key=len)
