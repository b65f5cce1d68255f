"""Sections of styled runs of text, which every format can write and cut."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from projections.prose.document import PLAIN, Style

Kind = Literal[
    "heading", "paragraph", "bullets", "numbers", "table", "quote", "spoiler",
    "rule", "result", "receipt",
]  # fmt: skip
# What a reader may not see, or may pass over.
SKIPPABLE = ("spoiler", "strike", "title")


@dataclass(slots=True)
class Run:
    text: str
    style: Style = PLAIN
    own: bool = False  # the ledger's own words, written as they are
    quoted: bool = False  # the writer gives it as someone else's

    def with_text(self, text: str) -> "Run":
        return Run(text, self.style, self.own, self.quoted)


Line: TypeAlias = list[Run]
Row: TypeAlias = list[Line]  # a table's cells, a list item's lines, or else one line


@dataclass(slots=True)
class Section:
    kind: Kind
    rows: list[Row] = field(default_factory=list)
    number: int = 1  # a heading's level, or a numbered list's start
    header: Row | None = None  # a table's, or a spoiler's title
    inner: "list[Section]" = field(default_factory=list)  # a quote or a spoiler has no rows
    tight: bool = False  # no blank line stands above it

    def runs(self, without: Collection[str] = ()) -> Iterator[Run]:
        """The runs in order, less those that are in some of the ways `SKIPPABLE`."""
        folded = self.kind == "spoiler"
        header = [] if folded and "title" in without else self.header or []
        for row in [header, *self.rows]:
            for cell in row:
                for run in cell:
                    if not (without and any(getattr(run.style, way, False) for way in without)):
                        yield run
        if not (folded and "spoiler" in without):
            for section in self.inner:
                yield from section.runs(without)


def trimmed(line: Line) -> Line:
    """The line with like runs joined and no space at its ends."""
    runs: Line = []
    for run in line:
        text = run.text if runs and not runs[-1].text.endswith(" ") else run.text.lstrip()
        if runs and runs[-1].style == run.style and runs[-1].own == run.own:
            runs[-1].text += text
        elif text:
            runs.append(run.with_text(text))
    while runs and not runs[-1].text.strip():
        runs.pop()
    if runs:
        runs[-1].text = runs[-1].text.rstrip()
    return runs
