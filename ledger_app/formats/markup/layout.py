"""A document as sections of styled runs of text, which every format can write and cut."""

import re
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias, assert_never
from urllib.parse import quote

from ledger_app.formats.markup import document as doc
from ledger_app.formats.markup.characters import clean
from ledger_app.formats.markup.receipt import LABEL, ROLL_LABEL, Receipt
from ledger_app.formats.markup.result_line import SEPARATOR, ResultLine, write_fields

LONGEST_URL = 600

Kind = Literal["heading", "paragraph", "quote", "bullets", "numbers", "table", "result", "receipt"]


@dataclass(slots=True)
class Run:
    text: str
    bold: bool = False
    italic: bool = False
    url: str = ""
    own: bool = False  # the ledger's own words, written as they are

    def with_text(self, text: str) -> "Run":
        return Run(text, *self.style)

    @property
    def style(self) -> tuple[bool, bool, str, bool]:
        return self.bold, self.italic, self.url, self.own


Line: TypeAlias = list[Run]
Row: TypeAlias = list[Line]  # its cells; outside a table there is one


@dataclass(slots=True)
class Section:
    kind: Kind
    rows: list[Row]
    number: int = 1  # a heading's level, or a numbered list's start
    header: Row | None = None

    def runs(self) -> list[Run]:
        return [run for row in [self.header or [], *self.rows] for cell in row for run in cell]


def lay_out(document: doc.Document, *, tables: bool, links: bool) -> list[Section]:
    sections: list[Section] = []
    after_result = False
    for block in document:
        if after_result and isinstance(block, ResultLine):
            break
        section = _section(block, after_result)
        runs = section.runs()
        if isinstance(block, (ResultLine, Receipt)):
            after_result = isinstance(block, ResultLine)
        elif not links:
            for run in runs:
                run.url = ""
        if runs and section.rows:
            sections.append(as_bullets(section) if section.header and not tables else section)
    if after_result:
        raise ValueError("Each result line needs a receipt of its own after it.")
    return sections


def as_bullets(table: Section) -> Section:
    """A table as a list, one bullet a row: `Mei: Force +1, Insight +2`."""
    rows = []
    for first, *others in table.rows:
        line = [replace(run, bold=True) for run in first]
        joint = ": " if first else ""
        for label, cell in zip((table.header or [])[1:], others, strict=True):
            if cell:
                labelled = [*label, Run(" ")] if label and len(others) > 1 else []
                line += [Run(joint), *map(replace, labelled), *cell]
                joint = ", "
        rows.append([trimmed(line)])
    return Section("bullets", rows)


def trimmed(line: Line) -> Line:
    """The line with like runs joined and no space at its ends."""
    runs: Line = []
    for run in line:
        text = run.text if runs and not runs[-1].text.endswith(" ") else run.text.lstrip()
        if runs and runs[-1].style == run.style:
            runs[-1].text += text
        elif text:
            runs.append(run.with_text(text))
    while runs and not runs[-1].text.strip():
        runs.pop()
    if runs:
        runs[-1].text = runs[-1].text.rstrip()
    return runs


def _section(block: doc.Block, after_result: bool) -> Section:
    match block:
        case doc.Heading():
            return Section("heading", [[_line(block.content)]], block.level)
        case doc.Paragraph():
            return Section("paragraph", _lines(block.content))
        case doc.Quote():
            return Section("quote", _lines(block.content))
        case doc.BulletList():
            return Section("bullets", [[line] for line in map(_line, block.items) if line])
        case doc.NumberedList():
            return Section("numbers", [[_line(item)] for item in block.items], block.start)
        case doc.Table():
            width = max(map(len, [block.header, *block.rows, [""]]))
            header, *rows = (
                [_line(cell) for cell in [*row, *[""] * (width - len(row))]]
                for row in [block.header, *block.rows]
            )
            return Section("table", rows, header=header)
        case ResultLine():
            runs = []
            for field in write_fields(block):
                runs += [Run(SEPARATOR, own=True), Run(field.text, field.bold, own=not field.typed)]
            return Section("result", [[runs[1:]]])
        case Receipt():
            label = Run(f"{ROLL_LABEL if after_result else LABEL} ", own=True)
            return Section("receipt", [[[label, Run(block.code, url=_url(block.url), own=True)]]])
        case _:
            assert_never(block)


def _line(content: doc.Inline) -> Line:
    if type(content) is str:
        text = clean(content).replace("\n", " ").strip()
        return [Run(text)] if text else []
    return trimmed([run.with_text(run.text.replace("\n", " ")) for run in _runs(content)])


def _lines(content: doc.Inline) -> list[Row]:
    lines: list[Line] = [[]]
    for run in _runs(content):
        first, *others = run.text.split("\n")
        lines[-1].append(run.with_text(first))
        lines += [[run.with_text(text)] for text in others]
    rows: list[Row] = []
    for line in map(trimmed, lines):
        if line or (rows and rows[-1][0]):
            rows.append([line])
    return rows[:-1] if rows and not rows[-1][0] else rows


def _runs(
    content: doc.Inline, bold: bool = False, italic: bool = False, link: str | None = None
) -> list[Run]:
    match content:
        case str():
            return [Run(clean(content), bold, italic, link or "")]
        case [*_]:
            return [run for item in content for run in _runs(item, bold, italic, link)]
        case doc.Bold():
            return _runs(content.content, True, italic, link)
        case doc.Italic():
            return _runs(content.content, bold, True, link)
        case doc.Link():
            # Only a receipt's link may hold a checkpoint or a code.
            url = "" if "cp=" in content.url else _url(content.url)
            url = re.sub(r"(?i)(pbp)-(?=[0-9]+-[0-9a-z]{4})", r"\1%2D", url)
            return _runs(content.content, bold, italic, url if link is None else link)
        case _:
            assert_never(content)


def _url(url: str) -> str:
    """The address with nothing that could end a tag, or "" if it is not fit to link to."""
    start = re.match(r"(?i)https?://(?:\[[0-9a-f:]+\])?(?=.)|/(?![/\\])", url)
    if not start:
        return ""
    safe = start[0] + quote(url[start.end() :], safe="/:?#&=%+,;", errors="replace")
    return safe if len(safe) <= LONGEST_URL else ""
