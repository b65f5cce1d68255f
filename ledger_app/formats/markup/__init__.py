"""Posts as small documents, and their rendering for each forum.

    render([Paragraph(Bold("Mei"), " leaps"), Receipt(code, url)], Format.BBCODE)

Pass every string raw, and never put markup in one. All strings count as users' text: `render`
escapes them, silences mentions, drops control characters, and visibly marks whatever imitates a
result line or a receipt. Those two come only from their own blocks. A writer's formatting is
kept by `written(prose)` and `Quote(prose)`; anywhere else a `Prose` is its plain reading.

Each `ResultLine` needs a `Receipt` of its own, later in the document and before the next line; the
two always share a piece. A `Receipt` may also stand alone, to close a sheet or a recap.

`result_line` and `receipt` hold the grammar, for this package and for `formats.threads`. Posts
last for good, so what they write must always stay readable.
"""

from ledger_app.formats.markup.characters import plain
from ledger_app.formats.markup.dialects import Format
from ledger_app.formats.markup.document import (
    Block,
    Divider,
    Document,
    Heading,
    Quote,
    Table,
    Tight,
    written,
)
from ledger_app.formats.markup.pieces import prose_html, render
from ledger_app.formats.markup.receipt import Receipt
from ledger_app.formats.markup.result_line import ResultLine, Trust
from projections.prose.document import (
    Bold,
    BulletList,
    Inline,
    Italic,
    Link,
    NumberedList,
    Paragraph,
)

__all__ = [
    "Block",
    "Bold",
    "BulletList",
    "Divider",
    "Document",
    "Format",
    "Heading",
    "Inline",
    "Italic",
    "Link",
    "NumberedList",
    "Paragraph",
    "Quote",
    "Receipt",
    "ResultLine",
    "Table",
    "Tight",
    "Trust",
    "plain",
    "prose_html",
    "render",
    "written",
]
