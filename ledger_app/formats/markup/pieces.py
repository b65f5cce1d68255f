"""The renderer of a document as posts that fit a platform's length limit."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import accumulate

from ledger_app.formats.markup.dialects import DIALECTS, Dialect, Format, OwnPage
from ledger_app.formats.markup.disarm import mark_imitations
from ledger_app.formats.markup.document import Document, written
from ledger_app.formats.markup.layout import Layout, as_bullets
from ledger_app.formats.markup.sections import Line, Section, trimmed

SMALLEST_LIMIT = 1_000
_GAP = "\n\n"
_LEADS = ("heading", "rule")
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
    sections = _laid_out(document, dialect)
    if limit is None:
        return [dialect.write(sections)] if sections else []
    pieces: list[str] = []
    for text in _Cutter(dialect, limit).units(sections):
        if pieces and dialect.length(pieces[-1]) + len(_GAP) + dialect.length(text) <= limit:
            pieces[-1] += _GAP + text
        else:
            pieces.append(text)
    return [piece + _PADDING if len(piece) < dialect.shortest else piece for piece in pieces]


def prose_html(text: str | None) -> str:
    """Someone's writing as safe HTML for the ledger's own pages, with classes and no styles."""
    dialect = OwnPage(links=True)
    return dialect.write(_laid_out(written(text), dialect))


def _laid_out(document: Document, dialect: Dialect) -> list[Section]:
    sections = Layout(dialect.tables, dialect.links, dialect.spoilers).sections(document)
    mark_imitations(sections)
    return sections


class _Cutter:
    def __init__(self, dialect: Dialect, limit: int) -> None:
        self.dialect, self.limit, self.length = dialect, limit, dialect.length

    def units(self, sections: list[Section]) -> Iterator[str]:
        """Stretches that each fit a post and are not to be cut further."""
        group: list[Section] = []
        open_result = False
        for index, section in enumerate(sections, 1):
            group.append(section)
            if section.kind in ("result", "receipt"):
                open_result = section.kind == "result"
            bound = open_result or section.kind in _LEADS
            if index == len(sections) or not (bound or sections[index].tight):
                yield from self._group(group)
                group = []

    def _group(self, group: list[Section]) -> Iterator[str]:
        whole = self.dialect.write(group)
        if self.length(whole) <= self.limit:
            yield whole
            return
        # The words go first, so that a result line still shares a post with its receipt.
        proof = [section for section in group if section.kind in ("result", "receipt")]
        lead = ""
        for section in group:
            if section.kind in ("result", "receipt"):
                continue
            texts = self._cut(section, self.limit - self.length(lead))
            first = lead + next(texts)
            lead = ""
            if section.kind in _LEADS and section is not group[-1] and self.length(first) < 200:
                lead = first + _GAP
            else:
                yield first
            yield from texts
        if lead:
            yield lead.removesuffix(_GAP)
        if proof:
            text = self.dialect.write(proof)
            if self.length(text) > self.limit:
                need = self.length(text)
                raise ValueError(f"This roll's result and receipt need a limit of {need}.")
            yield text

    def _cut(self, section: Section, room: int) -> Iterator[str]:
        """The section in parts that fit: whole rows if it can, else sentences or words."""

        def fits(part: Section) -> bool:
            # Writing only lengthens words, and counting them is far quicker.
            words = accumulate(len(run.text) for run in part.runs())
            return all(n <= room for n in words) and self.length(self.dialect.write([part])) <= room

        if section.kind == "table" and not all(
            fits(replace(section, rows=[row])) for row in section.rows
        ):
            section = as_bullets(section)
        while section.rows or section.inner:
            part, section = _take(section, fits, room)
            yield self.dialect.write([part])


def _take(section: Section, fits: Callable[[Section], bool], room: int) -> tuple[Section, Section]:
    """As much of the section's start as fits, and the rest. Each is whole, with its own tags."""
    if inner := section.inner:
        count = _most(min(len(inner), room), lambda n: fits(replace(section, inner=inner[:n])))
        start, rest = inner[:count], inner[count:]
        # Nothing whole fits, or only the line that says who is quoted.
        if rest and (not start or (count == 1 and rest[0].tight)):
            part, left = _take(
                rest[0], lambda one: fits(replace(section, inner=[*start, one])), room
            )
            if not start or fits(replace(section, inner=[*start, part])):
                start = [*start, part]
                rest = [left, *rest[1:]] if left.rows or left.inner else rest[1:]
        return replace(section, inner=start), replace(section, inner=rest)
    rows = section.rows
    count = _most(min(len(rows), room), lambda n: fits(replace(section, rows=rows[:n])))
    if count:
        number = section.number + count if section.kind == "numbers" else section.number
        left = replace(section, rows=rows[count:], number=number)
        return replace(section, rows=rows[:count]), left
    line, *below = rows[0]
    count = _most(min(len(below), room), lambda n: fits(replace(section, rows=[rows[0][:n]])))
    if count:
        left = replace(section, rows=[rows[0][count:], *rows[1:]])
        return replace(section, rows=[rows[0][:count]]), left
    text = "".join(run.text for run in line)
    end = _most(min(len(text), room), lambda n: fits(replace(section, rows=[[_slice(line, 0, n)]])))
    breaks = (text.rfind(mark, end // 2, end) + 1 for mark in (". ", " "))
    end = next(filter(None, breaks), max(end, 1))
    return (
        replace(section, rows=[[_slice(line, 0, end)]]),
        replace(section, rows=[[_slice(line, end, len(text)), *below], *rows[1:]]),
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
        if position >= end:
            break
        runs.append(run.with_text(run.text[max(start - position, 0) : end - position]))
        position += len(run.text)
    return trimmed(runs)
