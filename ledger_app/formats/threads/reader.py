"""The pairing of each result line with the next receipt at its depth of quotation."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ledger_app.formats.markup import plain
from ledger_app.formats.threads.files import ThreadError, decode
from ledger_app.formats.threads.lookalikes import find_lookalikes
from ledger_app.formats.threads.marks import SHORTEST_MARK, LineMark, ReceiptMark, find_marks
from ledger_app.formats.threads.pages import TooDeep
from ledger_app.formats.threads.passages import passages, shows_quotes, thread_text
from ledger_app.formats.threads.sightings import (
    Lookalike,
    Place,
    SavedThread,
    Sighting,
    Status,
    Stray,
)
from moves import room

Found = Sighting | Stray | Lookalike
_FOUND_BYTES = 2_000  # with what a report says of it
_BARE = ("missing", "alone")


def read_thread(files: Iterable[tuple[str, bytes]]) -> SavedThread:
    """The receipts and result lines in these files, given as (name, content)."""
    sightings: list[Sighting] = []
    strays: list[Stray] = []
    lookalikes: list[Lookalike] = []
    hidden: list[Sighting | Stray] = []
    empty: list[str] = []
    copied: list[str] = []
    for given, data in files:
        name = plain(given)
        source = decode(name, data)
        room.need(lambda page: room.as_page(page, tree=False), source)
        seen, unseen = _read_file(name, source)
        receipts = [item for item in seen if isinstance(item, Sighting)]
        sightings += receipts
        strays += sorted((s for s in seen if isinstance(s, Stray)), key=lambda s: s.place.line)
        lookalikes += [item for item in seen + unseen if isinstance(item, Lookalike)]
        hidden += [item for item in unseen if not isinstance(item, Lookalike)]
        if not receipts and not any(isinstance(item, Sighting) for item in unseen):
            empty.append(name)
        if not shows_quotes(name, source):
            copied.append(name)
    return SavedThread(
        sightings=tuple(sightings),
        strays=tuple(strays),
        empty_files=tuple(empty),
        copied_files=tuple(copied),
        lookalikes=tuple(lookalikes),
        hidden=tuple(hidden),
    )


def _read_file(name: str, source: str) -> tuple[list[Found], list[Found]]:
    """What a reader finds in the file, and what else is there once nothing is hidden."""
    try:
        text = thread_text(name, source)
    except (TooDeep, RecursionError):
        raise ThreadError(
            f"{name} is nested too deeply to be read. Save the thread from the browser again."
        ) from None
    seen = list(_read_text(name, text.seen, text.source_lines))
    if text.whole == text.seen:
        return seen, []
    known = set(map(_substance, seen))
    receipts = {item.seq for item in seen if isinstance(item, Sighting)}
    return seen, [
        replace(item, in_sight=False) if isinstance(item, Lookalike) else item
        for item in _read_text(name, text.whole, text.source_lines)
        if _substance(item) not in known
        if not (isinstance(item, Sighting) and item.seq in receipts and item.status in _BARE)
    ]


def _substance(item: Found) -> object:
    """What was found, wherever it stands. Forums keep hidden copies of posts, to edit them."""
    if isinstance(item, Lookalike):
        return item.gist
    number = item.seq if isinstance(item, Sighting) else item.number
    return type(item), number, item.claims, item.quoted


def _read_text(name: str, text: str, source_lines: list[int] | None) -> Iterator[Found]:
    waiting: list[tuple[int, Place, LineMark]] = []  # at most one for each depth, deepest last

    def give_up(from_depth: int) -> Iterator[Stray]:
        while waiting and waiting[-1][0] >= from_depth:
            depth, place, line = waiting.pop()
            yield Stray(
                place=place,
                kind="no-receipt",
                number=line.roll,
                excerpt=line.excerpt,
                claims=line.claims,
                quote_depth=depth,
            )

    def place_of(row: int) -> Place:
        return Place(name, source_lines[row] if source_lines else row + 1)

    for passage in passages(text):
        depth, row, position = passage.depth, passage.first_line, 0
        yield from give_up(depth + 1)
        if len(passage.text) < SHORTEST_MARK:
            continue
        marks = list(room.each(find_marks(passage.text), _FOUND_BYTES))
        lookalikes = find_lookalikes(_without(marks, passage.text))
        for index, excerpt, gist in room.each(lookalikes, _FOUND_BYTES):
            yield Lookalike(
                place=place_of(row + index), gist=gist, excerpt=excerpt, quote_depth=depth
            )
        for mark in marks:
            row += passage.text.count("\n", position, mark.start)
            position = mark.start
            place = place_of(row)
            if isinstance(mark, LineMark):
                yield from give_up(depth)
                waiting.append((depth, place, mark))
                continue
            if mark.mangled:
                yield Stray(
                    place=place,
                    kind="mangled-receipt",
                    number=mark.seq,
                    excerpt=mark.mangled,
                    quote_depth=depth,
                )
            if mark.root or mark.token:
                paired = waiting and waiting[-1][0] == depth and _closes(mark, waiting[-1][2])
                yield _sighting(place, depth, mark, waiting.pop()[2] if paired else None)
    yield from give_up(0)


def _without(marks: list[LineMark | ReceiptMark], text: str) -> str:
    """The text's lines, with spaces for what has been read."""
    parts, position = [], 0
    for mark in marks:
        start = max(mark.start, position)
        parts += [text[position:start], re.sub(".", " ", text[start : mark.end])]
        position = max(mark.end, start)
    return "".join(parts) + text[position:]


def _closes(receipt: ReceiptMark, line: LineMark) -> bool:
    """Whether the receipt can be the line's own, and not that of a later sheet or recap."""
    return receipt.for_roll is not False or receipt.seq == line.roll


def _sighting(place: Place, depth: int, receipt: ReceiptMark, line: LineMark | None) -> Sighting:
    status: Status
    if line:
        status = "read" if line.claims else "unreadable"
    else:
        status = "missing" if receipt.for_roll else "alone"
    return Sighting(
        place=place,
        seq=receipt.seq,
        root=receipt.root,
        token=receipt.token,
        status=status,
        claims=line.claims if line else None,
        excerpt=line.excerpt if line and not line.claims else "",
        quote_depth=depth,
    )
