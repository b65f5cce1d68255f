"""The sections that posts of sheets, foes and regions share. An empty one is left out."""

from collections.abc import Iterable, Iterator, Sequence

from ledger_app.formats.markup import Block, Bold, BulletList, Inline, Paragraph, Quote
from projections.clocks import ClockFace
from projections.npcs import NpcSheet
from projections.prose import as_prose, unspoiled
from projections.sheets.model import FieldEntry, Sheet, TieEntry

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


def ties_of(own: Sheet | NpcSheet) -> Iterator[Block]:
    """As in "Ties: Hx +2 with Orrin", and "Held on Mei: Orrin's Influence"."""
    yield from run_in("Ties", [tie_text(one) for one in own.ties if one.holder.id == own.id])
    others = (one for one in own.ties if one.holder.id != own.id)
    yield from run_in(
        f"Held on {own.name}", [f"{one.holder.name}'s {_so_much(one)}" for one in others]
    )


def tie_text(tie: TieEntry) -> str:
    return f"{_so_much(tie)} with {tie.other.name}"


def _so_much(tie: TieEntry) -> str:
    if (tie.min, tie.value, tie.max) == (0, 1, 1):
        return tie.name
    return f"{tie.name} {tie.value:{'+' * (tie.min < 0)}}"
