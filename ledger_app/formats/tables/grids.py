"""The grids that a file may hold: a workbook's sheets, or a text with each likely separator."""

import csv
import io
import json
import re
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import islice
from os import PathLike
from pathlib import Path
from threading import Semaphore
from typing import NamedTuple

from ledger.errors import Unusable
from ledger_app.formats.tables import workbook_process
from moves.charsets import decode_text
from moves.names import visible

MAX_BYTES = 500_000
MAX_CELLS = 20_000
_WORKBOOK_SECONDS = 10
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t ]*(?:\r\n?|\n)', re.IGNORECASE)
_UNREADABLE = "That file can't be read as a table. Save it as .xlsx, .ods or CSV, and try again."
_TOO_LARGE = (
    "That workbook is too large once it is unpacked, or has a cell very far from the rest. "
    "Copy the table alone into a new one."
)
_UNCLOSED = (
    "a quotation mark that doesn't close at the end of its cell. "
    'Put the whole cell in quotes, and double any inside it: "The ""Red"" Knife".'
)
_LOCKED = "That workbook has a password. Save a copy without one."
_reading = Semaphore(2)


class Cell(NamedTuple):
    row: int  # from 1, as a spreadsheet shows it
    column: int
    text: str


@dataclass(frozen=True, slots=True)
class CellGrid:
    """The cells that hold anything, row by row."""

    cells: list[Cell]
    sheet: str | None = None
    hidden: bool = False
    fault: str = ""  # why it can't be trusted, should it be the one that is meant


def letters(column: int) -> str:
    """A column's name in a spreadsheet: 1 is A, and 27 is AA."""
    before, last = divmod(column - 1, 26)
    return (letters(before) if before else "") + chr(ord("A") + last)


def check_size(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise Unusable(
            f"A table's file is at most {MAX_BYTES // 1000} kB. "
            "Save a copy without its pictures and other sheets, or save it as CSV."
        )
    return data


def read_table(path: str | PathLike[str]) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return check_size(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise Unusable(f"Can't read {path}: {error.strerror}.") from error


def grids_in(data: bytes) -> list[CellGrid]:
    if check_size(data).startswith(_WORKBOOK_STARTS):
        return _sheets(data)
    decoded = decode_text(data, "cp1252")
    if decoded is None:
        raise Unusable(_UNREADABLE)
    if named := _SEPARATOR_LINE.match(decoded.text):
        return [_separated(decoded.text[named.end() :], named[1])]
    return [_separated(decoded.text, separator) for separator in ",;\t|"]


def as_csv(row: Iterable[str]) -> str:
    """One row. An apostrophe keeps a spreadsheet from taking any of it for a formula."""
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_ALL).writerow(
        re.sub(r"(^|[;,\t])(?=[\s\"]*[=+\-@＝＋－＠])", r"\1'", " ".join(text.split()))
        for text in row
    )
    return out.getvalue()


def _grid(cells: Iterable[tuple[int, int, str]], fault: str = "") -> CellGrid:
    filled = (Cell(r + 1, c + 1, text.strip()) for r, c, text in cells if visible(text).strip())
    kept = list(islice(filled, MAX_CELLS))
    if next(filled, None):
        fault = (
            f"A table has at most {MAX_CELLS:,} cells with anything in them. Import it in parts."
        )
    return CellGrid(kept, fault=fault)


def _separated(text: str, separator: str) -> CellGrid:
    lines, fault = io.StringIO(text, newline=""), ""
    found: list[list[str]] = []
    try:
        found.extend(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError) as error:
        cause = "a cell that is too long." if "limit" in str(error) else _UNCLOSED
        fault = f"Row {len(found) + 1} has {cause}"
    cells = ((r, c, one) for r, row in enumerate(found) for c, one in enumerate(row) if one)
    return _grid(cells, fault)


def _sheets(data: bytes) -> list[CellGrid]:
    command = [sys.executable, "-P", workbook_process.__file__]
    try:
        with _reading:
            ran = subprocess.run(
                command, input=data, capture_output=True, timeout=_WORKBOOK_SECONDS, check=False
            )
    except subprocess.TimeoutExpired:
        raise Unusable(_TOO_LARGE) from None
    if ran.returncode == 1:
        raise RuntimeError(ran.stderr.decode(errors="replace"))  # it never reached the file
    if ran.returncode:
        causes = {workbook_process.UNREADABLE: _UNREADABLE, workbook_process.LOCKED: _LOCKED}
        raise Unusable(causes.get(ran.returncode, _TOO_LARGE))
    return [
        replace(_grid(one["cells"]), sheet=one["name"], hidden=one["hidden"])
        for one in json.loads(ran.stdout)
    ]
