"""The table within a file: its headings, wherever they stand, and the records that follow."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from ledger.core.fields import listing
from ledger.errors import Unusable
from ledger_app.formats.tables.grids import Cell, CellGrid, grids_in, letters
from moves.errors import quoted
from moves.names import fold

MAX_HEADINGS = 300
_LINES_SEARCHED = 50

Line = dict[int, Cell]  # by its place along the headings


@dataclass(frozen=True, slots=True)
class FoundTable:
    """Its records are rows or, where the headings run down the side, columns."""

    grid: CellGrid
    sideways: bool
    headings: Line
    records: list[Line]
    fit: int

    def label(self, place: int) -> str:
        """What to call the place of a heading: “column F”."""
        return f"row {place}" if self.sideways else f"column {letters(place)}"

    def cell(self, line: Line, place: int) -> Cell:
        """Empty, if nothing is there."""
        other = next(iter(line.values()))
        where = (place, other.column) if self.sideways else (other.row, place)
        return line.get(place) or Cell(*where, "")


def find_table(
    data: bytes, fit: Callable[[Iterable[str]], int], sheet: str | None, wanted: str
) -> FoundTable:
    """`fit` says how well some words would do as the headings, and `wanted` what they need."""
    grids = grids_in(data)
    names = listing(quoted(one.sheet) for one in grids if one.sheet)
    if sheet and grids and grids[0].sheet:
        grids = [one for one in grids if fold(one.sheet or "") == fold(sheet)]
        if not grids:
            raise Unusable(f"There is no sheet {quoted(sheet)}. Choose from {names}.")
    else:
        grids = [one for one in grids if not one.hidden]
    found = [one for grid in grids for one in _tables(grid, fit)]
    if not found:
        unread = grids[0].fault if grids and all(one.fault for one in grids) else ""
        raise Unusable(unread or f"No row of headings was found. {wanted}")
    # A lone word that fits, such as “Name” on a sheet of notes, is no rival to a real table.
    sheets = dict.fromkeys(one.grid.sheet or "" for one in found if one.fit > 1 and one.records)
    if len(sheets) > 1:
        choices = listing(map(quoted, sheets))
        raise Unusable(f"More than one sheet has such a table. Name the sheet to read: {choices}.")
    best = max(found, key=lambda one: (one.fit, not one.sideways, not one.grid.fault))
    if best.grid.fault:
        raise Unusable(best.grid.fault)
    if len({place for line in (best.headings, *best.records) for place in line}) > MAX_HEADINGS:
        raise Unusable(f"A table has at most {MAX_HEADINGS} columns. Delete some.")
    return best


def _tables(grid: CellGrid, fit: Callable[[Iterable[str]], int]) -> Iterator[FoundTable]:
    for sideways in (False, True):
        by_line: dict[int, Line] = {}
        for cell in grid.cells:
            line, place = (cell.column, cell.row) if sideways else (cell.row, cell.column)
            by_line.setdefault(line, {})[place] = cell
        lines = [by_line[line] for line in sorted(by_line)]
        fits = [
            fit(cell.text for cell in islice(one.values(), MAX_HEADINGS))
            for one in lines[:_LINES_SEARCHED]
        ]
        if best := max(fits, default=0):
            at = fits.index(best)
            yield FoundTable(grid, sideways, lines[at], lines[at + 1 :], best)
