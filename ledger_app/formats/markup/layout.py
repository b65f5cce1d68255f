"""A document laid out as sections, with only what its format can show."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import assert_never

from ledger_app.formats.markup import document as doc
from ledger_app.formats.markup.characters import clean
from ledger_app.formats.markup.links import disclosure, fit_url, ordinary_url, spells
from ledger_app.formats.markup.receipt import LABEL, ROLL_LABEL, Receipt
from ledger_app.formats.markup.result_line import SEPARATOR, ResultLine, write_fields
from ledger_app.formats.markup.sections import Line, Row, Run, Section, trimmed
from projections.prose import Prose
from projections.prose import document as prose
from projections.prose.document import PLAIN, Inline, Span, Style
from projections.prose.readings import label

RULE = "───"
DEEPEST = 3  # phpBB's limit for quotes

_UNCLOSED = "Each result line needs a receipt of its own after it."
_BOLD = Style(bold=True)
_LINES = ("paragraph", "rule", "result", "receipt")


@dataclass
class Layout:
    tables: bool
    links: bool
    spoilers: str  # how a block is hidden: "folded", "inline" or, where it can't be, "quoted"
    _after_result: bool = False

    def sections(self, document: doc.Document) -> list[Section]:
        sections: list[Section] = []
        for section in self._sections(document, 0):
            if sections and sections[-1].kind == "rule":
                section.tight = section.kind in _LINES
            sections.append(section)
        if self._after_result:
            raise ValueError(_UNCLOSED)
        return sections

    def _sections(self, blocks: Iterable[doc.Block], depth: int) -> Iterator[Section]:
        for block in blocks:
            if isinstance(block, doc.Tight):
                for index, section in enumerate(self._sections(block.blocks, depth)):
                    rows = [row for row in section.rows if row[0]]
                    yield replace(section, rows=rows, tight=index > 0)
            elif isinstance(block, doc.Quote):
                yield from self._inset("quote", "", _quoted(block.content), depth)
            elif isinstance(block, prose.Inset):
                title = block.title if self._folds(block.kind, depth) else label(block)
                for section in self._inset(block.kind, title, block.blocks, depth):
                    for run in section.runs() if block.kind == "quote" else ():
                        run.quoted = True
                    yield section
            elif (section := self._section(block)).rows and any(section.runs()):
                yield as_bullets(section) if section.header and not self.tables else section

    def _folds(self, kind: str, depth: int) -> bool:
        return kind == "spoiler" and self.spoilers == "folded" and depth < DEEPEST

    def _inset(
        self, kind: str, title: str, blocks: Iterable[doc.Block], depth: int
    ) -> Iterator[Section]:
        flat = depth >= DEEPEST or (kind == "spoiler" and self.spoilers == "inline")
        inner = list(self._sections(blocks, depth + (not flat)))
        if not inner:
            return
        if self._folds(kind, depth):
            yield Section("spoiler", header=[self._line(title)], inner=inner)
            return
        if flat and kind == "spoiler" and self.spoilers != "quoted":
            for run in (run for section in inner for run in section.runs()):
                run.style = run.style._replace(spoiler=True)
        # A name in a quote's tag would make the forum notify its owner, so it is a line of text.
        if lead := self._line(prose.Bold(title)):
            inner[0].tight = inner[0].kind == "paragraph"
            inner.insert(0, Section("paragraph", [[lead]]))
        yield from inner if flat else [Section("quote", inner=inner)]

    def _section(self, block: doc.FlatBlock) -> Section:
        match block:
            case doc.Heading():
                return Section("heading", [[self._line(block.content)]], block.level)
            case prose.Paragraph():
                return Section("paragraph", self._lines(block.content))
            case prose.SceneBreak():
                return Section("paragraph", [[[Run(prose.SCENE_BREAK)]]])
            case prose.BulletList():
                return Section("bullets", [row for row in map(self._item, block.items) if row[0]])
            case prose.NumberedList():
                return Section("numbers", [*map(self._item, block.items)], block.start)
            case doc.Table():
                width = max(map(len, [block.header, *block.rows, [""]]))
                header, *rows = (
                    [self._line(cell) for cell in [*row, *[""] * (width - len(row))]]
                    for row in [block.header, *block.rows]
                )
                return Section("table", rows, header=header)
            case doc.Divider():
                return Section("rule", [[[Run(RULE, own=True)]]])
            case ResultLine():
                if self._after_result:
                    raise ValueError(_UNCLOSED)
                self._after_result = True
                runs = []
                for field in write_fields(block):
                    style = _BOLD if field.bold else PLAIN
                    runs += [Run(SEPARATOR, own=True), Run(field.text, style, not field.typed)]
                return Section("result", [[runs[1:]]])
            case Receipt():
                name = Run(f"{ROLL_LABEL if self._after_result else LABEL} ", own=True)
                self._after_result = False
                code = Run(block.code, Style(url=fit_url(block.url)), own=True)
                return Section("receipt", [[[name, code]]])
            case _:
                assert_never(block)

    def _line(self, content: Inline) -> Line:
        if type(content) is str:
            text = clean(content).replace("\n", " ").strip()
            return [Run(text)] if text else []
        return trimmed([run.with_text(run.text.replace("\n", " ")) for run in self._runs(content)])

    def _item(self, content: Inline) -> Row:
        """A writer's item keeps its lines. The ledger's own are on one."""
        if isinstance(content, list | tuple) and all(isinstance(one, Span) for one in content):
            return [line for (line,) in self._lines(content) if line] or [[]]
        return [self._line(content)]

    def _lines(self, content: Inline) -> list[Row]:
        lines: list[Line] = [[]]
        for run in self._runs(content):
            first, *others = run.text.split("\n")
            lines[-1].append(run.with_text(first))
            lines += [[run.with_text(text)] for text in others]
        rows: list[Row] = []
        for line in map(trimmed, lines):
            if line or (rows and rows[-1][0]):
                rows.append([line])
        return rows[:-1] if rows and not rows[-1][0] else rows

    def _runs(self, content: Inline, style: Style = PLAIN, linked: bool = False) -> list[Run]:
        match content:
            case str():
                return [Run(clean(content), style)]
            case Span():
                return self._runs([content], style, linked)
            case [*_]:
                runs = []
                for url, items in groupby(content, _writers_url):
                    if url is None:
                        runs += [run for item in items for run in self._runs(item, style, linked)]
                    else:
                        runs += self._written([i for i in items if isinstance(i, Span)], url, style)
                return runs
            case prose.Bold():
                return self._runs(content.content, style._replace(bold=True), linked)
            case prose.Italic():
                return self._runs(content.content, style._replace(italic=True), linked)
            case prose.Link():
                if self.links and not linked:
                    style = style._replace(url=ordinary_url(content.url))
                return self._runs(content.content, style, True)
            case _:
                assert_never(content)

    def _written(self, spans: Sequence[Span], url: str, outer: Style) -> list[Run]:
        """A writer's spans that share an address or have none. No link's address is disguised."""
        fit = ordinary_url(url) if url and self.links else ""
        runs = []
        for span in spans:
            style = span.style._replace(url=fit) if url else span.style
            if outer != PLAIN:
                style = Style._make(a or b for a, b in zip(outer, style, strict=True))
            runs.append(Run(clean(span.text), style))
        if url:
            words = "".join(run.text for run in runs).strip()
            # Unlinked, the address is spelt out. A receipt's is left out: it would be no use.
            spelt = not (fit or spells(words, url) or "cp=" in url)
            if told := clean(url) if spelt else disclosure(words, url):
                runs.append(Run(f" ({told})", runs[-1].style._replace(url="")))
        return runs


def _writers_url(content: Inline) -> str | None:
    return content.style.url if isinstance(content, Span) else None


def _quoted(content: Sequence[Inline]) -> Iterator[doc.Block]:
    for formatted, items in groupby(content, lambda one: isinstance(one, Prose) and one.formatted):
        if formatted:
            yield from (block for one in items if isinstance(one, Prose) for block in one.blocks)
        else:
            yield prose.Paragraph(*items)


def as_bullets(table: Section) -> Section:
    """A table as a list, one bullet a row: `Mei: Force +1, Insight +2`."""
    rows = []
    for first, *others in table.rows:
        line = [replace(run, style=run.style._replace(bold=True)) for run in first]
        joint = ": " if first else ""
        for name, cell in zip((table.header or [])[1:], others, strict=True):
            if cell:
                labelled = [*name, Run(" ")] if name and len(others) > 1 else []
                line += [Run(joint), *map(replace, labelled), *cell]
                joint = ", "
        rows.append([trimmed(line)])
    return Section("bullets", rows)
