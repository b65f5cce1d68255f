"""What the command prints: data on standard output, and remarks on standard error."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from textwrap import fill

from pydantic_core import to_json

# A terminal obeys these, or draws what follows them backwards.
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202d\u202e]")
_UNWRAPPED = 100_000
_LONGEST_WORD, _GAP = 24, 3


def harmless(text: str) -> str:
    return _CONTROLS.sub("", text)


def say(*lines: str) -> None:
    sys.stdout.write("".join(f"{harmless(line)}\n" for line in lines))


def note(*lines: str) -> None:
    sys.stdout.flush()
    sys.stderr.write("".join(f"{harmless(line)}\n" for line in lines))


def json(data: object) -> None:
    say(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", to_json(data, indent=2).decode()))


def post(pieces: Sequence[str], link: str = "") -> None:
    """Print a post. `link` is its receipt's."""
    for number, piece in enumerate(pieces, 1):
        if number > 1:
            say("")
        if len(pieces) > 1:
            note(f"--- post {number} of {len(pieces)} ---")
        say(piece)
    if link.startswith("/"):
        note("The receipt has no link until PBP_PUBLIC_URL says where your server is.")


def table(columns: Sequence[str], rows: Iterable[Sequence[object]], empty: str = "") -> None:
    """Print a table, or a paragraph a row if it won't fit. In a pipe, a row is one line."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    cells = [[_cell(one) for one in row] for row in rows]
    if not cells:
        say(*filter(None, [empty]))
        return
    terminal = sys.stdout.isatty()
    console = Console(force_terminal=terminal, width=None if terminal else _UNWRAPPED)
    if (widths := _widths([columns, *cells], console.width)) is None:
        for row in cells:
            named = (f"{name}: {cell}" for name, cell in zip(columns, row, strict=True) if cell)
            say(fill(" · ".join(named), console.width, subsequent_indent="    "))
        return
    drawn = Table(box=box.SIMPLE_HEAD if terminal else None, pad_edge=False, show_edge=False)
    for column, width in zip(columns, widths, strict=True):
        drawn.add_column(Text(harmless(column)), overflow="fold", width=width)
    for row in cells:
        drawn.add_row(*map(Text, row))
    with console.capture() as captured:
        console.print(drawn)
    sys.stdout.write("".join(f"{line.rstrip()}\n" for line in captured.get().splitlines()))


def _widths(rows: Sequence[Sequence[str]], room: int) -> list[int] | None:
    """Column widths that fit, taken from the widest first. None if a word would be broken."""
    from rich.cells import cell_len

    columns = list(zip(*rows, strict=True))
    widths = [max(map(cell_len, column)) for column in columns]
    words = [" ".join(column).split() for column in columns]
    least = [min(_LONGEST_WORD, max(map(cell_len, column), default=0)) for column in words]
    for most in range(min(max(widths), room), 0, -1):
        fitted = [max(low, min(width, most)) for low, width in zip(least, widths, strict=True)]
        if sum(fitted) + _GAP * (len(columns) - 1) <= room:
            return fitted
    return None


def _cell(value: object) -> str:
    """A value as one line of text: a named thing by its name, and a list with commas."""
    if isinstance(value, list | tuple):
        return ", ".join(map(_cell, value))
    return " ".join(harmless(str(getattr(value, "name", "" if value is None else value))).split())


def indented(texts: Iterable[str | None]) -> list[str]:
    """The texts with every line indented, so that nobody's words can pass for an entry."""
    return [f"    {line}" for text in texts for line in (text or "").splitlines()]


def day(stamp: str | None) -> str:
    return (stamp or "")[:10]


def when(stamp: str | None) -> str:
    return (stamp or "")[:16].replace("T", " ")


@contextmanager
def progress(
    doing: str, total: int | None = None, shown: bool = True
) -> Iterator[Callable[..., None]]:
    """A progress bar, shown on a terminal only. Tell it `(more)`, or `(done, total)`."""
    if not (shown and sys.stderr.isatty()):
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(doing, total=total)

        def advance(done: int, of: int | None = None) -> None:
            if of is None:
                bar.advance(task, done)
            else:
                bar.update(task, completed=done, total=of)

        yield advance
