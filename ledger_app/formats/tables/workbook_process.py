"""A program that turns the workbook on its input into JSON, with `python-calamine`.

The library lays each sheet out in full, so a small file with one far-off cell can ask for more
memory than there is, and that ends the process. Hence a process of its own, with a limit.
"""

import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime, time
from typing import Any

MOST_UNPACKED = 10_000_000
UNREADABLE, TOO_LARGE, LOCKED = 3, 4, 5  # exit statuses
_MOST_MEMORY = 400_000_000
# As programs that don't calculate write a formula. The library reads it as an empty cell.
_UNCALCULATED = re.compile(
    rb'<c r="[A-Z]+[0-9]+"(?: s="[0-9]+")?><f>[^<]*</f>(?:<v ?/>|<v></v>)?</c>'
)


def _checked(data: bytes) -> bytes:
    """The workbook, with an error in each cell whose formula has no value."""
    if not data.startswith(b"PK"):
        return data
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(copy, "w") as new:
        if sum(one.file_size for one in old.infolist()) > MOST_UNPACKED:
            raise MemoryError
        for one in old.infolist():
            new.writestr(one.filename, _UNCALCULATED.sub(_as_error, old.read(one)))
    return copy.getvalue()


def _as_error(cell: re.Match[bytes]) -> bytes:
    return cell[0].partition(b">")[0] + b' t="e"><v>#N/A</v></c>'


def _text(value: object) -> str:
    match value:
        case bool():
            return str(value).upper()
        case float():
            return f"{value:.15g}"
        case datetime() if value.time() == time():
            return str(value.date())
    return str(getattr(value, "value", value))  # an error's value is its name, such as #REF!


def _sheets(data: bytes) -> Iterator[dict[str, Any]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, room = CalamineWorkbook.from_filelike(io.BytesIO(data)), MOST_UNPACKED
    can_merge = b"opendocument.spreadsheet" not in data[:100]
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=can_merge)
        rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        cells = {
            (row, column): _text(value)
            for row, values in enumerate(rows)
            for column, value in enumerate(values)
            if value != ""
        }
        # A cell that is merged down several rows, such as a player's name, speaks for each.
        for (top, left), (bottom, _) in sheet.merged_cell_ranges if can_merge else ():
            if text := cells.get((top, left)):
                cells |= {(row, left): text for row in range(top, min(bottom + 1, len(rows)))}
        if (room := room - sum(len(text) + 20 for text in cells.values())) < 0:
            raise MemoryError
        yield {
            "name": about.name,
            "hidden": about.visible != SheetVisibleEnum.Visible,
            "cells": [(*place, text) for place, text in sorted(cells.items())],
        }


def main() -> int:
    from python_calamine import PasswordError

    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS takes no limit on memory
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))
    try:
        sys.stdout.write(json.dumps(list(_sheets(_checked(sys.stdin.buffer.read())))))
    except MemoryError:
        return TOO_LARGE
    except PasswordError:
        return LOCKED
    except BaseException as error:  # a panic in the library is no Exception
        return TOO_LARGE if "limit exceeded" in str(error) else UNREADABLE
    return 0


if __name__ == "__main__":
    sys.exit(main())
