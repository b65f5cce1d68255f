"""The sections that posts of sheets, foes and regions share. An empty one is left out."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from ledger_app.formats.markup import Block, Bold, BulletList, Inline, Paragraph, Quote
from projections.clocks import ClockFace
from projections.prose import as_prose, unspoiled
from projections.sheets.model import FieldEntry, TieEntry

_LONGEST_BAR = 12


def run_in(label: str, items: Iterable[str]) -> Iterator[Block]:
    if told := "; ".join(filter(None, items)):
        yield Paragraph(Bold(f"{label}: "), told)


def listed(label: str, items: Sequence[Inline]) -> Iterator[Block]:
    if items:
        yield from (Paragraph(Bold(label)), BulletList(items))


def for_everyone(fields: Iterable[FieldEntry]) -> list[FieldEntry]:
    return [one for one in fields if one.text and not one.private]


def fields_of(fields: Iterable[FieldEntry]) -> Iterator[Block]:
    for field in for_everyone(fields):
        blocks = as_prose(field.text).blocks
        if field.is_list and unspoiled(field.text) == field.text:
            yield from listed(field.name, field.lines)
        elif len(blocks) == 1 and isinstance(blocks[0], Paragraph):
            yield Paragraph(Bold(f"{field.name}: "), *blocks[0].content)
        else:
            yield from (Paragraph(Bold(field.name)), Quote(field.text))


def clock_line(clock: ClockFace) -> Inline:
    bar = "●" * clock.filled + "○" * (clock.size - clock.filled) + " "
    count = f"{bar if clock.size <= _LONGEST_BAR else ''}{clock.filled} of {clock.size}"
    return [f"{clock.name}: {count}", f". {clock.consequence}" if clock.consequence else ""]


def ties_of(who: str, ties: Sequence[TieEntry]) -> Iterator[Block]:
    """As in "Hx with others: Orrin +2", and "Others' Hx with them: Tal -1"."""
    for (name, theirs), alike in groupby(ties, lambda one: (one.name, one.holder.id == who)):
        people = [
            f"{one.other.name if theirs else one.holder.name} {one.value:{'+' * (one.min < 0)}}"
            for one in alike
        ]
        yield from run_in(f"{name} with others" if theirs else f"Others' {name} with them", people)
