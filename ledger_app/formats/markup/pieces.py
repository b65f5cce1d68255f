"""The renderer of a document as posts that fit a platform's length limit."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace

from ledger_app.formats.markup.dialects import DIALECTS, Dialect, Format
from ledger_app.formats.markup.disarm import mark_imitations
from ledger_app.formats.markup.document import Document
from ledger_app.formats.markup.layout import Line, Section, as_bullets, lay_out, trimmed

SMALLEST_LIMIT = 1_000
_GAP = "\n\n"
_PADDING = _GAP + "(from the game's ledger)"


def render(
    document: Document, format: Format | str, *, links: bool = True, limit: int | None = None
) -> list[str]:
    """The posts to make, in order; none for an empty document.

    Without `links`, only receipts are linked. `limit` replaces the platform's own post length.
    """
    dialect = DIALECTS[Format(format)](links=links)
    if limit is not None and limit < SMALLEST_LIMIT:
        raise ValueError(f"A limit of {limit} is too small: give {SMALLEST_LIMIT} or more.")
    limit = limit or dialect.limit
    sections = lay_out(document, tables=dialect.tables, links=links)
    mark_imitations([run for section in sections for run in section.runs()])
    if limit is None:
        return [_GAP.join(map(dialect.write, sections))] if sections else []
    pieces: list[str] = []
    for text in _Cutter(dialect, limit).units(sections):
        if pieces and _length(pieces[-1]) + len(_GAP) + _length(text) <= limit:
            pieces[-1] += _GAP + text
        else:
            pieces.append(text)
    return [piece + _PADDING if len(piece) < dialect.shortest else piece for piece in pieces]


def _length(text: str) -> int:
    """In UTF-16 units, the strictest way in which a platform counts characters."""
    return len(text.encode("utf-16-le")) // 2


class _Cutter:
    def __init__(self, dialect: Dialect, limit: int) -> None:
        self.dialect, self.limit = dialect, limit

    def units(self, sections: list[Section]) -> Iterator[str]:
        """Stretches that each fit a post and are not to be cut further."""
        group: list[Section] = []
        open_result = False
        for index, section in enumerate(sections, 1):
            group.append(section)
            if section.kind in ("result", "receipt"):
                open_result = section.kind == "result"
            if index == len(sections) or not (open_result or section.kind == "heading"):
                yield from self._group(group)
                group = []

    def _group(self, group: list[Section]) -> Iterator[str]:
        whole = _GAP.join(map(self.dialect.write, group))
        if _length(whole) <= self.limit:
            yield whole
            return
        # The words go first, so that a result line still shares a post with its receipt.
        proof = [section for section in group if section.kind in ("result", "receipt")]
        lead = ""
        for section in group:
            if section.kind in ("result", "receipt"):
                continue
            texts = self._cut(section, self.limit - _length(lead))
            first = lead + next(texts)
            lead = ""
            if section.kind == "heading" and section is not group[-1] and _length(first) < 200:
                lead = first + _GAP
            else:
                yield first
            yield from texts
        if lead:
            yield lead.removesuffix(_GAP)
        if proof:
            text = _GAP.join(map(self.dialect.write, proof))
            if _length(text) > self.limit:
                raise ValueError(f"This roll's result and receipt need a limit of {_length(text)}.")
            yield text

    def _cut(self, section: Section, room: int) -> Iterator[str]:
        """The section in parts that fit: whole rows if it can, else sentences or words."""

        def fits(part: Section) -> bool:
            return _length(self.dialect.write(part)) <= room

        if section.header and not all(fits(replace(section, rows=[row])) for row in section.rows):
            section = as_bullets(section)
        while section.rows:
            part, section = _take(section, fits, room)
            yield self.dialect.write(part)


def _take(section: Section, fits: Callable[[Section], bool], room: int) -> tuple[Section, Section]:
    """As much of the section's start as fits, and the rest."""
    rows = section.rows
    count = _most(min(len(rows), room), lambda n: fits(replace(section, rows=rows[:n])))
    if count:
        number = section.number + count if section.kind == "numbers" else section.number
        rest = replace(section, rows=rows[count:], number=number)
        return replace(section, rows=rows[:count]), rest
    line = rows[0][0]
    text = "".join(run.text for run in line)
    end = _most(min(len(text), room), lambda n: fits(replace(section, rows=[[_slice(line, 0, n)]])))
    breaks = (text.rfind(mark, end // 2, end) + 1 for mark in (". ", " "))
    end = next(filter(None, breaks), max(end, 1))
    return (
        replace(section, rows=[[_slice(line, 0, end)]]),
        replace(section, rows=[[_slice(line, end, len(text))], *rows[1:]]),
    )


def _most(upper: int, fits: Callable[[int], bool]) -> int:
    """The largest count up to `upper` that fits. Doubling first keeps the trials short."""
    bound = 1
    while bound < upper and fits(bound):
        bound *= 2
    return bisect_right(range(1, min(bound, upper) + 1), False, key=lambda n: not fits(n))


def _slice(line: Line, start: int, end: int) -> Line:
    runs, position = [], 0
    for run in line:
        if position < end:
            runs.append(replace(run, text=run.text[max(start - position, 0) : end - position]))
        position += len(run.text)
    return trimmed(runs)
