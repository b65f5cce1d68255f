"""The pairing of each result line with the next receipt at its depth of quotation."""

from collections.abc import Iterable, Iterator

from ledger_app.formats.markup import plain
from ledger_app.formats.threads.files import decode
from ledger_app.formats.threads.marks import SHORTEST_MARK, LineMark, ReceiptMark, find_marks
from ledger_app.formats.threads.passages import passages, shows_quotes
from ledger_app.formats.threads.sightings import Place, SavedThread, Sighting, Status, Stray


def read_thread(files: Iterable[tuple[str, bytes]]) -> SavedThread:
    """The receipts and result lines in these files, given as (name, content)."""
    sightings: list[Sighting] = []
    strays: list[Stray] = []
    empty: list[str] = []
    copied: list[str] = []
    for given, data in files:
        name = plain(given)
        source = decode(name, data)
        found = list(_read_file(name, source))
        receipts = [item for item in found if isinstance(item, Sighting)]
        sightings += receipts
        strays += sorted((s for s in found if isinstance(s, Stray)), key=lambda s: s.place.line)
        if not receipts:
            empty.append(name)
        if not shows_quotes(name, source):
            copied.append(name)
    return SavedThread(tuple(sightings), tuple(strays), tuple(empty), tuple(copied))


def _read_file(name: str, source: str) -> Iterator[Sighting | Stray]:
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

    stretches, source_lines = passages(name, source)
    for passage in stretches:
        depth, row, position = passage.depth, passage.first_line, 0
        yield from give_up(depth + 1)
        for mark in find_marks(passage.text) if len(passage.text) >= SHORTEST_MARK else ():
            row += passage.text.count("\n", position, mark.start)
            position = mark.start
            place = Place(name, source_lines[row] if source_lines else row + 1)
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
